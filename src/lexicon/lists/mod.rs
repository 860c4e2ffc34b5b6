//! The one reader of word lists, whether they come as a file, an upload or a paste.
//!
//! `rows` cuts the text into cells, `headings` finds what stands above the entries, `columns`
//! chooses where the entries are, and `entry` reads each. `docs/word-lists.md` states the rules.

mod columns;
mod entry;
mod error;
mod headings;
mod paste;
mod quote;
mod rows;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use columns::Columns;
pub use entry::{Fault, ListKind, Reader};
pub use error::{Counted, ListError};
pub use quote::{Line, quote};

use self::rows::{Row, SAMPLE_ROWS};
use super::{MAX_LETTERS, Spelling, Term};
use crate::basics::Language;

#[derive(Debug, Default)]
pub struct List {
    /// End to end, each with any correction after a tab. One string, since there may be millions.
    entries: String,
    /// Of each entry, in bytes.
    lengths: Vec<u16>,
    pub language: Language,
    pub columns: Columns,
    /// Titles, headings and totals.
    pub titles: Counted<Line>,
    pub comments: Counted<Line>,
    pub faults: Counted<(Line, Fault)>,
    /// The playing words that lost a mark.
    pub folded: Counted<Line>,
}

impl Reader<'_> {
    pub fn file(self, bytes: &[u8]) -> Result<List, ListError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || text.contains('\0') {
            return Err(ListError::NotText);
        }
        self.text(&text)
    }

    fn text(self, text: &str) -> Result<List, ListError> {
        match self.kind == ListKind::Quiz && self.column.is_none() && paste::is_prose(text) {
            true => self.read(&paste::as_lines(text, self.kind), true),
            false => self.read(text, false),
        }
    }

    /// Text that may have lost its line ends.
    pub fn pasted(self, text: &str) -> Result<List, ListError> {
        match text.trim().contains(['\n', '\r']) {
            true => self.text(text),
            false => match paste::as_table(text, self.kind) {
                Some(table) => self.read(&table, false),
                None => self.read(&paste::as_lines(text, self.kind), true),
            },
        }
        .and_then(List::without_faults)
    }

    /// A run of entries on one line has no title, and a place in it is no line.
    fn read(self, text: &str, is_run: bool) -> Result<List, ListError> {
        let text = text.trim_end();
        let line = |row: &Row| Line::of(row.text, text, is_run);
        let unclosed = |row: Row| ListError::UnclosedQuote(line(&row));
        let rows = || rows::split(text, self.kind);
        let sample = rows().flatten().filter(|row| !row.is_comment()).take(SAMPLE_ROWS);
        let sample = Vec::from_iter(sample);
        let (top, names) = if is_run { (0, None) } else { headings::find(&sample, self) };
        let columns = Columns::choose(names, &sample[top..], self)?;

        let entries = String::with_capacity(text.len());
        let mut list = List { entries, language: self.language, columns, ..List::default() };
        let takes_bare_rows = self.kind == ListKind::Words && list.columns.right == Some(0);
        for row in rows() {
            let row = row.map_err(unclosed)?;
            let is_top = list.titles.count < top;
            // Nearly every row of a long list is bare, and taking it as it stands is much faster.
            if takes_bare_rows && row.is_bare() && !is_top && row.text.len() <= MAX_LETTERS {
                list.push(row.text);
            } else if row.is_comment() {
                list.comments.add(|| line(&row));
            } else if is_top
                || names.is_some_and(|names| names.text == row.text)
                || headings::is_aside(&row, text, self.language)
            {
                list.titles.add(|| line(&row));
            } else {
                for entry in list.columns.read(&row, self) {
                    match entry {
                        Ok(entry) => list.push(&entry),
                        Err(fault) => list.faults.add(|| {
                            let line = line(&row);
                            let labels = if is_run { list.titles.count } else { 0 };
                            (Line { number: line.number - labels, ..line }, fault)
                        }),
                    }
                }
                let word = list.columns.right.map_or("", |column| row.cell(column));
                if self.kind == ListKind::Words
                    && word.contains(|c: char| !c.is_ascii() && c.is_alphabetic())
                {
                    list.folded.add(|| line(&row));
                }
            }
        }
        if self.kind == ListKind::Words {
            list.entries.make_ascii_lowercase();
        }
        match list.len() {
            usable if list.faults.count > usable => Err(ListError::Faults(list.faults)),
            0 => Err(ListError::Empty),
            _ => Ok(list),
        }
    }
}

impl List {
    fn push(&mut self, entry: &str) {
        self.entries.push_str(entry);
        self.lengths.push(entry.len() as u16);
    }

    pub fn len(&self) -> usize {
        self.lengths.len()
    }

    /// For a list that its owner can mend at once, so that nothing need be skipped.
    pub fn without_faults(self) -> Result<Self, ListError> {
        if self.faults.count > 0 { Err(ListError::Faults(self.faults)) } else { Ok(self) }
    }

    /// Of all its entries.
    pub fn bytes(&self) -> usize {
        self.entries.len()
    }

    /// In the order given. A playing list's are in lower case, and in its alphabet.
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        self.lengths.iter().scan(0, |end, &length| {
            *end += usize::from(length);
            self.entries.get(*end - usize::from(length)..*end)
        })
    }

    /// The entries that are given as spelled right.
    pub fn correct(&self) -> impl Iterator<Item = Term> {
        self.spellings()
            .into_iter()
            .filter(|it| !it.lacks_correction())
            .map(|it| it.intended().clone())
    }

    pub fn spellings(&self) -> Vec<Spelling> {
        let term = |text| Some(Term::parse(text).ok()?.in_language(self.language));
        let spellings = self.entries().filter_map(|entry| {
            Some(match entry.split_once('\t') {
                Some((wrong, right)) => {
                    Spelling::Wrong { written: term(wrong)?, correction: term(right) }
                }
                None => Spelling::Right(term(entry)?),
            })
        });
        spellings.collect()
    }
}
