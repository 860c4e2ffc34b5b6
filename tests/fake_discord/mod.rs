//! A stand-in for Discord on loopback, and the real binary to run against it.
//!
//! It keeps Discord's rules (three seconds, one answer, valid bodies) and fails the test that
//! breaks one. It is written from Discord's documentation, and has never been compared with Discord.

pub mod database;
mod gateway;
mod harness;
mod process;
mod rest;
mod server;
mod state;
mod user_actions;
mod validate;
mod venue;

pub use gateway::Gateway;
pub use harness::*;
pub use process::{Process, eventually, wordhaunt};
pub use rest::{Fault, Route};
pub use server::{BOT_TOKEN, Discord, RUNTIME};
pub use state::{Call, DiscordState, Message};
pub use user_actions::{Act, CATEGORY};
pub use venue::{ATTACH_FILES, Venue};
