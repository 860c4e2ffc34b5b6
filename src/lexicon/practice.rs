//! Somebody's own words to practise, for which the quiz finds the misspellings.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    Dictionary, Term,
    alphabet::capital,
    misspell::{is_real, misspellings},
};
use crate::basics::Language;

/// Bounds a list whose words are few.
pub const MISSPELLINGS_A_WORD: usize = 20;
/// The dictionary has no names, but these are on every class's list.
const DAYS_AND_MONTHS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    january february march april may june july august september october november december";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeList {
    /// Each word, with the misspellings that the list's owner gave for it.
    words: Arc<BTreeMap<Term, BTreeSet<Term>>>,
    /// How the owner wrote the entries that had capitals.
    capitals: Arc<BTreeMap<Term, String>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PracticeError {
    Empty,
    TooLong(usize),
    TooManyMisspellings(Term),
    InBoth(Term),
    Blocked(Term),
}

/// Why some of a list's words need checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// No misspelling could be made for them.
    AlwaysRight,
    Unlisted,
    /// They are unlisted, and were written with capitals.
    UnlistedName,
    RealMisspelling,
}

impl PracticeList {
    /// From the entries of a list of kind `Practice`, with up to `most` different words.
    pub fn new<'a>(
        entries: impl Iterator<Item = (&'a str, Option<&'a str>)>,
        most: usize,
        language: Language,
    ) -> Result<Self, PracticeError> {
        let mut words: BTreeMap<Term, BTreeSet<Term>> = BTreeMap::new();
        for (written, correction) in entries {
            let [Ok(written), Ok(word)] = [written, correction.unwrap_or(written)]
                .map(|text| Term::parse(text).map(|term| term.in_language(language)))
            else {
                continue;
            };
            if let Some(blocked) = [&written, &word].into_iter().find(|term| term.is_blocked()) {
                return Err(PracticeError::Blocked(blocked.clone()));
            }
            let own = words.entry(word.clone()).or_default();
            own.extend((written != word).then_some(written));
            if own.len() > MISSPELLINGS_A_WORD {
                return Err(PracticeError::TooManyMisspellings(word));
            } else if words.len() > most {
                return Err(PracticeError::TooLong(most));
            }
        }
        match words.values().flatten().find(|wrong| words.contains_key(wrong)) {
            Some(both) => Err(PracticeError::InBoth(both.clone())),
            None if words.is_empty() => Err(PracticeError::Empty),
            None => Ok(Self { words: Arc::new(words), capitals: Arc::default() }),
        }
    }

    /// Takes its entries' capitals from the text that they were read from.
    pub fn with_capitals_of(self, source: &str) -> Self {
        let entries: BTreeSet<&Term> = self.words().chain(self.words.values().flatten()).collect();
        let pieces = source.split(|c: char| !c.is_alphabetic() && !"'’-".contains(c));
        let capitals = pieces.filter_map(|piece| {
            let piece = piece.trim_start_matches(|c: char| !c.is_alphabetic());
            let term = Term::parse(piece)
                .ok()
                .map(|term| term.in_language(self.language()))
                .filter(|term| entries.contains(term))?;
            let mut written = piece.chars();
            let cased = term.as_str().chars().map(|letter| match written.next() {
                Some(written) if written.is_uppercase() => capital(letter),
                _ => letter,
            });
            let cased: String = cased.collect();
            (cased != term.as_str()).then_some((term, cased))
        });
        Self { capitals: Arc::new(capitals.collect()), ..self }
    }

    fn as_written<'a>(&'a self, term: &'a Term) -> &'a str {
        self.capitals.get(term).map_or(term.as_str(), String::as_str)
    }

    pub fn language(&self) -> Language {
        self.words().next().map(Term::language).unwrap_or_default()
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &Term> {
        self.words.keys()
    }

    /// The owner's misspellings of `word`, or else the bot's. There may be none.
    pub fn misspellings(&self, word: &Term, dictionary: &Dictionary) -> Vec<Term> {
        match self.words.get(word).filter(|own| !own.is_empty()) {
            Some(own) => own.iter().cloned().collect(),
            None => misspellings(word, dictionary, |wrong| self.words.contains_key(wrong)),
        }
    }

    /// The list as it could be pasted again.
    pub fn pasted(&self) -> String {
        let mut words = Vec::from_iter(self.words.iter());
        words.sort_by_cached_key(|(term, _)| term.word());
        let entries = words.into_iter().flat_map(|(word, own)| {
            let pairs = own
                .iter()
                .map(|wrong| format!("{}={}", self.as_written(wrong), self.as_written(word)));
            pairs.chain(own.is_empty().then(|| self.as_written(word).to_owned()))
        });
        entries.collect::<Vec<_>>().join(", ")
    }

    /// What its owner should check, with the words as they were written.
    pub fn warnings(&self, dictionary: &Dictionary) -> Vec<(Warning, Vec<&str>)> {
        let is_known = |part: &str| {
            let is_date = |name| part.strip_suffix('s').unwrap_or(part) == name;
            part.contains('\'')
                || is_real(part, self.language(), dictionary)
                || DAYS_AND_MONTHS.split(' ').any(is_date)
        };
        let (names, unknown) = (self.words())
            .filter(|word| !word.as_str().split('-').all(is_known))
            .partition(|word| self.capitals.contains_key(word));
        let always_right =
            self.words().filter(|word| self.misspellings(word, dictionary).is_empty());
        // The dictionary has no accents, so it cannot judge a misspelling that differs only in those.
        let others = self.words.iter().flat_map(|(word, own)| {
            own.iter().filter(|wrong| wrong.folded(word.language()) != word.folded(word.language()))
        });
        let real = others.filter(|wrong| is_real(wrong.as_str(), wrong.language(), dictionary));
        let kinds: [(Warning, Vec<&Term>); 4] = [
            (Warning::AlwaysRight, always_right.collect()),
            (Warning::Unlisted, unknown),
            (Warning::UnlistedName, names),
            (Warning::RealMisspelling, real.collect()),
        ];
        let found = kinds.into_iter().filter(|(_, words)| !words.is_empty());
        found
            .map(|(warning, words)| {
                (warning, words.into_iter().map(|word| self.as_written(word)).collect())
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Lexicon;

    fn list(text: &str) -> Result<PracticeList, PracticeError> {
        let entries = text.split(' ').map(|entry| match entry.split_once('=') {
            Some((wrong, right)) => (wrong, Some(right)),
            None => (entry, None),
        });
        PracticeList::new(entries, 3, Language::ENGLISH)
    }

    #[test]
    fn a_made_up_misspelling_is_no_other_word_of_the_list() {
        let list = list("glimmable glimable zorbeeve=zorbieve").unwrap();
        let wrong =
            |word| list.misspellings(&Term::parse(word).unwrap(), &Lexicon::of("").dictionary);
        assert_eq!(wrong("glimmable"), [Term::parse("glimmible").unwrap()]);
        assert_eq!(wrong("zorbieve"), [Term::parse("zorbeeve").unwrap()]);
    }

    #[test]
    fn capitals_are_echoed_and_days_and_months_need_no_checking() {
        let read = |text: &str| list(text).unwrap().with_capitals_of(text);
        let unlisted = |list| {
            let mut warnings = PracticeList::warnings(list, &Lexicon::of("").dictionary);
            warnings.retain(|(warning, _)| *warning != Warning::AlwaysRight);
            warnings
        };
        let (dates, names) =
            (read("Wensday=Wednesday february Mondays"), read("McZorb Émilz zorbieve"));
        assert_eq!(dates.pasted(), "february, Mondays, Wensday=Wednesday");
        assert_eq!(unlisted(&dates), []);
        assert_eq!(
            unlisted(&names),
            [
                (Warning::Unlisted, vec!["zorbieve"]),
                (Warning::UnlistedName, vec!["McZorb", "Émilz"])
            ]
        );
    }

    #[test]
    fn a_bad_list_is_refused_with_its_cause() {
        assert_eq!(list("a b c a kat=c").unwrap().pasted(), "a, b, kat=c");
        for (text, cause) in [
            ("a b c d", "more than 3 words"),
            ("their their=there", "THEIR is listed both"),
            ("cat shit", "S***"),
        ] {
            let said = crate::text::word_lists::practice_error(list(text).unwrap_err());
            assert!(said.in_language(Language::ENGLISH).contains(cause), "{text}");
        }
    }
}
