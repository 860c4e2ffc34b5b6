//! The ways to play Word Wars.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    basics::Language,
    engine::{Arguments, COMPUTER, LANGUAGE, OptionSpec, Venue, choices},
    lexicon::Word,
    text::{Text, keys},
};

pub const ROUND_LIMITS: RangeInclusive<u32> = 1..=10;
/// Past this, learning one long word would win more games than playing well.
pub const MOST_POINTS: u32 = 12;
/// With more, the last to move finds the good letters gone, and everyone waits too long.
const MOST_IN_TURNS: u32 = 3;
const ROUNDS_TOGETHER: u32 = 3;

pub const MODE: OptionSpec =
    OptionSpec::choice("mode", keys::wordwars_mode_description, Mode::CHOICES)
        .default_in(Venue::Terminal, "turns")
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
        .default_in(Venue::Terminal, "1")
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
    #[serde(default, skip_serializing_if = "Unchosen::is_nothing")]
    pub unchosen: Unchosen,
}

/// The options that suit the table, since nobody has named them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unchosen {
    mode: bool,
    rounds: bool,
    seconds: bool,
}

impl Unchosen {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl Options {
    pub fn read(arguments: &Arguments) -> Result<Self, Text> {
        let (mode, rounds) = (arguments.find(&MODE)?, arguments.find(&ROUNDS)?);
        let seconds = arguments.clock(&SECONDS, 0)?;
        let mut options = Self {
            mode: mode.unwrap_or(Mode::Turns),
            judge: arguments.get(&JUDGE)?,
            ending: arguments.get(&ENDING)?,
            rounds: rounds.unwrap_or(1),
            seconds,
            language: arguments.find(&LANGUAGE)?.unwrap_or_default(),
            unchosen: Unchosen {
                mode: mode.is_none(),
                rounds: rounds.is_none(),
                seconds: seconds == Some(0),
            },
        };
        options.suit(0);
        Ok(options)
    }

    /// An opener has the edge, so players take turns only if each will open as often.
    pub fn suit(&mut self, seats: usize) {
        let seats = seats.max(*self.players().start()) as u32;
        if self.unchosen.mode {
            let is_even = self.unchosen.rounds || self.rounds.is_multiple_of(seats);
            self.mode =
                if seats <= MOST_IN_TURNS && is_even { Mode::Turns } else { Mode::Together };
        }
        if self.unchosen.rounds {
            self.rounds = if self.mode == Mode::Turns { seats } else { ROUNDS_TOGETHER };
        }
        if self.unchosen.seconds {
            self.seconds = Some(self.mode.default_seconds());
        }
    }

    pub fn players(&self) -> RangeInclusive<usize> {
        if self.unchosen.mode { Mode::Together } else { self.mode }.players()
    }

    /// Whether it is the game as first played: on the whole alphabet, with no limit on a word's
    /// points and no tie broken. It has to be asked for, by `mode:turns` and a number of rounds.
    pub fn is_plain(&self) -> bool {
        self.mode == Mode::Turns && !self.unchosen.mode && !self.unchosen.rounds
    }

    pub fn points(&self, word: &Word) -> u32 {
        (word.len() as u32).min(if self.is_plain() { u32::MAX } else { MOST_POINTS })
    }
}
