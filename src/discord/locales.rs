//! Discord's locales, and declaring commands in each that the bot speaks.

use serenity::{
    builder::{CreateCommand, CreateCommandOption},
    model::application::CommandOptionType,
};

use crate::{basics::Language, text::Text};

/// All that Discord has.
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no \
    pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// `None` if the bot does not speak it.
pub fn language_of(locale: &str) -> Option<Language> {
    Language::from_code(locale.split('-').next()?)
}

/// The English, and each locale in which `text` differs from it.
fn translations(text: &Text) -> (String, Vec<(&'static str, String)>) {
    let english = text.in_language(Language::ENGLISH);
    let all = LOCALES
        .split(' ')
        .filter_map(|locale| Some((locale, text.in_language(language_of(locale)?))));
    let others = all.filter(|(_, translation)| *translation != english).collect();
    (english, others)
}

pub fn describe(command: CreateCommand, description: &Text) -> CreateCommand {
    let (english, others) = translations(description);
    others.into_iter().fold(command.description(english), |command, (locale, translation)| {
        command.description_localized(locale, translation)
    })
}

pub fn option(kind: CommandOptionType, name: &str, description: &Text) -> CreateCommandOption {
    let (english, others) = translations(description);
    others
        .into_iter()
        .fold(CreateCommandOption::new(kind, name, english), |option, (locale, translation)| {
            option.description_localized(locale, translation)
        })
}

pub fn add_choice(option: CreateCommandOption, shown: &Text, value: &str) -> CreateCommandOption {
    match translations(shown) {
        (english, others) if others.is_empty() => option.add_string_choice(english, value),
        (english, others) => option.add_string_choice_localized(english, value, others),
    }
}
