//! GHOST and Superghost: the solver, the opponent, the review and the daily puzzle.

mod board;
mod daily;
mod forecast;
mod graph;
mod opponent;
mod review;
mod solution;

use std::sync::OnceLock;

use board::Board;
pub use daily::*;
use forecast::Forecast;
use graph::Graph;
pub use review::*;
pub use solution::*;

use super::{Solver, cache::Cache, vocabulary::Vocabulary};
use crate::{games::ghost::Variant, lexicon::Word};

const TABLES_OF_A_KIND: usize = 4;

pub(super) struct Tables {
    classic: OnceLock<Graph>,
    superghost: OnceLock<Graph>,
    outlooks: Cache<(Variant, u32), Outlooks>,
    forecasts: Cache<(Variant, u32, Vocabulary), Forecast>,
    puzzles: OnceLock<Vec<Word>>,
}

impl Tables {
    pub(super) fn new() -> Self {
        Self {
            classic: OnceLock::new(),
            superghost: OnceLock::new(),
            outlooks: Cache::new(TABLES_OF_A_KIND),
            forecasts: Cache::new(TABLES_OF_A_KIND),
            puzzles: OnceLock::new(),
        }
    }
}

impl Solver {
    fn board(&self, variant: Variant, min_length: u32) -> Board<'_> {
        let graph = match variant {
            Variant::Classic => &self.ghost.classic,
            Variant::Superghost => &self.ghost.superghost,
        };
        Board { graph: graph.get_or_init(|| Graph::build(&self.dictionary, variant)), min_length }
    }
}
