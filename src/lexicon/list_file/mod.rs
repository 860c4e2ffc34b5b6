//! Reads a word list as people really save one, and tells how it was read.
//!
//! Text is cut into `rows` and those into `cells`. From a sample of them, `layout` decides once
//! which column is which, and every row is then read in that way.

mod cells;
mod error;
mod kind;
mod layout;
mod pasted;
mod preamble;
mod rows;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{fs::File, io::Read, path::Path};

pub use error::{Fault, ListError};
pub use kind::ListKind;
pub use pasted::{BadEntry, looks_reversed, pasted_entries, pasted_words};

use self::{
    error::{MAX_BYTES, Problem, quote},
    layout::{Layout, Pair},
    rows::{Row, rows},
};
use super::{
    MAX_LETTERS, Word,
    alphabet::{Alphabet, capital},
};
use crate::basics::Language;

/// How many entries an account shows.
const ENTRIES_SHOWN: usize = 3;

/// The usable entries of a list, in the order given.
#[derive(Debug)]
pub struct ListFile {
    /// Each entry and then its correction, with nothing between. One string, since a list may hold
    /// millions.
    letters: String,
    /// The lengths of those two, for each entry.
    lengths: Vec<[u16; 2]>,
    /// The text of a list to practise, whose capitals matter. Other lists may be too large to keep.
    pub source: String,
    pub language: Language,
    layout: Layout,
    preamble: RowCount,
    comments: RowCount,
    unusable: RowCount,
    not_misspelled: RowCount,
    reversed: RowCount,
    /// The entries that lost a mark.
    folded: RowCount,
}

/// How often something was met, and the first row that had it.
#[derive(Debug, Default)]
struct RowCount {
    count: usize,
    line: usize,
    text: String,
}

impl RowCount {
    fn add(&mut self, row: Row) {
        if self.count == 0 {
            (self.line, self.text) = (row.line, quote(row.text));
        }
        self.count += 1;
    }

    fn describe(&self, one: &str, many: &str) -> Option<String> {
        let Self { count, line, text } = self;
        match count {
            0 => None,
            1 => Some(format!("1 {one}, on line {line} (“{text}”)")),
            _ => Some(format!("{count} {many}, the first on line {line} (“{text}”)")),
        }
    }

    fn refusal(&self, problem: Problem, kind: ListKind) -> ListError {
        ListError::Unclear { problem, line: self.line, text: self.text.clone(), kind }
    }
}

impl ListFile {
    pub fn read(path: &Path, kind: ListKind, language: Language) -> Result<Self, ListError> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        let mut bytes = Vec::with_capacity(size.min(MAX_BYTES) as usize + 1);
        // A pipe has no size to ask for, so the read is bounded too.
        if size > MAX_BYTES || file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES
        {
            return Err(ListError::TooLarge);
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed || text.contains('\0') {
            return Err(ListError::NotText);
        }
        Self::parse(&text, kind, language)
    }

    pub fn parse(text: &str, kind: ListKind, language: Language) -> Result<Self, ListError> {
        let refusal =
            |problem, line, text| ListError::Unclear { problem, line, text: quote(text), kind };
        let layout =
            Layout::decide(&rows::sample(text), kind, language).map_err(|(problem, example)| {
                let line =
                    rows(text).find(|row| row.text.starts_with(example)).map_or(1, |row| row.line);
                refusal(problem, line, example)
            })?;
        let has_a_to_z = ('a'..='z').all(|letter| Alphabet::of(language).rank(letter).is_some());
        let takes_bare_rows = layout.takes_bare_rows() && has_a_to_z;
        let mut list = Self {
            letters: String::with_capacity(text.len()),
            lengths: Vec::with_capacity(text.len() / 8),
            source: if kind == ListKind::Practice { text.to_owned() } else { String::new() },
            layout,
            preamble: RowCount::default(),
            comments: RowCount::default(),
            unusable: RowCount::default(),
            not_misspelled: RowCount::default(),
            reversed: RowCount::default(),
            folded: RowCount::default(),
            language,
        };
        let (mut headings, mut group) = (None, None);
        for row in rows(text) {
            let is_preamble = list.preamble.count < list.layout.preamble;
            // Nearly every row is bare, and taking it as it stands is several times faster.
            if row.is_bare && takes_bare_rows && !is_preamble && row.text.len() <= MAX_LETTERS {
                list.push(row.text, "");
            } else if row.is_comment() {
                list.comments.add(row);
            } else if is_preamble || headings == Some(row.text) {
                headings = list.layout.has_headings.then_some(row.text);
                list.preamble.add(row);
            } else if list.layout.is_grouped && row.text.starts_with('$') {
                group = Some(row.text[1..].trim());
            } else if list.layout.is_crowded(row.text) {
                return Err(refusal(Problem::Crowded, row.line, row.text));
            } else {
                list.add(row, group);
            }
        }
        list.letters.make_ascii_lowercase();
        list.checked(kind)
    }

