//! Splits rows into cells, in the plainest way that suits the whole file.

use Separators::{Delimiters, Marks, Spaces};

use super::{
    kind::{ListKind, are_alike, is_known},
    rows::DELIMITERS,
    vocabulary::{is_label, role},
};
use crate::basics::Language;

/// Each leads from a misspelling to its correction.
pub const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "="];
/// What lies further along a row is not looked at.
const MAX_ROW_BYTES: usize = 1 << 16;

/// What parts one cell from the next. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separators {
    Delimiters,
    /// Arrows, and the slash before Hunspell's flags.
    Marks,
    /// Colons, slashes, stars, and spaces other than those within a phrase.
    Spaces,
}

#[derive(Clone, Copy, Debug)]
pub struct Splitter {
    pub kind: ListKind,
    pub language: Language,
    pub separators: Separators,
    /// The delimiter of a table with headings, in which an empty cell keeps its place.
    pub table: Option<char>,
}

impl Splitter {
    /// Takes on more separators only where enough rows need them, so that a stray "catch 22" in a
    /// plain list is not read as CATCH.
    pub fn choose(sample: &[&str], kind: ListKind, language: Language) -> Self {
        let splitter = |separators| Self { kind, language, separators, table: None };
        let readable = |rows: &[&str], separators| {
            let first_cells = rows.iter().filter_map(|row| {
                splitter(separators).cells(row).into_iter().find(|cell| has_letters(cell))
            });
            first_cells.filter(|cell| kind.accepts(cell)).count()
        };
        // The first row may be a title, which has spaces whatever the others have.
        let body = &sample[usize::from(sample.len() > 1)..];
        let strays = if kind == ListKind::Words { sample.len() / 10 } else { 0 };
        let needs_spaces = readable(body, Spaces) > readable(body, Marks)
            && readable(sample, Spaces) >= readable(sample, Marks) * 2;
        splitter(if needs_spaces {
            Spaces
        } else if readable(sample, Marks) > readable(sample, Delimiters) + strays {
            Marks
        } else {
            Delimiters
        })
    }

    pub fn cells(self, row: &str) -> Vec<&str> {
        let mut cells = columns(row, self.table);
        if self.table.is_some() {
            return cells;
        }
        if self.separators != Delimiters {
            cells = cells.into_iter().flat_map(|cell| self.split_at_mark(cell)).collect();
        }
        if self.separators == Spaces {
            let parts = cells.into_iter().flat_map(|cell| cell.split([':', '/', '*']));
            cells = parts.flat_map(|part| self.split_at_spaces(part)).collect();
        }
        cells.retain(|cell| !cell.is_empty());
        cells
    }

    fn split_at_mark(self, cell: &str) -> [&str; 2] {
        let flags = split_flags(cell).filter(|_| self.kind != ListKind::Misspellings);
        let parts = ARROWS.iter().find_map(|arrow| cell.split_once(arrow)).or(flags);
        parts.filter(|(left, _)| has_letters(left)).map_or([cell, ""], <[_; 2]>::from).map(trim)
    }

    fn split_at_spaces(self, text: &str) -> Vec<&str> {
        let (number, mut rest) = split_number(text.trim());
        let tokens: Vec<&str> = rest.split_inclusive(char::is_whitespace).collect();
        let mut cells = vec![number];
        for phrase in tokens.chunk_by(|left, right| self.are_one_phrase(trim(left), trim(right))) {
            let cell;
            (cell, rest) = rest.split_at(phrase.iter().map(|token| token.len()).sum());
            let cell = trim(cell);
            let bracketed = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')'));
            cells.push(bracketed.filter(|_| cells.len() > 1).unwrap_or(cell));
        }
        cells
    }

    fn are_one_phrase(self, left: &str, right: &str) -> bool {
        let is_wordlike = |token: &str| {
            token.starts_with(char::is_alphabetic) && !token.contains(char::is_numeric)
        };
        let is_capitals = |token: &str| !token.contains(char::is_lowercase);
        let are_columns = match self.kind {
            ListKind::Misspellings => {
                are_alike(left, right)
                    || is_known(left, self.language) != is_known(right, self.language)
            }
            _ => is_label(right),
        };
        let are_headings = || {
            role(left, self.language)
                .is_some_and(|left| role(right, self.language).is_some_and(|it| it != left))
        };
        is_wordlike(left)
            && is_wordlike(right)
            && is_capitals(left) == is_capitals(right)
            && !are_columns
            && !are_headings()
    }
}

/// Splits at `delimiter` if the row has it and otherwise at every delimiter, but never in quotes.
pub fn columns(row: &str, delimiter: Option<char>) -> Vec<&str> {
    let row = &row[..row.floor_char_boundary(MAX_ROW_BYTES)];
    let only = delimiter.filter(|&delimiter| row.contains(delimiter));
    // Outside a table quotes hide nothing, since a spreadsheet may quote a whole row as one cell.
    let heeds_quotes = only.is_some() && row.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let ends_cell = |c: char| {
        is_quoted ^= heeds_quotes && c == '"';
        !is_quoted && only.map_or(DELIMITERS.contains(&c), |only| c == only)
    };
    row.split(ends_cell).map(trim).collect()
}

pub fn empty_cells_before_text(row: &str) -> usize {
    let before = columns(row, None).into_iter().take_while(|cell| !has_letters(cell));
    before.filter(|cell| cell.is_empty()).count()
}

/// Parts "12.lantern" or "12) lantern" after its number, which is empty if there is none.
pub fn split_number(text: &str) -> (&str, &str) {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest) if after_digits != text && !rest.starts_with(char::is_numeric) => {
            text.split_at(text.len() - rest.len())
        }
        _ => ("", text),
    }
}

/// Parts "lantern/MS" from its flags, but leaves "and/or" whole.
fn split_flags(cell: &str) -> Option<(&str, &str)> {
    let is_flag = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    cell.split_once('/').filter(|(_, flags)| flags.contains(is_flag))
}

pub fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '“' | '”'))
}

pub fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}
