//! Declares options to Discord.

use serenity::{builder::CreateCommandOption, model::prelude::CommandOptionType};

use super::locales;
use crate::{
    engine::{Arguments, OptionSpec, Values},
    games::GameKind,
    text::{Key, Text, keys, msg},
};

/// For commands that are about words, and have no board.
pub const WORDS_LANGUAGE: OptionSpec = OptionSpec::language(keys::words_language_description);

pub fn subcommand(name: &str, description: Text, options: &[OptionSpec]) -> CreateCommandOption {
    locales::option(CommandOptionType::SubCommand, name, &description)
        .set_sub_options(options.iter().map(declare))
}

pub fn declare(option: &OptionSpec) -> CreateCommandOption {
    let of_kind = |kind| {
        locales::option(kind, option.name, &option.description()).required(option.is_required)
    };
    match option.values {
        Values::Number(least, most) => of_kind(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        Values::YesOrNo => of_kind(CommandOptionType::Boolean),
        Values::Person => of_kind(CommandOptionType::User),
        Values::File => of_kind(CommandOptionType::Attachment),
        Values::Text => of_kind(CommandOptionType::String),
        Values::Suggested => of_kind(CommandOptionType::String).set_autocomplete(true),
        Values::Choice(_) | Values::Language => option.choices().into_iter().fold(
            of_kind(CommandOptionType::String),
            |declared, (value, help)| {
                locales::add_choice(declared, &msg!(choice, value, help), value)
            },
        ),
    }
}

/// An option that names one of the games.
pub const fn game(help: Key) -> OptionSpec {
    OptionSpec::text("game", help)
}

pub fn declare_game(option: &OptionSpec, games: &[GameKind]) -> CreateCommandOption {
    games.iter().fold(declare(option), |declared, kind| {
        locales::add_choice(declared, &kind.about().title, kind.name())
    })
}

pub fn chosen_game(arguments: &Arguments, option: &OptionSpec) -> Result<Option<GameKind>, Text> {
    let named = |name| GameKind::named(name).ok_or(msg!(unknown_game));
    arguments.text(option).map(named).transpose()
}
