//! Makes people's text, and errors, safe to put on one line of a log, terminal or message.

use std::error::Error;

/// A person's text without the characters that move a cursor, break a line or reverse one.
pub fn printable(text: &str) -> String {
    let disturbs = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}')
    };
    text.chars().filter(|&c| !disturbs(c)).collect()
}

/// An error and its causes on one line, leaving out a cause that its error has already quoted.
pub fn error_chain(error: &dyn Error) -> String {
    let mut line = error.to_string();
    for cause in std::iter::successors(error.source(), |&cause| cause.source()) {
        let cause = cause.to_string();
        if !line.contains(&cause) {
            line = format!("{line}: {cause}");
        }
    }
    line
}
