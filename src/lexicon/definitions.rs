//! Short definitions of the built-in English words, which stay deflated until one is asked for.
//! `docs/words.md` gives the format of the file.

use std::{io, sync::LazyLock};

use flate2::bufread::DeflateDecoder;

use super::Word;

static PACKED: &[u8] = include_bytes!("../../data/definitions.bin");

/// One or two lines of plain text, such as `noun: …` or `plural of CAT: …`, or none.
pub fn definitions(word: &Word) -> Vec<String> {
    if !word.language().is_english() {
        return Vec::new();
    }
    let word = &*word.lower();
    let block = BLOCKS.get(BLOCKS.partition_point(|&(last_word, _)| last_word < word));
    let text = format!("\n{}", block.map(|(_, deflated)| inflate(deflated)).unwrap_or_default());
    let entry = text.split_once(&format!("\n{word}\t")).and_then(|(_, rest)| rest.lines().next());
    entry.map_or_else(Vec::new, |lines| lines.split('\t').map(String::from).collect())
}

/// Each block's last word and deflated bytes, in alphabetical order.
static BLOCKS: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    // The index is text and a blank line ends it, so the first valid run of UTF-8 holds it all.
    let text = PACKED.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let (index, _) = text.split_once("\n\n").expect("the embedded file begins with an index");
    let mut rest = &PACKED[index.len() + "\n\n".len()..];
    let blocks = index.lines().map_while(move |line| {
        let (last_word, size) = line.split_once(' ')?;
        Some((last_word, rest.split_off(..size.parse().ok()?)?))
    });
    blocks.collect()
});

fn inflate(block: &[u8]) -> String {
    io::read_to_string(DeflateDecoder::new(block)).expect("every embedded block inflates to text")
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, sync::LazyLock};

    use super::*;
    use crate::{
        basics::Language,
        lexicon::{Tier, blocked},
        testing::english_tiers,
    };

    /// The text of every block, since a look-up for each word would take minutes.
    static TEXT: LazyLock<String> =
        LazyLock::new(|| BLOCKS.iter().map(|(_, deflated)| inflate(deflated)).collect());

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
        let last_block = BLOCKS.last().unwrap();
        for (_, deflated) in BLOCKS.iter().step_by(100).chain([last_block]) {
            let text = inflate(deflated);
            for (word, lines) in [entries(&text).next().unwrap(), entries(&text).last().unwrap()] {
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
