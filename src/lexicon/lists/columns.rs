//! Chooses a list's columns: as its owner says, else by a heading, else as the only reading that fits.

use std::cmp::Ordering;

use super::{
    entry::{Fault, ListKind, Reader, are_alike, is_known},
    error::ListError,
    quote::quote,
    rows::{MAX_CELLS, Row, pieces},
    vocabulary::{Role, has_letters, is_definition, is_label, is_same, is_word_heading, role},
};

/// How far along a row a column is looked for, where no heading names it.
const MAX_COLUMNS: usize = 12;
const CELLS_SHOWN: usize = 3;

/// Counted from 0.
#[derive(Debug, Default)]
pub struct Columns {
    /// The words that are spelled right.
    pub right: Option<usize>,
    pub wrong: Vec<usize>,
    /// Whether an arrow in a row leads from a misspelling to its correction.
    has_arrows: bool,
    /// Whether it is no table, so that a second word in a row would be lost.
    is_single: bool,
}

/// The rows that decide, and the headings above them.
struct Sample<'a> {
    names: Option<&'a Row<'a>>,
    rows: Vec<&'a Row<'a>>,
    reader: Reader<'a>,
}

/// The column of the right spellings, and those of the misspellings.
type Choice = Result<(Option<usize>, Vec<usize>), ListError>;

impl Sample<'_> {
    fn choose(&self, given: Option<&str>) -> Choice {
        let Reader { kind, language, .. } = self.reader;
        let [words, right, wrong] = [Role::Word, Role::Right, Role::Wrong]
            .map(|wanted| self.headed(|name| role(name, language) == Some(wanted)));
        let exact = self.headed(|name| is_word_heading(name, language));
        let word = exact.first().or(words.first().filter(|_| words.len() == 1)).copied();
        let (right, has_pairs) = (right.first().copied(), kind != ListKind::Words);
        let named = match (given, word.zip(right), word.or(right)) {
            (Some(name), ..) => Some(self.find(name)?),
            (.., Some(_)) if has_pairs && !wrong.is_empty() => return Ok((right.or(word), wrong)),
            (_, Some((word, _)), _) if has_pairs => return Ok((right, vec![word])),
            (.., named) => {
                wrong.first().copied().filter(|_| kind == ListKind::Misspellings).or(named)
            }
        };
        // A heading over no column at all is part of a title.
        let named = named.filter(|&at| self.rows.iter().any(|row| row.cells().count() > at));
        let fitting = named.map_or_else(|| self.fitting(), |at| vec![at]);
        match fitting[..] {
            _ if kind == ListKind::Misspellings => self.pair(&fitting, named.is_some()),
            [_, _, ..] => Err(self.refusal(&fitting, false)),
            _ => Ok((fitting.first().copied().or(Some(0)), Vec::new())),
        }
    }

    fn headed(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let names = self.names.into_iter().flat_map(Row::cells).enumerate();
        names.filter_map(|(at, name)| is_wanted(name).then_some(at)).collect()
    }

    /// By its number or its heading.
    fn find(&self, name: &str) -> Result<usize, ListError> {
        let number = name.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let at = number.or(self.headed(|cell| is_same(name, cell)).pop());
        let is_used = |&at: &usize| self.rows.iter().any(|row| has_letters(row.cell(at)));
        at.filter(is_used).ok_or_else(|| ListError::NoSuchColumn(quote(name)))
    }

    /// The columns of words or, if there are none, of any text.
    fn fitting(&self) -> Vec<usize> {
        let cells = |at: usize| self.rows.iter().map(move |row| row.cell(at));
        let has_words = |&at: &usize| {
            // The first column may hold long phrases, such as "law of gravity".
            let is_aside = |cell: &str| match at {
                0 => is_definition(cell) && cell.split(' ').take(1).all(is_label),
                _ => is_definition(cell) || is_label(cell),
            };
            most(cells(at), |cell| self.reader.entry(cell).is_ok() && !is_aside(cell))
                && (self.rows.len() < 3 || cells(at).any(|cell| cell != self.rows[0].cell(at)))
        };
        let texts = Vec::from_iter((0..MAX_COLUMNS).filter(|&at| most(cells(at), has_letters)));
        Some(Vec::from_iter(texts.iter().copied().filter(has_words)))
            .filter(|it| !it.is_empty())
            .unwrap_or(texts)
    }

    /// A misspelling's correction resembles it, and is the one that the dictionary knows.
    fn pair(&self, fitting: &[usize], is_named: bool) -> Choice {
        let whole = |[a, b]: [usize; 2]| {
            let pairs = self.rows.iter().map(move |row| [row.cell(a), row.cell(b)]);
            pairs.filter(move |pair| a != b && pair.iter().copied().all(has_letters))
        };
        let mut pairs = fitting.iter().flat_map(|&a| (0..MAX_COLUMNS).map(move |b| [a, b]));
        let Some([a, b]) =
            pairs.find(|&pair| most(whole(pair), |[one, other]| are_alike(one, other)))
        else {
            let only = vec![fitting.first().copied().unwrap_or_default()];
            return if fitting.len() > 1 {
                Err(self.refusal(fitting, true))
            } else {
                Ok((None, only))
            };
        };
        let known = |side: usize| {
            whole([a, b]).filter(|pair| is_known(pair[side], self.reader.language)).count()
        };
        let (right, wrong) = match known(0).cmp(&known(1)) {
            Ordering::Equal if !is_named => return Err(self.refusal(&[a, b], false)),
            Ordering::Greater if !is_named => (a, b),
            _ => (b, a),
        };
        // A correction that comes first may have several misspellings.
        let last = if right < wrong && !is_named { MAX_CELLS } else { wrong };
        Ok((Some(right), (wrong..=last).collect()))
    }

    fn refusal(&self, columns: &[usize], are_unalike: bool) -> ListError {
        let shown = |&at: &usize| {
            let cells = self.names.iter().chain(&self.rows).map(|row| row.cell(at));
            (at + 1, quote(&Vec::from_iter(cells.take(CELLS_SHOWN)).join(", ")))
        };
        ListError::Columns { candidates: columns.iter().map(shown).collect(), are_unalike }
    }
}

