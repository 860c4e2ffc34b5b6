//! Short definitions of the built-in words, in the languages that have them.

use std::sync::{LazyLock, OnceLock};

use quick_cache::sync::Cache;

use super::{Word, blocks::Blocks};
use crate::basics::Language;

/// A look-up inflates a whole block, and a board, its recap and its ping all ask for the same word.
static RECENT: LazyLock<Cache<Word, Vec<String>>> = LazyLock::new(|| Cache::new(256));

/// One or two lines of plain text, such as `noun: …` or `plural of CAT: …`, or none.
pub fn definitions(word: &Word) -> Vec<String> {
    RECENT.get(word).unwrap_or_else(|| {
        let lines = blocks(word.language()).fields(&word.lower());
        RECENT.insert(word.clone(), lines.clone());
        lines
    })
}

fn blocks(language: Language) -> &'static Blocks {
    static ALL: [OnceLock<Blocks>; Language::COUNT] = [const { OnceLock::new() }; _];
    ALL[language.index()].get_or_init(|| Blocks::new(language.folder().definitions))
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, sync::LazyLock};

    use super::*;
    use crate::{
        lexicon::{Tier, blocked},
        testing::{english_tiers, word},
    };

    /// The text of every block, since a look-up for each word would take minutes.
    static TEXT: LazyLock<String> = LazyLock::new(|| blocks(Language::ENGLISH).texts().collect());

    fn define(word: &str) -> Vec<String> {
        definitions(&Word::english(word).unwrap())
    }

    /// Each word of a block, and its lines with tabs between them.
    fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
        text.lines().filter_map(|line| line.split_once('\t'))
    }

    #[test]
    fn words_have_their_ordinary_sense() {
        assert!(define("ghost")[0].starts_with("noun: the spirit of a dead person"));
        assert!(define("duck")[0].starts_with("noun: a water bird"));
        assert!(define("from")[0].starts_with("preposition: "));
        assert_eq!(define("chai"), ["noun: tea brewed with milk, sugar and spices"]);
    }

    #[test]
    fn the_ordinary_sense_leads_where_the_counts_favour_another() {
        for (word, sense) in [("plant", "leaves"), ("pedal", "foot"), ("heart", "blood")] {
            assert!(define(word)[0].contains(sense), "{word}");
        }
    }

    #[test]
    fn french_and_german_words_and_their_forms_are_defined() {
        for (listed, opening) in [
            ("fr:maison", "Bâtiment servant de logis"),
            ("fr:maisons", "MAISON : Bâtiment servant de logis"),
            ("de:bier", "aus Hopfen, Malz und Wasser"),
            ("de:häuser", "HAUS: zu einem bestimmten Zweck"),
            ("de:schönes", "SCHÖN: "),
        ] {
            assert!(definitions(&word(listed))[0].starts_with(opening), "{listed}");
        }
        for undefined in ["es:casa", "fr:bite", "de:fettsack"] {
            assert!(definitions(&word(undefined)).is_empty(), "{undefined}");
        }
    }

    #[test]
    fn a_tie_between_senses_goes_to_the_likelier() {
        assert!(define("aquatic")[0].starts_with("adjective: "));
        assert!(define("apricot")[0].contains("rosy-colored fruit"));
        assert!(define("spruce")[0].contains("coniferous tree"));
        assert_eq!(define("favourite")[0], define("favorite")[0]);
    }

    #[test]
    fn a_word_has_a_harmless_sense_or_none() {
        assert_eq!(define("vixen"), ["noun: a female fox"]);
        assert_eq!(
            define("shrews"),
            ["plural of SHREW: a small mouselike mammal with a long snout"]
        );
        for word in ["welsh", "welshed", "imbecile", "cripple", "cripples", "oriental", "virago"] {
            assert!(define(word).is_empty(), "{word}");
        }
        assert!(!define("butcher").is_empty() && !define("corgi").is_empty());
        for wording in ["mental age", "tempered woman", "malicious woman", "your god", "Moslem"] {
            assert!(!TEXT.contains(wording), "{wording}");
        }
    }

    #[test]
    fn an_inflection_shows_its_base_word_and_sense() {
        assert_eq!(define("ghosts")[0], define("ghost")[0].replace("noun", "plural of GHOST"));
        for (form, label) in [
            ("geese", "plural of GOOSE: "),
            ("cities", "plural of CITY: "),
            ("hoping", "form of HOPE: "),
            ("hopping", "form of HOP: "),
            ("singed", "form of SINGE: "),
            ("took", "form of TAKE: "),
            ("nerfed", "form of NERF: "),
            ("happier", "comparative of HAPPY: "),
            ("biggest", "superlative of BIG: "),
        ] {
            assert!(define(form)[0].starts_with(label), "{form}: {:?}", define(form));
        }
    }

    #[test]
    fn a_word_that_only_looks_inflected_has_no_base() {
        for word in ["boss", "corner", "forest", "news", "weed"] {
            let lines = define(word);
            assert!(
                lines.iter().all(|line| line.starts_with("noun: ") || line.starts_with("verb: "))
            );
            assert!(!lines.is_empty(), "{word}");
        }
    }

    #[test]
    fn other_letters_have_no_definition() {
        for letters in ["a", "ghos", "ghostx", "zzzzzz"] {
            assert!(define(letters).is_empty(), "{letters}");
        }
        assert!(definitions(&Word::default()).is_empty());
    }

    #[test]
    fn the_words_at_both_ends_of_a_block_are_found() {
        let texts = Vec::from_iter(blocks(Language::ENGLISH).texts());
        for text in texts.iter().step_by(100).chain(texts.last()) {
            for (word, lines) in [entries(text).next().unwrap(), entries(text).last().unwrap()] {
                assert_eq!(define(word).join("\t"), lines);
            }
        }
    }

    #[test]
    fn at_least_95_in_100_words_of_tier_35_or_lower_are_defined() {
        let defined: HashSet<&str> = entries(&TEXT).map(|(word, _)| word).collect();
        let common: Vec<_> = english_tiers().filter(|&(_, tier)| tier <= Tier::COMMON).collect();
        let found = common.iter().filter(|(word, _)| defined.contains(word)).count();
        assert!(common.len() > 40_000);
        assert!(found * 100 >= common.len() * 95, "{found} of {}", common.len());
    }

    #[test]
    fn no_blocked_word_is_defined_or_shown() {
        // Parsing a million words is slow unoptimised, so a word is checked only if some blocked
        // word has its length, first letter and last letter.
        let outline = |word: &[u8]| {
            let letter = |byte: u8| usize::from(byte & 31);
            (word.len() % 32) << 10 | letter(word[0]) << 5 | letter(word[word.len() - 1])
        };
        let blocked = blocked::words(Language::ENGLISH);
        let mut outlines = vec![false; 1 << 15];
        blocked.iter().for_each(|word| outlines[outline(word.as_bytes())] = true);
        let suspects: HashSet<&[u8]> = TEXT
            .as_bytes()
            .split(|byte| !byte.is_ascii_alphabetic())
            .filter(|word| !word.is_empty() && outlines[outline(word)])
            .collect();
        assert!(!suspects.is_empty() && define("damning").is_empty());
        for word in suspects {
            let word = Word::english(str::from_utf8(word).unwrap()).unwrap();
            assert!(!word.is_blocked(), "{word}");
        }
    }
}
