//! How a cell becomes an entry in each kind of list, and why one cannot.

use crate::{
    basics::Language,
    lexicon::{MAX_LETTERS, NotAWord, Term, Tier, Word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// Words to play with, which are letters alone.
    Words,
    /// A quiz's entries, which are spelled right unless an arrow or a heading gives a correction.
    Quiz,
    /// Misspellings, each with its correction if the list gives one.
    Misspellings,
}

/// What a list is wanted for, and what its owner has said about it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub kind: ListKind,
    pub language: Language,
    /// The number or the heading of the entries' column.
    pub column: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAWord(NotAWord),
    Character(char),
    Blocked,
    Several,
    NotMisspelled,
    Reversed,
    Unalike,
}

impl Reader<'_> {
    pub fn new(kind: ListKind, language: Language) -> Self {
        Self { kind, language, column: None }
    }

    pub(super) fn entry(self, cell: &str) -> Result<String, Fault> {
        let read = match self.kind {
            ListKind::Words => Word::parse(cell, self.language).map(|word| word.lower()),
            _ => Term::parse(cell.trim_start_matches('-')).map(|term| term.as_written().to_owned()),
        };
        read.map_err(|cause| {
            let is_stray = |&c: &char| Term::parse(&format!("a{c}a")).is_err();
            let stray = cell.chars().find(is_stray).or(cell.chars().find(|c| !c.is_alphabetic()));
            stray
                .filter(|_| cause == NotAWord::NonLetter)
                .map_or(Fault::NotAWord(cause), Fault::Character)
        })
    }

    pub(super) fn word(self, cell: &str) -> Result<String, Fault> {
        let entry = self.entry(cell)?;
        let is_blocked = |term: Term| term.in_language(self.language).is_blocked();
        match self.kind != ListKind::Words && Term::parse(&entry).is_ok_and(is_blocked) {
            true => Err(Fault::Blocked),
            false => Ok(entry),
        }
    }

    /// `right` may be empty.
    pub(super) fn pair(self, wrong: &str, right: &str) -> Result<String, Fault> {
        let is_real = is_known(wrong, self.language);
        if right.is_empty() {
            let wrong = self.word(wrong)?;
            return if is_real { Err(Fault::NotMisspelled) } else { Ok(wrong + "\t") };
        }
        let (wrong, right) = (self.word(wrong)?, self.word(right)?);
        if wrong.to_lowercase() == right.to_lowercase() {
            if self.kind == ListKind::Quiz { Ok(right) } else { Err(Fault::NotMisspelled) }
        } else if !are_alike(&wrong, &right) {
            Err(Fault::Unalike)
        } else if is_real && !is_known(&right, self.language) && !right.contains(char::is_uppercase)
        {
            Err(Fault::Reversed)
        } else {
            Ok(format!("{wrong}\t{right}"))
        }
    }
}

/// Whether the built-in data has each of its words, written so, and gives it a tier.
pub(super) fn is_known(cell: &str, language: Language) -> bool {
    Term::parse(cell).is_ok_and(|term| {
        let term = term.in_language(language);
        term.words().all(|word| {
            word.contains('\'')
                || Word::parse(word, language).is_ok_and(|it| it.tier() < Tier::RARE)
        }) && term.with_listed_accents().is_none()
    })
}

/// Whether a third of their letters line up, as even those of NOLLIJ and KNOWLEDGE do.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let longest = one.chars().count().max(other.chars().count());
    let shortest = one.chars().count().min(other.chars().count());
    (1..=MAX_LETTERS).contains(&longest)
        && longest <= 2 * shortest + 1
        && distance(one, other) * 3 <= longest * 2
}

pub(super) fn distance(one: &str, other: &str) -> usize {
    strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase())
}
