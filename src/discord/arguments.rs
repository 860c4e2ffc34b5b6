//! A command's options: each is declared once, for both registering and reading it.

use std::{marker::PhantomData, ops::RangeInclusive};

use clap::ValueEnum;
use serenity::{builder::CreateCommandOption, model::prelude::*};

use super::incoming;
use crate::{prose, table::Person};

/// What to tell someone whose request makes no sense.
pub type Complaint = String;

pub struct Arguments {
    options: Vec<CommandDataOption>,
    resolved: Box<CommandDataResolved>,
}

impl Arguments {
    pub fn new(options: Vec<CommandDataOption>, resolved: CommandDataResolved) -> Self {
        Self { options, resolved: Box::new(resolved) }
    }

    fn value(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn member(&self, name: &str) -> Option<Person> {
        let id = self.value(name)?.as_user_id()?;
        let nickname = self.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        let mut unresolved = User::default();
        (unresolved.id, unresolved.name) = (id, "That member".to_owned());
        Some(incoming::person(self.resolved.users.get(&id).unwrap_or(&unresolved), nickname))
    }
}

pub fn subcommand(name: &str, description: impl Into<String>) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, description)
}

pub fn text(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, description)
}

/// An option that takes a whole number within limits.
pub struct Number {
    pub name: &'static str,
    pub description: &'static str,
    pub limits: RangeInclusive<u32>,
}

impl Number {
    pub fn declare(&self) -> CreateCommandOption {
        CreateCommandOption::new(CommandOptionType::Integer, self.name, self.description)
            .min_int_value((*self.limits.start()).into())
            .max_int_value((*self.limits.end()).into())
    }

    pub fn read(&self, arguments: &Arguments) -> Result<Option<u32>, Complaint> {
        let Some(given) = arguments.value(self.name) else { return Ok(None) };
        let number = given.as_i64().and_then(|number| u32::try_from(number).ok());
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

impl<T: ValueEnum> Choice<T> {
    pub const fn new(name: &'static str, description: &'static str) -> Self {
        Self { name, description, values: PhantomData }
    }

    pub fn declare(&self) -> CreateCommandOption {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        values.fold(text(self.name, self.description), |option, value| {
            let help = value.get_help().map(|help| format!(": {help}")).unwrap_or_default();
            option.add_string_choice(format!("{}{help}", value.get_name()), value.get_name())
        })
    }

    pub fn read(&self, arguments: &Arguments) -> Result<Option<T>, Complaint> {
        let chosen = arguments.text(self.name).map(|given| T::from_str(given, true)).transpose();
        chosen.map_err(|_| {
            format!(
                "`{}` takes {}.",
                self.name,
                prose::listed(T::value_variants().iter().map(choice_name))
            )
        })
    }
}

pub fn choice_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
