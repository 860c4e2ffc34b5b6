//! A command's options: each is declared once, for both registering and reading it.

use std::{collections::BTreeMap, ops::RangeInclusive};

use clap::ValueEnum;
use serde::Deserialize;
use serde_json::Value;
use serenity::{
    builder::CreateCommandOption,
    model::prelude::{CommandOptionType, UserId},
};

use super::{
    api::model::{CommandOption, Resolved, User},
    locales,
};
use crate::{
    basics::{GuildSettings, Language, printable},
    engine::{Person, PersonId, Skill},
    games::GameKind,
    lexicon::PracticeList,
    text::{List, Text, msg, tr},
};

/// What to tell someone whose request makes no sense.
pub type UserError = Text;

pub const UNKNOWN: Text = msg!(unknown_request);
/// The option of a game's `start` that names one of the server's saved lists.
pub const LIST: &str = "list";
/// Discord's own limit for names.
const NAME_LENGTH: usize = 32;

pub fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: PersonId(user.id.get()),
        name: printable(user.display_name(nickname)).chars().take(NAME_LENGTH).collect(),
    }
}

#[derive(Clone, Default)]
pub struct Arguments {
    options: Vec<CommandOption>,
    resolved: Resolved,
    /// A server's own, for the options that were not given.
    defaults: BTreeMap<String, String>,
    /// The one that [`LIST`] names, once it has been fetched.
    pub list: Option<PracticeList>,
}

impl Arguments {
    pub fn new(options: Vec<CommandOption>, resolved: Resolved) -> Self {
        Self { options, resolved, ..Self::default() }
    }

    pub fn or_defaults(self, kind: GameKind, settings: &GuildSettings) -> Self {
        let defaults = settings.defaults.get(kind.name()).cloned().unwrap_or_default();
        Self { defaults, ..self }.with_default(&LANGUAGE, settings.language)
    }

    pub fn with_default(mut self, option: &dyn DefaultableOption, value: impl ToString) -> Self {
        self.defaults.insert(option.name().to_owned(), value.to_string());
        self
    }

    pub fn without_default(mut self, option: &dyn DefaultableOption) -> Self {
        self.defaults.remove(option.name());
        self
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)
            .map_or_else(|| self.defaults.get(name).map(String::as_str), |given| given.as_str())
    }

    /// The option for which suggestions are wanted, and what has been typed into it.
    pub fn focused(&self) -> Option<(&str, &str)> {
        let option = self.options.iter().find(|option| option.focused)?;
        Some((&option.name, option.value.as_str()?))
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn is_bot(&self, person: PersonId) -> bool {
        self.resolved.users.values().any(|user| user.id.get() == person.0 && user.bot)
    }

    pub fn member(&self, name: &str, language: Language) -> Option<Person> {
        let id = UserId::deserialize(self.value(name)?).ok()?;
        let nickname = self.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        Some(match self.resolved.users.get(&id) {
            Some(user) => person(user, nickname),
            None => Person { id: PersonId(id.get()), name: tr!(language, unknown_name) },
        })
    }
}

pub fn subcommand(name: &str, description: Text) -> CreateCommandOption {
    locales::option(CommandOptionType::SubCommand, name, &description)
}

pub fn text(name: &str, description: Text) -> CreateCommandOption {
    locales::option(CommandOptionType::String, name, &description)
}

/// An option for which a server can choose its own default from a menu.
pub trait DefaultableOption: Sync {
    fn name(&self) -> &'static str;
    fn description(&self) -> &Text;
    fn values(&self) -> Vec<String>;
    fn declare(&self) -> CreateCommandOption;
}

/// An option, with what `/settings` calls it.
pub type Setting = (Text, &'static dyn DefaultableOption);

/// An option that takes a whole number within limits.
pub struct Number {
    pub name: &'static str,
    pub description: Text,
    pub limits: RangeInclusive<u32>,
}

impl DefaultableOption for Number {
    fn name(&self) -> &'static str {
        self.name
    }

    fn description(&self) -> &Text {
        &self.description
    }

    /// A menu has room for 25, so a wide range offers its round figures.
    fn values(&self) -> Vec<String> {
        const ROUND: [u32; 14] =
            [5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 3600, 21_600, 86_400];
        let narrow = self.limits.end() - self.limits.start() < 24;
        let offered: Vec<u32> = if narrow {
            self.limits.clone().collect()
        } else {
            ROUND.into_iter().filter(|number| self.limits.contains(number)).collect()
        };
        offered.iter().map(u32::to_string).collect()
    }

    fn declare(&self) -> CreateCommandOption {
        locales::option(CommandOptionType::Integer, self.name, &self.description)
            .min_int_value((*self.limits.start()).into())
            .max_int_value((*self.limits.end()).into())
    }
}

impl Number {
    pub fn read(&self, arguments: &Arguments) -> Result<Option<u32>, UserError> {
        let number = match (arguments.value(self.name), arguments.defaults.get(self.name)) {
            (Some(given), _) => given.as_i64().and_then(|number| u32::try_from(number).ok()),
            (None, Some(default)) => default.parse().ok(),
            (None, None) => return Ok(None),
        };
        match number.filter(|number| self.limits.contains(number)) {
            None => {
                let (least, most) = self.limits.clone().into_inner();
                Err(msg!(number_out_of_range, option = self.name, least, most))
            }
            number => Ok(number),
        }
    }
}

/// An option that takes one of an enum's values, by the names that the terminal uses too.
pub struct Choice<T> {
    name: &'static str,
    description: Text,
    /// What is shown beside each value.
    help: fn(T) -> Text,
}

impl<T: ValueEnum + Sync> DefaultableOption for Choice<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn description(&self) -> &Text {
        &self.description
    }

    fn values(&self) -> Vec<String> {
        T::value_variants().iter().map(choice_name).collect()
    }

    fn declare(&self) -> CreateCommandOption {
        let option = text(self.name, self.description.clone());
        T::value_variants().iter().fold(option, |option, variant| {
            let value = choice_name(variant);
            let shown = msg!(choice, value = value.clone(), help = (self.help)(variant.clone()));
            locales::add_choice(option, &shown, &value)
        })
    }
}

impl<T: ValueEnum + Sync> Choice<T> {
    pub const fn new(name: &'static str, description: Text, help: fn(T) -> Text) -> Self {
        Self { name, description, help }
    }

    pub fn read(&self, arguments: &Arguments) -> Result<Option<T>, UserError> {
        let chosen = arguments.text(self.name).map(|given| T::from_str(given, true)).transpose();
        chosen.map_err(|_| msg!(unknown_choice, option = self.name, values = List(self.values())))
    }
}

pub fn choice_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub const COMPUTER: Choice<Skill> =
    Choice::new("computer", msg!(computer_description), describe_skill);

pub fn describe_skill(skill: Skill) -> Text {
    match skill {
        Skill::Easy => msg!(computer_easy_choice),
        Skill::Medium => msg!(computer_medium_choice),
        Skill::Hard => msg!(computer_hard_choice),
        Skill::Perfect => msg!(computer_perfect_choice),
    }
}

/// After [`Arguments::or_defaults`], it is the server's unless it was given.
pub const LANGUAGE: Choice<Language> = language(msg!(language_description));

/// For commands that are about words, and have no board.
pub const WORDS_LANGUAGE: Choice<Language> = language(msg!(words_language_description));

pub const fn language(description: Text) -> Choice<Language> {
    Choice::new("language", description, |language| {
        Text::Fixed(language.description().name.clone())
    })
}
