//! Why a list or an entry is refused, and how their text is quoted.

use std::io;

use super::kind::{ListKind, is_known};
use crate::{
    basics::Language,
    lexicon::{MAX_LETTERS, NotAWord, Word},
};

pub const MAX_BYTES: u64 = 128 << 20;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not valid text; save it as UTF-8")]
    NotText,
    #[error("it is empty")]
    Empty,
    #[error("{problem} (line {line}: “{text}”); {}", kind.advice())]
    Unclear { problem: Problem, line: usize, text: String, kind: ListKind },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("it has many words on a line, and nothing says which to use")]
    Crowded,
    #[error(
        "more than half of it is unusable: {unusable} of {entries} entries are not words of 1 to \
         {MAX_LETTERS} letters"
    )]
    MostlyUnusable { unusable: usize, entries: usize },
    #[error("it has no misspellings")]
    NoMisspellings,
    #[error("it holds misspellings and their corrections, not words alone")]
    NotWords,
    #[error("it marks words as right or wrong, so it needs splitting into two lists")]
    Verdicts,
    #[error("nothing says which column is misspelled and which is correct")]
    UnknownOrder,
    #[error("it has its corrections where the misspellings belong")]
    Reversed,
}

/// Why one entry cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not a word: {0}")]
    NotAWord(#[from] NotAWord),
    #[error("has no misspelling that differs from its correction")]
    NotMisspelled,
    #[error("has its correction first")]
    Reversed,
}

/// The start of `text`, with blocked words masked and nothing that a terminal or a log would act on.
pub fn quote(text: &str) -> String {
    let shown = text.trim().chars().filter_map(|c| match c {
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_ascii_graphic() || c.is_alphanumeric() || "‘’“”→–—•".contains(c) => {
            Some(c)
        }
        _ => None,
    });
    // Masking comes before the cut, which could leave most of a blocked word to be read.
    let shown: String = shown.take(QUOTED_CHARACTERS + MAX_LETTERS).collect();
    let masked = mask(&mask(&shown, |c| !c.is_alphabetic()), |c| " ,;|=".contains(c));
    match masked.char_indices().nth(QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &masked[..cut]),
        None => masked,
    }
}

/// Masks each piece of `text` whose letters spell a blocked word of any language.
fn mask(text: &str, ends_piece: fn(char) -> bool) -> String {
    let masked = text.split_inclusive(ends_piece).map(|piece| {
        let (body, end) = piece.split_at(piece.trim_end_matches(ends_piece).len());
        let letters = body.replace(|c: char| !c.is_alphabetic(), "");
        let mut readings =
            Language::all().filter_map(|language| Word::parse(&letters, language).ok());
        // An everyday English word, such as BITE, is left as it is.
        let is_rude = |word: &Word| {
            word.is_blocked()
                && (word.language().is_english() || !is_known(&letters, Language::ENGLISH))
        };
        readings.find(is_rude).map_or_else(|| piece.to_owned(), |word| word.starred() + end)
    });
    masked.collect()
}
