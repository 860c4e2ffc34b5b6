//! The daily puzzle's rules: tries and streaks.

pub mod text;

use crate::{
    basics::Day,
    lexicon::{Letter, Word},
};

pub const DAILY_TRIES: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Attempt {
    pub guesses: Word,
    pub solved: bool,
    /// Days solved in a row. A puzzle that can still be played has not broken it.
    pub streak: usize,
}

/// Yesterday's puzzle still counts, since a UTC day ends in the middle of many people's.
pub fn is_open(day: Day, today: Day) -> bool {
    day == today || day == today.previous()
}

/// What a player did on one day.
pub struct DayPlayed {
    pub day: Day,
    pub guesses: Word,
    pub solved: bool,
}

impl Attempt {
    /// `history` runs back from `today`, latest first.
    pub fn on(day: Day, today: Day, history: &[DayPlayed]) -> Self {
        let attempt = |day: Day| match history.iter().find(|played| played.day == day) {
            Some(played) => {
                Self { guesses: played.guesses.clone(), solved: played.solved, streak: 0 }
            }
            None => Self::default(),
        };
        let still_open =
            [today, today.previous()].into_iter().take_while(|&day| !attempt(day).is_over());
        let last = today.0 - still_open.count() as i64;
        let solved = history.iter().filter(|played| played.solved);
        let streak =
            (0..).zip(solved).take_while(|(ago, played)| played.day.0 == last - ago).count();
        Self { streak, ..attempt(day) }
    }

    pub fn is_over(&self) -> bool {
        self.solved || self.guesses.len() >= DAILY_TRIES
    }

    /// A guess that repeats an earlier one, or comes after the last, does not count.
    pub fn counts(&self, guess: Letter) -> bool {
        !self.is_over() && !self.guesses.letter_set().contains(guess)
    }
}
