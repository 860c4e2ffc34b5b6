//! A flat, immutable trie: eight bytes a node, with each node's children side by side.

use std::ops::ControlFlow;

use super::{Letter, LetterSet, Tier, Word, tier};

#[derive(Clone, Copy, Default)]
struct Node {
    /// The children's letters, and above them the flags and the tier.
    bits: u32,
    first_child: u32,
}

const IS_WORD: u32 = 1 << LetterSet::WIDTH;
const IS_BLOCKED: u32 = IS_WORD << 1;
const TIER_SHIFT: u32 = LetterSet::WIDTH + 2;

pub(super) struct Trie {
    nodes: Vec<Node>,
}

impl Trie {
    /// `words` must be sorted, distinct and made of a-z.
    pub(super) fn build(words: &[&str]) -> Self {
        let mut trie = Self { nodes: vec![Node::default()] };
        trie.grow(0, words, 0);
        trie.nodes.shrink_to_fit();
        for (word, tier) in tier::known_tiers() {
            if let Some(node) = trie.word_node(word) {
                node.bits = node.bits & ((1 << TIER_SHIFT) - 1) | u32::from(tier.0) << TIER_SHIFT;
            }
        }
        for word in tier::blocked_words() {
            if let Some(node) = trie.word_node(word) {
                node.bits |= IS_BLOCKED;
            }
        }
        trie
    }

    /// Fills in the node for the first `depth` letters, which all of `words` share.
    fn grow(&mut self, index: usize, words: &[&str], depth: usize) {
        let (flags, longer) = match words {
            [first, rest @ ..] if first.len() == depth => {
                (IS_WORD | u32::from(Tier::RARE.0) << TIER_SHIFT, rest)
            }
            _ => (0, words),
        };
        let next_letter = |word: &str| Letter::from_ascii(word.as_bytes()[depth]);
        let letters: LetterSet = longer.iter().map(|word| next_letter(word)).collect();
        let first_child = self.nodes.len();
        self.nodes[index] = Node { bits: flags | letters.bits(), first_child: first_child as u32 };
        self.nodes.resize(first_child + letters.len(), Node::default());
        let branches = longer.chunk_by(|a, b| next_letter(a) == next_letter(b));
        for (child, branch) in (first_child..).zip(branches) {
            self.grow(child, branch, depth + 1);
        }
    }

    fn word_node(&mut self, word: &str) -> Option<&mut Node> {
        let found = self.root().follow(word.bytes().map(Letter::from_ascii))?;
        let index = found.is_word().then_some(found.index)?;
        Some(&mut self.nodes[index])
    }

    pub(super) fn root(&self) -> Cursor<'_> {
        Cursor { nodes: &self.nodes, index: 0 }
    }
}

/// A place in the dictionary: some letters with which at least one word begins.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    nodes: &'a [Node],
    index: usize,
}

impl<'a> Cursor<'a> {
    fn node(self) -> Node {
        self.nodes[self.index]
    }

    pub fn is_word(self) -> bool {
        self.node().bits & IS_WORD != 0
    }

    pub fn is_blocked(self) -> bool {
        self.node().bits & IS_BLOCKED != 0
    }

    /// How common the word that ends here is, if one does.
    pub fn tier(self) -> Option<Tier> {
        self.is_word().then(|| Tier((self.node().bits >> TIER_SHIFT) as u8))
    }

    pub fn next_letters(self) -> LetterSet {
        LetterSet::from_bits(self.node().bits)
    }

    pub fn child(self, letter: Letter) -> Option<Self> {
        let letters = self.next_letters();
        let index = self.node().first_child as usize + letters.rank(letter);
        letters.contains(letter).then_some(Self { index, ..self })
    }

    /// In alphabetical order.
    pub fn children(self) -> impl Iterator<Item = (Letter, Cursor<'a>)> {
        let indices = self.node().first_child as usize..;
        self.next_letters().iter().zip(indices.map(move |index| Self { index, ..self }))
    }

    pub fn follow(self, letters: impl IntoIterator<Item = Letter>) -> Option<Self> {
        letters.into_iter().try_fold(self, Self::child)
    }

    /// Visits in alphabetical order each word from here on whose further letters are `allowed`.
    /// `spelled` holds the letters that led here.
    pub fn walk<B>(
        self,
        spelled: &mut Word,
        allowed: LetterSet,
        visit: &mut impl FnMut(&Word, Cursor<'a>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.is_word() {
            visit(spelled, self)?;
        }
        for (letter, child) in self.children().filter(|&(letter, _)| allowed.contains(letter)) {
            spelled.push(letter);
            let flow = child.walk(spelled, allowed, visit);
            spelled.pop();
            flow?;
        }
        ControlFlow::Continue(())
    }
}
