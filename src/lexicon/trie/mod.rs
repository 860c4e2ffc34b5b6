//! A flat, immutable trie: nine bytes a node, with each node's children side by side.

mod builder;
mod node;
mod overlay;

use std::{array, borrow::Cow, collections::BTreeMap, ops::ControlFlow, sync::Arc};

pub(super) use builder::Builder;

use self::node::{IS_ADDED, IS_AVOIDED, IS_WORD, Node, PackedNode, TIER_SHIFT, word_flags};
use super::{Change, Letter, LetterSet, Tier, Word};
use crate::basics::Language;

/// The number of the first byte of a trie's `chains`.
const CHAINS: usize = 1 << 31;
/// In `chains`, this follows the nine bytes of a node that one byte cannot describe.
const WHOLE_NODE: u8 = u8::MAX;

/// Nodes are numbered through `shared` and then on through `own`.
#[derive(Clone)]
pub(super) struct Trie {
    pub language: Language,
    shared: Arc<Cow<'static, [PackedNode]>>,
    own: Vec<PackedNode>,
    /// Its own nodes that have no siblings, which are most of a long word. A letter's rank stands
    /// for a node that only leads, by that letter, to the one before it.
    chains: Vec<u8>,
    root: usize,
}

impl Trie {
    /// `nodes` come from a [`Builder`].
    pub(super) fn new(language: Language, nodes: impl Into<Cow<'static, [PackedNode]>>) -> Self {
        let shared = Arc::new(nodes.into());
        Self { language, shared, own: Vec::new(), chains: Vec::new(), root: 0 }
    }

    /// The shared trie under `changes`, in place of any that this one has. They are sorted, and
    /// give each word's tier.
    pub(super) fn with_changes<'a>(
        &self,
        changes: impl Iterator<Item = (&'a Word, Change, Tier)>,
    ) -> Self {
        let flags = |(word, change, tier): (&'a Word, _, _)| match change {
            Change::Added if word.is_avoided() => (word, word_flags(tier) | IS_ADDED | IS_AVOIDED),
            Change::Added => (word, word_flags(tier) | IS_ADDED),
            Change::Removed => (word, 0),
        };
        self.overlaid(&Vec::from_iter(changes.map(flags)))
    }

    /// A trie of only these words, each as its cursor describes it.
    pub(super) fn of(language: Language, words: &BTreeMap<Word, Cursor>) -> Self {
        let words = words.iter().map(|(word, cursor)| (word, cursor.node.flags));
        Self::new(language, vec![PackedNode::default()]).overlaid(&Vec::from_iter(words))
    }

    pub(super) fn has_changes(&self) -> bool {
        self.root != 0
    }

    /// Visits each word that has been added or removed.
    pub(super) fn for_each_change(&self, visit: &mut impl FnMut(&Word)) {
        self.compare([self.shared_root().node, self.root().node], &mut Word::default(), visit);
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
        let shared = self.shared.get(index).map(Node::unpack);
        Cursor { trie: self, node: shared.unwrap_or_else(|| self.own_node(index)) }
    }

    pub(super) fn root_id(&self) -> CursorId {
        CursorId(self.root as u32)
    }

    pub(super) fn at(&self, id: CursorId) -> Cursor<'_> {
        self.cursor(id.0 as usize)
    }

    #[cold]
    fn own_node(&self, index: usize) -> Node {
        let Some(at) = index.checked_sub(CHAINS) else {
            return Node::unpack(&self.own[index - self.shared.len()]);
        };
        match self.chains[at] {
            WHOLE_NODE => Node::unpack(&array::from_fn(|byte| self.chains[at - 9 + byte])),
            rank => Node { letters: 1 << rank, first_child: index as u32 - 1, flags: 0 },
        }
    }
}

/// A [`Cursor`] in four bytes, for keeping millions. Only its own dictionary can read it.
#[derive(Clone, Copy)]
pub struct CursorId(u32);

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

    pub fn is_avoided(self) -> bool {
        self.node.flags & IS_AVOIDED != 0
    }

    /// Whether a server has added the word that ends here.
    pub fn is_added(self) -> bool {
        self.node.flags & IS_ADDED != 0
    }

    /// How common the word that ends here is, if one does.
    pub fn tier(self) -> Option<Tier> {
        self.is_word().then_some(Tier(self.node.flags >> TIER_SHIFT).min(Tier::RARE))
    }

    /// Its tier is rare all the same, so no other list inherits the doubt.
    pub fn is_doubtful(self) -> bool {
        Tier(self.node.flags >> TIER_SHIFT) == Tier::DOUBTFUL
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

    pub fn child_id(self, letter: Letter) -> Option<CursorId> {
        Some(CursorId(self.node.child(letter.rank)? as u32))
    }

    /// In alphabetical order.
    pub fn children(self) -> impl Iterator<Item = (Letter, Cursor<'a>)> {
        self.child_ids().map(move |(letter, id)| (letter, self.trie.at(id)))
    }

    pub fn child_ids(self) -> impl Iterator<Item = (Letter, CursorId)> {
        self.next_letters().iter().zip((self.node.first_child..).map(CursorId))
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
        for (letter, child) in self.child_ids().filter(|&(letter, _)| allowed.contains(letter)) {
            spelled.push(letter);
            let flow = self.trie.at(child).walk(spelled, allowed, visit);
            spelled.pop();
            flow?;
        }
        ControlFlow::Continue(())
    }
}
