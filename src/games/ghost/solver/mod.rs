//! GHOST and Superghost: the solver, the opponent, advice, the review and the daily puzzle.

mod advice;
mod computer;
mod daily;
mod graph;
mod lookahead;
mod review;
mod round_graph;
mod solution;
#[cfg(test)]
mod tests;
mod win_table;

use std::sync::Arc;

pub use advice::*;
pub use daily::*;
pub use graph::MAX_FRAGMENTS;
pub use review::*;
pub use solution::*;

use self::{graph::Graph, round_graph::RoundOptions, win_table::Turns};
use super::Variant;
use crate::engine::{Solver, Table, Unsolved, Vocabulary};

/// Names one of a list's tables.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Graph(Variant),
    Evaluations(RoundOptions),
    WinTable(RoundOptions, Vocabulary, Turns),
}

/// A refusal is kept too, since it takes as long to reach.
impl Table for Result<Arc<Graph>, Unsolved> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, |graph| graph.bytes())
    }
}

impl Solver {
    fn ghost_table<T: Table>(
        &self,
        key: Key,
        build: impl FnOnce() -> T,
    ) -> Result<Arc<T>, Unsolved> {
        self.cached(crate::engine::Key::Ghost(key), build)
    }

    fn shared_graph(&self, variant: Variant) -> Result<Arc<Graph>, Unsolved> {
        let build =
            || Ok(Arc::new(Graph::build(&self.shared_list().dictionary, variant)?.warmed()));
        Result::clone(&*self.ghost_table(Key::Graph(variant), build)?)
    }
}
