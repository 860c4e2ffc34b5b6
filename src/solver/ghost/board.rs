//! The graph of fragments under a minimum length, which decides where a round ends.

use super::graph::{Graph, Position, Spot, Step};
use crate::solver::vocabulary::Vocabulary;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub graph: &'a Graph,
    pub min_length: u32,
}

impl Board<'_> {
    pub fn ends_round(self, spot: Spot) -> bool {
        self.graph.word(spot).is_some() && self.graph.length(spot) >= self.min_length
    }

    /// The moves that keep a word alive without ending the round.
    pub fn safe_steps(self, from: &Position) -> Vec<Step> {
        let mut steps = self.graph.steps(from);
        steps.retain(|step| !self.ends_round(step.to));
        steps
    }

    /// Whether the fragment keeps a word of `vocabulary` alive.
    pub fn is_known(self, spot: Spot, vocabulary: Vocabulary) -> bool {
        vocabulary.has(self.graph.proof_grade(spot).usage)
    }

    /// Whether a computer would make this fragment: it could prove it, and it is fit to show.
    pub fn is_playable(self, spot: Spot, vocabulary: Vocabulary) -> bool {
        self.is_known(spot, vocabulary) && !self.graph.spells_blocked_word(spot)
    }
}
