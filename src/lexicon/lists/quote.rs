//! Points at a part of a list, without repeating anything harmful that it holds.

use super::entry::is_known;
use crate::{
    basics::{Language, printable},
    lexicon::{MAX_LETTERS, Word},
};

const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Whether that counts the entries of a paste, which has no lines.
    pub is_entry: bool,
    /// Markdown is not escaped.
    pub text: String,
}

impl Line {
    /// `row` must be a slice of `whole`.
    pub(super) fn of(row: &str, whole: &str, is_entry: bool) -> Self {
        let before = &whole[..row.as_ptr().addr() - whole.as_ptr().addr()];
        let ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        Self { number: ends + 1, is_entry, text: quote(row) }
    }
}

/// The start of `text`, with blocked words masked and nothing that a terminal or a log would act on.
pub fn quote(text: &str) -> String {
    let spaced = text.trim().replace(char::is_whitespace, " ");
    // Masking comes before the cut, which could leave most of a blocked word to be read.
    let shown: String = printable(&spaced).chars().take(QUOTED_CHARACTERS + MAX_LETTERS).collect();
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
