//! What is known of one learner and one word, and when FSRS wants it asked again.

use std::time::Duration;

use chrono::{DateTime, TimeDelta};
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

use crate::{basics::Timestamp, lexicon::Term};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// So that someone who practises a little earlier than yesterday finds their words due.
const EARLY: Duration = Duration::from_secs(6 * 60 * 60);
/// A word is learned once it is expected to last this many days.
const LEARNED_DAYS: f64 = 7.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub word: Term,
    /// Whether it stays in the server or conversation whose list it is from.
    pub is_local: bool,
    pub tests_capitals: bool,
    pub due: Timestamp,
    /// It has been missed, and not been right since.
    pub is_missed: bool,
    /// `None` until it has been right.
    pub memory: Option<Memory>,
}

/// FSRS's estimate, as of the last right answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    stability: f64,
    difficulty: f64,
    at: Timestamp,
}

impl Card {
    pub fn new(word: Term, is_local: bool, now: Timestamp) -> Self {
        Self { word, is_local, tests_capitals: false, due: now, is_missed: false, memory: None }
    }

    pub fn is_new(&self) -> bool {
        self.memory.is_none() && !self.is_missed
    }

    pub fn is_learned(&self) -> bool {
        !self.is_missed && self.memory.is_some_and(|memory| memory.stability >= LEARNED_DAYS)
    }

    /// It stays due until it is right, and only then does FSRS hear of the miss.
    pub fn miss(&mut self, now: Timestamp) {
        (self.is_missed, self.due) = (true, now);
    }

    /// `may_be_luck` if a guess would be right half the time.
    pub fn pass(&mut self, may_be_luck: bool, now: Timestamp) {
        let rating = match self.memory {
            _ if self.is_missed => Rating::Again,
            _ if may_be_luck => Rating::Hard,
            // It was known before it was ever asked.
            None => Rating::Easy,
            Some(_) => Rating::Good,
        };
        let before = self.memory.map(|Memory { stability, difficulty, .. }| rs_fsrs::Card {
            stability,
            difficulty,
            state: State::Review,
            ..rs_fsrs::Card::default()
        });
        // The crate's clock starts at the last review, and drops any part of a day.
        let days = self.memory.map_or(0, |it| (now + EARLY).since(it.at).as_secs() / DAY.as_secs());
        let then = DateTime::UNIX_EPOCH + TimeDelta::days(days.min(36_500) as i64);
        let fsrs = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let next = fsrs.next(before.unwrap_or_default(), then, rating).card;
        let wait = next.scheduled_days.max(1) as u32;
        self.memory =
            Some(Memory { stability: next.stability, difficulty: next.difficulty, at: now });
        (self.is_missed, self.due) = (false, now + DAY * wait - EARLY);
    }
}
