//! A player's answer, and whether it is right.

use serde::{Deserialize, Serialize};

use super::options::Answering;
use crate::lexicon::{Dictionary, Homophone, Spelling, Term, misspellings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    SpelledRight,
    Misspelled,
    Typed(Term),
    /// A computer's. It says only whether it errs, so that it plays any list at its level
    /// without the view holding the answer.
    Simulated {
        slips: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyAnswered,
    /// The quiz is answered in this way, and not in the one that was tried.
    AnswerBy(Answering),
    /// It is another word that fits what was said or shown, and nothing says which is meant.
    OtherWord,
    /// A typed quiz has no misspelling whose right spelling it knows.
    NoCorrections,
    TooFewWords {
        words: usize,
        players: usize,
    },
}

impl Answer {
    /// The answer as it is to be marked, or why it is not. `has_clue` says whether a definition was shown.
    pub fn read(
        self,
        asked: &Spelling,
        answering: Answering,
        tests_capitals: bool,
        has_clue: impl Fn() -> bool,
        dictionary: &Dictionary,
    ) -> Result<Self, Refusal> {
        let intended = asked.intended();
        let typed = match (self, answering) {
            (Self::Typed(typed), Answering::Type | Answering::Listen) => {
                typed.as_marked(intended, tests_capitals)
            }
            (tapped @ (Self::SpelledRight | Self::Misspelled), Answering::Tap) => {
                return Ok(tapped);
            }
            (simulated @ Self::Simulated { .. }, _) => return Ok(simulated),
            _ => return Err(Refusal::AnswerBy(answering)),
        };
        let fits_too = match answering {
            _ if intended.is_spelled_by(&typed) => false,
            Answering::Listen => match intended.is_sounded_by(&typed, dictionary) {
                Some(homophone) => homophone == Homophone::Synonym || !has_clue(),
                None => false,
            },
            _ => typed.mends_as_well(asked.written(), intended, dictionary) && !has_clue(),
        };
        if fits_too { Err(Refusal::OtherWord) } else { Ok(Self::Typed(typed)) }
    }

    pub fn is_right(&self, asked: &Spelling) -> bool {
        match self {
            Self::SpelledRight => !asked.is_wrong(),
            Self::Misspelled => asked.is_wrong(),
            // A list's owner may count a US or UK spelling as a misspelling.
            Self::Typed(typed)
                if asked.is_wrong() && typed.as_written() == asked.written().as_written() =>
            {
                false
            }
            Self::Typed(typed) => asked.intended().is_spelled_by(typed),
            Self::Simulated { slips } => !slips,
        }
    }

    /// Gives a computer's slip the letters that it typed, where there is a way to get the word wrong.
    pub(super) fn typed_out(self, asked: &Spelling, dictionary: &Dictionary) -> Self {
        match (&self, asked) {
            (Self::Simulated { slips: true }, Spelling::Wrong { written, .. }) => {
                Self::Typed(written.clone())
            }
            (Self::Simulated { slips: true }, Spelling::Right(word)) => {
                misspellings(word, dictionary, |_| false).pop().map_or(self, Self::Typed)
            }
            _ => self,
        }
    }
}
