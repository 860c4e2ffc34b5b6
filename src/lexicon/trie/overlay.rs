//! Builds a changed trie, which copies only the paths that it changes.

use std::{collections::BTreeMap, sync::Arc};

use super::{CHAINS, Node, PackedNode, Trie, WHOLE_NODE};
use crate::{
    basics::Language,
    lexicon::{Letter, LetterSet, Word},
};

impl Trie {
    /// The shared trie under `changes`, which are sorted and give each word its new flags.
    pub(super) fn overlaid(&self, changes: &[(&Word, u8)]) -> Self {
        let (language, shared) = (self.language, Arc::clone(&self.shared));
        let mut overlay =
            Overlay { language, shared: &shared, own: Vec::new(), chains: Vec::new() };
        let root = overlay.patch(Node::unpack(&shared[0]), changes, 0);
        let Overlay { mut own, mut chains, .. } = overlay;
        own.push(root.pack());
        own.shrink_to_fit();
        chains.shrink_to_fit();
        Self { language, root: shared.len() + own.len() - 1, shared, own, chains }
    }
}

/// Builds the nodes that a set of changes needs beyond those of the shared trie.
struct Overlay<'a> {
    language: Language,
    shared: &'a [PackedNode],
    own: Vec<PackedNode>,
    chains: Vec<u8>,
}

impl Overlay<'_> {
    /// What becomes of `old` under `changes`, which all begin with its `depth` letters.
    /// Only the children of changed nodes are copied, and they still point into the shared trie.
    fn patch(&mut self, old: Node, changes: &[(&Word, u8)], depth: usize) -> Node {
        let (flags, longer) = match changes {
            [(word, flags), rest @ ..] if word.len() == depth => (*flags, rest),
            _ => (old.flags, changes),
        };
        let old_letters = LetterSet { bits: old.letters, language: self.language }.iter();
        let mut children: BTreeMap<Letter, Node> = old_letters
            .zip(self.shared[old.first_child as usize..].iter().map(Node::unpack))
            .collect();
        let next_letter = |(word, _): &(&Word, u8)| word.as_slice()[depth];
        for branch in longer.chunk_by(|a, b| next_letter(a) == next_letter(b)) {
            let child = children.entry(next_letter(&branch[0])).or_default();
            *child = self.patch(*child, branch, depth + 1);
        }
        // A node that is no word and leads to none is a dead end.
        children.retain(|_, child| child.letters != 0 || child.flags != 0);

        let first_child = match children.values().next() {
            Some(&only) if children.len() == 1 => self.chain(only),
            _ => self.shared.len() + self.own.len(),
        } as u32;
        self.own.extend(children.values().filter(|_| children.len() > 1).map(|child| child.pack()));
        Node { letters: children.into_keys().collect::<LetterSet>().bits, first_child, flags }
    }

    /// Stores a node that has no siblings, and returns its number.
    fn chain(&mut self, node: Node) -> usize {
        let leads_to_latest = node.first_child as usize + 1 == CHAINS + self.chains.len();
        if leads_to_latest && node.flags == 0 && node.letters.is_power_of_two() {
            self.chains.push(node.letters.ilog2() as u8);
        } else {
            self.chains.extend(node.pack());
            self.chains.push(WHOLE_NODE);
        }
        CHAINS + self.chains.len() - 1
    }
}
