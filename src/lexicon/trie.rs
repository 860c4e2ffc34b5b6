//! A flat, immutable trie: eight bytes a node, with each node's children side by side.

use std::{array, cmp::Ordering, collections::BTreeMap, ops::ControlFlow, sync::Arc};

use super::{Change, Changes, Letter, LetterSet, Tier, Word, tier};

#[derive(Clone, Copy, Default, PartialEq)]
struct Node {
    /// The children's letters, and above them the flags and the tier.
    bits: u32,
    first_child: u32,
}

impl Node {
    fn flags(self) -> u32 {
        self.bits & !LetterSet::ALPHABET.bits()
    }

    fn child(self, letter: Letter) -> Option<usize> {
        let letters = LetterSet::from_bits(self.bits);
        letters.contains(letter).then(|| self.first_child as usize + letters.rank(letter))
    }
}

const IS_WORD: u32 = 1 << LetterSet::WIDTH;
const IS_BLOCKED: u32 = IS_WORD << 1;
const IS_ADDED: u32 = IS_WORD << 2;
const TIER_SHIFT: u32 = LetterSet::WIDTH + 3;

fn word_flags(tier: Tier) -> u32 {
    IS_WORD | u32::from(tier.0) << TIER_SHIFT
}

/// The number of the first byte of a trie's `chains`.
const CHAINS: usize = 1 << 31;
/// In `chains`, this follows the eight bytes of a node that one byte cannot describe.
const WHOLE_NODE: u8 = u8::MAX;

/// Nodes are numbered through `shared` and then on through `own`.
pub(super) struct Trie {
    shared: Arc<Vec<Node>>,
    own: Vec<Node>,
    /// Its own nodes that have no siblings, which are most of a long word. A letter's rank stands
    /// for a node that only leads, by that letter, to the one before it.
    chains: Vec<u8>,
    root: usize,
}

impl Trie {
    /// `words` must be sorted and made of a-z. Also returns how many of them are distinct.
    pub(super) fn build<'a>(words: impl Iterator<Item = &'a str>) -> (Self, usize) {
        let mut builder =
            Builder { nodes: vec![Node::default()], path: vec![(0, 0)], closed: Vec::new() };
        // These are sorted too, so one pass along them finds every word's tier.
        let mut tiers = tier::known_tiers().peekable();
        let (mut previous, mut distinct) = ("", 0);
        for word in words {
            let shared = previous.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
            if shared == word.len() {
                continue;
            }
            distinct += 1;
            let mut tier = Tier::RARE;
            while let Some(&(known, its_tier)) = tiers.peek() {
                match known.bytes().cmp(word.bytes()) {
                    Ordering::Greater => break,
                    Ordering::Equal => tier = its_tier,
                    Ordering::Less => {}
                }
                tiers.next();
            }
            builder.close_down_to(shared + 1);
            builder.add(&word[shared..], word_flags(tier));
            previous = word;
        }
        builder.close_down_to(0);
        let Builder { mut nodes, closed, .. } = builder;
        nodes[0] = closed[0];
        nodes.shrink_to_fit();
        for word in tier::blocked_words() {
            let found = word
                .bytes()
                .try_fold(0, |index, byte| nodes[index].child(Letter::from_ascii(byte)));
            if let Some(index) = found.filter(|&index| nodes[index].bits & IS_WORD != 0) {
                nodes[index].bits |= IS_BLOCKED;
            }
        }
        (Self { shared: Arc::new(nodes), own: Vec::new(), chains: Vec::new(), root: 0 }, distinct)
    }

    /// The shared trie under `changes`, in place of any that this one has.
    pub(super) fn with_changes(&self, changes: &Changes) -> Self {
        let flags = |word: &Word, change| match change {
            Change::Added if word.is_blocked() => word_flags(word.tier()) | IS_ADDED | IS_BLOCKED,
            Change::Added => word_flags(word.tier()) | IS_ADDED,
            Change::Removed => 0,
        };
        let changes = changes.iter().map(|(word, &change)| (word, flags(word, change)));
        Self::overlaid(Arc::clone(&self.shared), &Vec::from_iter(changes))
    }

    /// A trie of only these words, each as its cursor describes it.
    pub(super) fn of(words: &BTreeMap<Word, Cursor>) -> Self {
        let words = words.iter().map(|(word, cursor)| (word, cursor.node.flags()));
        Self::overlaid(Arc::new(vec![Node::default()]), &Vec::from_iter(words))
    }

    /// `changes` are sorted, and give each word its new flags.
    fn overlaid(shared: Arc<Vec<Node>>, changes: &[(&Word, u32)]) -> Self {
        let mut overlay = Overlay { shared: &shared, own: Vec::new(), chains: Vec::new() };
        let root = overlay.patch(shared[0], changes, 0);
        let Overlay { mut own, mut chains, .. } = overlay;
        own.push(root);
        own.shrink_to_fit();
        chains.shrink_to_fit();
        Self { root: shared.len() + own.len() - 1, shared, own, chains }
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
        if old.flags() != new.flags() {
            visit(spelled);
        }
        for letter in LetterSet::from_bits(old.bits | new.bits).iter() {
            let child = |node: Node| node.child(letter).map(|index| self.cursor(index).node);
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
            WHOLE_NODE => Node { bits: number(at - 8), first_child: number(at - 4) },
            rank => Node { bits: 1 << rank, first_child: index as u32 - 1 },
        }
    }
}

