//! The words with which lists describe themselves: column headings, and labels beside an entry.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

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

const HEADINGS: [(Option<Role>, &str); 5] = [
    (None, "common commonly english form is list my of the"),
    (
        Some(Role::Word),
        "entry headword item lemma name spelling term token vocab vocabulary word wordlist",
    ),
    (Some(Role::Right), "correct corrected correction correctly fix intended output right target"),
    (
        Some(Role::Wrong),
        "error incorrect input misspelled misspelling misspelt mispelled mispelling mistake typo wrong",
    ),
    (
        Some(Role::Other),
        "category count date definition difficulty example freq frequency grade group id index \
         length level meaning no note number part pos rank score sentence source speech synonym \
         theme topic translation type unit week",
    ),
];

const LABELS: &str = "easy medium hard n v adj adv conj det prep pron noun verb adjective adverb \
                      a an the to";
const VERDICTS: [&str; 8] = ["true", "false", "yes", "no", "y", "n", "1", "0"];

/// The role of a cell that is made of heading words alone.
pub fn role(cell: &str, language: Language) -> Option<Role> {
    static ROLES: LazyLock<HashMap<&str, Option<Role>>> = LazyLock::new(|| {
        HEADINGS
            .iter()
            .flat_map(|(role, words)| words.split(' ').map(|word| (word, *role)))
            .collect()
    });
    let Headings { word, right, wrong, other } = &language.description().headings;
    let own =
        [(Role::Word, word), (Role::Right, right), (Role::Wrong, wrong), (Role::Other, other)];
    let own = |word: &str| own.iter().find(|(_, words)| words.split(' ').any(|it| it == word));
    let find = |word: &str| ROLES.get(word).copied().or_else(|| Some(Some(own(word)?.0)));
    let cell = cell.to_lowercase();
    let mut words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.try_fold(None, |greatest, word| {
        let role = find(word).or_else(|| find(word.strip_suffix('s')?))?;
        Some(greatest.max(role))
    })?
}

/// The one heading that needs no other beside it.
pub fn is_word_heading(cell: &str, language: Language) -> bool {
    let (own, cell) =
        (language.description().headings.word.split_whitespace(), cell.to_lowercase());
    own.chain(["word", "words"]).any(|heading| heading == cell)
}

/// Whether this, after a word, is its level, its part of speech or the start of its definition.
pub fn is_label(cell: &str) -> bool {
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| LABELS.split(' ').collect());
    SET.contains(&*cell.trim_end_matches('.').to_ascii_lowercase()) || is_verdict(cell)
}

pub fn is_verdict(cell: &str) -> bool {
    VERDICTS.iter().any(|verdict| verdict.eq_ignore_ascii_case(cell))
}
