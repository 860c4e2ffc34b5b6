//! One letter, and a set of letters.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A letter of the alphabet. It displays as a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(u8);

impl Letter {
    /// `byte` must be one of a-z.
    pub(super) fn from_ascii(byte: u8) -> Self {
        Self(byte - b'a')
    }

    pub fn lower(self) -> char {
        char::from(b'a' + self.0)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lower().to_ascii_uppercase().fmt(f)
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.lower()
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(character: char) -> Result<Self, Self::Error> {
        match character {
            'a'..='z' => Ok(Self::from_ascii(character as u8)),
            _ => Err("not a letter from a to z"),
        }
    }
}

/// A set of letters, which iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LetterSet(u32);

impl LetterSet {
    pub(super) const WIDTH: u32 = 26;
    pub const ALPHABET: Self = Self((1 << Self::WIDTH) - 1);
    const VOWELS: Self = Self::of(b"aeiou");
    /// Y is a consonant.
    pub const CONSONANTS: Self = Self::ALPHABET.without(Self::VOWELS);

    const fn of(letters: &[u8]) -> Self {
        match letters {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << (*first - b'a') | Self::of(rest).0),
        }
    }

    /// Ignores the bits above the alphabet, where the trie keeps its flags.
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALPHABET.0)
    }

    pub(super) fn bits(self) -> u32 {
        self.0
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.0 & (1 << letter.0) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// How many members come before `letter` in the alphabet.
    pub fn rank(self, letter: Letter) -> usize {
        Self(self.0 & ((1 << letter.0) - 1)).len()
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Letter(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<LetterSet> for String {
    fn from(set: LetterSet) -> Self {
        set.iter().map(Letter::lower).collect()
    }
}

impl TryFrom<String> for LetterSet {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        letters.chars().map(Letter::try_from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_keyboard_gives_one_letter() {
        for typed in ["e", "E", " é ", "E\u{301}", "ｅ", "\u{200b}e\u{a0}"] {
            assert_eq!(Letter::parse(typed).map(Letter::lower), Some('e'), "{typed:?}");
        }
        for typed in ["", " ", "ee", "1", "e e", "ж", "ﬁ", "\u{301}", "™"] {
            assert_eq!(Letter::parse(typed), None, "{typed:?}");
        }
    }

    #[test]
    fn y_is_a_consonant() {
        let consonants: String = LetterSet::CONSONANTS.iter().map(Letter::lower).collect();
        assert_eq!(consonants, "bcdfghjklmnpqrstvwxyz");
    }
}
