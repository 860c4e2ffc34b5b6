//! Each language's built-in list, whose trie is built on first use and then kept.
//! `docs/words.md` gives the format of a packed one.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec;

use super::{
    Cursor, Tier, Word,
    alphabet::shared_bytes,
    tier,
    trie::{Builder, Trie},
};
use crate::language::Language;

/// Sorted, with a word on each line.
static ENGLISH: &str = include_str!("../../data/words.txt");
static TRIES: [OnceLock<(Trie, usize)>; Language::COUNT] = [const { OnceLock::new() }; _];

/// With how many words it has. The first call for a language blocks.
pub(super) fn trie(language: Language) -> &'static (Trie, usize) {
    TRIES[language.index()].get_or_init(|| match language.folder().packed_words {
        Some(packed) => unpack(packed, language),
        None => of_sorted(ENGLISH.split_ascii_whitespace(), language),
    })
}

/// A trie of any words, with their built-in tiers. They must be in the alphabet, and in its order.
pub(super) fn of_sorted<'a>(
    words: impl Iterator<Item = &'a str>,
    language: Language,
) -> (Trie, usize) {
    let (mut builder, mut english_tier, mut previous) =
        (Builder::new(language), tier::in_order(), "");
    for word in words {
        let (shared, rest) = word.split_at(shared_bytes(previous, word));
        if !rest.is_empty() {
            let tier = match language.is_english() {
                true => english_tier(word),
                false => Word::exact(word, language).map_or(Tier::RARE, |word| word.tier()),
            };
            builder.add(shared.chars().count(), rest, tier);
        }
        previous = word;
    }
    builder.finish()
}

fn unpack(packed: &[u8], language: Language) -> (Trie, usize) {
    let text = decompress_to_vec(packed).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let mut builder = Builder::new(language);
    for line in text.expect("a test unpacks every list").lines() {
        let (rest, size) = line[1..].split_once('\t').unwrap_or((&line[1..], ""));
        let shared = line.as_bytes()[0] - b'0';
        builder.add(shared.into(), rest, Tier::of_size(size).unwrap_or(Tier::RARE));
    }
    builder.finish()
}

// English is searched as it stands, since an operator's own list spares its trie.
impl Word {
    /// How common the word is, whichever list holds it.
    pub fn tier(&self) -> Tier {
        match self.language().is_english() {
            true => tier::tier_of(&self.lower()),
            false => self.built_in().and_then(Cursor::tier).unwrap_or(Tier::RARE),
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        match self.language().is_english() {
            true => is_english_word(&self.lower()),
            false => self.built_in().is_some_and(Cursor::is_word),
        }
    }

    fn built_in(&self) -> Option<Cursor<'static>> {
        trie(self.language()).0.root().follow(self.letters())
    }
}

fn is_english_word(word: &str) -> bool {
    let mut lines = ENGLISH;
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |end| end + 1);
        let (middle, later) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
        if word == middle {
            return true;
        }
        lines = if word < middle { &lines[..start] } else { later };
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::word;

    #[test]
    fn the_english_list_is_sorted_and_made_of_playable_words() {
        assert!(ENGLISH.lines().is_sorted());
        assert!(ENGLISH.lines().all(|line| Word::exact(line, Language::ENGLISH).is_ok()));
    }

    #[test]
    fn every_list_is_whole_and_has_its_everyday_words() {
        for language in Language::all() {
            assert!(trie(language).1 > 200_000, "{language}");
        }
        let everyday = "es:año es:cancion es:leche es:zapato fr:coeur fr:chat fr:zero pt:cabeça \
            pt:cerveja pt:zona de:strasse de:über de:schön de:zwölf";
        for word in everyday.split(' ').map(word) {
            assert!(
                word.is_built_in() && !word.is_blocked() && word.tier() <= Tier::COMMON,
                "{word:?}"
            );
        }
        for unlisted in ["es:ninio", "pt:cabeca", "de:zwolf"] {
            assert!(!word(unlisted).is_built_in(), "{unlisted}");
        }
    }
}
