//! Decides once for a file which column is which, and reads its rows by that decision.

use std::collections::HashSet;

use super::{
    cells::{ARROWS, Separators, Splitter, empty_cells_before_text, has_letters, trim},
    error::{Fault, Problem},
    kind::{ListKind, are_alike, corrects, is_known, is_reversed},
    preamble::{Headings, MANY_WORDS, count_titles},
    rows::DELIMITERS,
    vocabulary::{Role, is_label, is_verdict},
};
use crate::{basics::Language, lexicon::NotAWord};

/// A line of this many words is suspect, though it may be a word and its synonyms.
const SEVERAL_WORDS: usize = 3;
/// How far along a row a column is looked for, where no heading names it.
const MAX_COLUMNS: usize = 8;
/// How many misspellings one row may give for its correction.
const MAX_MISSPELLINGS: usize = 1000;

/// An entry, and its correction.
pub type Pair = (String, Option<String>);

/// A problem, and a row that shows it.
type Refusal<'a> = (Problem, &'a str);

#[derive(Debug)]
pub struct Layout {
    pub splitter: Splitter,
    /// How many rows at the top are titles or headings.
    pub preamble: usize,
    pub has_headings: bool,
    /// The columns of the entries. Only misspellings have more than one.
    pub entries: Vec<usize>,
    pub correction: Option<usize>,
    /// Whether a `$word` row gives the correction of the rows under it.
    pub is_grouped: bool,
    /// Why this reading may not be the one that was meant.
    pub doubt: Option<String>,
    /// How many empty cells come before a misspelling, if most rows have a correction.
    margin: Option<usize>,
}

