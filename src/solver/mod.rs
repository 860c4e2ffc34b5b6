//! Exact solvers, and the computer opponents, reviews and daily puzzle built on them.
//!
//! Nothing here does I/O or reads a clock. Every call blocks, and the first to need a table
//! builds it.

mod cache;
pub mod ghost;
mod skill;
mod spelling;
#[cfg(test)]
mod tests;
mod vocabulary;
pub mod wordwars;

use std::sync::OnceLock;

pub use cache::Cache;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
pub use skill::Skill;
use vocabulary::Vocabulary;

use crate::{
    games::{AnyMove, AnyView, Rules, Seat, for_each_game},
    lexicon::Dictionary,
};

/// Answers questions about the games played on one word list.
pub struct Solver {
    dictionary: Dictionary,
    is_tiered: OnceLock<bool>,
    ghost: ghost::Tables,
    wordwars: wordwars::Tables,
}

impl Solver {
    pub fn new(dictionary: Dictionary) -> Self {
        Self {
            dictionary,
            is_tiered: OnceLock::new(),
            ghost: ghost::Tables::new(),
            wordwars: wordwars::Tables::new(),
        }
    }

    /// Where few words have a tier, a level held to the tiers would know next to nothing.
    fn vocabulary(&self, skill: Skill) -> Vocabulary {
        let is_tiered = || *self.is_tiered.get_or_init(|| vocabulary::is_tiered(&self.dictionary));
        match skill {
            Skill::Easy if is_tiered() => Vocabulary::BASIC,
            Skill::Medium if is_tiered() => Vocabulary::EVERYDAY,
            Skill::Hard if is_tiered() => Vocabulary::FAMILIAR,
            _ => Vocabulary::UNBLOCKED,
        }
    }
}

/// How a computer plays one game.
trait Computer: Rules {
    fn choose_move(
        solver: &Solver,
        view: &Self::View,
        seat: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Self::Move;
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        impl Solver {
            /// A move for `seat`, whose turn it must be. The same arguments give the same move.
            pub fn choose_move(&self, view: &AnyView, seat: Seat, skill: Skill, seed: u64) -> AnyMove {
                let rng = &mut ChaCha8Rng::seed_from_u64(seed);
                match view {
                    $(AnyView::$kind(view) => AnyMove::$kind(<$game>::choose_move(self, view, seat, skill, rng)),)+
                }
            }
        }
    };
}

for_each_game!(dispatch);
