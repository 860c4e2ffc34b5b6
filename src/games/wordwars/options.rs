//! The ways to play Word Wars.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::basics::Language;

pub const ROUNDS: RangeInclusive<u32> = 1..=10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Mode {
    /// One player at a time
    #[default]
    Turns,
    /// Everyone sends a word at once, in secret
    Together,
}

impl Mode {
    /// Taking turns, the alphabet lasts about ten words, which is two each for five.
    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::Turns => 2..=5,
            Self::Together => 2..=20,
        }
    }

    pub fn default_seconds(self) -> u32 {
        match self {
            Self::Turns => 90,
            Self::Together => 45,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Judge {
    /// Every word needs the players' agreement
    Players,
    /// A listed word passes at once, and any other goes to a vote
    Both,
    /// The word list alone decides
    Dictionary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum RoundEnd {
    /// The first pass ends the round
    FirstPass,
    /// The others play on until each has passed
    AllPass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    #[serde(default)]
    pub mode: Mode,
    /// This and `ending` apply only when taking turns.
    pub judge: Judge,
    pub ending: RoundEnd,
    pub rounds: u32,
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}
