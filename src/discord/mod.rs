//! The Discord front end. `tests/bot/layers.rs` says which folder may import which.

mod api;
mod boards;
mod bot;
mod commands;
mod handler;
mod interactions;
mod locales;
mod options;
mod runtime;
mod schedules;
mod tokens;
mod ui;

pub use api::access::TokenRefused;
pub use runtime::{
    doctor::{examine, try_token},
    monitoring::check_health,
    serve::serve,
};
