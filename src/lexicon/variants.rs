//! The spellings that are right for each other, such as US and UK ones.

use std::{collections::HashMap, sync::OnceLock};

use crate::basics::Language;

type Variants = HashMap<&'static str, Vec<&'static str>>;

/// `word` must be in lower case.
pub(super) fn variants(word: &str, language: Language) -> &'static [&'static str] {
    static ALL: [OnceLock<Variants>; Language::COUNT] = [const { OnceLock::new() }; _];
    let all = ALL[language.index()].get_or_init(|| {
        let mut all = Variants::new();
        for (one, other) in language.folder().variants.lines().filter_map(|it| it.split_once('\t'))
        {
            all.entry(one).or_default().push(other);
            all.entry(other).or_default().push(one);
        }
        all
    });
    all.get(word).map_or(&[], Vec::as_slice)
}
