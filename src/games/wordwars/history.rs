//! The words and passes that everyone has seen, and what they have scored.

use serde::{Deserialize, Serialize};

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
}

impl Turn {
    pub fn points(&self) -> u32 {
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
        seat: Seat,
        round: u32,
        letters: LetterSet,
        word: Option<Word>,
        lexicon: &Lexicon,
    ) {
        let listed = word.as_ref().is_some_and(|word| lexicon.dictionary.contains(word));
        self.0.push(Turn { seat, round, letters, word, listed });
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

    pub fn performance(&self, seat: Seat) -> Performance {
        let listed = || self.of(seat).filter(|turn| turn.listed);
        let longest = listed().max_by_key(|turn| turn.points());
        Performance {
            rank_key: (self.score(seat), 0),
            out: false,
            score: Some(self.score(seat)),
            record_score: Some(listed().map(Turn::points).sum()),
            longest_word: longest.and_then(|turn| turn.word.clone()),
        }
    }
}
