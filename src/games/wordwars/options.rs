//! The ways to play Word Wars.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    basics::Language,
    engine::{Arguments, COMPUTER, LANGUAGE, OptionSpec, Venue, choices},
    text::{Text, keys},
};

pub const ROUND_LIMITS: RangeInclusive<u32> = 1..=10;

pub const MODE: OptionSpec =
    OptionSpec::choice("mode", keys::wordwars_mode_description, Mode::CHOICES)
        .default("turns")
        .default_in(Venue::Night, "together")
        .setting(keys::setting_together_choice);
const JUDGE: OptionSpec =
    OptionSpec::choice("judge", keys::wordwars_judge_description, Judge::CHOICES)
        .default("both")
        .default_in(Venue::Terminal, "players")
        .setting(keys::setting_judge_choice);
const ENDING: OptionSpec =
    OptionSpec::choice("ending", keys::wordwars_ending_description, RoundEnd::CHOICES)
        .default("all-pass")
        .default_in(Venue::Terminal, "first-pass")
        .setting(keys::setting_ending_choice);
const ROUNDS: OptionSpec =
    OptionSpec::number("rounds", keys::wordwars_rounds_description, ROUND_LIMITS)
        .default("1")
        .setting(keys::setting_rounds_choice);
pub const SECONDS: OptionSpec = OptionSpec::seconds(keys::wordwars_seconds_description)
    .setting(keys::setting_seconds_a_turn_choice);
pub const OPTIONS: &[OptionSpec] = &[MODE, JUDGE, ENDING, ROUNDS, SECONDS, COMPUTER, LANGUAGE];

choices!(Mode {
    Turns = "turns" wordwars_turns_choice,
    Together = "together" wordwars_together_choice,
});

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

choices!(Judge {
    Players = "players" wordwars_players_choice,
    Both = "both" wordwars_both_choice,
    Dictionary = "dictionary" wordwars_dictionary_choice,
});

choices!(RoundEnd {
    FirstPass = "first-pass" wordwars_first_pass_choice,
    AllPass = "all-pass" wordwars_all_pass_choice,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    /// This and `ending` apply only when taking turns.
    pub judge: Judge,
    pub ending: RoundEnd,
    pub rounds: u32,
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

impl Options {
    pub fn read(arguments: &Arguments) -> Result<Self, Text> {
        let mode: Mode = arguments.get(&MODE)?;
        Ok(Self {
            mode,
            judge: arguments.get(&JUDGE)?,
            ending: arguments.get(&ENDING)?,
            rounds: arguments.get(&ROUNDS)?,
            seconds: arguments.clock(&SECONDS, mode.default_seconds())?,
            language: arguments.find(&LANGUAGE)?.unwrap_or_default(),
        })
    }
}
