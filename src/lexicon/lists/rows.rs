//! Cuts a list into rows and cells, at the separator that comes first in most of its lines.

use std::cmp::Reverse;

use super::{entry::ListKind, vocabulary::is_label};

/// How many rows at the top decide how a list is read.
pub const SAMPLE_ROWS: usize = 1000;
pub const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// Each leads from a misspelling to its correction.
pub const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "="];
const MARKS: [&str; 7] = [":", "  ", " - ", " – ", "—", " (", "*"];
pub const BULLETS: [char; 12] = ['•', '◦', '▪', '●', '·', '‣', '✓', '☐', '\u{f0b7}', '*', '–', '—'];
pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// What lies further along a row is not looked at.
pub const MAX_CELLS: usize = 200;
const MAX_ROW_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Marks,
    Spaces,
    Delimiter(char),
}

pub struct Row<'a> {
    pub text: &'a str,
    /// Empty if the text is ASCII letters and nothing else, and so is the only cell.
    cells: Vec<String>,
    /// Whether its second cell is said to correct its first.
    pub has_arrow: bool,
}

impl Row<'_> {
    pub fn is_bare(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.is_bare().then_some(self.text).into_iter().chain(self.cells.iter().map(String::as_str))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    pub fn is_comment(&self) -> bool {
        is_comment(self.text)
    }
}

/// Every row but blank ones and rules. The error is a row whose quote swallows those below it.
pub fn split(
    text: &str,
    kind: ListKind,
) -> Box<dyn Iterator<Item = Result<Row<'_>, Row<'_>>> + '_> {
    let separator = choose_separator(text, kind);
    if let Separator::Delimiter(delimiter) = separator {
        return Box::new(records(text, delimiter));
    }
    // In the Birkbeck form, `$planet` is the correction of the lines below it.
    let mut group = None;
    let is_grouped = lines(text).take(10).any(|(line, _)| line.starts_with('$'));
    Box::new(lines(text).filter_map(move |(text, is_bare)| {
        if is_bare && !is_grouped {
            return Some(Ok(Row { text, cells: Vec::new(), has_arrow: false }));
        } else if is_grouped && let Some(word) = text.strip_prefix('$') {
            group = Some(tidy(word));
            return None;
        }
        let mut cells = pieces(text, (separator == Separator::Spaces).then_some(kind));
        cells.splice(1..1, group.map(str::to_owned));
        let has_arrow = group.is_some() || ARROWS.iter().any(|arrow| text.contains(arrow));
        Some(Ok(Row { text, cells, has_arrow }))
    }))
}

/// Each line that says anything, and whether it is bare: ASCII letters and nothing else.
fn lines(mut rest: &str) -> impl Iterator<Item = (&str, bool)> {
    let all = std::iter::from_fn(move || {
        rest = rest.trim_start();
        // Nearly every line of a long list ends where its letters do, and is read only this once.
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let end = rest[letters..].find(['\n', '\r']).map_or(rest.len(), |at| letters + at);
        let line;
        (line, rest) = rest.split_at(end);
        let line = if end == letters { line } else { line.trim_end() };
        (end > 0).then_some((line, line.len() == letters))
    });
    all.filter(|&(line, is_bare)| is_bare || !is_blank(line))
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"-=_:".contains(c) || BULLETS.contains(&c))
}

/// `sep=` is a note to Excel. A `#` before a delimiter heads a column of numbers.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(DELIMITERS))
        || ["//", "% ", ";;; ", "sep=", "* ="].iter().any(|mark| line.starts_with(mark))
}

fn choose_separator(text: &str, kind: ListKind) -> Separator {
    let all = [Separator::Marks, Separator::Spaces].into_iter();
    let all = Vec::from_iter(all.chain(DELIMITERS.map(Separator::Delimiter)));
    let sample =
        Vec::from_iter(lines(text).filter(|(line, _)| !is_comment(line)).take(SAMPLE_ROWS));
    let (rows, mut has, mut leads) = (sample.len(), [0; 6], [0; 6]);
    for (line, _) in sample.into_iter().filter(|(_, is_bare)| !is_bare) {
        let line = without_lead(line);
        let unquoted = line.split('"').step_by(2).collect::<Vec<_>>().join("x");
        let place = |separator| match separator {
            Separator::Marks => find_mark(&unquoted).map(|(at, _)| at),
            Separator::Spaces => find_space(&unquoted, kind),
            Separator::Delimiter(delimiter) => unquoted.find(delimiter),
        };
        let places = Vec::from_iter(all.iter().map(|&separator| place(separator)));
        let first = places.iter().flatten().min().copied();
        for (at, place) in places.into_iter().enumerate().filter(|(_, place)| place.is_some()) {
            has[at] += 1;
            // Nobody types a tab within a cell.
            leads[at] += usize::from(place == first)
                + 2 * usize::from(all[at] == Separator::Delimiter('\t'));
        }
    }
    let common = (0..all.len()).filter(|&at| has[at] > 0 && has[at] * 2 >= rows);
    common.min_by_key(|&at| Reverse(leads[at])).map_or(Separator::Marks, |at| all[at])
}

