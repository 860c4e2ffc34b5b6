//! The words that are masked, and the many more that the bot never volunteers.

use std::sync::OnceLock;

use crate::basics::Language;

type Lists = [OnceLock<Vec<&'static str>>; Language::COUNT];

/// The masked words, whether or not a list holds them. Sorted as text.
pub(super) fn words(language: Language) -> &'static [&'static str] {
    static ALL: Lists = [const { OnceLock::new() }; _];
    ALL[language.index()].get_or_init(|| language.folder().blocked.lines().collect())
}

/// Every word that the bot never volunteers, the masked ones among them.
pub(super) fn avoided_words(language: Language) -> impl Iterator<Item = &'static str> {
    language.folder().blocked.lines().chain(language.folder().avoided.lines())
}

pub(super) fn is_blocked(word: &str, language: Language) -> bool {
    words(language).binary_search(&word).is_ok()
}

pub(super) fn is_avoided(word: &str, language: Language) -> bool {
    static ALL: Lists = [const { OnceLock::new() }; _];
    let others = ALL[language.index()].get_or_init(|| language.folder().avoided.lines().collect());
    is_blocked(word, language) || others.binary_search(&word).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Word;

    #[test]
    fn every_list_is_sorted_and_in_its_own_alphabet() {
        for language in Language::all() {
            assert!(words(language).is_sorted(), "{language}");
            assert!(language.folder().avoided.lines().is_sorted(), "{language}");
            for word in avoided_words(language) {
                assert!(Word::exact(word, language).is_ok(), "{language}: {word}");
            }
        }
    }
}
