//! The messages in every language, and the sentences that both front ends make of them.

pub mod markdown;
mod message;
pub mod spreadsheet;
pub mod word_lists;

use std::fmt::Display;

use fluent_bundle::FluentValue;
pub use message::{Argument, Key, Text, keys, render};
pub(crate) use message::{argument, msg, tr};

use crate::{basics::Language, lexicon::Letter};

/// "1 point", "2 points", for logs and the terminal.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A [`List`] in English, for logs and the terminal.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    List::of(items).in_language(Language::ENGLISH)
}

/// "A", "A and B", "A, B and C".
pub struct List(pub Vec<String>);

impl List {
    pub fn of(items: impl IntoIterator<Item = impl Display>) -> Self {
        Self(items.into_iter().map(|item| item.to_string()).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn in_language(&self, language: Language) -> String {
        match self.0.as_slice() {
            [others @ .., last] if !others.is_empty() => {
                tr!(language, list_and, others = others.join(", "), last)
            }
            alone => alone.concat(),
        }
    }
}

/// "GHOST (Español)", where something is in another language than its reader's.
pub fn labelled(name: String, language: Language, reader: Language) -> String {
    if language == reader { name } else { format!("{name} ({})", language.description().name) }
}

/// "A or B or C".
pub fn either(items: impl Iterator<Item = String>, language: Language) -> String {
    items.reduce(|others, last| tr!(language, list_or, others, last)).unwrap_or_default()
}

/// Joins those that are present.
pub fn sentences<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().reduce(|all, next| all + " " + &next).unwrap_or_default()
}

/// "A wins!", "A and B win!". `None` if there is no winner.
pub fn winners(names: &[impl Display], language: Language) -> Option<String> {
    (!names.is_empty())
        .then(|| tr!(language, winners, names = List::of(names), count = names.len()))
}

/// What follows a lost vote.
pub fn tries_left(tries: u32, language: Language) -> Option<String> {
    match tries {
        0 => None,
        1 => Some(tr!(language, one_more_try)),
        _ => Some(tr!(language, try_another_word)),
    }
}

/// A lost vote, and what follows it.
pub fn rejected(word: &str, tries: u32, language: Language) -> String {
    sentences([Some(tr!(language, word_rejected, word)), tries_left(tries, language)])
}

impl Argument for List {
    fn value(&self, language: Language) -> FluentValue<'_> {
        self.in_language(language).into()
    }
}

impl Argument for Letter {
    fn value(&self, _: Language) -> FluentValue<'_> {
        self.to_string().into()
    }
}
