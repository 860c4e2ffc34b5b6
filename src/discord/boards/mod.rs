//! Gets the boards of tables and nights to their channels, by token or by channel.

pub mod background;
mod board;
mod edit;
pub mod night;
mod night_channel;
mod outcome;
pub mod table;

pub use board::deliver;
