//! Discord's gateway, REST API and payloads. Nothing here knows of games.

pub mod gateway;
pub mod model;
pub mod rest;