impl Columns {
    pub(super) fn choose(
        names: Option<&Row>,
        rows: &[Row],
        reader: Reader,
    ) -> Result<Self, ListError> {
        let with_arrows = rows.iter().filter(|row| row.has_arrow && reader.kind != ListKind::Words);
        let has_arrows = most(with_arrows, |row| are_alike(row.cell(0), row.cell(1)));
        let rows = Vec::from_iter(rows.iter().filter(|row| !(has_arrows && row.has_arrow)));
        let is_single = names.is_none() && !most(rows.iter(), |row| row.filled() > 1);
        let (right, wrong) =
            Sample { names, rows, reader }.choose(reader.column.filter(|_| !is_single))?;
        Ok(Self { right, wrong, has_arrows, is_single })
    }

    /// Each entry of a row, with its correction after a tab if it is a misspelling.
    pub(super) fn read(&self, row: &Row, reader: Reader) -> Vec<Result<String, Fault>> {
        if self.has_arrows && row.has_arrow {
            return vec![reader.pair(row.cell(0), row.cell(1))];
        }
        let right = self.right.map_or("", |column| row.cell(column));
        let is_used = |at: usize| self.right == Some(at) || self.wrong.contains(&at);
        let is_lost = |(at, cell): (usize, &str)| {
            !is_used(at) && has_letters(cell) && !is_label(cell) && !is_definition(cell)
        };
        if self.is_single && row.cells().enumerate().any(is_lost) {
            return vec![Err(Fault::Several)];
        }
        let cells = row.cells().enumerate().filter(|(at, _)| self.wrong.contains(at));
        let mut wrong = cells.flat_map(|(_, cell)| pieces(cell, None)).filter(|it| has_letters(it));
        let first = match wrong.next() {
            Some(first) => reader.pair(
                first.trim_start_matches("not "),
                if is_label(right) && !are_alike(right, &first) { "" } else { right },
            ),
            None if reader.kind == ListKind::Misspellings => Err(Fault::NotMisspelled),
            None => reader.word(right),
        };
        // Further cells may be notes.
        let others = wrong.filter(|other| are_alike(other, right));
        [first].into_iter().chain(others.map(|other| reader.pair(&other, right))).collect()
    }
}

/// Whether it holds for more than half.
fn most<T>(items: impl Iterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    items.map(|item| if holds(item) { 1 } else { -1 }).sum::<i64>() > 0
}
