//! A player's answer, and whether it is right.

use serde::{Deserialize, Serialize};

use super::options::Answering;
use crate::lexicon::{Dictionary, Spelling, Term, misspellings};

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

impl Answer {
    pub(super) fn suits(&self, answering: Answering) -> bool {
        match self {
            Self::SpelledRight | Self::Misspelled => answering == Answering::Tap,
            Self::Typed(_) => answering == Answering::Type,
            Self::Simulated { .. } => true,
        }
    }

    pub(super) fn is_right(&self, asked: &Spelling) -> bool {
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
