//! Cuts a file's text into rows.

pub const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// How far a quoted cell may run on over line ends.
const MAX_QUOTED_BYTES: usize = 2000;
const SAMPLE_PARTS: usize = 8;
const SAMPLE_ROWS_PER_PART: usize = 32;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether it is ASCII letters and nothing else.
    pub is_bare: bool,
}

impl Row<'_> {
    /// `sep=` is a note to Excel. A `#` before a delimiter heads a column of numbers.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches([' ', '\t', '"']);
        text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(DELIMITERS))
            || ["//", "% ", ";;; ", "sep="].iter().any(|mark| text.starts_with(mark))
    }

    fn is_blank(&self) -> bool {
        let is_filler = |c: char| c.is_whitespace() || ",;|\"-=_:".contains(c);
        !self.is_bare && self.text.chars().all(is_filler)
    }
}

/// Every row but blank ones and rules such as `-----`. A carriage return alone ends a line too.
pub fn rows(mut rest: &str) -> impl Iterator<Item = Row<'_>> {
    let mut next_line = 1;
    let all = std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let letters =
            rest.bytes().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(rest.len());
        let mut end = line_end(rest, letters);
        let line = next_line;
        next_line += 1;
        if end > letters
            && let Some(close) = closing_quote(rest, end)
        {
            next_line += rest[..close].lines().count() - 1;
            end = line_end(rest, close);
        }
        let (text, after) = rest.split_at(end);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
        Some(Row { line, text, is_bare: end > 0 && end == letters })
    });
    all.filter(|row| !row.is_blank())
}

/// The first rows, and others from all through `text`, since a sorted list's start is not typical.
pub fn sample(mut text: &str) -> Vec<&str> {
    let part_length = text.len() / SAMPLE_PARTS + 1;
    let mut sample = Vec::new();
    while !text.is_empty() {
        let end = line_end(text, part_length.max(4096).min(text.len()));
        let (part, rest) = text.split_at(end);
        let rows = rows(part).filter(|row| !row.is_comment());
        sample.extend(rows.map(|row| row.text).take(SAMPLE_ROWS_PER_PART));
        text = rest;
    }
    sample
}

fn line_end(text: &str, from: usize) -> usize {
    let rest = &text.as_bytes()[from..];
    from + rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len())
}

/// Where a quoted cell closes, if the line that stops at `end` leaves one open.
fn closing_quote(text: &str, end: usize) -> Option<usize> {
    let line = &text[..end];
    if line.bytes().filter(|&byte| byte == b'"').count() % 2 == 0 {
        return None;
    }
    line.match_indices('"').find(|&(at, _)| line[..at].ends_with(DELIMITERS))?;
    let mut quotes = 0;
    // Within the cell a quote is doubled, so the first odd run of them closes it.
    let length = text[end..].bytes().chain([b'\n']).take(MAX_QUOTED_BYTES).position(|byte| {
        quotes += usize::from(byte == b'"');
        byte != b'"' && quotes % 2 == 1
    })?;
    let rest = &text[end + length..];
    (rest.is_empty() || rest.starts_with(['\r', '\n']) || rest.starts_with(DELIMITERS))
        .then_some(end + length)
}
