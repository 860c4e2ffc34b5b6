//! Reads a word list as people really save one.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{MAX_LETTERS, Word};

const MAX_BYTES: u64 = 128 << 20;
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// A line of this many words is suspect, though it may be a word and its synonyms.
const SEVERAL_WORDS: usize = 3;
/// A line of this many words is a list in itself.
const MANY_WORDS: usize = 20;
/// How far down column headings are looked for.
const PREAMBLE_ROWS: usize = 5;
const HEADINGS: [&str; 16] = [
    "word",
    "words",
    "wordlist",
    "term",
    "spelling",
    "spellings",
    "correct",
    "correction",
    "corrections",
    "misspelled",
    "misspelling",
    "misspellings",
    "wrong",
    "right",
    "definition",
    "meaning",
];

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not valid text; save it as UTF-8")]
    NotText,
    #[error("it is empty")]
    Empty,
    #[error("line {line} has many words on it; put one word on each line")]
    Crowded { line: usize },
    #[error(
        "more than half of it is unusable: {unusable} of {rows} entries are not words of 1 to \
         {MAX_LETTERS} letters, the first on line {line}"
    )]
    MostlyUnusable { unusable: usize, rows: usize, line: usize },
}

/// The usable entries of a list, in the order given.
#[derive(Debug, Default)]
pub struct ListFile {
    /// Each entry's word, and then its next column if that is a word too, with nothing between.
    /// One string, since a list may hold millions.
    letters: String,
    /// The lengths of those two, for each entry.
    lengths: Vec<[u8; 2]>,
    unusable: Lines,
}

/// How many lines were of some kind, and where the first was.
#[derive(Debug, Default)]
struct Lines {
    count: usize,
    first: usize,
}

impl Lines {
    fn add(&mut self, line: usize) {
        if self.count == 0 {
            self.first = line;
        }
        self.count += 1;
    }
}

impl ListFile {
    pub fn read(path: &Path) -> Result<Self, ListError> {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe has no size to ask for, so the read is bounded too.
        if file.metadata()?.len() > MAX_BYTES
            || file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES
        {
            return Err(ListError::TooLarge);
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed || text.contains('\0') {
            return Err(ListError::NotText);
        }
        Self::parse(&text)
    }

    pub fn parse(text: &str) -> Result<Self, ListError> {
        let rows = (1..).zip(lines(text)).filter(|(_, line)| !is_blank(line));
        let opening: Vec<&str> = rows.clone().map(|(_, line)| line).take(PREAMBLE_ROWS).collect();
        let headings = opening.iter().rposition(|line| is_column_headings(line));
        let preamble = match (headings, opening.as_slice()) {
            (Some(row), _) => row + 1,
            (None, [first, second, ..]) => usize::from(is_title(first, second)),
            (None, _) => 0,
        };

        let mut list = Self::default();
        let mut crowded = Lines::default();
        let mut row_count = 0;
        for (number, line) in rows.skip(preamble) {
            row_count += 1;
            if is_bare_word(line) {
                list.push(line, "");
                continue;
            }
            match words_in_a_row(line) {
                MANY_WORDS.. => return Err(ListError::Crowded { line: number }),
                SEVERAL_WORDS.. if headings.is_none() => crowded.add(number),
                _ => {}
            }
            list.add(number, line);
        }

        list.letters.make_ascii_lowercase();
        let Lines { count: unusable, first: line } = list.unusable;
        if row_count == 0 {
            Err(ListError::Empty)
        } else if crowded.count * 2 > row_count {
            Err(ListError::Crowded { line: crowded.first })
        } else if unusable * 2 > row_count {
            Err(ListError::MostlyUnusable { unusable, rows: row_count, line })
        } else {
            Ok(list)
        }
    }

    fn add(&mut self, number: usize, line: &str) {
        let mut words = cells(line).map(Word::parse);
        let Some(Ok(word)) = words.next() else {
            return self.unusable.add(number);
        };
        self.push(word.as_str(), words.next().and_then(Result::ok).unwrap_or_default().as_str());
    }

    fn push(&mut self, word: &str, second: &str) {
        self.letters.extend([word, second]);
        self.lengths.push([word.len() as u8, second.len() as u8]);
    }

    /// Each word in lower case, with the word in the column after it.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let mut rest = self.letters.as_str();
        self.lengths.iter().map(move |lengths| {
            let [word, second] = lengths.map(|length| {
                let taken;
                (taken, rest) = rest.split_at(length.into());
                taken
            });
            (word, Some(second).filter(|second| !second.is_empty()))
        })
    }

