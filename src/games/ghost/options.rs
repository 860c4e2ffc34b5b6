//! The ways to play GHOST.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::Side;
use crate::{
    basics::Language,
    lexicon::{Cursor, Dictionary, Word},
};

pub const PLAYERS: RangeInclusive<usize> = 2..=20;
pub const LIVES: RangeInclusive<u32> = 1..=5;
pub const MIN_LENGTH: RangeInclusive<u32> = 3..=6;
pub const DEFAULT_MIN_LENGTH: u32 = 4;
pub const DEFAULT_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Until {
    /// The game ends when someone is out of lives
    FirstOut,
    /// The game ends when one player has lives left
    LastStanding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
pub enum Variant {
    /// Letters go at the end, and must begin a word
    Classic,
    /// Letters go at either end, and must occur inside a word
    Superghost,
}

impl Variant {
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::Classic => &[Side::End],
            Self::Superghost => &[Side::End, Side::Start],
        }
    }

    /// Whether `word` shows that `letters` are no bluff.
    pub fn proves(self, word: &Word, letters: &Word) -> bool {
        match self {
            Self::Classic => word.starts_with(letters),
            Self::Superghost => word.contains(letters),
        }
    }

    /// The list's best word that proves `letters`.
    pub fn proof(self, letters: &Word, dictionary: &Dictionary) -> Option<Word> {
        match self {
            Self::Classic => dictionary.example_beginning(letters),
            Self::Superghost => dictionary.example_containing(letters),
        }
    }

    fn has_familiar_proof(self, letters: &Word, dictionary: &Dictionary) -> bool {
        match self {
            Self::Classic => dictionary.familiar_word_begins_with(letters),
            Self::Superghost => dictionary.familiar_word_contains(letters),
        }
    }

    /// How such a word is described: it "begins with" or "contains" the letters.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Classic => "begins with",
            Self::Superghost => "contains",
        }
    }
}

/// Who answers a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Proof {
    /// The word list settles a challenge at once
    Dictionary,
    /// The challenged player must name a word
    Player,
}

/// What comes of completing a word that is not familiar, on the way to one that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum RareWords {
    /// A rare word doesn't count on the way to a familiar one
    Skip,
    /// Every word counts, however rare
    #[default]
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub lives: u32,
    pub until: Until,
    /// The shortest word that loses a round.
    pub min_length: u32,
    pub variant: Variant,
    pub proof: Proof,
    #[serde(default)]
    pub rare_words: RareWords,
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

impl Options {
    /// The classic game with no clock, and defaults for what is not given.
    pub fn new(lives: Option<u32>, until: Option<Until>, min_length: Option<u32>) -> Self {
        let lives = lives.unwrap_or(1);
        Self {
            lives,
            until: until.unwrap_or(if lives == 1 { Until::FirstOut } else { Until::LastStanding }),
            min_length: min_length.unwrap_or(DEFAULT_MIN_LENGTH),
            variant: Variant::Classic,
            proof: Proof::Dictionary,
            rare_words: RareWords::Lose,
            seconds: None,
            language: Language::ENGLISH,
        }
    }

    /// Whether whoever makes `letters` has lost the round.
    pub fn ends_round(&self, letters: &Word, dictionary: &Dictionary) -> bool {
        let is_skipped = |word: Cursor| {
            self.rare_words == RareWords::Skip
                && !word.is_familiar()
                && self.variant.has_familiar_proof(letters, dictionary)
        };
        letters.len() >= self.min_length as usize
            && dictionary.find(letters).is_some_and(|found| found.is_word() && !is_skipped(found))
    }
}
