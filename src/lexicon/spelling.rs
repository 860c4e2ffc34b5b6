//! The quiz's two lists: words spelled right, and misspellings with their corrections.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use super::{
    Term,
    list_file::{BadEntry, ListFile, ListKind, looks_reversed, pasted_entries},
};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpellingError {
    InBoth(Term),
    BadEntry { list: &'static str, entry: BadEntry },
    Reversed,
    Empty(&'static str),
}

/// Somebody's own lists. Where one is absent, the built-in list stands in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellingLists {
    correct: Option<Arc<[Spelling]>>,
    misspelled: Option<Arc<[Spelling]>>,
}

impl SpellingLists {
    pub fn from_files(
        correct: Option<&ListFile>,
        misspelled: Option<&ListFile>,
    ) -> Result<Self, SpellingError> {
        let pairs = |file: &ListFile| file.entries().filter_map(pair).collect();
        Self::new(correct.map(pairs), misspelled.map(pairs))
    }

    /// Lists typed on one line: words between spaces or commas, and `wrong=right` for a correction.
    pub fn from_pasted(
        correct: Option<&str>,
        misspelled: Option<&str>,
        language: Language,
    ) -> Result<Self, SpellingError> {
        let read = |list, text: Option<&str>, kind| {
            text.map(|text| pasted_pairs(list, text, kind, language)).transpose()
        };
        let correct = read("correct", correct, ListKind::Words)?;
        Self::new(correct, read("misspelled", misspelled, ListKind::Misspellings)?)
    }

    fn new(
        correct: Option<Vec<Pair>>,
        misspelled: Option<Vec<Pair>>,
    ) -> Result<Self, SpellingError> {
        let right: HashSet<&Term> = correct.iter().flatten().map(|(word, _)| word).collect();
        if let Some((word, _)) = misspelled.iter().flatten().find(|(word, _)| right.contains(word))
        {
            return Err(SpellingError::InBoth(word.clone()));
        }
        let wrong = |(written, correction): Pair| Spelling::Wrong {
            correction: correction.or_else(|| known_correction(&written)),
            written,
        };
        Ok(Self {
            correct: correct
                .map(|list| list.into_iter().map(|(word, _)| Spelling::Right(word)).collect()),
            misspelled: misspelled.map(|list| list.into_iter().map(wrong).collect()),
        })
    }

    pub fn has_own(&self) -> bool {
        self.correct.is_some() || self.misspelled.is_some()
    }

    pub fn needs_built_in(&self) -> bool {
        self.correct.is_none() || self.misspelled.is_none()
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
        let own_words: HashSet<&Term> =
            own.into_iter().flatten().flat_map(|list| list.iter()).map(Spelling::written).collect();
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

/// A listed word and the correction given for it.
type Pair = (Term, Option<Term>);

/// The correct list, then the misspelled one; both sorted.
static BUILT_IN: LazyLock<[Vec<(Spelling, Difficulty)>; 2]> = LazyLock::new(|| {
    [include_str!("../../data/correct.txt"), include_str!("../../data/misspelled.txt")]
        .map(|file| file.lines().filter_map(built_in_entry).collect())
});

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

fn known_correction(written: &Term) -> Option<Term> {
    let [_, misspelled] = &*BUILT_IN;
    let found = misspelled.binary_search_by_key(&written, |(spelling, _)| spelling.written());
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
    BY_CORRECTION.get(word).map_or(&[], Vec::as_slice)
}

fn pair((written, correction): (&str, Option<&str>)) -> Option<Pair> {
    Some((Term::parse(written).ok()?, correction.and_then(|text| Term::parse(text).ok())))
}

fn pasted_pairs(
    list: &'static str,
    text: &str,
    kind: ListKind,
    language: Language,
) -> Result<Vec<Pair>, SpellingError> {
    match pasted_entries(text, kind, language) {
        Err(mut faults) => Err(SpellingError::BadEntry { list, entry: faults.swap_remove(0) }),
        Ok(entries) if entries.is_empty() => Err(SpellingError::Empty(list)),
        Ok(entries) if looks_reversed(&entries, language) => Err(SpellingError::Reversed),
        Ok(entries) => {
            let entries = entries.iter().map(|(written, right)| (&**written, right.as_deref()));
            let own = |term: Term| term.in_language(language);
            Ok(entries
                .filter_map(pair)
                .map(|(written, right)| (own(written), right.map(own)))
                .collect())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lexicon::Dictionary, testing::word};

    fn pasted(misspelled: &str) -> String {
        let lists = SpellingLists::from_pasted(None, Some(misspelled), Language::ENGLISH).unwrap();
        let [_, pool] = lists.pools(Some(Difficulty::Hard));
        pool.iter().map(|entry| format!("{}>{} ", entry.written(), entry.intended())).collect()
    }

    #[test]
    fn pasted_corrections_are_read_in_each_form() {
        for text in
            ["kat=cat dogg=dog", "kat = cat, dogg = dog", "kat,cat dogg,dog", "kat, cat\ndogg\tdog"]
        {
            assert_eq!(pasted(text), "KAT>CAT DOGG>DOG ", "{text:?}");
        }
        for text in ["kat dogg", "kat, dogg", "kat,dogg", "kat;dogg"] {
            assert_eq!(pasted(text), "KAT>KAT DOGG>DOGG ", "{text:?}");
        }
    }

    #[test]
    fn a_missing_correction_is_filled_in_where_known() {
        let (known, _) = &BUILT_IN[1][0];
        let (wrong, right) = (known.written(), known.intended());
        assert_eq!(
            pasted(&format!("zzq,qzz, {wrong}")),
            format!("ZZQ>ZZQ QZZ>QZZ {wrong}>{right} ")
        );
    }

    #[test]
    fn a_list_with_its_columns_swapped_is_refused() {
        let lists =
            SpellingLists::from_pasted(None, Some("lemon=lemmon peach=peech"), Language::ENGLISH);
        assert_eq!(lists, Err(SpellingError::Reversed));
    }

    #[test]
    fn a_word_in_both_lists_is_named() {
        let error = SpellingLists::from_pasted(Some("cat dog"), Some("kat Dog"), Language::ENGLISH)
            .unwrap_err();
        assert_eq!(error, SpellingError::InBoth(Term::parse("dog").unwrap()));
    }

    #[test]
    fn the_built_in_lists_are_large_and_fair() {
        let dictionary = Dictionary::built_in(Language::ENGLISH);
        let lists = SpellingLists::default();
        for pool in lists.pools(None) {
            assert!(pool.len() >= 2000);
            assert!(pool.is_sorted_by_key(|spelling| spelling.written()));
            for spelling in pool {
                let is_listed = |term: &Term| dictionary.contains(&word(term.as_str()));
                assert_eq!(is_listed(spelling.written()), !spelling.is_wrong());
                assert!(is_listed(spelling.intended()), "{spelling:?}");
                assert!(!spelling.written().is_blocked() && !spelling.intended().is_blocked());
            }
        }
    }
}