fn records(text: &str, delimiter: char) -> impl Iterator<Item = Result<Row<'_>, Row<'_>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let text = text.get(start..reader.position().byte() as usize)?.trim();
        let runs_on = |cell: &str| {
            cell.contains(['\n', '\r'])
                && !text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        let cells = record.iter().take(MAX_CELLS).map(|cell| tidy(cell).to_owned()).collect();
        let row = Row { text, cells, has_arrow: false };
        Some(if record.iter().any(runs_on) { Err(row) } else { Ok(row) })
    });
    all.filter(|row| !row.as_ref().is_ok_and(|row| is_blank(row.text)))
}

/// Splits at every mark and delimiter, and at the spaces that set something off in a list of a kind.
pub fn pieces(line: &str, at_spaces: Option<ListKind>) -> Vec<String> {
    let (mut rest, mut cells) =
        (tidy(&line[..line.floor_char_boundary(MAX_ROW_BYTES)]), Vec::new());
    while !rest.is_empty() && cells.len() < MAX_CELLS {
        // Only a misspelling's first space parts it from its correction.
        let kind = at_spaces.map(|kind| if cells.is_empty() { kind } else { ListKind::Quiz });
        let space = kind.and_then(|kind| find_space(rest, kind));
        let others = [space, rest.find(DELIMITERS)].into_iter().flatten().map(|at| (at, 1));
        let (at, length) = find_mark(rest)
            .into_iter()
            .chain(others)
            .min_by_key(|&(at, _)| at)
            .unwrap_or((rest.len(), 0));
        let cell = tidy(rest[..at].trim_end().trim_end_matches(')'));
        cells.extend((!cell.is_empty()).then(|| cell.to_owned()));
        rest = rest[at + length..].trim_start();
    }
    if cells.is_empty() { vec![String::new()] } else { cells }
}

/// Where the first mark is, and its length.
fn find_mark(text: &str) -> Option<(usize, usize)> {
    // Hunspell's flags follow a slash and are dropped with it, but "and/or" stays whole.
    let flags = text.split_once('/').filter(|(_, flags)| {
        !flags.contains(' ') && flags.matches(char::is_lowercase).count() * 2 <= flags.len()
    });
    let marks = ARROWS.iter().chain(&MARKS).filter_map(|mark| Some((text.find(mark)?, mark.len())));
    marks.chain(flags.map(|(word, flags)| (word.len(), 1 + flags.len()))).min_by_key(|&(at, _)| at)
}

/// The first space that sets off a number, a meaning or a correction.
fn find_space(text: &str, kind: ListKind) -> Option<usize> {
    let (first, rest) = text.split_once(' ')?;
    let is_lower = |text: &str| text.contains(char::is_lowercase);
    let sets_off = !first.contains(char::is_alphabetic)
        || !is_lower(first) && is_lower(rest) && rest.contains(' ') && first.len() > 1
        || match kind {
            ListKind::Words => rest.split_whitespace().next().is_some_and(is_label),
            ListKind::Misspellings => !text.contains(DELIMITERS) && find_mark(text).is_none(),
            ListKind::Quiz => rest.ends_with('.') && is_label(rest),
        };
    let mut spaces = text.match_indices(' ').map(|(at, _)| at);
    spaces.find(|&at| sets_off || text[at + 1..].starts_with(char::is_numeric))
}

/// Without the spaces and quotes around it, or a bullet, a number or a label before it.
pub fn tidy(cell: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || QUOTES.contains(&c) || "[]_".contains(c);
    without_lead(cell.trim_matches(is_padding)).trim_matches(is_padding)
}

/// What follows `Week 3:`, `12.`, `b)`, `iv.` or a bullet.
pub fn without_lead(text: &str) -> &str {
    let text = without_label(text).trim_start();
    let is_count = |(count, rest): &(&str, &str)| match count.trim_start_matches('(') {
        "" => false,
        count if count.chars().all(char::is_numeric) => !rest.starts_with(char::is_numeric),
        count => {
            (count.len() == 1 || count.chars().all(|c| "ivx".contains(c)))
                && rest.starts_with([' ', '\t'])
        }
    };
    let counted = text.split_once(['.', ')']).filter(is_count).map(|(_, rest)| rest);
    counted.or(text.strip_prefix(BULLETS)).or(text.strip_prefix("- ")).unwrap_or(text).trim_start()
}

pub fn without_label(text: &str) -> &str {
    let is_label = |(label, _): &(&str, &str)| {
        label.contains(' ') && label.ends_with(char::is_numeric) && !label.contains(DELIMITERS)
    };
    let mut splits = [":", " - ", " – "].into_iter().filter_map(|mark| text.split_once(mark));
    splits.find(is_label).map_or(text, |(_, rest)| rest)
}
