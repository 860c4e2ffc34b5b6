//! The letters of a round, and the record of how it was lost.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Seat, choices},
    lexicon::{Letter, Word},
};

choices!(Side {
    Start = "start" ghost_start_choice,
    End = "end" ghost_end_choice,
});

impl Side {
    pub fn add(self, letter: Letter, letters: &Word) -> Word {
        match self {
            Self::Start => [letter].into_iter().chain(letters.letters()).collect(),
            Self::End => letters.letters().chain([letter]).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub seat: Seat,
    pub letter: Letter,
    pub side: Side,
}

pub fn spelled_by(plays: &[Play]) -> Word {
    plays.iter().fold(Word::default(), |letters, play| play.side.add(play.letter, &letters))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LossCause {
    CompletedWord,
    WrongChallenge {
        proof: Word,
    },
    CaughtBluffing,
    /// The challenged player named no word, though the list has this one.
    Unproved {
        would_do: Word,
    },
    OutOfTime,
}

/// A round that has been lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub plays: Vec<Play>,
    pub challenger: Option<Seat>,
    pub loser: Seat,
    pub cause: LossCause,
    /// How many were still in when it ended.
    pub players: usize,
}
