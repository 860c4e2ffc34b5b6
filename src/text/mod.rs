//! The messages in every language, and the sentences that both front ends make of them.

mod message;
pub mod spreadsheet;
pub mod word_lists;

use std::fmt::Display;

use fluent_bundle::FluentValue;
pub use message::{Argument, Text, keys, render};
pub(crate) use message::{argument, msg, tr};

use crate::{
    basics::Language,
    engine::{Occupant, Player, Skill, Unsolved},
    games::ghost::Variant,
    lexicon::Letter,
};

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

/// Front ends escape it.
pub fn name(occupant: &Occupant, language: Language) -> String {
    match occupant {
        Occupant::Person(person) => person.name.clone(),
        Occupant::Computer { skill, number } => {
            tr!(language, computer_name, number, level = level(*skill, language))
        }
        Occupant::Forgotten => tr!(language, erased_name),
    }
}

pub fn level(skill: Skill, language: Language) -> String {
    match skill {
        Skill::Easy => tr!(language, level_easy),
        Skill::Medium => tr!(language, level_medium),
        Skill::Hard => tr!(language, level_hard),
        Skill::Perfect => tr!(language, level_perfect),
    }
}

/// "A wins!", "A and B win!". `None` if there is no winner.
pub fn winners(names: &[impl Display], language: Language) -> Option<String> {
    (!names.is_empty())
        .then(|| tr!(language, winners, names = List::of(names), count = names.len()))
}

/// How a player came to lose their seat, if they have.
pub fn departure(player: &Player, language: Language) -> Option<String> {
    player.has_left().then(|| match player.has_timed_out() {
        true => tr!(language, has_timed_out),
        false => tr!(language, has_left),
    })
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

/// It only selects a message's variant.
impl Argument for Variant {
    fn value(&self, _: Language) -> FluentValue<'_> {
        match self {
            Self::Classic => "classic".into(),
            Self::Superghost => "superghost".into(),
        }
    }
}

impl Argument for Unsolved {
    fn value(&self, language: Language) -> FluentValue<'_> {
        let millions = crate::games::ghost::solver::MAX_FRAGMENTS / 1_000_000;
        FluentValue::from(match self {
            Self::TooLarge => tr!(language, unsolved_too_large, millions),
            Self::Postponed => tr!(language, unsolved_postponed),
        })
    }
}
