//! The quiz's two lists: words spelled right, and misspellings with their corrections.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use super::Term;
use crate::basics::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// One way to write a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spelling {
    Right(Term),
    Wrong { written: Term, correction: Option<Term> },
}

impl Spelling {
    pub fn written(&self) -> &Term {
        let (Self::Right(written) | Self::Wrong { written, .. }) = self;
        written
    }

    /// The word as it should be written, where that is known.
    pub fn intended(&self) -> &Term {
        match self {
            Self::Wrong { correction: Some(correction), .. } => correction,
            _ => self.written(),
        }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Wrong { .. })
    }

    /// Whether nobody could be asked to type it right.
    pub fn lacks_correction(&self) -> bool {
        matches!(self, Self::Wrong { correction: None, .. })
    }
}

/// Somebody's own lists. Where one is absent, the built-in list stands in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellingLists {
    correct: Option<Arc<[Spelling]>>,
    misspelled: Option<Arc<[Spelling]>>,
}

impl SpellingLists {
    /// The error is a word that both lists have.
    pub fn new(
        correct: Option<Vec<Spelling>>,
        misspelled: Option<Vec<Spelling>>,
    ) -> Result<Self, Term> {
        // Capitals must not tell which list a word is from.
        let calm = |term: &Term| if term.is_all_capitals() { term.lowered() } else { term.clone() };
        let right = |entry: Spelling| Spelling::Right(calm(entry.intended()));
        let wrong = |entry: Spelling| {
            let written = calm(entry.written());
            let given = Some(calm(entry.intended())).filter(|_| !entry.lacks_correction());
            let correction =
                given.or_else(|| Some(known_correction(&written)?.cased_like(&written)));
            Spelling::Wrong {
                written: written.cased_like(correction.as_ref().unwrap_or(&written)),
                correction,
            }
        };
        let lists = Self {
            correct: correct.map(|list| list.into_iter().map(right).collect()),
            misspelled: misspelled.map(|list| list.into_iter().map(wrong).collect()),
        };
        let [right, mut wrong] = [&lists.correct, &lists.misspelled].map(own_words);
        let right: HashSet<Term> = right.collect();
        let in_both = wrong.find(|word| right.contains(word));
        drop(wrong);
        in_both.map_or(Ok(lists), Err)
    }

    pub fn has_own(&self) -> bool {
        self.correct.is_some() || self.misspelled.is_some()
    }

    /// Whether each of the two lists is the built-in one.
    pub fn built_in(&self) -> [bool; 2] {
        [self.correct.is_none(), self.misspelled.is_none()]
    }

    pub fn first_uncorrected(&self) -> Option<&Term> {
        self.misspelled.as_ref()?.iter().find(|it| it.lacks_correction()).map(Spelling::written)
    }

    /// These lists, with `fallback`'s in place of any that is absent.
    pub fn or(&self, fallback: &Self) -> Self {
        Self {
            correct: self.correct.clone().or_else(|| fallback.correct.clone()),
            misspelled: self.misspelled.clone().or_else(|| fallback.misspelled.clone()),
        }
    }

    /// The correct list and the misspelled one. `difficulty` narrows only a built-in list, which
    /// also gives way wherever it contradicts an own list.
    pub fn pools(&self, difficulty: Option<Difficulty>) -> [Vec<&Spelling>; 2] {
        let own = [&self.correct, &self.misspelled];
        let own_words: HashSet<Term> = own.into_iter().flat_map(own_words).collect();
        [0, 1].map(|list| match own[list] {
            Some(own) => own.iter().collect(),
            None => BUILT_IN[list]
                .iter()
                .filter(|(_, graded)| difficulty.is_none_or(|wanted| wanted == *graded))
                .map(|(spelling, _)| spelling)
                .filter(|spelling| !own_words.contains(spelling.written()))
                .collect(),
        })
    }
}

/// In lower case.
fn own_words(list: &Option<Arc<[Spelling]>>) -> impl Iterator<Item = Term> {
    list.iter().flat_map(|list| list.iter()).map(|spelling| spelling.written().lowered())
}

/// The correct list, then the misspelled one; both sorted.
static BUILT_IN: LazyLock<[Vec<(Spelling, Difficulty)>; 2]> = LazyLock::new(|| {
    [include_str!("../../data/correct.txt"), include_str!("../../data/misspelled.txt")]
        .map(|file| file.lines().filter_map(built_in_entry).collect())
});

/// A language's built-in words, easiest first.
pub fn words_to_practise(language: Language) -> Vec<Term> {
    if !language.is_english() {
        let words = language.folder().practice.lines().filter_map(|word| Term::parse(word).ok());
        return words.map(|word| word.in_language(language)).collect();
    }
    let mut words = Vec::from_iter(BUILT_IN[0].iter().map(|(it, level)| (*level, it.written())));
    words.sort_by_key(|(level, word)| (*level as u8, word.as_written().len()));
    words.into_iter().map(|(_, word)| word.clone()).collect()
}

fn built_in_entry(line: &str) -> Option<(Spelling, Difficulty)> {
    let (words, difficulty) = line.rsplit_once('\t')?;
    let spelling = match words.split_once('\t') {
        None => Spelling::Right(Term::parse(words).ok()?),
        Some((written, correction)) => Spelling::Wrong {
            written: Term::parse(written).ok()?,
            correction: Term::parse(correction).ok(),
        },
    };
    Some((spelling, difficulty.parse().ok()?))
}

pub(super) fn known_correction(written: &Term) -> Option<Term> {
    let [_, misspelled] = &*BUILT_IN;
    let found =
        misspelled.binary_search_by_key(&&written.lowered(), |(spelling, _)| spelling.written());
    Some(misspelled[found.ok()?].0.intended().clone())
}

/// The built-in list's misspellings of `word`.
pub(super) fn known_misspellings(word: &Term) -> &'static [&'static Term] {
    static BY_CORRECTION: LazyLock<HashMap<&Term, Vec<&Term>>> = LazyLock::new(|| {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for (spelling, _) in &BUILT_IN[1] {
            index.entry(spelling.intended()).or_default().push(spelling.written());
        }
        index
    });
    BY_CORRECTION.get(&word.lowered()).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lexicon::Dictionary,
        testing::{own_lists, term, word},
    };

    #[test]
    fn a_missing_correction_is_filled_in_where_known() {
        let lists = own_lists("cat", "zzq, Recieve, kat=cat").unwrap();
        let [_, pool] = lists.pools(Some(Difficulty::Hard));
        let intended = Vec::from_iter(pool.iter().map(|entry| entry.intended().as_written()));
        assert_eq!(intended, ["zzq", "Receive", "cat"]);
    }

    #[test]
    fn a_word_in_both_lists_is_named() {
        assert_eq!(own_lists("cat dogg", "kat Dogg"), Err(term("dogg")));
    }

    #[test]
    fn the_built_in_lists_are_large_and_fair() {
        let dictionary = Dictionary::built_in(Language::ENGLISH);
        let lists = SpellingLists::default();
        for pool in lists.pools(None) {
            assert!(pool.len() >= 2000);
            assert!(pool.is_sorted_by_key(|spelling| spelling.written()));
            for spelling in pool {
                let is_listed = |term: &Term| dictionary.contains(&word(term.as_written()));
                assert_eq!(is_listed(spelling.written()), !spelling.is_wrong());
                assert!(is_listed(spelling.intended()), "{spelling:?}");
                assert!(!spelling.written().is_blocked() && !spelling.intended().is_blocked());
            }
        }
    }
}