/// Builds from sorted words. A node is closed once no later word can pass through it.
struct Builder {
    /// The first is kept for the root.
    nodes: Vec<Node>,
    /// The open nodes from the root down: the bits of each, and where its children begin in `closed`.
    path: Vec<(u32, usize)>,
    /// Nodes whose parents are still open.
    closed: Vec<Node>,
}

impl Builder {
    fn add(&mut self, letters: &str, flags: u32) {
        for letter in letters.bytes().map(Letter::from_ascii) {
            self.mark(LetterSet::default().with(letter).bits());
            self.path.push((0, self.closed.len()));
        }
        self.mark(flags);
    }

    fn mark(&mut self, more: u32) {
        if let Some((bits, _)) = self.path.last_mut() {
            *bits |= more;
        }
    }

    fn close_down_to(&mut self, open: usize) {
        // Most nodes have one child at most, which is handed up without passing through `closed`.
        let mut last_child = None;
        for (bits, earlier_children) in self.path.drain(open..).rev() {
            let first_child = self.nodes.len() as u32;
            if earlier_children < self.closed.len() {
                self.nodes.extend_from_slice(&self.closed[earlier_children..]);
                self.closed.truncate(earlier_children);
            }
            if let Some(child) = last_child.replace(Node { bits, first_child }) {
                self.nodes.push(child);
            }
        }
        self.closed.extend(last_child);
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
        self.node.bits & IS_WORD != 0
    }

    pub fn is_blocked(self) -> bool {
        self.node.bits & IS_BLOCKED != 0
    }

    /// Whether a server has added the word that ends here.
    pub fn is_added(self) -> bool {
        self.node.bits & IS_ADDED != 0
    }

    /// How common the word that ends here is, if one does.
    pub fn tier(self) -> Option<Tier> {
        self.is_word().then_some(Tier((self.node.bits >> TIER_SHIFT) as u8))
    }

    /// Whether a word ends here that a keen reader knows, or that a server has added.
    pub fn is_familiar(self) -> bool {
        self.is_added() || self.tier().is_some_and(|tier| tier <= Tier::FAMILIAR)
    }

    pub fn next_letters(self) -> LetterSet {
        LetterSet::from_bits(self.node.bits)
    }

    pub fn child(self, letter: Letter) -> Option<Self> {
        Some(self.trie.cursor(self.node.child(letter)?))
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

/// Builds the nodes that a set of changes needs beyond those of the shared trie.
struct Overlay<'a> {
    shared: &'a [Node],
    own: Vec<Node>,
    chains: Vec<u8>,
}

impl Overlay<'_> {
    /// What becomes of `old` under `changes`, which all begin with its `depth` letters.
    /// Only the children of changed nodes are copied, and they still point into the shared trie.
    fn patch(&mut self, old: Node, changes: &[(&Word, u32)], depth: usize) -> Node {
        let (flags, longer) = match changes {
            [(word, flags), rest @ ..] if word.len() == depth => (*flags, rest),
            _ => (old.flags(), changes),
        };
        let old_letters = LetterSet::from_bits(old.bits).iter();
        let mut children: BTreeMap<Letter, Node> =
            old_letters.zip(self.shared[old.first_child as usize..].iter().copied()).collect();
        let next_letter =
            |(word, _): &(&Word, u32)| Letter::from_ascii(word.as_str().as_bytes()[depth]);
        for branch in longer.chunk_by(|a, b| next_letter(a) == next_letter(b)) {
            let child = children.entry(next_letter(&branch[0])).or_default();
            *child = self.patch(*child, branch, depth + 1);
        }
        // A node that is no word and leads to none is a dead end.
        children.retain(|_, child| child.bits != 0);

        let first_child = match children.values().next() {
            Some(&only) if children.len() == 1 => self.chain(only),
            _ => self.shared.len() + self.own.len(),
        } as u32;
        self.own.extend(children.values().filter(|_| children.len() > 1));
        Node { bits: flags | children.into_keys().collect::<LetterSet>().bits(), first_child }
    }

    /// Stores a node that has no siblings, and returns its number.
    fn chain(&mut self, node: Node) -> usize {
        let leads_to_latest = node.first_child as usize + 1 == CHAINS + self.chains.len();
        if leads_to_latest && node.bits.is_power_of_two() {
            self.chains.push(node.bits.ilog2() as u8);
        } else {
            self.chains.extend([node.bits, node.first_child].map(u32::to_le_bytes).as_flattened());
            self.chains.push(WHOLE_NODE);
        }
        CHAINS + self.chains.len() - 1
    }
}
