//! Letters, words and word lists. No other module knows which letters an alphabet has.

mod accents;
mod align;
mod alphabet;
mod blocked;
mod blocks;
mod built_in;
mod changes;
mod clue;
mod definitions;
mod dictionary;
mod difference;
mod letter;
mod lists;
mod lookalike;
mod masking;
mod misspell;
mod practice;
mod proofread;
mod ranked_words;
mod sounds;
mod spelling;
mod term;
mod tier;
mod trie;
mod variants;
mod word;

use std::sync::Arc;

pub use changes::{Change, Changes, Edit, TooManyChanges};
pub use clue::clue;
pub use definitions::definitions;
pub use dictionary::Dictionary;
pub use difference::difference;
pub use letter::{Letter, LetterSet};
pub use lists::{Counted, Fault, Line, List, ListError, ListKind, Reader, quote};
pub use misspell::{has_trap, misspellings};
pub use practice::{MISSPELLINGS_A_WORD, PracticeError, PracticeList, SavedAs, Warning};
pub use proofread::likely_misspellings;
pub use sounds::{Homophone, pronunciation};
pub use spelling::{Difficulty, Spelling, SpellingLists, words_to_practise};
pub use term::Term;
pub use tier::Tier;
pub use trie::{Cursor, CursorId};
pub use word::{MAX_LETTERS, NotAWord, Word};

use crate::basics::Language;

/// All the words a game may consult.
#[derive(Clone)]
pub struct Lexicon {
    pub dictionary: Dictionary,
    pub spelling: SpellingLists,
    /// How each of the operator's own lists was read.
    pub list_summaries: Arc<[String]>,
}

impl Lexicon {
    pub fn language(&self) -> Language {
        self.dictionary.language()
    }
}

#[cfg(test)]
impl Lexicon {
    /// A small English dictionary, given with spaces between its words, and the built-in quiz lists.
    pub fn of(words: &str) -> Self {
        Self::in_language(words, Language::ENGLISH)
    }

    pub fn in_language(words: &str, language: Language) -> Self {
        Self {
            dictionary: Dictionary::from_words(words.split_whitespace().collect(), language),
            spelling: SpellingLists::default(),
            list_summaries: Arc::default(),
        }
    }
}