    fn add(&mut self, row: Row, group: Option<&str>) {
        for entry in self.layout.read(row.text, group) {
            match entry.and_then(|pair| self.fold(pair, row)) {
                Ok((written, None)) => self.push(&written, ""),
                Ok((written, Some(correction))) => {
                    if kind::is_reversed(&written, &correction, self.language) {
                        self.reversed.add(row);
                    }
                    self.push(&written, &correction);
                }
                Err(Fault::NotAWord(_)) => self.unusable.add(row),
                Err(Fault::NotMisspelled | Fault::Reversed) => self.not_misspelled.add(row),
            }
        }
    }

    /// Only a list to practise keeps its accents.
    fn fold(&mut self, (written, correction): Pair, row: Row) -> Result<Pair, Fault> {
        let kind = self.layout.splitter.kind;
        if kind == ListKind::Practice {
            return Ok((written, correction));
        }
        let fold = |text: &str| Word::parse_letters(text, self.language).map(|word| word.lower());
        let folded = (fold(&written)?, correction.and_then(|correction| fold(&correction).ok()));
        if folded.0 != written {
            self.folded.add(row);
        }
        layout::checked(folded, kind, self.language)
    }

    fn push(&mut self, written: &str, correction: &str) {
        self.letters.push_str(written);
        self.letters.push_str(correction);
        self.lengths.push([written.len() as u16, correction.len() as u16]);
    }

    fn checked(self, kind: ListKind) -> Result<Self, ListError> {
        let (usable, unusable) = (self.lengths.len(), self.unusable.count);
        if unusable > usable {
            let problem = Problem::MostlyUnusable { unusable, entries: usable + unusable };
            Err(self.unusable.refusal(problem, kind))
        } else if self.reversed.count * 2 > usable {
            Err(self.reversed.refusal(Problem::Reversed, kind))
        } else if usable > 0 {
            Ok(self)
        } else if self.not_misspelled.count > 0 {
            Err(self.not_misspelled.refusal(Problem::NoMisspellings, kind))
        } else {
            Err(ListError::Empty)
        }
    }

    /// Of all its entries.
    pub fn bytes(&self) -> usize {
        self.letters.len()
    }

    /// Each entry in lower case, with its correction.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let mut rest = self.letters.as_str();
        self.lengths.iter().map(move |lengths| {
            let [written, correction] = lengths.map(|length| {
                let taken;
                (taken, rest) = rest.split_at(length.into());
                taken
            });
            (written, Some(correction).filter(|correction| !correction.is_empty()))
        })
    }

    /// One line on how the list was read: which columns, the first entries, and what was skipped.
    pub fn account(&self) -> String {
        let Layout { entries, correction, is_grouped, .. } = &self.layout;
        let mut columns = format!("column {}", entries[0] + 1);
        if entries.len() > 1 {
            columns += " onwards";
        }
        if *is_grouped {
            columns += ", with corrections from the $ lines";
        } else if let Some(column) = correction
            && self.entries().any(|(_, correction)| correction.is_some())
        {
            columns += &format!(", with corrections from column {}", column + 1);
        }
        let shown = |entry| quote(entry).chars().map(capital).collect::<String>();
        let first = self.entries().take(ENTRIES_SHOWN).map(|entry| match entry {
            (written, Some(correction)) => format!("{} for {}", shown(written), shown(correction)),
            (written, None) => shown(written),
        });
        let first = first.collect::<Vec<_>>().join(", ");
        let more = if self.lengths.len() > ENTRIES_SHOWN { ", …" } else { "" };
        let skipped = [
            self.preamble.describe("title or heading", "titles or headings"),
            self.comments.describe("comment", "comments"),
        ];
        let notes = skipped.into_iter().flatten().map(|skipped| format!("skipped {skipped}"));
        let notes = notes.chain(self.warning()).collect::<Vec<_>>().join("; ");
        let notes = if notes.is_empty() { "skipped nothing" } else { &notes };
        format!("read {columns}: {first}{more}; {notes}")
    }

    /// The part of the account that the list's owner should act on, if there is one.
    pub fn warning(&self) -> Option<String> {
        let letters = format!("of 1 to {MAX_LETTERS} letters");
        let skipped = [
            self.unusable.describe(
                &format!("entry that is not a word {letters}"),
                &format!("entries that are not words {letters}"),
            ),
            self.not_misspelled
                .describe("entry with no misspelling", "entries with no misspelling"),
        ];
        let reversed =
            self.reversed.describe("pair that looks reversed", "pairs that look reversed");
        let warnings = skipped.into_iter().flatten().map(|skipped| format!("skipped {skipped}"));
        let warnings = warnings
            .chain(reversed.map(|pairs| format!("kept {pairs}")))
            .chain(self.layout.doubt.clone())
            .chain(self.other_language());
        warnings.reduce(|all, next| format!("{all}; {next}"))
    }

    /// English has a café here and there, but not in one word of twenty.
    fn other_language(&self) -> Option<String> {
        let are_many = self.folded.count >= 3 && self.folded.count * 20 >= self.lengths.len();
        let folded = self
            .folded
            .describe("word", "words")
            .filter(|_| are_many && self.language.is_english())?;
        Some(format!(
            "took accents or other marks off {folded}, so if the list is not English, name its language with --language"
        ))
    }
}
