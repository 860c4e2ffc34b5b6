//! What several commands parse alike.

use std::{collections::BTreeMap, marker::PhantomData, ops::RangeInclusive};

use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser},
};

use crate::{
    basics::Language,
    engine::{Arguments, LANGUAGE, OptionSpec, Presenter, TURN_SECONDS, Values, Venue},
    text::Text,
};

#[derive(Args)]
pub struct Format {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// Parses a flag that must lie within one of the rules' limits.
pub fn within<T>(limits: RangeInclusive<T>) -> RangedU64ValueParser<T>
where
    T: Copy + TryInto<u64> + TryFrom<u64> + Send + Sync,
{
    let widen = |limit: &T| (*limit).try_into().unwrap_or(u64::MAX);
    RangedU64ValueParser::new().range(widen(limits.start())..=widen(limits.end()))
}

/// A command whose flags are a game's options.
pub trait HasOptions {
    fn options() -> &'static [OptionSpec];
}

impl<Game: Presenter> HasOptions for Game {
    fn options() -> &'static [OptionSpec] {
        Game::ABOUT.options
    }
}

/// A flag for each option that has one.
pub struct OptionFlags<Of> {
    given: BTreeMap<String, String>,
    of: PhantomData<Of>,
}

impl<Of> OptionFlags<Of> {
    pub fn arguments(&self, language: Language) -> Arguments {
        let mut given = self.given.clone();
        given.insert(LANGUAGE.name.to_owned(), language.to_string());
        Arguments { venue: Venue::Terminal, given, ..Arguments::default() }
    }
}

impl<Of: HasOptions> Args for OptionFlags<Of> {
    fn augment_args(command: Command) -> Command {
        command.args(Of::options().iter().filter_map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Of: HasOptions> FromArgMatches for OptionFlags<Of> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Of::options().iter().filter(|option| option.flag.is_some()).map(|it| it.name);
        let value = |name| Some(matches.get_raw(name)?.next()?.to_str()?.to_owned());
        let given = flags.filter_map(|name| Some((name.to_owned(), value(name)?)));
        Ok(Self { given: given.collect(), of: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

fn flag(option: &OptionSpec) -> Option<Arg> {
    let help = Text::from(option.help).in_language(Language::ENGLISH);
    let flag = Arg::new(option.name)
        .long(option.flag?.replace('_', "-"))
        .default_value(option.default_for(Venue::Terminal));
    Some(match option.values {
        // A clock is taken, so that options read as in Discord, though the terminal has none.
        Values::Number(least, most) => flag
            .help(format!("{help} [{least} to {most}]"))
            .value_name("N")
            .value_parser(within(least..=most))
            .hide((least..=most) == TURN_SECONDS),
        _ => flag.help(help).value_name(option.name.to_uppercase()).value_parser(choices(option)),
    })
}

fn choices(option: &OptionSpec) -> PossibleValuesParser {
    let choice = |(value, help): (&'static str, Text)| {
        PossibleValue::new(value).help(help.in_language(Language::ENGLISH))
    };
    PossibleValuesParser::new(option.choices().into_iter().map(choice))
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    choices(&LANGUAGE).map(|code| code.parse().unwrap_or_default())
}
