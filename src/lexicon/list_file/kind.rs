//! How a cell becomes an entry in each kind of list, and whether one entry corrects another.

use crate::{
    basics::Language,
    lexicon::{MAX_LETTERS, NotAWord, Tier, Word, alphabet::normalised},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// Words alone.
    Words,
    /// Misspellings, each with its correction if the list gives one.
    Misspellings,
    /// Words to practise, which may hold an apostrophe or a hyphen. An entry with a correction is
    /// a misspelling, and any other is spelled right.
    Practice,
}

impl ListKind {
    /// The entry that `cell` holds, in lower case and with its accents. Some alphabet can read it.
    pub fn entry(self, cell: &str) -> Result<String, NotAWord> {
        if self != Self::Practice {
            return letters(cell);
        }
        let cell = cell.trim().replace(['‘', '’', 'ʼ'], "'").replace(['‐', '‑'], "-");
        let mut entry = String::new();
        for part in cell.split_inclusive(['\'', '-']) {
            let (run, mark) = part.split_at(part.trim_end_matches(['\'', '-']).len());
            if run.is_empty() || run.contains(char::is_whitespace) {
                return Err(NotAWord::NonLetter);
            }
            entry.extend([&letters(run)?, mark]);
        }
        match entry.chars().count() {
            0 => Err(NotAWord::Empty),
            _ if entry.ends_with('-') => Err(NotAWord::NonLetter),
            1..=MAX_LETTERS => Ok(entry),
            _ => Err(NotAWord::TooLong),
        }
    }

    pub(super) fn accepts(self, cell: &str) -> bool {
        self.entry(cell).is_ok()
    }

    /// A form that is always accepted.
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Words | Self::Practice => {
                "put one word on each line, such as “lantern”, or head the words' column “word”"
            }
            Self::Misspellings => {
                "put one misspelling on each line, such as “plannet,planet”, or head the columns \
                 “misspelled” and “correct”"
            }
        }
    }
}

fn letters(text: &str) -> Result<String, NotAWord> {
    let text = normalised(text);
    let mut readings = Language::all().map(|language| Word::parse_letters(&text, language));
    readings.find(|reading| *reading != Err(NotAWord::NonLetter)).ok_or(NotAWord::NonLetter)??;
    Ok(text)
}

/// Whether the built-in data gives this word a tier, which no misspelling has.
pub(super) fn is_known(cell: &str, language: Language) -> bool {
    Word::parse_letters(cell, language).is_ok_and(|word| word.tier() < Tier::RARE)
}

/// Whether two cells share most of their letters, as a misspelling and its correction do.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|cell| {
        Word::english(&cell.replace(['\'', '’', '-'], "")).unwrap_or_default().letter_set()
    });
    one.shared_with(other).len() * 2 > one.len().max(other.len())
}

/// Whether `right` is a known word and `wrong` an unknown one that resembles it.
pub(super) fn corrects(right: &str, wrong: &str, language: Language) -> bool {
    are_alike(right, wrong) && is_known(right, language) && !is_known(wrong, language)
}

/// Whether this would "correct" a known word into an unknown one.
pub(super) fn is_reversed(written: &str, correction: &str, language: Language) -> bool {
    Word::parse_letters(correction, language).is_ok()
        && is_known(written, language)
        && !is_known(correction, language)
}
