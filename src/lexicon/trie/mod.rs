//! A flat, immutable trie: nine bytes a node, with each node's children side by side.

mod builder;
mod overlay;

use std::{array, collections::BTreeMap, ops::ControlFlow, sync::Arc};

pub(super) use builder::Builder;

use super::{Change, Letter, LetterSet, Tier, Word};
use crate::language::Language;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(Rust, packed)]
struct Node {
    /// A bit for each child's letter.
    letters: u32,
    first_child: u32,
    /// Of the word that ends here, with its tier above them.
    flags: u8,
}

impl Node {
    fn child(self, rank: u8) -> Option<usize> {
        let earlier = (self.letters & ((1 << rank) - 1)).count_ones();
        (self.letters & 1 << rank != 0).then(|| self.first_child as usize + earlier as usize)
    }
}

const IS_WORD: u8 = 1;
const IS_BLOCKED: u8 = 2;
const IS_ADDED: u8 = 4;
const TIER_SHIFT: u8 = 3;

fn word_flags(tier: Tier) -> u8 {
    IS_WORD | tier.0 << TIER_SHIFT
}

/// The number of the first byte of a trie's `chains`.
const CHAINS: usize = 1 << 31;
/// In `chains`, this follows the nine bytes of a node that one byte cannot describe.
const WHOLE_NODE: u8 = u8::MAX;

/// Nodes are numbered through `shared` and then on through `own`.
#[derive(Clone)]
pub(super) struct Trie {
    pub language: Language,
    shared: Arc<Vec<Node>>,
    own: Vec<Node>,
    /// Its own nodes that have no siblings, which are most of a long word. A letter's rank stands
    /// for a node that only leads, by that letter, to the one before it.
    chains: Vec<u8>,
    root: usize,
}

impl Trie {
    /// The shared trie under `changes`, in place of any that this one has. They are sorted, and
    /// give each word's tier.
    pub(super) fn with_changes<'a>(
        &self,
        changes: impl Iterator<Item = (&'a Word, Change, Tier)>,
    ) -> Self {
        let flags = |(word, change, tier): (&'a Word, _, _)| match change {
            Change::Added if word.is_blocked() => (word, word_flags(tier) | IS_ADDED | IS_BLOCKED),
            Change::Added => (word, word_flags(tier) | IS_ADDED),
            Change::Removed => (word, 0),
        };
        Self::overlaid(self.language, Arc::clone(&self.shared), &Vec::from_iter(changes.map(flags)))
    }

    /// A trie of only these words, each as its cursor describes it.
    pub(super) fn of(language: Language, words: &BTreeMap<Word, Cursor>) -> Self {
        let words = words.iter().map(|(word, cursor)| (word, cursor.node.flags));
        Self::overlaid(language, Arc::new(vec![Node::default()]), &Vec::from_iter(words))
    }

    pub(super) fn has_changes(&self) -> bool {
        self.root != 0
    }

    /// Visits each word that has been added or removed.
    pub(super) fn for_each_change(&self, visit: &mut impl FnMut(&Word)) {
        self.compare([self.shared[0], self.root().node], &mut Word::default(), visit);
    }

    fn compare(&self, [old, new]: [Node; 2], spelled: &mut Word, visit: &mut impl FnMut(&Word)) {
        if old == new {
            return;
        }
        if old.flags != new.flags {
            visit(spelled);
        }
        for letter in
            (LetterSet { bits: old.letters | new.letters, language: self.language }).iter()
        {
            let child = |node: Node| node.child(letter.rank).map(|index| self.cursor(index).node);
            spelled.push(letter);
            self.compare([old, new].map(|node| child(node).unwrap_or_default()), spelled, visit);
            spelled.pop();
        }
    }

    pub(super) fn root(&self) -> Cursor<'_> {
        self.cursor(self.root)
    }

    /// The root as it is without any changes.
    pub(super) fn shared_root(&self) -> Cursor<'_> {
        self.cursor(0)
    }

    fn cursor(&self, index: usize) -> Cursor<'_> {
        let node = self.shared.get(index).copied().unwrap_or_else(|| self.own_node(index));
        Cursor { trie: self, node }
    }

    #[cold]
    fn own_node(&self, index: usize) -> Node {
        let Some(at) = index.checked_sub(CHAINS) else {
            return self.own[index - self.shared.len()];
        };
        let number = |start: usize| u32::from_le_bytes(array::from_fn(|i| self.chains[start + i]));
        match self.chains[at] {
            WHOLE_NODE => Node {
                letters: number(at - 9),
                first_child: number(at - 5),
                flags: self.chains[at - 1],
            },
            rank => Node { letters: 1 << rank, first_child: index as u32 - 1, flags: 0 },
        }
    }
}

/// A place in the dictionary: some letters with which at least one word begins.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    trie: &'a Trie,
    node: Node,
}

impl<'a> Cursor<'a> {
    pub fn is_word(self) -> bool {
        self.node.flags & IS_WORD != 0
    }

    pub fn is_blocked(self) -> bool {
        self.node.flags & IS_BLOCKED != 0
    }

    /// Whether a server has added the word that ends here.
    pub fn is_added(self) -> bool {
        self.node.flags & IS_ADDED != 0
    }

    /// How common the word that ends here is, if one does.
    pub fn tier(self) -> Option<Tier> {
        self.is_word().then_some(Tier(self.node.flags >> TIER_SHIFT))
    }

    /// Whether a word ends here that a keen reader knows, or that a server has added.
    pub fn is_familiar(self) -> bool {
        self.is_added() || self.tier().is_some_and(|tier| tier <= Tier::FAMILIAR)
    }

    pub fn next_letters(self) -> LetterSet {
        LetterSet { bits: self.node.letters, language: self.trie.language }
    }

    pub fn child(self, letter: Letter) -> Option<Self> {
        Some(self.trie.cursor(self.node.child(letter.rank)?))
    }

    /// In alphabetical order.
    pub fn children(self) -> impl Iterator<Item = (Letter, Cursor<'a>)> {
        let indices = self.node.first_child as usize..;
        self.next_letters().iter().zip(indices.map(move |index| self.trie.cursor(index)))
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
