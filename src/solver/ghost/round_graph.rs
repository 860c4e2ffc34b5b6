//! The graph of fragments under a minimum length, which decides where a round ends.

use super::graph::{Edge, Graph, NodeId, Position};
use crate::solver::vocabulary::Vocabulary;

#[derive(Clone, Copy)]
pub struct RoundGraph<'a> {
    pub graph: &'a Graph,
    pub min_length: u32,
}

impl RoundGraph<'_> {
    pub fn ends_round(self, node: NodeId) -> bool {
        self.graph.word(node).is_some() && self.graph.length(node) >= self.min_length
    }

    /// The moves that keep a word alive without ending the round.
    pub fn safe_steps(self, from: &Position) -> Vec<Edge> {
        let mut steps = self.graph.steps(from);
        steps.retain(|step| !self.ends_round(step.to));
        steps
    }

    /// Whether the fragment keeps a word of `vocabulary` alive.
    pub fn is_known(self, node: NodeId, vocabulary: Vocabulary) -> bool {
        vocabulary.has(self.graph.proof_grade(node).usage)
    }

    /// Whether a computer would make this fragment: it could prove it, and it is fit to show.
    pub fn is_playable(self, node: NodeId, vocabulary: Vocabulary) -> bool {
        self.is_known(node, vocabulary) && !self.graph.spells_blocked_word(node)
    }
}
