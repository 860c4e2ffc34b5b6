//! The words that the bot never volunteers, whether or not a list holds them.

use std::sync::OnceLock;

use crate::basics::Language;

/// Sorted as text.
pub(super) fn words(language: Language) -> &'static [&'static str] {
    static ALL: [OnceLock<Vec<&str>>; Language::COUNT] = [const { OnceLock::new() }; _];
    ALL[language.index()].get_or_init(|| language.folder().blocked.lines().collect())
}

pub(super) fn is_blocked(word: &str, language: Language) -> bool {
    words(language).binary_search(&word).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Word;

    #[test]
    fn every_list_is_sorted_and_in_its_own_alphabet() {
        for language in Language::all() {
            assert!(words(language).is_sorted(), "{language}");
            for word in words(language) {
                assert!(Word::exact(word, language).is_ok(), "{language}: {word}");
            }
        }
    }
}
