//! Discord's markup, and keeping people's text out of it.

use fluent_bundle::FluentValue;

use super::{Argument, Text, tr};
use crate::{
    basics::{GuildSettings, Language, PersonId, Place, Timestamp, printable},
    lexicon::{Word, definitions},
};

/// `text`, such that Discord shows it as written: no styles, links, emoji codes or mentions.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in printable(text).chars() {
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

/// A message that quotes what someone wrote, as an argument of another.
pub struct Escaped(pub Text);

impl Argument for Escaped {
    fn value(&self, language: Language) -> FluentValue<'_> {
        escape(&self.0.in_language(language)).into()
    }
}

/// A word that someone has typed, in capitals, masked if it is blocked and the server wants that.
pub fn typed(word: &Word, settings: &GuildSettings) -> String {
    if settings.family_mode { masked(word) } else { escape(&word.spelled()) }
}

/// The same, whatever the server wants.
pub fn masked(word: &Word) -> String {
    escape(&word.masked())
}

/// A word that the bot itself has to name, masked if it is one that it never volunteers.
pub fn word(word: &Word) -> String {
    escape(&word.volunteered())
}

/// `None` for a blocked word, which the link would spell out.
pub fn link_to_word(word: &Word, language: Language) -> Option<String> {
    let label = tr!(language, word_on_wiktionary, word = word.spelled());
    let site = &word.language().description().wiktionary;
    // A page's title has the word's accents and capitals, which only a search gets past.
    let path = if word.language().is_english() { "wiki/" } else { "w/index.php?search=" };
    let letters: String = url::form_urlencoded::byte_serialize(word.lower().as_bytes()).collect();
    // The angle brackets keep Discord from adding a preview of the page.
    let link = format!("[{label}](<https://{site}.wiktionary.org/{path}{letters}>)");
    (!word.is_blocked()).then_some(link)
}

/// What a word means, a sense to a line, or else a link to it. No blocked word has either.
pub fn meaning(word: &Word, language: Language) -> Option<String> {
    match definitions(word).as_slice() {
        [] => link_to_word(word, language),
        senses => {
            Some(senses.iter().map(|sense| escape_styles(sense)).collect::<Vec<_>>().join("\n"))
        }
    }
}

/// For our own text, in which only a symbol could be misread. A notification would show every backslash.
pub fn escape_styles(text: &str) -> String {
    text.chars()
        .flat_map(|character| {
            "\\`*_~|".contains(character).then_some('\\').into_iter().chain([character])
        })
        .collect()
}

/// To a message, or to its channel if the message is not known yet.
pub fn link(place: Place, message: Option<u64>) -> String {
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    let guild = place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.to_string());
    format!("https://discord.com/channels/{guild}/{}{message}", place.channel)
}

pub fn mention(person: PersonId) -> String {
    format!("<@{}>", person.0)
}

/// Counts down to a moment of the calendar, on a desktop. A phone shows the time that was left when it looked.
pub fn countdown_to_date(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.seconds())
}

/// "90 seconds", "5 minutes", "24 hours".
pub fn span(seconds: u32, language: Language) -> String {
    match seconds {
        _ if seconds.is_multiple_of(3600) => tr!(language, hours, count = seconds / 3600),
        120.. if seconds.is_multiple_of(60) => tr!(language, minutes, count = seconds / 60),
        _ => tr!(language, seconds, count = seconds),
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
