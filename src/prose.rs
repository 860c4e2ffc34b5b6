//! Small pieces of English that both front ends use.

use std::{error::Error, fmt::Display};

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
