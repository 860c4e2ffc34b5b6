//! Chooses a list's columns: as its owner says, else by a heading, else as the only reading that fits.

use std::collections::HashSet;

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

impl Columns {
    pub(super) fn choose(
        names: Option<&Row>,
        rows: &[Row],
        reader: Reader,
    ) -> Result<Self, ListError> {
        let Reader { kind, language, column } = reader;
        let is_alike = |row: &Row, [a, b]: [usize; 2]| are_alike(row.cell(a), row.cell(b));
        let has_arrows = kind != ListKind::Words
            && most(rows.iter().filter(|row| row.has_arrow), |row| is_alike(row, [0, 1]));
        let rows = Vec::from_iter(rows.iter().filter(|row| !(has_arrows && row.has_arrow)));
        let mostly =
            |at: usize, is: &dyn Fn(&str) -> bool| most(rows.iter(), |row| is(row.cell(at)));
        let is_single = names.is_none() && !most(rows.iter(), |row| row.filled() > 1);

        let given = column.filter(|_| !is_single).map(|name| {
            let number = name.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let at = number.or_else(|| names?.cells().position(|cell| is_same(name, cell)));
            at.filter(|&at| rows.iter().any(|row| has_letters(row.cell(at))))
                .ok_or_else(|| ListError::NoSuchColumn(quote(name)))
        });
        let headed = |is: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let names = names.into_iter().flat_map(Row::cells).enumerate();
            names.filter_map(|(at, name)| is(name).then_some(at)).collect()
        };
        let [word, right, wrong] = [Role::Word, Role::Right, Role::Wrong]
            .map(|wanted| headed(&|name| role(name, language) == Some(wanted)));
        let exact = headed(&|name| is_word_heading(name, language));
        let word = if exact.is_empty() { word } else { exact };
        let columns = |right, wrong| Ok(Self { right, wrong, has_arrows, is_single });
        let named = match (given.transpose()?, &word[..], right.first().copied(), &wrong[..]) {
            (Some(given), ..) => Some(given),
            (_, word, right, [_, ..])
                if kind != ListKind::Words && right.or(word.first().copied()).is_some() =>
            {
                return columns(right.or(word.first().copied()), wrong);
            }
            (_, &[word], Some(right), _) if kind != ListKind::Words => {
                return columns(Some(right), vec![word]);
            }
            (.., &[wrong, ..]) if kind == ListKind::Misspellings => Some(wrong),
            (_, &[only], ..) | (_, [], Some(only), _) => Some(only),
            _ => None,
        };

        let is_word = |at: usize, cell: &str| {
            // The first column may hold long phrases, such as "law of gravity".
            let is_aside = match at {
                0 => is_definition(cell) && cell.split(' ').take(1).all(is_label),
                _ => is_definition(cell) || is_label(cell),
            };
            kind.entry(cell, language).is_ok() && !is_aside
        };
        let varies = |at: usize| {
            rows.len() < 3 || rows.iter().map(|row| row.cell(at)).collect::<HashSet<_>>().len() > 1
        };
        let mut fitting =
            Vec::from_iter(named.filter(|&at| rows.iter().any(|row| row.cells().count() > at)));
        for fits in [
            &(|at| mostly(at, &|cell| is_word(at, cell)) && varies(at)) as &dyn Fn(usize) -> bool,
            &|at| mostly(at, &has_letters),
        ] {
            if fitting.is_empty() {
                fitting.extend((0..MAX_COLUMNS).filter(|&at| fits(at)));
            }
        }
        let refusal = |are_unalike| {
            let shown = |at: usize| {
                let cells = names.into_iter().chain(rows.iter().copied()).map(|row| row.cell(at));
                quote(&cells.take(CELLS_SHOWN).collect::<Vec<_>>().join(", "))
            };
            let candidates = fitting.iter().map(|&at| (at + 1, shown(at))).collect();
            Err(ListError::Columns { candidates, are_unalike })
        };
        if kind != ListKind::Misspellings {
            return if fitting.len() > 1 {
                refusal(false)
            } else {
                columns(fitting.first().copied().or(Some(0)), Vec::new())
            };
        }

        // A misspelling's correction resembles it, and is the one that the dictionary knows.
        let are_paired = |pair: &[usize; 2]| {
            let whole = rows.iter().filter(|row| pair.iter().all(|&at| has_letters(row.cell(at))));
            pair[0] != pair[1] && most(whole, |row| is_alike(row, *pair))
        };
        let mut pairs = fitting.iter().flat_map(|&a| (0..MAX_COLUMNS).map(move |b| [a, b]));
        let known = |at: usize| {
            rows.iter().filter(|row| row.filled() > 1 && is_known(row.cell(at), language)).count()
        };
        match pairs
            .find(are_paired)
            .map(|[a, b]| if named.is_some() { [a, b] } else { [a.min(b), a.max(b)] })
        {
            None if fitting.len() > 1 => refusal(true),
            None => columns(None, vec![fitting.first().copied().unwrap_or_default()]),
            Some([a, b]) if named.is_some() => columns(Some(b), vec![a]),
            Some([a, b]) if known(a) > known(b) => columns(Some(a), (b..MAX_CELLS).collect()),
            Some([a, b]) if known(b) > known(a) => columns(Some(b), vec![a]),
            Some(_) => refusal(false),
        }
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