impl Layout {
    pub fn decide<'a>(
        sample: &[&'a str],
        kind: ListKind,
        language: Language,
    ) -> Result<Self, Refusal<'a>> {
        let splitter = Splitter::choose(sample, kind, language);
        let headings = Headings::find(sample, splitter);
        let preamble = match &headings {
            Some(headings) => headings.index + 1,
            None => count_titles(sample, splitter),
        };
        let body = &sample[preamble..];
        let mut layout = Self {
            splitter,
            preamble,
            has_headings: headings.is_some(),
            entries: vec![0],
            correction: None,
            is_grouped: false,
            doubt: None,
            margin: None,
        };
        if let Some(headings) = headings {
            layout.follow_headings(&headings, body)?;
        } else if let [first, second, ..] = body
            && opens_group(first, second, kind)
        {
            if kind == ListKind::Words {
                return Err((Problem::NotWords, first));
            }
            layout.is_grouped = true;
        } else {
            layout.follow_contents(body)?;
        }
        let is_real = |row: &[&str]| is_known(cell(row, layout.entries[0]), language);
        if kind == ListKind::Misspellings && Grid::of(body, layout.splitter).most(is_real) {
            layout.doubt = Some("most of the misspellings are real words".to_owned());
        }
        Ok(layout)
    }

    fn follow_headings<'a>(
        &mut self,
        headings: &Headings,
        body: &[&'a str],
    ) -> Result<(), Refusal<'a>> {
        let [word, right, wrong] =
            [Role::Word, Role::Right, Role::Wrong].map(|role| headings.with_role(role));
        let (word, right) = (word.first().copied(), right.first().copied());
        if self.splitter.kind == ListKind::Words || wrong.is_empty() {
            self.entries = vec![word.or(right).or(wrong.first().copied()).unwrap_or_default()];
            self.correction = word.and(right).filter(|_| self.splitter.kind != ListKind::Words);
        } else {
            (self.entries, self.correction) = (wrong, right.or(word));
        }

        let kind = self.splitter.kind;
        let as_table = Splitter { table: headings.delimiter, ..self.splitter };
        let [tabled, split] = [as_table, self.splitter].map(|splitter| Grid::of(body, splitter));
        let named = [Some(self.entries[0]), self.correction];
        let has_verdicts = |column| tabled.most(|row| is_verdict(cell(row, column)));
        if kind != ListKind::Words && named.into_iter().flatten().any(has_verdicts) {
            return Err((Problem::Verdicts, body[0]));
        }
        let leading = self.entries[0].min(self.correction.unwrap_or(usize::MAX));
        let fits = |grid: &Grid| grid.holds_entries(leading) && grid.holds_entries(self.entries[0]);
        let is_table = headings.delimiter.is_some_and(|it| body.iter().any(|row| row.contains(it)));
        if fits(&tabled) || is_table && !fits(&split) {
            self.splitter = as_table;
        } else if !fits(&split) {
            // They were a title, such as "Week 3 words".
            (self.has_headings, self.correction) = (false, None);
            return self.follow_contents(body);
        } else if self.correction == Some(0) {
            // They were typed above rows that are separated in some other way.
            self.entries = (1..MAX_MISSPELLINGS).collect();
        }
        if kind == ListKind::Misspellings && self.correction.is_none() {
            let (grid, wrong) = (Grid::of(body, self.splitter), self.entries[0]);
            self.correction = (0..MAX_COLUMNS).find(|&at| at != wrong && grid.is_paired(wrong, at));
        }
        Ok(())
    }

    fn follow_contents<'a>(&mut self, body: &[&'a str]) -> Result<(), Refusal<'a>> {
        let Splitter { kind, language, separators, .. } = self.splitter;
        let grid = Grid::of(body, self.splitter);
        let example = |shows: &dyn Fn(&[&str]) -> bool| {
            body[grid.rows.iter().position(|row| shows(row)).unwrap_or_default()]
        };
        let first = grid.first_column();
        let pairs = (first..MAX_COLUMNS).flat_map(|a| (a + 1..MAX_COLUMNS).map(move |b| (a, b)));
        let is_plain_words = kind == ListKind::Words && separators == Separators::Delimiters;
        let pair = pairs.filter(|_| !is_plain_words).find(|&(a, b)| grid.is_paired(a, b));
        let (a, b) = pair.filter(|_| kind != ListKind::Words).unwrap_or((first, first + 1));
        let [forward, backward] = [(a, b), (b, a)].map(|(wrong, right)| {
            grid.count(|row| match kind {
                ListKind::Misspellings => is_reversed(cell(row, right), cell(row, wrong), language),
                _ => !is_plain_words && corrects(cell(row, right), cell(row, wrong), language),
            })
        });
        let has_arrows = body.iter().any(|row| has_arrow(row));
        // MUSIC after MÚSICA is its translation, though it would pass for a misspelling.
        let is_translated = kind == ListKind::Practice
            && !language.is_english()
            && grid.most(|row| is_known(cell(row, b), Language::ENGLISH));
        let is_backward = backward > forward && backward * 3 >= body.len() && !is_translated;

        let is_crowded = |row: &[&str]| self.words_in_a_row(row, a) >= SEVERAL_WORDS;
        if (kind == ListKind::Words || pair.is_none() && !has_arrows) && grid.most(is_crowded) {
            return Err((Problem::Crowded, example(&is_crowded)));
        }
        self.entries = vec![a];
        if kind == ListKind::Words {
            if forward * 2 > body.len() {
                return Err((
                    Problem::NotWords,
                    example(&|row| corrects(cell(row, b), cell(row, a), language)),
                ));
            }
            let is_rival =
                |&at: &usize| grid.holds_entries(at) && grid.variety(at) >= 2 * grid.variety(a);
            self.doubt = (b..MAX_COLUMNS).find(is_rival).map(|column| {
                format!("the words repeat, so if column {} is meant, head it “word”", column + 1)
            });
        } else if !has_arrows && is_backward {
            (self.entries, self.correction) = ((b..b + MAX_MISSPELLINGS).collect(), Some(a));
        } else {
            let has_two = |row: &[&str]| kind.accepts(cell(row, b)) && !is_label(cell(row, b));
            let is_unordered =
                separators == Separators::Spaces && !has_arrows && forward <= backward;
            if kind == ListKind::Misspellings && is_unordered && grid.most(has_two) {
                return Err((Problem::UnknownOrder, example(&has_two)));
            }
            self.correction = Some(b);
            let whole = body.iter().zip(&grid.rows).filter(|(_, row)| has_two(row));
            let margin = whole.map(|(row, _)| empty_cells_before_text(row)).min();
            self.margin = margin.filter(|_| grid.count(has_two) * 3 >= body.len());
        }
        Ok(())
    }

    /// Whether a row of letters alone is an entry as it stands.
    pub fn takes_bare_rows(&self) -> bool {
        self.entries[0] == 0 && !self.is_grouped
    }

    /// Whether this row is a whole list run together.
    pub fn is_crowded(&self, row: &str) -> bool {
        // No shorter row can be, and this spares most rows from being split twice.
        row.len() >= 2 * MANY_WORDS - 1
            && !self.has_headings
            && self.entries.len() == 1
            && self.words_in_a_row(&self.splitter.cells(row), self.entries[0]) >= MANY_WORDS
    }

    /// How many words stand side by side from column `from`. A definition does not count, since it
    /// is one cell with spaces in it, but the numbers of a list printed in columns do not end a run.
    fn words_in_a_row(&self, row: &[&str], from: usize) -> usize {
        let is_word = |cell: &&str| self.splitter.kind.accepts(cell);
        let spaced = cell(row, from).split_whitespace().filter(is_word).count();
        let rest = row.iter().copied().skip(from);
        let separated = rest.take_while(is_word).filter(|cell| !is_label(cell)).count();
        let is_number = |cell: &str| cell.ends_with(['.', ')']) && !has_letters(cell);
        let numbered =
            row.windows(2).filter(|pair| is_number(pair[0]) && is_word(&pair[1])).count();
        spaced.max(separated).max(if numbered > 1 { SEVERAL_WORDS } else { 0 })
    }

    /// What a row gives. `group` is the latest `$word` above it.
    pub fn read(&self, text: &str, group: Option<&str>) -> Vec<Result<Pair, Fault>> {
        let Splitter { kind, language, .. } = self.splitter;
        let row = self.splitter.cells(text);
        let right = group.or(self.correction.and_then(|at| pieces(cell(&row, at)).next()));
        let mut written =
            self.entries.iter().flat_map(|&at| row.get(at)).flat_map(|cell| pieces(cell));
        let Some(first) = written.next() else {
            return vec![match (kind, right) {
                (ListKind::Practice, Some(right)) => self.pair(right, None),
                (_, Some(_)) => Err(Fault::NotMisspelled),
                (_, None) => Err(NotAWord::Empty.into()),
            }];
        };
        let is_stated = self.has_headings || self.is_grouped || self.entries.len() > 1;
        let right = right.filter(|right| match kind {
            ListKind::Practice => is_stated || has_arrow(text) || corrects(right, first, language),
            _ => !is_label(right) || are_alike(right, first),
        });
        if kind == ListKind::Misspellings && self.has_lost_its_misspelling(text, first, right) {
            return vec![Err(Fault::NotMisspelled)];
        }
        // Further cells may be notes, unless a heading or a colon has announced misspellings.
        let is_announced =
            self.splitter.table.is_some() || self.splitter.separators == Separators::Spaces;
        let others = written.filter(|other| {
            right.is_some_and(|right| are_alike(right, other) || is_announced && has_letters(other))
        });
        [first].into_iter().chain(others).map(|written| self.pair(written, right)).collect()
    }

    /// Whether `first` is a correction that has moved up into the place of an empty cell.
    fn has_lost_its_misspelling(&self, text: &str, first: &str, right: Option<&str>) -> bool {
        self.splitter.table.is_none()
            && self.entries.len() == 1
            && empty_cells_before_text(text) > self.margin.unwrap_or_default()
            && (is_known(first, self.splitter.language)
                || self.margin.is_some() && !right.is_some_and(has_letters))
    }

    fn pair(&self, written: &str, right: Option<&str>) -> Result<Pair, Fault> {
        let Splitter { kind, language, .. } = self.splitter;
        let correction = right.and_then(|right| kind.entry(right).ok());
        checked((kind.entry(written)?, correction), kind, language)
    }
}

