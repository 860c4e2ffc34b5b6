//! Small pieces of English that both front ends use.

pub mod daily;
pub mod review;

use std::{error::Error, fmt::Display};

use crate::{
    games::ghost::{Cause, Loss},
    lexicon::Word,
};

/// "1 point", "2 points".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "A", "A and B", "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "A wins!", "A and B win!". `None` if there is no winner.
pub fn winners(names: &[impl Display]) -> Option<String> {
    let verb = if names.len() == 1 { "wins" } else { "win" };
    (!names.is_empty()).then(|| format!("{} {verb}!", listed(names)))
}

/// What follows a lost vote.
pub fn tries_left(tries: u32) -> &'static str {
    match tries {
        0 => "",
        1 => " One more try.",
        _ => " Try another word.",
    }
}

/// How a round of GHOST was lost, in the classic words. `shown` writes a word for the front end.
pub fn ghost_loss(loss: &Loss, loser: &str, shown: impl Fn(&Word) -> String) -> String {
    let verb = loss.variant.verb();
    let cause = match &loss.cause {
        Cause::CompletedWord => format!("{} is a word.", shown(&loss.letters)),
        Cause::WrongChallenge { proof } => format!("{} {verb} those letters.", shown(proof)),
        Cause::CaughtBluffing => format!("No word {verb} those letters."),
        Cause::Unproved { would_do } => {
            format!("No word was named, though {} would have done.", shown(would_do))
        }
        Cause::OutOfTime => "Time ran out.".to_owned(),
    };
    format!("{cause} {loser} loses!")
}

/// A person's text without the characters that move a cursor, break a line or reverse one.
pub fn printable(text: &str) -> String {
    let disturbs = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}')
    };
    text.chars().filter(|&c| !disturbs(c)).collect()
}

/// An error and its causes on one line, leaving out a cause that its error has already quoted.
pub fn causes(error: &dyn Error) -> String {
    let mut line = error.to_string();
    for cause in std::iter::successors(error.source(), |&cause| cause.source()) {
        let cause = cause.to_string();
        if !line.contains(&cause) {
            line = format!("{line}: {cause}");
        }
    }
    line
}
