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
pub use review::*;
pub use solution::*;

use self::graph::Graph;
use super::Variant;
use crate::engine::{Solver, Table, Unsolved};

/// A refusal is kept too, since it takes as long to reach.
impl Table for Result<Arc<Graph>, Unsolved> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, |graph| graph.bytes())
    }
}

impl Solver {
    fn shared_graph(&self, variant: Variant) -> Result<Arc<Graph>, Unsolved> {
        let build = || Graph::build(self.shared_list(), variant).map(Arc::new);
        Result::clone(&*self.table(variant, build))
    }
}