    /// What to tell the list's owner, if entries were skipped.
    pub fn warning(&self) -> Option<String> {
        let Lines { count, first } = self.unusable;
        let skipped = match count {
            0 => return None,
            1 => "1 entry that is not a word".to_owned(),
            _ => format!("{count} entries that are not words"),
        };
        Some(format!("skipped {skipped} of 1 to {MAX_LETTERS} letters, the first on line {first}"))
    }
}

/// Like [`str::lines`], except that a carriage return alone ends a line too.
fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (line, rest) = text.split_at(end.or((!text.is_empty()).then_some(text.len()))?);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line)
    })
}

fn is_blank(line: &str) -> bool {
    !line.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) && cells(line).next().is_none()
}

/// Nearly every line is one, and taking it as it stands makes a list load several times faster.
fn is_bare_word(line: &str) -> bool {
    (1..=MAX_LETTERS).contains(&line.len()) && line.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS)
        .map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || c == '"'))
        .filter(|cell| !cell.is_empty())
}

/// How many words stand side by side, counted up to [`MANY_WORDS`]. A definition is one cell
/// with spaces in it, so it does not count.
fn words_in_a_row(line: &str) -> usize {
    let is_word = |piece: &&str| Word::parse(piece).is_ok();
    let spaced = cells(line).take(1).flat_map(str::split_whitespace).filter(is_word);
    // The built-in quiz lists end each line with a difficulty.
    let separated =
        cells(line).take_while(is_word).filter(|cell| !["easy", "medium", "hard"].contains(cell));
    spaced.take(MANY_WORDS).count().max(separated.take(MANY_WORDS).count())
}

fn is_heading(cell: &str) -> bool {
    HEADINGS.iter().any(|known| known.eq_ignore_ascii_case(cell))
}

fn is_column_headings(line: &str) -> bool {
    cells(line).take(2).filter(|cell| is_heading(cell)).count() == 2
}

/// A lone heading such as "Words" is told from an entry by being cased unlike the line after it.
fn is_title(first: &str, second: &str) -> bool {
    let casing = |line| {
        let cell = cells(line).next().unwrap_or_default();
        (cell.starts_with(char::is_uppercase), cell.ends_with(char::is_uppercase))
    };
    let opening = cells(first).next().unwrap_or_default();
    if is_heading(opening) {
        casing(first) != casing(second)
    } else {
        opening.contains(' ') && words_in_a_row(first) < MANY_WORDS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> String {
        let list = ListFile::parse(text).unwrap();
        assert_eq!(list.warning(), None, "{text:?}");
        list.entries().map(|(word, _)| word).collect::<Vec<_>>().join(" ")
    }

    fn error(text: &str) -> String {
        ListFile::parse(text).unwrap_err().to_string()
    }

    #[test]
    fn lists_as_people_save_them_read_alike() {
        for text in [
            "cafe\nsign",
            "Big Words (2019). 279,496 words. Words only.\r\n\r\nCAFE\r\nSIGN\r\n",
            "café\rsign\r",
            "\n  cafe  \n,,\n\tsign\u{a0}\n\n",
            "cafe\ta place to eat, drink and talk\nsign,to write one's name",
            "word;definition\n\"cafe\";\"a bar\"\n\"sign\";\"mark\"",
            "Words\ncafe\nsign",
            "sep=,\nReport,\nword,meaning,checked\ncafe,bar,yes\nsign,mark,no",
        ] {
            assert_eq!(words(text), "cafe sign", "{text:?}");
        }
    }

    #[test]
    fn a_list_may_begin_with_the_word_word() {
        assert_eq!(words("word\nsign"), "word sign");
    }

    #[test]
    fn other_entries_are_counted_in_one_warning() {
        let list = ListFile::parse(&format!("cat\nit's\ndog\n{}\nfox", "a".repeat(65))).unwrap();
        assert_eq!(
            list.warning().unwrap(),
            "skipped 2 entries that are not words of 1 to 64 letters, the first on line 2"
        );
    }

    #[test]
    fn an_unusable_list_is_refused_with_its_cause() {
        assert_eq!(error(" \n\n"), "it is empty");
        assert!(error("cat\n12\n34").contains("2 of 3 entries"));
        for crowded in ["cat dog fox", "cat,dog,fox\nant,bee,fly", &"cat\t".repeat(30)] {
            assert!(error(crowded).starts_with("line 1 has many words"), "{crowded:?}");
        }
        assert!(error(&format!("a\nb\nc\n{}", "cat ".repeat(30))).starts_with("line 4 has many"));
    }
}
