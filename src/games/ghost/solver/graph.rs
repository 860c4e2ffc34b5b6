//! Every fragment that keeps a word alive, and the letters that lead from one to the next.

use std::{mem, sync::OnceLock};

use crate::{
    basics::Language,
    engine::{MAX_FRAGMENTS, Unsolved, Usage},
    games::ghost::{LENGTH_LIMITS, Side, Variant},
    lexicon::{Cursor, CursorId, Dictionary, Letter, LetterSet, Word},
};

/// A live fragment's place in the graph and in its tables. Shorter fragments come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

impl NodeId {
    const OPENING: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A live fragment.
#[derive(Clone)]
pub struct Position {
    pub letters: Word,
    pub node: NodeId,
}

impl Position {
    pub fn after(&self, step: Edge) -> Self {
        Self { letters: step.side.add(step.letter, &self.letters), node: step.to }
    }
}

/// A move that keeps a word alive, or completes one.
#[derive(Clone, Copy)]
pub struct Edge {
    pub letter: Letter,
    pub side: Side,
    pub to: NodeId,
}

/// How good an example a word makes. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub usage: Usage,
    length: u8,
}

impl Grade {
    pub const WORST: Self = Self { usage: Usage::Avoided, length: u8::MAX };

    pub fn of(word: &Word, usage: Usage) -> Self {
        Self { usage, length: word.len() as u8 }
    }
}

struct Node {
    /// The letters that may go at the end. Their nodes lie side by side from `first_child`.
    next_letters: LetterSet,
    first_child: u32,
    length: u8,
    word: Option<Usage>,
    /// The usage of an avoided word does not say.
    is_familiar: bool,
}

/// A trie of the beginnings of words or, for Superghost, of all their substrings.
pub struct Graph {
    language: Language,
    variant: Variant,
    nodes: Vec<Node>,
    /// Each fragment less its first letter. Empty in the classic game.
    tails: Vec<NodeId>,
    /// The best word that each fragment keeps alive. This and the rest are built if they are needed.
    proofs: OnceLock<Vec<Grade>>,
    /// By a length, the best word at least that long which each shorter fragment keeps alive.
    long_proofs: [OnceLock<Vec<Grade>>; *LENGTH_LIMITS.end() as usize + 1],
    /// Whether each fragment spells a blocked word, listed or not.
    blocked: OnceLock<Vec<bool>>,
    /// Whether each fragment keeps a familiar word alive.
    familiar: OnceLock<Vec<bool>>,
}

impl Graph {
    pub fn build(dictionary: &Dictionary, variant: Variant) -> Result<Self, Unsolved> {
        let mut graph = Self::empty(dictionary, variant);
        match variant {
            Variant::Classic => {
                graph.add_beginnings(dictionary, |cursor, _| cursor.next_letters())?
            }
            Variant::Superghost => {
                graph.add_substrings(dictionary)?;
                graph.link_tails();
            }
        }
        graph.nodes.shrink_to_fit();
        Ok(graph)
    }

    /// Only the part of the classic graph that one round can cover if it passes through `letters`
    /// and goes no further where `stops` says, given a place in the dictionary and its length.
    pub fn classic_round(
        dictionary: &Dictionary,
        letters: &Word,
        stops: impl Fn(Cursor, u32) -> bool,
    ) -> Result<Self, Unsolved> {
        let mut graph = Self::empty(dictionary, Variant::Classic);
        graph.add_beginnings(dictionary, |cursor, length| {
            match letters.letters().nth(length.into()) {
                Some(letter) => LetterSet::default().with(letter),
                None if stops(cursor, length.into()) => LetterSet::default(),
                None => cursor.next_letters(),
            }
        })?;
        Ok(graph)
    }

    /// Builds now what would otherwise be built on first use.
    pub fn warmed(self) -> Self {
        self.proof_grade(NodeId::OPENING, 0);
        self.spells_blocked_word(NodeId::OPENING);
        self.is_skippable(NodeId::OPENING);
        self
    }

    /// Once it is warmed.
    pub fn bytes(&self) -> usize {
        let beside_each = size_of::<(Grade, bool, bool)>();
        self.nodes.len() * (size_of::<Node>() + beside_each) + size_of_val(&self.tails[..])
    }

    fn empty(dictionary: &Dictionary, variant: Variant) -> Self {
        Self {
            language: dictionary.language(),
            variant,
            nodes: Vec::new(),
            tails: Vec::new(),
            proofs: OnceLock::new(),
            long_proofs: Default::default(),
            blocked: OnceLock::new(),
            familiar: OnceLock::new(),
        }
    }

