//! Starts the bot, feeds it events, and watches over it.

pub mod config;
pub mod doctor;
pub mod event_handler;
mod housekeeping;
mod logging;
pub mod monitoring;
mod registration;
mod required_tasks;
pub mod serve;
mod set_up;
