//! The ways to play the quiz.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::{
    basics::Language,
    lexicon::{Difficulty, PracticeList, SpellingLists},
};

pub const PLAYERS: RangeInclusive<usize> = 1..=20;
pub const WORDS: RangeInclusive<u32> = 1..=20;
pub const DEFAULT_WORDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Mode {
    /// Each player takes a turn
    Turns,
    /// Anyone in the channel answers every word, in secret
    Party,
    /// One seat takes turn after turn, each scored from zero, until the lists run out.
    #[value(skip)]
    Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Level {
    /// Short, everyday words
    Easy,
    /// Longer or less common words
    Medium,
    /// Long, rare words and subtle errors
    Hard,
    /// Words of every level
    Mixed,
}

impl Level {
    pub(super) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Easy => Some(Difficulty::Easy),
            Self::Medium => Some(Difficulty::Medium),
            Self::Hard => Some(Difficulty::Hard),
            Self::Mixed => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Answering {
    /// Say whether the word is misspelled
    #[default]
    Tap,
    /// Type the right spelling
    Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    /// In a turn, or in a whole party.
    pub words: u32,
    pub level: Level,
    pub seconds: Option<u32>,
    /// That of its boards and of any own words. The built-in words are English.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// Lists for this game only.
    pub pasted: SpellingLists,
    #[serde(default)]
    pub answering: Answering,
    /// The only words to ask, in place of every other list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<PracticeList>,
}
