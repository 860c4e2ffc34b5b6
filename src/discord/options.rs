//! A command's options: each is declared once, for both registering and reading it.

use std::{collections::BTreeMap, marker::PhantomData, ops::RangeInclusive};

use clap::ValueEnum;
use serde::Deserialize;
use serde_json::Value;
use serenity::{
    builder::CreateCommandOption,
    model::prelude::{CommandOptionType, UserId},
};

use super::api::model::{CommandOption, Resolved, User};
use crate::{
    games::GameKind,
    guild_settings::GuildSettings,
    lexicon::PracticeList,
    printable::printable,
    solver::Skill,
    table::{Person, PersonId},
    text,
};

/// What to tell someone whose request makes no sense.
pub type UserError = String;

pub const UNKNOWN: &str = "I don't know that command or control. Try `/help`.";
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
        Self { defaults: settings.defaults.get(kind.name()).cloned().unwrap_or_default(), ..self }
    }

    pub fn with_default(mut self, option: &dyn DefaultableOption, value: u32) -> Self {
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

    pub fn member(&self, name: &str) -> Option<Person> {
        let id = UserId::deserialize(self.value(name)?).ok()?;
        let nickname = self.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        Some(match self.resolved.users.get(&id) {
            Some(user) => person(user, nickname),
            None => Person { id: PersonId(id.get()), name: "That member".to_owned() },
        })
    }
}

pub fn subcommand(name: &str, description: impl Into<String>) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, description)
}

pub fn text(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, description)
}

/// An option for which a server can choose its own default from a menu.
pub trait DefaultableOption: Sync {
    fn name(&self) -> &'static str;
    fn description(&self) -> &'static str;
    fn values(&self) -> Vec<String>;
    fn declare(&self) -> CreateCommandOption;
}

/// An option, with what `/settings` calls it.
pub type Setting = (&'static str, &'static dyn DefaultableOption);

/// An option that takes a whole number within limits.
pub struct Number {
    pub name: &'static str,
    pub description: &'static str,
    pub limits: RangeInclusive<u32>,
}

impl DefaultableOption for Number {
    fn name(&self) -> &'static str {
        self.name
    }

    fn description(&self) -> &'static str {
        self.description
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
        CreateCommandOption::new(CommandOptionType::Integer, self.name, self.description)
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
            None => Err(format!(
                "`{}` must be from {} to {}.",
                self.name,
                self.limits.start(),
                self.limits.end()
            )),
            number => Ok(number),
        }
    }
}

/// An option that takes one of an enum's values, by the names that the terminal uses too.
pub struct Choice<T> {
    name: &'static str,
    description: &'static str,
    values: PhantomData<T>,
}

impl<T: ValueEnum + Sync> DefaultableOption for Choice<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn description(&self) -> &'static str {
        self.description
    }

    fn values(&self) -> Vec<String> {
        T::value_variants().iter().map(choice_name).collect()
    }

    fn declare(&self) -> CreateCommandOption {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        values.fold(text(self.name, self.description), |option, value| {
            let help = value.get_help().map(|help| format!(": {help}")).unwrap_or_default();
            option.add_string_choice(format!("{}{help}", value.get_name()), value.get_name())
        })
    }
}

impl<T: ValueEnum + Sync> Choice<T> {
    pub const fn new(name: &'static str, description: &'static str) -> Self {
        Self { name, description, values: PhantomData }
    }

    pub fn read(&self, arguments: &Arguments) -> Result<Option<T>, UserError> {
        let chosen = arguments.text(self.name).map(|given| T::from_str(given, true)).transpose();
        chosen.map_err(|_| format!("`{}` takes {}.", self.name, text::listed(self.values())))
    }
}

pub fn choice_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub const COMPUTER: Choice<Skill> =
    Choice::new("computer", "Play against the computer, starting at once");