/// Without its accents and capitals, a misspelling may be the same as its correction.
pub fn checked(
    (written, correction): Pair,
    kind: ListKind,
    language: Language,
) -> Result<Pair, Fault> {
    match (kind, correction) {
        (ListKind::Misspellings, Some(same)) if same == written => Err(Fault::NotMisspelled),
        (_, Some(same)) if same == written => Ok((written, None)),
        (ListKind::Practice, Some(right)) if is_reversed(&written, &right, language) => {
            Err(Fault::Reversed)
        }
        (_, correction) => Ok((written, correction)),
    }
}

fn opens_group(first: &str, second: &str, kind: ListKind) -> bool {
    let word = first.strip_prefix('$').filter(|word| has_letters(word));
    word.is_some_and(|word| kind == ListKind::Misspellings || are_alike(word, second))
}

fn has_arrow(row: &str) -> bool {
    ARROWS.iter().any(|arrow| row.contains(arrow))
}

fn cell<'a>(row: &[&'a str], column: usize) -> &'a str {
    row.get(column).copied().unwrap_or_default()
}

/// A table's cell may hold several words, as in `planet,"plannet, planit"`.
fn pieces(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(DELIMITERS).map(trim).filter(|piece| !piece.is_empty())
}

/// The sample's cells, and what its columns hold.
struct Grid<'a> {
    rows: Vec<Vec<&'a str>>,
    language: Language,
    kind: ListKind,
}

