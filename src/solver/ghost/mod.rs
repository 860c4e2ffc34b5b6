//! GHOST and Superghost: the solver, the opponent, advice, the review and the daily puzzle.

mod advice;
mod daily;
mod graph;
mod lookahead;
mod opponent;
mod review;
mod round_graph;
mod solution;
#[cfg(test)]
mod tests;
mod win_table;

use std::sync::{Arc, OnceLock};

pub use advice::*;
pub use daily::*;
use graph::Graph;
pub use graph::MAX_FRAGMENTS;
pub use review::*;
use round_graph::RoundOptions;
pub use solution::*;
use win_table::{Turns, WinTable};

use super::{Solver, Unsolved, cache::Cache, vocabulary::Vocabulary};
use crate::{games::ghost::Variant, lexicon::Word};

/// Only reviews and the daily puzzle wait for one that has been dropped.
const EVALUATIONS_BYTES: usize = 16 << 20;
/// A dozen of Superghost's on the built-in list, and as many of the classic game's.
const WIN_TABLES_BYTES: usize = 24 << 20;

pub(super) struct Tables {
    classic: OnceLock<Result<Arc<Graph>, Unsolved>>,
    superghost: OnceLock<Result<Arc<Graph>, Unsolved>>,
    evaluations: Cache<RoundOptions, Evaluations>,
    win_tables: Cache<(RoundOptions, Vocabulary, Turns), WinTable>,
    puzzles: OnceLock<Vec<Word>>,
}

impl Tables {
    pub(super) fn new() -> Self {
        Self {
            classic: OnceLock::new(),
            superghost: OnceLock::new(),
            evaluations: Cache::new(EVALUATIONS_BYTES, Evaluations::bytes),
            win_tables: Cache::new(WIN_TABLES_BYTES, WinTable::bytes),
            puzzles: OnceLock::new(),
        }
    }
}

impl Solver {
    pub(super) fn shared_graph(&self, variant: Variant) -> Result<&Arc<Graph>, Unsolved> {
        let graph = match variant {
            Variant::Classic => &self.shared.ghost.classic,
            Variant::Superghost => &self.shared.ghost.superghost,
        };
        let build = || Ok(Arc::new(Graph::build(&self.shared.dictionary, variant)?.warmed()));
        self.once(graph, build)?.as_ref().map_err(|&unsolved| unsolved)
    }
}