    /// `wanted` names the letters to follow from a beginning of some length.
    fn add_beginnings(
        &mut self,
        dictionary: &Dictionary,
        wanted: impl Fn(Cursor, u8) -> LetterSet,
    ) -> Result<(), Unsolved> {
        let (mut layer, mut longer) = (vec![dictionary.root_id()], Vec::new());
        let mut length = 0;
        while !layer.is_empty() {
            let layer_end = self.nodes.len() + layer.len();
            for cursor in layer.drain(..).map(|id| dictionary.at(id)) {
                let next_letters = cursor.next_letters().shared_with(wanted(cursor, length));
                let first_child = within_limit(layer_end + longer.len())?;
                let (word, is_familiar) = (Usage::at(cursor), cursor.is_familiar());
                self.nodes.push(Node { next_letters, first_child, length, word, is_familiar });
                let children =
                    cursor.child_ids().filter(|&(letter, _)| next_letters.contains(letter));
                longer.extend(children.map(|(_, child)| child));
            }
            mem::swap(&mut layer, &mut longer);
            length += 1;
        }
        Ok(())
    }

    /// Finds the substrings of each length from the places in the dictionary where those one
    /// letter shorter end.
    fn add_substrings(&mut self, dictionary: &Dictionary) -> Result<(), Unsolved> {
        let (mut ends, mut longer_ends) = (every_place(dictionary)?, Vec::new());
        // How many of `ends` each substring has, and its place as the beginning of a word.
        let (mut layer, mut longer) =
            (vec![(ends.len() as u32, Some(dictionary.root_id()))], Vec::new());
        let mut ends_by_letter = vec![Vec::new(); LetterSet::CAPACITY];
        let mut length = 0;
        while !layer.is_empty() {
            let layer_end = self.nodes.len() + layer.len();
            let mut cursors = ends.drain(..).map(|end| dictionary.at(end));
            for (count, beginning) in layer.drain(..) {
                let beginning = beginning.map(|id| dictionary.at(id));
                let mut next_letters = LetterSet::default();
                for (letter, child) in
                    cursors.by_ref().take(count as usize).flat_map(Cursor::child_ids)
                {
                    next_letters = next_letters.with(letter);
                    ends_by_letter[letter.index()].push(child);
                }
                let first_child = within_limit(layer_end + longer.len())?;
                let word = beginning.and_then(Usage::at);
                let is_familiar = beginning.is_some_and(Cursor::is_familiar);
                self.nodes.push(Node { next_letters, first_child, length, word, is_familiar });
                for letter in next_letters.iter() {
                    let ends = &mut ends_by_letter[letter.index()];
                    let beginning = beginning.and_then(|cursor| cursor.child_id(letter));
                    longer.push((ends.len() as u32, beginning));
                    longer_ends.append(ends);
                }
            }
            drop(cursors);
            mem::swap(&mut ends, &mut longer_ends);
            mem::swap(&mut layer, &mut longer);
            length += 1;
        }
        Ok(())
    }

    fn link_tails(&mut self) {
        let mut tails = vec![NodeId::OPENING; self.nodes.len()];
        for node in self.node_ids().skip(1) {
            for (letter, child) in self.children(node) {
                let tail = self.child(tails[node.index()], letter);
                tails[child.index()] = tail.unwrap_or(NodeId::OPENING);
            }
        }
        self.tails = tails;
    }

