//! What both front ends say of a sitting. It is plain text.

use super::sitting::{Marked, Sitting};
use crate::{
    basics::Language,
    lexicon::{Term, difference},
    text::{sentences, tr},
};

impl Marked {
    /// Whether it was right, and then how the word is spelled.
    pub fn verdict(&self, language: Language) -> [String; 2] {
        let word = &self.card.word;
        let mark = if self.is_right {
            tr!(language, spelling_correct)
        } else {
            tr!(language, practice_missed)
        };
        [
            mark,
            self.slip
                .as_ref()
                .map_or_else(|| word.as_written().to_owned(), |slip| difference(slip, word)),
        ]
    }
}

impl Sitting {
    /// `learned` counts all of the learner's words.
    pub fn summary(&self, learned: i64, language: Language) -> String {
        let words = Vec::from_iter(self.put_right.iter().map(Term::as_written)).join(", ");
        sentences([
            Some(tr!(
                language,
                practice_right_at_once,
                right = self.right_at_once,
                words = self.words
            )),
            (!words.is_empty()).then(|| tr!(language, practice_put_right, words)),
            Some(tr!(language, practice_learned, count = learned)),
        ])
    }
}
