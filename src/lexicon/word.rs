//! A run of letters, and the one way that typed or listed text becomes one.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Letter, LetterSet, Tier, tier};

pub const MAX_LETTERS: usize = 64;

/// A run of letters, whether or not a list holds it. It displays in capitals.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAWord {
    #[error("it has no letters")]
    Empty,
    #[error("it holds something other than the letters A to Z")]
    NonLetter,
    #[error("it has more than {MAX_LETTERS} letters")]
    TooLong,
}

impl Word {
    /// Reads 1 to [`MAX_LETTERS`] letters, ignoring case, accents and the space around them.
    pub fn parse(text: &str) -> Result<Self, NotAWord> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let letters = if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            text.chars()
                .filter(|&c| !is_invisible(c))
                // Symbols such as ™ would decompose into letters that nobody typed.
                .map(|c| if c.is_alphabetic() || is_combining_mark(c) { c } else { '?' })
                .nfkd()
                .filter(|&c| !is_combining_mark(c))
                .map(|c| c.to_ascii_lowercase())
                .collect()
        };
        match Self::try_from(letters)? {
            word if word.is_empty() => Err(NotAWord::Empty),
            word => Ok(word),
        }
    }

    /// The letters in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn letters(&self) -> impl DoubleEndedIterator<Item = Letter> + '_ {
        self.0.bytes().map(Letter::from_ascii)
    }

    pub fn letter_set(&self) -> LetterSet {
        self.letters().collect()
    }

    pub fn push(&mut self, letter: Letter) {
        self.0.push(letter.lower());
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// How common the word is, whichever list holds it.
    pub fn tier(&self) -> Tier {
        tier::tier_of(&self.0)
    }

    /// Whether this is a word that the bot never volunteers.
    pub fn is_blocked(&self) -> bool {
        tier::blocked_words().binary_search(&self.as_str()).is_ok()
    }

    /// In capitals, and starred out if it is blocked.
    pub fn masked(&self) -> String {
        if self.is_blocked() { self.starred() } else { self.to_string() }
    }

    /// The first letter, and a star for each of the others.
    pub fn starred(&self) -> String {
        let first: String = self.letters().take(1).map(|letter| letter.to_string()).collect();
        format!("{first:*<width$}", width = self.len())
    }

    /// With only the first letter a capital.
    pub fn capitalised(&self) -> String {
        let mut shown = self.0.clone();
        if let Some(first) = shown.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        shown
    }
}

/// Soft hyphens, zero-width characters and direction marks, which come along with pasted text.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl TryFrom<String> for Word {
    type Error = NotAWord;

    fn try_from(letters: String) -> Result<Self, NotAWord> {
        if !letters.bytes().all(|byte| byte.is_ascii_lowercase()) {
            Err(NotAWord::NonLetter)
        } else if letters.len() > MAX_LETTERS {
            Err(NotAWord::TooLong)
        } else {
            Ok(Self(letters))
        }
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().map(Letter::lower).collect())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_ascii_uppercase().fmt(f)
    }
}

impl Letter {
    /// Reads exactly one letter as a person types it; see [`Word::parse`].
    pub fn parse(text: &str) -> Option<Self> {
        let word = Word::parse(text).ok()?;
        word.letters().next().filter(|_| word.len() == 1)
    }
}

impl From<Word> for LetterSet {
    fn from(letters: Word) -> Self {
        letters.letter_set()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_space_do_not_matter() {
        assert_eq!(Word::parse(" Café\t").unwrap().to_string(), "CAFE");
    }

    #[test]
    fn other_text_is_refused_with_its_cause() {
        assert_eq!(Word::parse("  "), Err(NotAWord::Empty));
        assert_eq!(Word::parse("it's"), Err(NotAWord::NonLetter));
        assert_eq!(Word::parse("ice cream"), Err(NotAWord::NonLetter));
        assert_eq!(Word::parse(&"a".repeat(65)), Err(NotAWord::TooLong));
        assert_eq!(Word::parse(&"é".repeat(64)).unwrap().len(), 64);
    }

    #[test]
    fn only_blocked_words_are_masked() {
        assert_eq!(Word::parse("shit").unwrap().masked(), "S***");
        assert_eq!(Word::parse("assess").unwrap().masked(), "ASSESS");
    }
}
