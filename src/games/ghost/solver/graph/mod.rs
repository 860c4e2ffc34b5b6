//! Every fragment that keeps a word alive, and the letters that lead from one to the next.

mod builder;
mod fragments;
mod words;

use std::sync::OnceLock;

use bit_vec::BitVec;
use strum::VariantArray;

pub use self::fragments::NodeId;
use self::{builder::Builder, fragments::Fragments, words::Words};
use crate::{
    basics::Language,
    engine::{Unsolved, Usage},
    games::ghost::{LENGTH_LIMITS, Side, Variant},
    lexicon::{Cursor, Dictionary, Letter, LetterSet, Word},
};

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

/// How good an example a word makes: its usage, above five bits of length. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const WORST: Self = Self((Usage::Avoided as u8) << 5 | 31);

    /// Words of more than 30 letters are equally long.
    pub fn new(usage: Usage, length: usize) -> Self {
        Self((usage as u8) << 5 | length.min(30) as u8)
    }

    pub fn usage(self) -> Usage {
        Usage::VARIANTS[usize::from(self.0 >> 5)]
    }
}

/// A trie of the beginnings of words or, for Superghost, of all their substrings.
pub struct Graph {
    language: Language,
    variant: Variant,
    fragments: Fragments,
    words: Words,
    /// It is found on first use, since a round that ends at any word is solved without it.
    kept_alive: OnceLock<KeptAlive>,
    /// By a length, the best word at least that long which each shorter fragment keeps alive.
    long_proofs: [OnceLock<Vec<Grade>>; *LENGTH_LIMITS.end() as usize + 1],
    /// Whether each fragment spells a blocked word, listed or not.
    blocked: BitVec,
}

/// What lies beyond each fragment.
struct KeptAlive {
    best_word: Vec<Grade>,
    has_familiar_word: BitVec,
}

impl Graph {
    pub fn build(dictionary: &Dictionary, variant: Variant) -> Result<Self, Unsolved> {
        let mut builder = Builder::new(dictionary);
        match variant {
            Variant::Classic => builder.add_beginnings(|cursor, _| cursor.next_letters())?,
            Variant::Superghost => builder.add_substrings()?,
        }
        let graph = builder.finish(variant);
        // It is to be shared, and no move should wait for this.
        graph.kept_alive();
        Ok(graph)
    }

    /// Only the part of the classic graph that one round can cover if it passes through `letters`
    /// and goes no further where `stops` says, given a place in the dictionary and its length.
    pub fn classic_round(
        dictionary: &Dictionary,
        letters: &Word,
        stops: impl Fn(Cursor, u32) -> bool,
    ) -> Result<Self, Unsolved> {
        let mut builder = Builder::new(dictionary);
        builder.add_beginnings(|cursor, length| match letters.letters().nth(length.into()) {
            Some(letter) => LetterSet::default().with(letter),
            None if stops(cursor, length.into()) => LetterSet::default(),
            None => cursor.next_letters(),
        })?;
        Ok(builder.finish(Variant::Classic))
    }

    pub fn bytes(&self) -> usize {
        // Each fragment also has a grade and two bits.
        self.fragments.bytes() + self.words.bytes() + self.blocked.len() * 10 / 8
    }

    /// `None` if the letters keep no word alive.
    pub fn node(&self, letters: impl IntoIterator<Item = Letter>) -> Option<NodeId> {
        let child = |node, letter| self.fragments.child(node, letter);
        letters.into_iter().try_fold(NodeId::OPENING, child)
    }

    /// One step to each fragment that is a letter longer.
    pub fn steps(&self, from: &Position) -> Vec<Edge> {
        let appended = self.fragments.children(from.node);
        let mut steps: Vec<Edge> =
            appended.map(|(letter, to)| Edge { letter, side: Side::End, to }).collect();
        if self.variant == Variant::Superghost {
            for (letter, first) in self.fragments.children(NodeId::OPENING) {
                let child = |node, letter| self.fragments.child(node, letter);
                if let Some(to) = from.letters.letters().try_fold(first, child)
                    && Some(to) != child(from.node, letter)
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
        self.fragments.length(node)
    }

    pub fn is_word(&self, node: NodeId) -> bool {
        self.words.usage(node).is_some()
    }

    /// `None` unless the fragment is a listed word.
    pub fn word(&self, node: NodeId) -> Option<Grade> {
        self.words.usage(node).map(|usage| Grade::new(usage, self.length(node) as usize))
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
        let tails = match self.variant {
            Variant::Classic => Vec::new(),
            Variant::Superghost => self.fragments.tails(longest),
        };
        let mut values: Vec<Value> = self.fragments.up_to(longest).map(start).collect();
        for node in self.fragments.up_to(longest).rev() {
            let value = self.fragments.children(node).fold(values[node.index()], |value, child| {
                values.get(child.1.index()).map_or(value, |&next| improve(value, child.1, next))
            });
            values[node.index()] = value;
            if let Some(tail) = tails.get(node.index()).filter(|_| node != NodeId::OPENING) {
                values[tail.index()] = improve(values[tail.index()], node, value);
            }
        }
        values
    }

    fn kept_alive(&self) -> &KeptAlive {
        self.kept_alive.get_or_init(|| {
            let both = self.work_backwards(
                |node| (self.word(node).unwrap_or(Grade::WORST), self.words.is_familiar(node)),
                |own, _, longer| (own.0.min(longer.0), own.1 || longer.1),
            );
            let best_word = both.iter().map(|&(grade, _)| grade).collect();
            KeptAlive { best_word, has_familiar_word: both.iter().map(|&(_, has)| has).collect() }
        })
    }

    /// The grade of the best word of at least `shortest` letters that the fragment keeps alive,
    /// which is the worst if there is none.
    pub fn proof_grade(&self, node: NodeId, shortest: u32) -> Grade {
        let proofs = &self.kept_alive().best_word;
        if self.length(node) >= shortest {
            return proofs[node.index()];
        }
        let if_long = |node: NodeId| match self.length(node) == shortest {
            true => proofs[node.index()],
            false => Grade::WORST,
        };
        let build = || self.work_backwards_from(shortest, if_long, |best, _, next| best.min(next));
        self.long_proofs[shortest as usize].get_or_init(build)[node.index()]
    }

    /// Whether the fragment is no familiar word, but keeps one alive.
    pub fn is_skippable(&self, node: NodeId) -> bool {
        !self.words.is_familiar(node) && self.kept_alive().has_familiar_word[node.index()]
    }

    pub fn spells_blocked_word(&self, node: NodeId) -> bool {
        self.blocked[node.index()]
    }
}