impl<'a> Grid<'a> {
    fn of(body: &[&'a str], splitter: Splitter) -> Self {
        Self {
            rows: body.iter().map(|row| splitter.cells(row)).collect(),
            kind: splitter.kind,
            language: splitter.language,
        }
    }

    fn count(&self, holds: impl Fn(&[&str]) -> bool) -> usize {
        self.rows.iter().filter(|row| holds(row)).count()
    }

    fn most(&self, holds: impl Fn(&[&str]) -> bool) -> bool {
        self.count(holds) * 2 > self.rows.len()
    }

    fn holds_entries(&self, column: usize) -> bool {
        self.most(|row| pieces(cell(row, column)).next().is_some_and(|it| self.kind.accepts(it)))
            && (column == 0 || !self.most(|row| is_label(cell(row, column))))
    }

    fn variety(&self, column: usize) -> usize {
        self.rows.iter().map(|row| cell(row, column)).collect::<HashSet<_>>().len()
    }

    fn is_paired(&self, a: usize, b: usize) -> bool {
        self.most(|row| {
            let (a, b) = (cell(row, a), cell(row, b));
            are_alike(a, b) && (is_known(a, self.language) || is_known(b, self.language))
        })
    }

    /// The first column of entries, if all before it are numbers, definitions or one value repeated.
    fn first_column(&self) -> usize {
        let is_aside = |cell: &str| match cell.split_whitespace().count() {
            1 => !has_letters(cell) || cell.contains(char::is_numeric),
            words => words >= SEVERAL_WORDS,
        };
        let is_passed_over = |&column: &usize| {
            self.most(|row| is_aside(cell(row, column)))
                || self.rows.len() >= 3 && self.variety(column) == 1
        };
        let first = (0..MAX_COLUMNS).find(|column| !is_passed_over(column));
        let is_usable = |&column: &usize| self.most(|row| self.kind.accepts(cell(row, column)));
        let past_numbers =
            || (0..MAX_COLUMNS).find(|&at| self.most(|row| has_letters(cell(row, at))));
        first.filter(is_usable).or_else(past_numbers).unwrap_or_default()
    }
}
