//! The graph of fragments under the options that decide where a round ends.

use super::graph::{Edge, Graph, NodeId, Position};
use crate::{
    engine::Vocabulary,
    games::ghost::{Options, RareWords, Variant},
};

/// The options on which the play of a round depends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundOptions {
    pub variant: Variant,
    pub min_length: u32,
    pub rare_words: RareWords,
}

impl From<&Options> for RoundOptions {
    fn from(&Options { variant, min_length, rare_words, .. }: &Options) -> Self {
        Self { variant, min_length, rare_words }
    }
}

#[derive(Clone, Copy)]
pub struct RoundGraph<'a> {
    pub graph: &'a Graph,
    pub options: RoundOptions,
}

impl RoundGraph<'_> {
    pub fn ends_round(self, node: NodeId) -> bool {
        self.graph.word(node).is_some()
            && self.graph.length(node) >= self.options.min_length
            && !(self.options.rare_words == RareWords::Skip && self.graph.is_skippable(node))
    }

    /// The moves that keep a word alive without ending the round.
    pub fn safe_steps(self, from: &Position) -> Vec<Edge> {
        let mut steps = self.graph.steps(from);
        steps.retain(|step| !self.ends_round(step.to));
        steps
    }

    /// The safe moves that the bot would make or advise with the words of `vocabulary`.
    pub fn playable_steps(self, from: &Position, vocabulary: Vocabulary) -> Vec<Edge> {
        let mut steps = self.safe_steps(from);
        steps.retain(|step| self.is_playable(step.to, vocabulary));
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
