//! One letter, and a set of letters. Each knows its language.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::alphabet::{Alphabet, capital, tagged, untagged};
use crate::basics::Language;

/// Letters compare in the order of their alphabet. One displays as a capital.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Letter {
    pub(super) language: Language,
    pub(super) rank: u8,
}

impl Letter {
    /// `character` must be exactly as the alphabet has it.
    pub(super) fn exact(character: char, language: Language) -> Option<Self> {
        Some(Self { language, rank: Alphabet::of(language).rank(character)? })
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// Its place in its alphabet, below [`LetterSet::CAPACITY`].
    pub fn index(self) -> usize {
        self.rank.into()
    }

    pub fn lower(self) -> char {
        Alphabet::of(self.language).letter(self.rank)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        capital(self.lower()).fmt(f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lower().fmt(f)
    }
}

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&tagged(self.language, self.lower().encode_utf8(&mut [0; 4])))
    }
}

impl TryFrom<String> for Letter {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let (language, text) = untagged(&stored);
        text.parse().ok().and_then(|it| Self::exact(it, language)).ok_or(NO_LETTER)
    }
}

const NO_LETTER: &str = "not a letter of its alphabet";

/// A set of one language's letters, which iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct LetterSet {
    pub(super) bits: u32,
    pub(super) language: Language,
}

impl LetterSet {
    pub const CAPACITY: usize = u32::BITS as usize;

    pub fn alphabet(language: Language) -> Self {
        Self { bits: u32::MAX >> (Self::CAPACITY - Alphabet::of(language).len()), language }
    }

    /// Its members that are no vowels.
    pub fn consonants(self) -> Self {
        Self { bits: self.bits & !Alphabet::of(self.language).vowels, ..self }
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.bits & (1 << letter.rank) != 0
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn with(self, letter: Letter) -> Self {
        Self { bits: self.bits | 1 << letter.rank, language: letter.language }
    }

    pub fn without(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits, ..self }
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits, ..self }
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> + Clone {
        let Self { bits: mut rest, language } = self;
        std::iter::from_fn(move || {
            let rank = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(Letter { language, rank })
        })
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

impl Serialize for LetterSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&tagged(
            self.language,
            &String::from_iter(self.iter().map(Letter::lower)),
        ))
    }
}

impl TryFrom<String> for LetterSet {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let (language, text) = untagged(&stored);
        let letters: Option<Self> = text.chars().map(|it| Letter::exact(it, language)).collect();
        Ok(Self { language, ..letters.ok_or(NO_LETTER)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_keyboard_gives_one_letter() {
        for typed in ["e", "E", " é ", "E\u{301}", "ｅ", "\u{200b}e\u{a0}"] {
            assert_eq!(
                Letter::parse(typed, Language::ENGLISH).map(Letter::lower),
                Some('e'),
                "{typed:?}"
            );
        }
        for typed in ["", " ", "ee", "1", "e e", "ж", "ﬁ", "\u{301}", "™", "ß"] {
            assert_eq!(Letter::parse(typed, Language::ENGLISH), None, "{typed:?}");
        }
    }

    #[test]
    fn y_is_a_consonant() {
        let consonants = LetterSet::alphabet(Language::ENGLISH).consonants();
        assert_eq!(
            String::from_iter(consonants.iter().map(Letter::lower)),
            "bcdfghjklmnpqrstvwxyz"
        );
    }
}
