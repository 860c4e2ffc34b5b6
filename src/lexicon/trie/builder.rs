//! Builds a trie from sorted words. A node is closed once no later word can pass through it.

use std::sync::Arc;

use super::{IS_BLOCKED, IS_WORD, Node, Trie, word_flags};
use crate::{
    language::Language,
    lexicon::{Tier, alphabet::Alphabet, blocked},
};

pub struct Builder {
    language: Language,
    alphabet: &'static Alphabet,
    /// The first is kept for the root.
    nodes: Vec<Node>,
    /// The open nodes from the root down. Each one's `first_child` says where its children begin in `closed`.
    path: Vec<Node>,
    /// Nodes whose parents are still open.
    closed: Vec<Node>,
    words: usize,
}

impl Builder {
    pub fn new(language: Language) -> Self {
        let (alphabet, root) = (Alphabet::of(language), vec![Node::default()]);
        Self { language, alphabet, nodes: root.clone(), path: root, closed: Vec::new(), words: 0 }
    }

    /// Adds the word that has the first `shared` letters of the one before it, and then `rest`.
    pub fn add(&mut self, shared: usize, rest: &str, tier: Tier) {
        self.close_down_to(shared + 1);
        let (first_child, mut depth) = (self.closed.len() as u32, shared);
        for rank in rest.chars().filter_map(|letter| self.alphabet.rank(letter)) {
            self.path[depth].letters |= 1 << rank;
            self.path.push(Node { letters: 0, first_child, flags: 0 });
            depth += 1;
        }
        self.path[depth].flags = word_flags(tier);
        self.words += 1;
    }

    /// Also returns how many words it has.
    pub fn finish(mut self) -> (Trie, usize) {
        self.close_down_to(0);
        let Self { language, alphabet, mut nodes, closed, words, .. } = self;
        nodes[0] = closed[0];
        nodes.shrink_to_fit();
        for word in blocked::words(language) {
            let found =
                word.chars().try_fold(0, |index, it| nodes[index].child(alphabet.rank(it)?));
            if let Some(index) = found.filter(|&index| nodes[index].flags & IS_WORD != 0) {
                nodes[index].flags |= IS_BLOCKED;
            }
        }
        let shared = Arc::new(nodes);
        (Trie { language, shared, own: Vec::new(), chains: Vec::new(), root: 0 }, words)
    }

    fn close_down_to(&mut self, open: usize) {
        // Most nodes have one child at most, which is handed up without passing through `closed`.
        let mut last_child = None;
        for node in self.path.drain(open..).rev() {
            let (earlier_children, first_child) =
                (node.first_child as usize, self.nodes.len() as u32);
            if earlier_children < self.closed.len() {
                self.nodes.extend_from_slice(&self.closed[earlier_children..]);
                self.closed.truncate(earlier_children);
            }
            if let Some(child) = last_child.replace(Node { first_child, ..node }) {
                self.nodes.push(child);
            }
        }
        self.closed.extend(last_child);
    }
}
