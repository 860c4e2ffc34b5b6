//! The messages of `locales`, and the two macros that name them.

use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::basics::Language;

/// Made from the English files, so that a wrong key or argument does not compile.
#[allow(dead_code, non_camel_case_types, non_upper_case_globals)]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Every language's commands are described at each start, so they are parsed apart from the rest.
const PARTS: usize = 2;
static SOURCES: [[&str; PARTS]; Language::COUNT] =
    include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A message as a `String`: `tr!(language, your_turn, names, count = 2)`.
macro_rules! tr {
    ($language:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::text::keys::$key { $($name: ()),* };
        $crate::text::render(
            $language.into(),
            $crate::text::keys::$key,
            &[$((stringify!($name), &$crate::text::argument!($name $(, $value)?))),*],
        )
    }};
}

/// A message as a [`Text`], for where the language is not known yet: `msg!(game_full, seats)`.
macro_rules! msg {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::text::keys::$key { $($name: ()),* };
        $crate::text::Text::Message($crate::text::keys::$key, vec![$((
            stringify!($name),
            std::sync::Arc::new($crate::text::argument!($name $(, $value)?)),
        )),*])
    }};
}

/// An argument without a value takes the variable of its name.
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}

pub(crate) use argument;
pub(crate) use msg;
pub(crate) use tr;

/// One of [`keys`], for a message that takes no arguments.
pub type Key = &'static str;

/// Something to say, in whichever language turns out to be wanted.
#[derive(Clone)]
pub enum Text {
    Message(&'static str, Vec<(&'static str, Arc<dyn Argument>)>),
    /// The same in every language.
    Fixed(String),
}

impl Text {
    pub fn in_language(&self, language: impl Into<Language>) -> String {
        match self {
            Self::Message(key, arguments) => {
                let arguments = arguments.iter().map(|(name, value)| (*name, &**value));
                render(language.into(), key, &Vec::from_iter(arguments))
            }
            Self::Fixed(text) => text.clone(),
        }
    }

    /// Settles its language, whoever comes to read it.
    pub fn fixed_in(&self, language: Language) -> Self {
        Self::Fixed(self.in_language(language))
    }
}

/// In English, for the terminal.
impl From<Text> for anyhow::Error {
    fn from(text: Text) -> Self {
        Self::msg(text.in_language(Language::ENGLISH))
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Self {
        Self::Message(key, Vec::new())
    }
}

/// What a message can be given. Only a number selects a plural, and no text is read as Fluent.
pub trait Argument: Send + Sync {
    fn value(&self, language: Language) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> FluentValue<'_> {
        T::value(self, language)
    }
}

impl Argument for Text {
    fn value(&self, language: Language) -> FluentValue<'_> {
        self.in_language(language).into()
    }
}

macro_rules! plain_arguments {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn value(&self, _: Language) -> FluentValue<'_> {
                self.into()
            }
        }
    )+};
}

plain_arguments!(str, String, u16, u32, u64, usize, i32, i64, f64);

/// A message that is missing or broken in `language` is given in English.
pub fn render(language: Language, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|(name, argument)| (*name, argument.value(language)));
    let values = FluentArgs::from_iter(values);
    let attempt = |language| {
        let (bundle, pattern) = (0..PARTS).find_map(|part| {
            let bundle = bundle(language, part);
            Some((bundle, bundle.get_message(key)?.value()?))
        })?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    };
    attempt(language).or_else(|| attempt(Language::ENGLISH)).unwrap_or_else(|| key.to_owned())
}

fn bundle(language: Language, part: usize) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; PARTS]; Language::COUNT] =
        [const { [const { OnceLock::new() }; PARTS] }; Language::COUNT];
    BUNDLES[language.index()][part].get_or_init(|| {
        let locale: LanguageIdentifier = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would break Discord's mentions and markup.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(SOURCES[language.index()][part].to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_persons_text_stays_text() {
        for name in ["{ $count }", "{ join-label }", "one", "1", "*[other]"] {
            let said = tr!(Language::ENGLISH, winners, names = name, count = 1);
            assert_eq!(said, format!("{name} wins!"));
        }
        assert_eq!(tr!(Language::ENGLISH, points, count = "1"), "1 points");
    }

    #[test]
    fn a_message_that_cannot_be_written_gives_its_key_and_no_panic() {
        for language in Language::all() {
            assert_eq!(render(language, keys::game_full, &[]), "game-full");
        }
    }
}
