//! The games, one to a folder. Nothing here does I/O or reads a clock.

mod catalogue;
mod dispatch;
pub mod ghost;
#[cfg(test)]
mod solver_tests;
pub mod spelling;
pub mod wordwars;

pub(crate) use catalogue::for_each_game;
pub use catalogue::{AnyEvent, AnyGame, AnyMove, AnyOptions, AnyRefusal, AnyView, GameKind};
