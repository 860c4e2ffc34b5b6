//! What each player has scored, missed and typed.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    engine::Seat,
    lexicon::{Spelling, Term},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Correct,
    Incorrect,
    Unanswered,
}

/// Questions are given by their places in the deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub score: u32,
    /// In a party, only those answered wrongly.
    pub missed: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right: Vec<usize>,
    /// Only answers that differ from the intended word, which keeps a large party's snapshot small.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub typed: BTreeMap<usize, Term>,
}

/// Shared, since a party's table is copied for every answer.
pub(super) type Tallies = Arc<BTreeMap<Seat, Tally>>;

/// The questions that have closed, and how everyone did on them.
pub struct Record {
    pub(super) closed: Vec<Spelling>,
    pub(super) tallies: Tallies,
}

/// How one player did on one question.
pub struct Attempt<'a> {
    pub spelling: &'a Spelling,
    pub mark: Mark,
    /// Where it was not the intended word, and has not been erased.
    pub typed: Option<&'a Term>,
}

impl Record {
    pub fn questions(&self) -> &[Spelling] {
        &self.closed
    }

    /// Those who have had a word marked.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.tallies.keys().copied()
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.tallies.get(&seat).map_or(0, |tally| tally.score)
    }

    /// One for each closed question. In turns, a timeout is `Incorrect` and others' words are `Unanswered`.
    pub fn attempts(&self, seat: Seat) -> impl Iterator<Item = Attempt<'_>> {
        self.tallies.get(&seat).into_iter().flat_map(|tally| {
            self.closed.iter().enumerate().map(|(place, spelling)| {
                let mark = if tally.right.binary_search(&place).is_ok() {
                    Mark::Correct
                } else if tally.missed.binary_search(&place).is_ok() {
                    Mark::Incorrect
                } else {
                    Mark::Unanswered
                };
                Attempt { spelling, mark, typed: tally.typed.get(&place) }
            })
        })
    }

    /// What `seat` typed for this question, if it was not the intended word.
    pub fn typed(&self, seat: Seat, spelling: &Spelling) -> Option<&Term> {
        let place = self.closed.iter().rposition(|closed| closed == spelling)?;
        self.tallies.get(&seat)?.typed.get(&place)
    }
}
