//! An option, declared once for its slash command, its `/settings` entry and its flag.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use super::Skill;
use crate::{
    basics::Language,
    lexicon::PracticeList,
    text::{Key, List, Text, keys, msg},
};

/// Declares an enum of an option's choices, each with its value and the key of its help.
macro_rules! choices {
    ($(#[$note:meta])* $name:ident { $($(#[$own:meta])* $variant:ident $(= $value:literal $help:ident)?,)+ }) => {
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        pub enum $name { $($(#[$own])* $(#[strum(serialize = $value)])? $variant,)+ }

        impl $name {
            pub const CHOICES: &[(&str, $crate::text::Key)] = &[$($(($value, $crate::text::keys::$help),)?)+];
        }
    };
}
pub(crate) use choices;

pub const UNKNOWN: Text = msg!(unknown_request);

pub const COMPUTER: OptionSpec =
    OptionSpec::choice("computer", keys::computer_description, Skill::CHOICES).flag("computer");
pub const LANGUAGE: OptionSpec = OptionSpec::language(keys::language_description);
/// Names one of a server's saved lists, which the front end puts in [`Arguments::list`].
pub const LIST: OptionSpec =
    OptionSpec::new("list", keys::spelling_list_description, Values::Suggested);

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub name: &'static str,
    pub help: Key,
    pub values: Values,
    pub is_required: bool,
    /// What `/settings` calls it, if a server may choose its own default.
    pub setting: Option<Key>,
    /// Its name in the terminal, if it has one there.
    pub flag: Option<&'static str>,
    /// By [`Venue`].
    defaults: [Option<&'static str>; 4],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    /// From the first to the second.
    Number(u32, u32),
    /// Each value, with what it means.
    Choice(&'static [(&'static str, Key)]),
    Language,
    YesOrNo,
    Text,
    /// Text for which values are suggested as it is typed.
    Suggested,
    Person,
    File,
}

/// Where a game is to be played. Each has defaults of its own.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Venue {
    #[default]
    Server,
    /// A direct message or an invitation, where the players are known.
    Direct,
    Night,
    Terminal,
}

impl OptionSpec {
    pub const fn new(name: &'static str, help: Key, values: Values) -> Self {
        let (setting, flag) = (None, None);
        Self { name, help, values, is_required: false, setting, flag, defaults: [None; 4] }
    }

    pub const fn number(name: &'static str, help: Key, limits: RangeInclusive<u32>) -> Self {
        Self::new(name, help, Values::Number(*limits.start(), *limits.end()))
    }

    pub const fn choice(
        name: &'static str,
        help: Key,
        choices: &'static [(&'static str, Key)],
    ) -> Self {
        Self::new(name, help, Values::Choice(choices))
    }

    pub const fn text(name: &'static str, help: Key) -> Self {
        Self::new(name, help, Values::Text)
    }

    pub const fn language(help: Key) -> Self {
        Self::new("language", help, Values::Language)
    }

    /// A game's clock.
    pub const fn seconds(help: Key) -> Self {
        Self::number("seconds", help, super::TURN_SECONDS)
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Gives it an entry in `/settings`, and a flag of its own name.
    pub const fn setting(self, label: Key) -> Self {
        Self { setting: Some(label), flag: Some(self.name), ..self }
    }

    pub const fn flag(self, name: &'static str) -> Self {
        Self { flag: Some(name), ..self }
    }

    pub const fn without_flag(self) -> Self {
        Self { flag: None, ..self }
    }

    pub const fn default(self, value: &'static str) -> Self {
        Self { defaults: [Some(value); 4], ..self }
    }

    pub const fn default_in(mut self, venue: Venue, value: &'static str) -> Self {
        self.defaults[venue as usize] = Some(value);
        self
    }

    pub fn default_for(&self, venue: Venue) -> Option<&'static str> {
        self.defaults[venue as usize]
    }

    /// Its help, with its default in a server.
    pub fn description(&self) -> Text {
        match self.default_for(Venue::Server) {
            Some(value) => msg!(with_default, help = Text::from(self.help), value),
            None => self.help.into(),
        }
    }

    /// Each value that it takes, with what that means. Empty unless it is a choice.
    pub fn choices(&self) -> Vec<(&'static str, Text)> {
        match self.values {
            Values::Choice(choices) => {
                choices.iter().map(|&(value, help)| (value, help.into())).collect()
            }
            Values::Language => Language::all()
                .map(|it| (it.code(), Text::Fixed(it.description().name.clone())))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// `value` as the option writes it, or why it is not one of the option's.
    fn check<'a>(&self, value: &'a str) -> Result<&'a str, Text> {
        let option = self.name;
        match self.values {
            Values::Number(least, most) => {
                let fits = value.parse().is_ok_and(|number| (least..=most).contains(&number));
                fits.then_some(value).ok_or_else(|| msg!(number_out_of_range, option, least, most))
            }
            Values::Choice(_) | Values::Language => {
                let values = Vec::from_iter(self.choices().into_iter().map(|(value, _)| value));
                let chosen = values.iter().copied().find(|known| known.eq_ignore_ascii_case(value));
                chosen.ok_or_else(|| msg!(unknown_choice, option, values = List::of(values)))
            }
            _ => Ok(value),
        }
    }
}

/// The values of a command's options, as text.
#[derive(Clone, Default)]
pub struct Arguments {
    pub venue: Venue,
    pub given: BTreeMap<String, String>,
    /// A server's own, which come before an option's.
    pub defaults: BTreeMap<String, String>,
    pub list: Option<PracticeList>,
}

impl Arguments {
    pub fn with_default(mut self, option: &OptionSpec, value: impl ToString) -> Self {
        self.defaults.insert(option.name.to_owned(), value.to_string());
        self
    }

    /// What the person or their server has chosen.
    pub fn text(&self, option: &OptionSpec) -> Option<&str> {
        self.given.get(option.name).or(self.defaults.get(option.name)).map(String::as_str)
    }

    /// What was chosen, or else the option's default, if it has one.
    pub fn find<T: FromStr>(&self, option: &OptionSpec) -> Result<Option<T>, Text> {
        let value = self.text(option).or(option.default_for(self.venue));
        value.map(|value| option.check(value)?.parse().map_err(|_| UNKNOWN)).transpose()
    }

    /// The same for an option that is required or has a default.
    pub fn get<T: FromStr>(&self, option: &OptionSpec) -> Result<T, Text> {
        self.find(option)?.ok_or(UNKNOWN)
    }

    /// The seconds for a turn. The terminal has no clock.
    pub fn clock(&self, option: &OptionSpec, otherwise: u32) -> Result<Option<u32>, Text> {
        let seconds = self.find(option)?.unwrap_or(otherwise);
        Ok((self.venue != Venue::Terminal).then_some(seconds))
    }
}
