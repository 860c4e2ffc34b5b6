//! The words and passes that everyone has seen, and what they have scored.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Options;
use crate::{
    engine::{Performance, Seat},
    lexicon::{LetterSet, Lexicon, Word},
};

/// What one seat did in one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub round: u32,
    /// Those left when the turn began.
    pub letters: LetterSet,
    /// `None` for a pass.
    pub word: Option<Word>,
    /// Whether the list had the word.
    pub listed: bool,
    /// The letters of the word that were past the limit on its points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unscored: Option<u32>,
}

impl Turn {
    pub fn points(&self) -> u32 {
        self.length() - self.unscored.unwrap_or(0)
    }

    pub fn length(&self) -> u32 {
        self.word.as_ref().map_or(0, |word| word.len() as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<Turn>);

impl History {
    pub fn turns(&self) -> &[Turn] {
        &self.0
    }

    pub fn record(
        &mut self,
        options: &Options,
        seat: Seat,
        round: u32,
        letters: LetterSet,
        word: Option<Word>,
        lexicon: &Lexicon,
    ) {
        let listed = word.as_ref().is_some_and(|word| lexicon.dictionary.contains(word));
        let unscored = word
            .as_ref()
            .map(|word| word.len() as u32 - options.points(word))
            .filter(|&letters| letters > 0);
        self.0.push(Turn { seat, round, letters, word, listed, unscored });
    }

    pub fn has(&self, word: &Word) -> bool {
        self.0.iter().any(|turn| turn.word.as_ref() == Some(word))
    }

    fn of(&self, seat: Seat) -> impl Iterator<Item = &Turn> {
        self.0.iter().filter(move |turn| turn.seat == seat)
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.of(seat).map(Turn::points).sum()
    }

    pub fn scores(&self, seats: usize) -> Vec<u32> {
        (0..seats).map(|seat| self.score(Seat(seat))).collect()
    }

    /// Compares players by their longest words, then by their next longest, and so on.
    fn tie_break(&self, seat: Seat) -> u32 {
        const BITS: u32 = 6;
        let mut lengths =
            Vec::from_iter(self.of(seat).map(|turn| turn.length().min((1 << BITS) - 1)));
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        lengths.resize((u32::BITS / BITS) as usize, 0);
        lengths.into_iter().fold(0, |key, length| key << BITS | length)
    }

    pub fn performance(&self, seat: Seat, options: &Options) -> Performance {
        let listed = || self.of(seat).filter(|turn| turn.listed);
        let longest = listed().max_by_key(|turn| turn.length());
        Performance {
            rank_key: (self.score(seat), if options.is_plain() { 0 } else { self.tie_break(seat) }),
            out: false,
            score: Some(self.score(seat)),
            record_score: Some(listed().map(Turn::points).sum()),
            longest_word: longest.and_then(|turn| turn.word.clone()),
        }
    }
}