    fn node_ids(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    fn children(&self, node: NodeId) -> impl Iterator<Item = (Letter, NodeId)> {
        let node = &self.nodes[node.index()];
        node.next_letters.iter().zip((node.first_child..).map(NodeId))
    }

    fn child(&self, node: NodeId, letter: Letter) -> Option<NodeId> {
        let Node { next_letters, first_child, .. } = self.nodes[node.index()];
        next_letters
            .contains(letter)
            .then(|| NodeId(first_child + next_letters.rank(letter) as u32))
    }

    /// `None` if the letters keep no word alive.
    pub fn node(&self, letters: impl IntoIterator<Item = Letter>) -> Option<NodeId> {
        letters.into_iter().try_fold(NodeId::OPENING, |node, letter| self.child(node, letter))
    }

    /// One step to each fragment that is a letter longer.
    pub fn steps(&self, from: &Position) -> Vec<Edge> {
        let appended = self.children(from.node);
        let mut steps: Vec<Edge> =
            appended.map(|(letter, to)| Edge { letter, side: Side::End, to }).collect();
        if self.variant == Variant::Superghost {
            for letter in self.alphabet().iter() {
                if let Some(to) = self.node([letter].into_iter().chain(from.letters.letters()))
                    && Some(to) != self.child(from.node, letter)
                {
                    steps.push(Edge { letter, side: Side::Start, to });
                }
            }
        }
        steps
    }

    pub fn alphabet(&self) -> LetterSet {
        LetterSet::alphabet(self.language)
    }

    pub fn length(&self, node: NodeId) -> u32 {
        self.nodes[node.index()].length.into()
    }

    /// `None` unless the fragment is a listed word.
    pub fn word(&self, node: NodeId) -> Option<Grade> {
        let Node { word, length, .. } = self.nodes[node.index()];
        word.map(|usage| Grade { usage, length })
    }

    /// Gives every fragment a value, longest first. It begins as `start` says, and `improve` is
    /// then shown each fragment that is one step on, with that fragment's finished value.
    pub fn work_backwards<Value: Copy>(
        &self,
        start: impl Fn(NodeId) -> Value,
        improve: impl Fn(Value, NodeId, Value) -> Value,
    ) -> Vec<Value> {
        self.work_backwards_from(u32::MAX, start, improve)
    }

    /// The same for the fragments of up to `longest` letters.
    fn work_backwards_from<Value: Copy>(
        &self,
        longest: u32,
        start: impl Fn(NodeId) -> Value,
        improve: impl Fn(Value, NodeId, Value) -> Value,
    ) -> Vec<Value> {
        let count = self.nodes.partition_point(|node| u32::from(node.length) <= longest);
        let nodes = (0..count as u32).map(NodeId);
        let mut values: Vec<Value> = nodes.clone().map(start).collect();
        for node in nodes.rev() {
            let children = self.children(node).filter(|(_, child)| child.index() < count);
            let value = children.fold(values[node.index()], |value, (_, child)| {
                improve(value, child, values[child.index()])
            });
            values[node.index()] = value;
            if let Some(tail) = self.tails.get(node.index()).filter(|_| node != NodeId::OPENING) {
                values[tail.index()] = improve(values[tail.index()], node, value);
            }
        }
        values
    }

    /// The grade of the best word of at least `shortest` letters that the fragment keeps alive,
    /// which is the worst if there is none.
    pub fn proof_grade(&self, node: NodeId, shortest: u32) -> Grade {
        let better = |best: Grade, _, longer| best.min(longer);
        if self.length(node) >= shortest {
            let own = |node| self.word(node).unwrap_or(Grade::WORST);
            return self.proofs.get_or_init(|| self.work_backwards(own, better))[node.index()];
        }
        let if_long = |node| match self.length(node) == shortest {
            true => self.proof_grade(node, shortest),
            false => Grade::WORST,
        };
        let build = || self.work_backwards_from(shortest, if_long, better);
        self.long_proofs[shortest as usize].get_or_init(build)[node.index()]
    }

    /// Whether the fragment is no familiar word, but keeps one alive.
    pub fn is_skippable(&self, node: NodeId) -> bool {
        let is_familiar = |node: NodeId| self.nodes[node.index()].is_familiar;
        let build = || self.work_backwards(is_familiar, |found, _, longer| found || longer);
        self.familiar.get_or_init(build)[node.index()] && !is_familiar(node)
    }

    pub fn spells_blocked_word(&self, node: NodeId) -> bool {
        let build = || {
            let mut blocked = vec![false; self.nodes.len()];
            let words = Dictionary::blocked_words(self.language).filter(Word::is_blocked_fragment);
            for node in words.filter_map(|word| self.node(word.letters())) {
                blocked[node.index()] = true;
            }
            blocked
        };
        self.blocked.get_or_init(build)[node.index()]
    }
}

fn within_limit(fragments: usize) -> Result<u32, Unsolved> {
    if fragments > MAX_FRAGMENTS { Err(Unsolved) } else { Ok(fragments as u32) }
}

fn every_place(dictionary: &Dictionary) -> Result<Vec<CursorId>, Unsolved> {
    let (mut places, mut pending) = (Vec::new(), vec![dictionary.root_id()]);
    while let Some(place) = pending.pop() {
        pending.extend(dictionary.at(place).child_ids().map(|(_, child)| child));
        places.push(place);
        within_limit(places.len())?;
    }
    Ok(places)
}
