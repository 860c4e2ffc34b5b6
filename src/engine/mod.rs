//! What a game is made from: the traits that it implements, and what they are given and return.

mod cache;
mod context;
pub mod letters;
mod player;
mod presenter;
pub mod review;
mod rules;
mod skill;
mod solver;
mod vocabulary;

pub use cache::*;
pub use context::*;
pub use player::*;
pub use presenter::*;
pub use rules::*;
pub use skill::*;
pub use solver::*;
pub use vocabulary::*;
