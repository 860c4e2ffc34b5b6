//! The daily puzzle's rules: tries and streaks.

use crate::{
    lexicon::{Letter, Word},
    time::Day,
};

pub const DAILY_TRIES: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Attempt {
    pub guesses: Word,
    pub solved: bool,
    /// Days solved in a row. Until today's puzzle is over, up to yesterday.
    pub streak: usize,
}

/// What a player did on one day.
pub struct DayPlayed {
    pub day: Day,
    pub guesses: Word,
    pub solved: bool,
}

impl Attempt {
    /// `history` runs back from `day`, latest first.
    pub fn on(day: Day, history: &[DayPlayed]) -> Self {
        let mut attempt = match history.first() {
            Some(latest) if latest.day == day => {
                Self { guesses: latest.guesses.clone(), solved: latest.solved, streak: 0 }
            }
            _ => Self::default(),
        };
        let last = if attempt.is_over() { day.0 } else { day.0 - 1 };
        let solved = history.iter().filter(|played| played.solved);
        attempt.streak =
            (0..).zip(solved).take_while(|(ago, played)| played.day.0 == last - ago).count();
        attempt
    }

    pub fn is_over(&self) -> bool {
        self.solved || self.guesses.len() >= DAILY_TRIES
    }

    /// A guess that repeats an earlier one, or comes after the last, does not count.
    pub fn counts(&self, guess: Letter) -> bool {
        !self.is_over() && !self.guesses.letter_set().contains(guess)
    }
}
