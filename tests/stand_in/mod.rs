//! A stand-in for Discord on loopback, and the real binary to run against it.
//!
//! It keeps Discord's rules (three seconds, one answer, valid bodies) and fails the test that
//! breaks one. It is written from Discord's documentation, and has never been compared with Discord.

pub mod database;
mod deeds;
mod gateway;
mod process;
mod rest;
mod scene;
mod server;
mod validate;
mod world;

pub use deeds::{Act, CATEGORY};
pub use gateway::Gateway;
pub use process::{Process, eventually, wordhaunt};
pub use rest::{Fault, Route};
pub use scene::*;
pub use server::{BOT_TOKEN, Discord};
pub use world::{Call, Message, World};
