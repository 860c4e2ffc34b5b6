//! Somebody's own words to practise, for which the quiz finds the misspellings.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Dictionary, Spelling, Term, likely_misspellings, misspell::misspellings};
use crate::basics::Language;

/// Bounds a list whose words are few.
pub const MISSPELLINGS_A_WORD: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeList {
    /// Each word, with the misspellings that the list's owner gave for it.
    words: Arc<BTreeMap<Term, BTreeSet<Term>>>,
    /// Whether an answer needs its entry's capitals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tests_capitals: bool,
    /// Set when it is read from a server's lists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_as: Option<SavedAs>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedAs {
    /// In lower case.
    pub name: String,
    /// Whether it is a test, which only moderators may see.
    pub is_private: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PracticeError {
    TooLong(usize),
    TooManyMisspellings(Term),
    InBoth(Term),
}

/// Why some of a list's words need checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    /// Each is given with its correction.
    Misspelled,
    Unlisted,
    /// They are unlisted, and were written with capitals.
    UnlistedName,
    RealMisspelling,
    /// No misspelling could be made for them.
    AlwaysRight,
}

impl PracticeList {
    /// With up to `most` different words, each with the capitals that it had first.
    pub fn new(entries: Vec<Spelling>, most: usize) -> Result<Self, PracticeError> {
        let mut words: HashMap<Term, (Term, BTreeSet<Term>)> = HashMap::new();
        for entry in entries {
            let first = || (entry.intended().clone(), BTreeSet::new());
            let (word, own) = words.entry(entry.intended().lowered()).or_insert_with(first);
            own.extend(entry.is_wrong().then(|| entry.written().cased_like(word)));
            if own.len() > MISSPELLINGS_A_WORD {
                return Err(PracticeError::TooManyMisspellings(word.clone()));
            } else if words.len() > most {
                return Err(PracticeError::TooLong(most));
            }
        }
        let wrong = words.values().flat_map(|(_, own)| own);
        match wrong.filter(|wrong| words.contains_key(&wrong.lowered())).min() {
            Some(both) => Err(PracticeError::InBoth(both.clone())),
            None => Ok(Self {
                words: Arc::new(words.into_values().collect()),
                tests_capitals: false,
                saved_as: None,
            }),
        }
    }

    pub fn testing_capitals(self, tests_capitals: bool) -> Self {
        Self { tests_capitals, ..self }
    }

    pub fn is_private(&self) -> bool {
        self.saved_as.as_ref().is_some_and(|saved| saved.is_private)
    }

    pub fn language(&self) -> Language {
        self.words().next().map(Term::language).unwrap_or_default()
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &Term> {
        self.words.keys()
    }

    /// The owner's misspellings of `word`, or else the bot's. There may be none.
    pub fn misspellings(&self, word: &Term, dictionary: &Dictionary) -> Vec<Term> {
        let is_taken = |wrong: &Term| {
            [wrong.clone(), wrong.lowered(), wrong.shown(false)]
                .iter()
                .any(|it| self.words.contains_key(it))
        };
        let mut wrong = match self.words.get(word).filter(|own| !own.is_empty()) {
            Some(own) => own.iter().cloned().collect(),
            None => misspellings(word, dictionary, is_taken),
        };
        wrong.extend((self.tests_capitals && word.has_capitals()).then(|| word.lowered()));
        wrong
    }

    /// The list as it could be pasted again.
    pub fn pasted(&self) -> String {
        let mut words = Vec::from_iter(self.words.iter());
        words.sort_by_cached_key(|(term, _)| term.word());
        let entries = words.into_iter().flat_map(|(word, own)| {
            let pairs =
                own.iter().map(|wrong| format!("{}={}", wrong.as_written(), word.as_written()));
            pairs.chain(own.is_empty().then(|| word.as_written().to_owned()))
        });
        entries.collect::<Vec<_>>().join(", ")
    }

    /// What its owner should check, with the words as they were written. It blocks on a long list.
    pub fn warnings(&self, dictionary: &Dictionary) -> BTreeMap<Warning, Vec<String>> {
        let mut found: BTreeMap<Warning, Vec<String>> = BTreeMap::new();
        let mut warn =
            |warning, text: &str| found.entry(warning).or_default().push(text.to_owned());
        for (word, own) in self.words.iter() {
            if let Some(slip) = likely_misspellings([word.clone()].into_iter(), dictionary).next() {
                warn(Warning::Misspelled, &slip);
            } else if !word.is_listed(dictionary) {
                warn(
                    if word.has_capitals() { Warning::UnlistedName } else { Warning::Unlisted },
                    word.as_written(),
                );
            }
            if self.misspellings(word, dictionary).is_empty() {
                warn(Warning::AlwaysRight, word.as_written());
            }
            let is_real = |wrong: &&Term| {
                wrong.is_listed(dictionary) && wrong.likely_meant(dictionary).is_none()
            };
            own.iter()
                .filter(is_real)
                .for_each(|wrong| warn(Warning::RealMisspelling, wrong.as_written()));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lexicon::Lexicon,
        testing::{quiz_list, term},
    };

    fn list(text: &str) -> Result<PracticeList, PracticeError> {
        PracticeList::new(quiz_list(text).spellings(), 4)
    }

    #[test]
    fn a_made_up_misspelling_has_its_words_capitals_and_is_no_other_word_of_the_list() {
        let list = list("Glimmable glimable zorbeeve=McZorbieve").unwrap();
        let wrong =
            |list: &PracticeList, word| list.misspellings(&term(word), &Lexicon::of("").dictionary);
        assert_eq!(wrong(&list, "Glimmable"), [term("Glimmible")]);
        assert_eq!(wrong(&list, "McZorbieve"), [term("Zorbeeve")]);
        assert_eq!(
            wrong(&list.testing_capitals(true), "Glimmable"),
            ["Glimmible", "glimmable"].map(term)
        );
    }

    #[test]
    fn what_needs_checking_is_named_as_it_was_written() {
        let warnings = |text| {
            let mut warnings = list(text).unwrap().warnings(&Lexicon::of("").dictionary);
            warnings.remove(&Warning::AlwaysRight);
            format!("{warnings:?}")
        };
        assert_eq!(warnings("Wensday=Wednesday, february, Mondays, ice cream"), "{}");
        assert_eq!(
            warnings("McZorb Recieve zorbieve form=from"),
            r#"{Misspelled: ["Recieve → Receive"], Unlisted: ["zorbieve"], UnlistedName: ["McZorb"], RealMisspelling: ["form"]}"#
        );
    }

    #[test]
    fn a_bad_list_is_refused_with_its_cause() {
        assert_eq!(list("ox Yak cat OX kat=cat").unwrap().pasted(), "kat=cat, ox, Yak");
        assert_eq!(list("a b c d e"), Err(PracticeError::TooLong(4)));
        assert_eq!(list("Their their=there"), Err(PracticeError::InBoth(term("their"))));
    }
}
