//! Gets boards to their channels.

pub mod background;
pub mod night_runner;
