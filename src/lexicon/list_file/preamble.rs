//! Tells the title and the column headings at the top of a file from its first entries.

use super::{
    cells::{Separators, Splitter, columns, empty_cells_before_text, has_letters},
    kind::{ListKind, are_alike, is_known},
    rows::DELIMITERS,
    vocabulary::{Role, is_word_heading, role},
};
use crate::basics::Language;

/// How far down titles and headings are looked for.
const MAX_ROWS: usize = 10;
/// A line of this many words is a list in itself.
pub const MANY_WORDS: usize = 20;

pub struct Headings<'a> {
    /// Which of the sample's rows they are.
    pub index: usize,
    language: Language,
    pub names: Vec<&'a str>,
    pub delimiter: Option<char>,
}

impl<'a> Headings<'a> {
    /// The first row of headings, unless a row above it looks like the rows below it.
    pub fn find(sample: &[&'a str], splitter: Splitter) -> Option<Self> {
        let language = splitter.language;
        let found = sample.iter().take(MAX_ROWS).enumerate().find_map(|(index, row)| {
            let delimiter = DELIMITERS.into_iter().find(|&delimiter| row.contains(delimiter));
            let names = match delimiter {
                Some(_) => columns(row, delimiter),
                None => splitter.cells(row),
            };
            are_headings(&names, language).then_some(Self { index, language, names, delimiter })
        })?;
        let (above, below) = (&sample[..found.index], &sample[found.index + 1..]);
        let shape_of = |row| splitter.cells(row).into_iter().take(2).map(shape).collect::<Vec<_>>();
        let is_entry = |row| {
            let alike = below.iter().filter(|other| shape_of(other) == shape_of(row));
            alike.count() * 4 >= below.len()
        };
        let is_certain = found.names.iter().any(|name| is_word_heading(name, language))
            && !found.with_role(Role::Other).is_empty();
        (is_certain || !above.iter().copied().any(is_entry)).then_some(found)
    }

    pub fn with_role(&self, wanted: Role) -> Vec<usize> {
        let language = self.language;
        let mut found: Vec<usize> = (0..self.names.len())
            .filter(|&at| role(self.names[at], language) == Some(wanted))
            .collect();
        found.sort_by_key(|&at| !is_word_heading(self.names[at], language));
        found
    }
}

/// Two headings of one role, as in "right,correct", are a word and its synonym.
fn are_headings(cells: &[&str], language: Language) -> bool {
    let roles: Vec<Role> = cells.iter().filter_map(|cell| role(cell, language)).collect();
    let others =
        || cells.iter().filter(|cell| !cell.is_empty() && !is_word_heading(cell, language));
    let is_name = |cell: &&str| !cell.contains(' ') && !cell.starts_with(char::is_numeric);
    roles.iter().any(|role| *role != roles[0])
        || cells.iter().any(|cell| is_word_heading(cell, language))
            && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            && others().all(is_name)
}

/// How many rows at the top are titles, or headings in words that are not known as such.
pub fn count_titles(sample: &[&str], splitter: Splitter) -> usize {
    let table: Vec<Vec<&str>> = sample.iter().map(|row| splitter.cells(row)).collect();
    let most = MAX_ROWS.min(table.len() / 2);
    // Rows are compared with those further down, since the next few may be titles as well.
    let body = &table[most..];
    let is_title = |&at: &usize| {
        is_prose(&table[at], body)
            || at == 0
                && empty_cells_before_text(sample[0]) <= empty_cells_before_text(sample[1])
                && stands_apart(&table[0], &table[1..], splitter)
    };
    (0..most).take_while(is_title).count()
}

fn is_prose(row: &[&str], body: &[Vec<&str>]) -> bool {
    let is_phrase = |row: &[&str]| leading_shape(row) == Some(Shape::Phrase);
    is_phrase(row)
        && first_text(row).is_some_and(|text| text.split(' ').count() < MANY_WORDS)
        && body.iter().filter(|other| is_phrase(other)).count() * 2 <= body.len()
}

/// Whether a first row that could be an entry is too unlike the rest to be one.
fn stands_apart(row: &[&str], body: &[Vec<&str>], splitter: Splitter) -> bool {
    let language = splitter.language;
    let Some(first) = first_text(row) else {
        // Hunspell's first line is the number of words.
        return row.len() == 1 && body.iter().any(|other| other.len() > 1);
    };
    let is_over_numbers = (0..row.len()).any(|at| {
        let is_number = |other: &Vec<&str>| other.get(at).is_some_and(|cell| !has_letters(cell));
        has_letters(row[at]) && body.iter().all(|other| other.len() > 1 && is_number(other))
    });
    let mut is_shaped_apart = (row.len() == 1 || splitter.separators == Separators::Spaces)
        && body.iter().all(|other| other.len() != row.len());
    if splitter.kind == ListKind::Misspellings && !has_alike_cells(row) {
        let is_misspelled = |row: &&Vec<&str>| {
            row.iter()
                .filter(|cell| has_letters(cell))
                .take(2)
                .any(|cell| !is_known(cell, language))
        };
        let is_spelled_right = |cell: &&str| {
            is_known(cell, language)
                || role(cell, language).is_some()
                || !splitter.kind.accepts(cell)
        };
        if splitter.kind.accepts(first)
            && row.iter().all(is_spelled_right)
            && body.iter().filter(is_misspelled).count() * 2 > body.len()
        {
            return true;
        }
        is_shaped_apart |= body.iter().all(|other| has_alike_cells(other));
    }
    let is_cased_apart = leading_shape(row) != leading_shape(&body[0]);
    let signs = [role(first, language).is_some(), is_cased_apart, is_shaped_apart];
    is_over_numbers || signs.into_iter().filter(|&sign| sign).count() >= 2
}

fn has_alike_cells(row: &[&str]) -> bool {
    let texts = || row.iter().filter(|cell| has_letters(cell));
    texts().zip(texts().skip(1)).any(|(one, next)| are_alike(one, next))
}

fn first_text<'a>(row: &[&'a str]) -> Option<&'a str> {
    row.iter().copied().find(|cell| has_letters(cell))
}

fn leading_shape(row: &[&str]) -> Option<Shape> {
    first_text(row).map(shape)
}

#[derive(PartialEq)]
enum Shape {
    Number,
    Phrase,
    Word { starts_upper: bool, ends_upper: bool },
}

fn shape(cell: &str) -> Shape {
    if !has_letters(cell) {
        Shape::Number
    } else if cell.contains([' ', ':', '=']) {
        Shape::Phrase
    } else {
        let starts_upper = cell.starts_with(char::is_uppercase);
        Shape::Word { starts_upper, ends_upper: cell.ends_with(char::is_uppercase) }
    }
}
