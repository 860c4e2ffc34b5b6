//! Gets the boards of tables and nights to their channels, by token or by channel.

pub mod background;
mod board;
mod edit;
mod night_channel;
mod outcome;

pub use board::deliver;
