//! The words with which lists describe themselves.

use crate::basics::{Headings, Language};

/// What a heading says its column holds. In a heading of several words the greatest wins, so
/// "misspelled word" is `Wrong` and "word count" is `Other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Word,
    Right,
    Wrong,
    Other,
}

const ENGLISH: [(Option<Role>, &str); 5] = [
    (None, "common commonly form is list my of the"),
    (Some(Role::Word), "entry headword lemma spelling term token vocab vocabulary word wordlist"),
    (Some(Role::Right), "correct corrected correction correctly intended output right target"),
    (Some(Role::Wrong), "error incorrect input misspelled misspelling misspelt mistake typo wrong"),
    (
        Some(Role::Other),
        "answer back category clue count date definition description difficulty english \
        example freq french frequency front german grade group id index lesson level meaning name no note \
        number part portuguese pos question rank score sentence source spanish speech synonym theme topic \
        translation type unit week year",
    ),
];
/// Any of these makes a title of a line at the top.
pub const TITLES: &str =
    "word spelling misspelling vocab vocabulary wordlist dictado dictée diktat ditado";
const LABELS: &str =
    "easy medium hard m f pl n v adj adv conj det prep pron noun verb adjective adverb a an the to";
pub const TOTALS: &str = "total sum summe gesamt";

/// The role of a cell that is made of heading words alone.
pub fn role(cell: &str, language: Language) -> Option<Role> {
    let Headings { word, right, wrong, other } = &language.description().headings;
    let own =
        [(Role::Word, word), (Role::Right, right), (Role::Wrong, wrong), (Role::Other, other)];
    let own = own.map(|(role, words)| (Some(role), words.as_str()));
    words(cell).try_fold(None, |greatest, word| {
        let (role, _) = ENGLISH.iter().chain(&own).find(|(_, words)| is_among(&word, words))?;
        Some(greatest.max(*role))
    })?
}

/// The one heading that needs no other beside it.
pub fn is_word_heading(cell: &str, language: Language) -> bool {
    let cell = cell.to_lowercase();
    is_among(&cell, "word")
        || is_same(&language.description().name, &cell)
        || is_among(&cell, &language.description().headings.word)
}

/// Whether this, after a word, is its level, its part of speech or the start of its definition.
pub fn is_label(cell: &str) -> bool {
    // German lists give a plural as "-e".
    cell.starts_with('-') && cell.len() < 5
        || LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(cell.trim_end_matches('.')))
}

pub fn is_definition(cell: &str) -> bool {
    cell.split_whitespace().nth(2).is_some()
}

pub fn is_same(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.to_lowercase()
}

pub fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// In the singular or the plural.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|it| it == word || word.strip_suffix('s') == Some(it))
}
