//! What a game is made from: the traits that it implements, and what they are given and return.

mod context;
mod controls;
pub mod letters;
mod options;
mod player;
mod presenter;
pub mod review;
mod rules;
mod skill;
mod solver;
mod stamp;
mod vocabulary;

pub use context::*;
pub use controls::*;
pub(crate) use options::choices;
pub use options::*;
pub use player::*;
pub use presenter::*;
pub use rules::*;
pub use skill::*;
pub use solver::*;
pub use stamp::*;
pub use vocabulary::*;
