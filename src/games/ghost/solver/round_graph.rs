//! The graph of fragments under the options that decide where a round ends.

use super::graph::{Edge, Grade, Graph, NodeId, Position};
use crate::{
    engine::Vocabulary,
    games::ghost::{Options, RareWords, Variant},
    lexicon::Word,
};

/// The options on which the play of a round depends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundOptions {
    pub variant: Variant,
    pub min_length: u32,
    pub rare_words: RareWords,
    /// The shortest word that keeps letters alive.
    pub shortest_proof: u32,
}

impl From<&Options> for RoundOptions {
    fn from(options: &Options) -> Self {
        let &Options { variant, min_length, rare_words, .. } = options;
        Self { variant, min_length, rare_words, shortest_proof: options.shortest_proof() as u32 }
    }
}

#[derive(Clone, Copy)]
pub struct RoundGraph<'a> {
    pub graph: &'a Graph,
    pub options: RoundOptions,
}

impl RoundGraph<'_> {
    /// Whether a challenge of the fragment would fail. The opening cannot be challenged.
    pub fn is_alive(self, node: NodeId) -> bool {
        // The first test adds nothing to the second, but spares finding a length.
        self.options.shortest_proof <= 1
            || !(1..self.options.shortest_proof).contains(&self.graph.length(node))
            || self.proof_grade(node) != Grade::WORST
    }

    /// `None` if the letters are dead.
    pub fn find(self, letters: &Word) -> Option<Position> {
        let node = self.graph.node(letters.letters()).filter(|&node| self.is_alive(node))?;
        Some(Position { node, letters: letters.clone() })
    }

    /// The moves that are no bluff.
    pub fn steps(self, from: &Position) -> Vec<Edge> {
        let mut steps = self.graph.steps(from);
        steps.retain(|step| self.is_alive(step.to));
        steps
    }

    pub fn proof_grade(self, node: NodeId) -> Grade {
        self.graph.proof_grade(node, self.options.shortest_proof)
    }

    /// The commonest word that proves the fragment, then the shortest.
    pub fn proof(self, mut position: Position) -> Word {
        let grade = self.proof_grade(position.node);
        while let Some(step) =
            self.steps(&position).into_iter().find(|step| self.proof_grade(step.to) == grade)
        {
            position = position.after(step);
        }
        position.letters
    }

    pub fn ends_round(self, node: NodeId) -> bool {
        self.graph.is_word(node)
            && self.graph.length(node) >= self.options.min_length
            && !(self.options.rare_words == RareWords::Skip && self.graph.is_skippable(node))
    }

    /// The moves that keep a word alive without ending the round.
    pub fn safe_steps(self, from: &Position) -> Vec<Edge> {
        let mut steps = self.steps(from);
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
        self.is_alive(node) && vocabulary.has(self.proof_grade(node).usage())
    }

    /// Whether a computer would make this fragment: it could prove it, and it is fit to show.
    pub fn is_playable(self, node: NodeId, vocabulary: Vocabulary) -> bool {
        self.is_known(node, vocabulary) && !self.graph.spells_blocked_word(node)
    }
}
