//! GHOST and Superghost: the solver, the opponent, the review and the daily puzzle.

mod daily;
mod graph;
mod opponent;
mod review;
mod round_graph;
mod solution;
mod win_table;

use std::sync::OnceLock;

pub use daily::*;
use graph::Graph;
pub use review::*;
use round_graph::RoundGraph;
pub use solution::*;
use win_table::WinTable;

use super::{Solver, cache::Cache, vocabulary::Vocabulary};
use crate::{games::ghost::Variant, lexicon::Word};

const TABLES_OF_A_KIND: usize = 4;

pub(super) struct Tables {
    classic: OnceLock<Graph>,
    superghost: OnceLock<Graph>,
    evaluations: Cache<(Variant, u32), Evaluations>,
    win_tables: Cache<(Variant, u32, Vocabulary), WinTable>,
    puzzles: OnceLock<Vec<Word>>,
}

impl Tables {
    pub(super) fn new() -> Self {
        Self {
            classic: OnceLock::new(),
            superghost: OnceLock::new(),
            evaluations: Cache::new(TABLES_OF_A_KIND),
            win_tables: Cache::new(TABLES_OF_A_KIND),
            puzzles: OnceLock::new(),
        }
    }
}

impl Solver {
    fn rules(&self, variant: Variant, min_length: u32) -> RoundGraph<'_> {
        let graph = match variant {
            Variant::Classic => &self.ghost.classic,
            Variant::Superghost => &self.ghost.superghost,
        };
        RoundGraph {
            graph: graph.get_or_init(|| Graph::build(&self.dictionary, variant)),
            min_length,
        }
    }
}
