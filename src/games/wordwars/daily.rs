//! The daily puzzle's rules: Word Wars alone, with one attempt and no clock.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Refusal, check_listed, consonants, history::History, with_vowels};
use crate::{
    basics::Language,
    lexicon::{Dictionary, LetterSet, Word},
    text::tr,
};

/// With no limit, the best play is one word for each consonant, and the same words every day.
pub const MOST_WORDS: usize = 5;

/// It holds its own puzzle, so that no change to the word list can alter one that has been begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub consonants: Word,
    /// The familiar words that make the most points.
    pub par_words: Vec<Word>,
    pub words: Vec<Word>,
    pub is_over: bool,
}

fn points(words: &[Word]) -> u32 {
    words.iter().map(|word| word.len() as u32).sum()
}

impl Attempt {
    pub fn language(&self) -> Language {
        self.consonants.language()
    }

    pub fn score(&self) -> u32 {
        points(&self.words)
    }

    pub fn par(&self) -> u32 {
        points(&self.par_words)
    }

    /// The vowels, and the consonants that are left.
    pub fn letters(&self) -> LetterSet {
        let all = with_vowels(self.consonants.letter_set(), self.language());
        self.words.iter().fold(all, |left, word| left.without(consonants(word)))
    }

    /// With no word, the player stops. An attempt that is over stays as it is.
    pub fn play(&mut self, word: Option<Word>, dictionary: &Dictionary) -> Result<(), Refusal> {
        let Some(word) = word.filter(|_| !self.is_over).map(|word| dictionary.meant_by(word))
        else {
            self.is_over = true;
            return Ok(());
        };
        self.words.push(check_listed(word, self.letters(), &History::default(), dictionary)?);
        self.is_over = self.words.len() >= MOST_WORDS
            || !dictionary.any_spelled_from(self.letters(), |word| !consonants(word).is_empty());
        Ok(())
    }

    /// How it went, and a way to make par.
    pub fn verdict(&self, language: Language) -> [String; 2] {
        let (score, par) = (self.score(), self.par());
        let words = Vec::from_iter(self.par_words.iter().map(Word::spelled)).join(" + ");
        let outcome = match score.cmp(&par) {
            Ordering::Less => tr!(language, puzzle_under_par, score, par),
            Ordering::Equal => tr!(language, puzzle_at_par, par),
            Ordering::Greater => tr!(language, puzzle_over_par, score, par),
        };
        [outcome, tr!(language, puzzle_par_words, words)]
    }
}
