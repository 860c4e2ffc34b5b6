//! Discord's markup, and keeping people's text out of it.

use crate::{
    games::Seat,
    lexicon::Word,
    prose,
    table::{Occupant, PersonId, Table, Timestamp},
};

/// `text`, such that Discord shows it as written: no styles, links, emoji codes or mentions.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in prose::printable(text).chars() {
        if "\\`*_~|><#-[]():.".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        if character == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// A word in capitals, masked if it is blocked.
pub fn word(word: &Word) -> String {
    escape(&word.masked())
}

/// `None` for a blocked word, which the link would spell out.
pub fn wiktionary(word: &Word) -> Option<String> {
    let link = format!("[{word} on Wiktionary](https://en.wiktionary.org/wiki/{})", word.as_str());
    (!word.is_blocked()).then_some(link)
}

pub fn mention(person: PersonId) -> String {
    format!("<@{}>", person.0)
}

/// Counts down on the reader's screen, with no edits.
pub fn countdown(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.seconds())
}

/// "90 seconds", "5 minutes", "24 hours".
pub fn span(seconds: u32) -> String {
    match seconds {
        _ if seconds.is_multiple_of(3600) => prose::count(seconds / 3600, "hour"),
        120.. if seconds.is_multiple_of(60) => prose::count(seconds / 60, "minute"),
        _ => prose::count(seconds, "second"),
    }
}

/// How a text refers to a table's players.
#[derive(Clone, Copy)]
pub enum Names<'a> {
    /// For embeds, where a phone may show a mention as a bare number.
    Written(&'a Table),
    Mentioned(&'a Table),
}

impl Names<'_> {
    pub fn of(self, seat: Seat) -> String {
        let (Self::Written(table) | Self::Mentioned(table)) = self;
        match (&table.player(seat).occupant, self) {
            (Occupant::Person(person), Self::Mentioned(_)) => mention(person.id),
            (occupant, _) => escape(&occupant.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_stays_text() {
        assert_eq!(escape("**a**_b_ `c`"), r"\*\*a\*\*\_b\_ \`c\`");
        assert_eq!(escape("[x](https://a.b)"), r"\[x\]\(https\://a\.b\)");
        assert_eq!(escape("<@1> @everyone"), "\\<@\u{200b}1\\> @\u{200b}everyone");
        assert_eq!(escape("a\n# b\u{202e}"), r"a\# b");
    }
}
