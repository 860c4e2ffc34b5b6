//! The shape of a trie in little over two bytes a node, since a language has millions.

use std::ops::Range;

use crate::{
    engine::{MAX_FRAGMENTS, Unsolved},
    lexicon::{Letter, LetterSet},
};

/// So few nodes have at most 1,024 children, which a link's eleven low bits can count.
const BLOCK_NODES: usize = 32;
const LETTER_SHIFT: u32 = 11;

/// A live fragment's place in the trie and in its tables. Shorter fragments come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    pub const OPENING: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is known of the first node of a block. The others are described from it.
struct Block {
    first_child: u32,
    length: u8,
}

/// Nodes lie in order of length, and each one's children follow those of the node before it.
pub struct Fragments {
    alphabet: Vec<Letter>,
    /// Each node's last letter, above the count of its block's children up to and with its own.
    links: Vec<u16>,
    blocks: Vec<Block>,
    /// By a length, how many fragments have at most that many letters.
    counts: Vec<u32>,
    /// How many nodes have been given their children.
    finished: usize,
}

impl Fragments {
    /// Only the opening, which is yet to be given its children.
    pub fn new(alphabet: LetterSet) -> Self {
        let alphabet = alphabet.iter().collect();
        Self { alphabet, links: vec![0], blocks: Vec::new(), counts: vec![1], finished: 0 }
    }

    /// Gives the next node in order a child for each of `letters`.
    pub fn add_children(&mut self, letters: LetterSet) -> Result<(), Unsolved> {
        let (node, first_child) = (self.finished, self.links.len() as u32);
        if self.counts.last() == Some(&(node as u32)) {
            self.counts.push(first_child);
        }
        if node.is_multiple_of(BLOCK_NODES) {
            self.blocks.push(Block { first_child, length: self.counts.len() as u8 - 1 });
        }
        self.links.extend(letters.iter().map(|letter| (letter.index() as u16) << LETTER_SHIFT));
        let children = self.links.len() as u32 - self.blocks[node / BLOCK_NODES].first_child;
        self.links[node] |= children as u16;
        self.finished += 1;
        if self.links.len() > MAX_FRAGMENTS { Err(Unsolved) } else { Ok(()) }
    }

    pub fn shrink_to_fit(&mut self) {
        self.links.shrink_to_fit();
        self.blocks.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.blocks[..])
    }

    /// The fragments of at most `longest` letters, shortest first.
    pub fn up_to(
        &self,
        longest: u32,
    ) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        let count = self.counts.get(longest as usize).copied();
        (0..count.unwrap_or(self.links.len() as u32)).map(NodeId)
    }

    pub fn length(&self, node: NodeId) -> u32 {
        let mut length = self.blocks[node.index() / BLOCK_NODES].length as usize;
        while node.0 >= self.counts[length] {
            length += 1;
        }
        length as u32
    }

    fn child_range(&self, node: NodeId) -> Range<usize> {
        let (node, base) = (node.index(), self.blocks[node.index() / BLOCK_NODES].first_child);
        let end = |node: usize| usize::from(self.links[node] % (1 << LETTER_SHIFT));
        let start = if node.is_multiple_of(BLOCK_NODES) { 0 } else { end(node - 1) };
        base as usize + start..base as usize + end(node)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = (Letter, NodeId)> {
        let letter = |child: usize| self.alphabet[usize::from(self.links[child] >> LETTER_SHIFT)];
        self.child_range(node).map(move |child| (letter(child), NodeId(child as u32)))
    }

    pub fn child(&self, node: NodeId, letter: Letter) -> Option<NodeId> {
        let children = self.child_range(node);
        let found = self.links[children.clone()]
            .binary_search_by_key(&letter.index(), |link| usize::from(link >> LETTER_SHIFT));
        Some(NodeId((children.start + found.ok()?) as u32))
    }

    /// Each fragment of at most `longest` letters, less its first letter. They would double the
    /// size of a graph, so they are found again whenever a table is built.
    pub fn tails(&self, longest: u32) -> Vec<NodeId> {
        let mut tails = Vec::with_capacity(self.up_to(longest).len());
        tails.extend(self.up_to(1).map(|_| NodeId::OPENING));
        for node in self.up_to(longest - 1).skip(1) {
            let tail = tails[node.index()];
            let longer = |(letter, _)| self.child(tail, letter).unwrap_or(NodeId::OPENING);
            tails.extend(self.children(node).map(longer));
        }
        tails
    }
}
