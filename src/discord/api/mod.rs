//! Discord's gateway, REST API and payloads. Nothing here knows of games.

pub mod access;
pub mod callback;
pub mod gateway;
mod http;
pub mod model;
pub mod rest;
pub mod snowflake;
pub mod thread;
