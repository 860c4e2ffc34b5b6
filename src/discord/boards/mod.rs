//! Draws the messages that show a table or a game night.

pub mod night;
pub mod table;
