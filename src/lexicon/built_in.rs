//! Each language's built-in list. The English trie is part of the program, and any other is
//! unpacked on first use and then kept.

use std::{
    io::{BufRead, BufReader},
    sync::OnceLock,
};

use flate2::bufread::DeflateDecoder;

use super::{
    Cursor, Letter, MAX_LETTERS, Tier, Word,
    alphabet::{Alphabet, shared_bytes},
    blocked,
    trie::{Builder, Trie},
};
use crate::basics::Language;

static ENGLISH: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/english.trie"));
const ENGLISH_SIZE: usize = include!(concat!(env!("OUT_DIR"), "/english_size.rs"));
static TRIES: [OnceLock<(Trie, usize)>; Language::COUNT] = [const { OnceLock::new() }; _];

/// With how many words it has. The first call for any language but English blocks.
pub(super) fn trie(language: Language) -> &'static (Trie, usize) {
    TRIES[language.index()].get_or_init(|| match language.folder().packed_words {
        Some(packed) => unpack(packed, language),
        None => (Trie::new(language, ENGLISH.as_chunks().0), ENGLISH_SIZE),
    })
}

/// A trie of any words, with their built-in tiers. They must be in the alphabet, and take about
/// `bytes` in all. `None` if they are not in its order.
pub(super) fn of_sorted<'a>(
    words: impl Iterator<Item = &'a str>,
    bytes: usize,
    language: Language,
) -> Option<(Trie, usize)> {
    let (mut builder, alphabet) = (Builder::with_capacity(bytes / 3), Alphabet::of(language));
    let (built_in, _) = trie(language);
    // By the bytes in each beginning of the last word: its letters, and its place in the built-in list.
    let mut beginnings = [(0, Some(built_in.root_id())); MAX_LETTERS * char::MAX_LEN_UTF8 + 1];
    let mut previous = "";
    for word in words {
        let shared = shared_bytes(previous, word);
        let (mut length, mut known) = beginnings[shared];
        builder.begin_word(length);
        for (at, character) in word[shared..].char_indices() {
            let rank = alphabet.rank(character)?;
            builder.push(rank).ok()?;
            length += 1;
            known = known.and_then(|id| built_in.at(id).child_id(Letter { language, rank }));
            beginnings[shared + at + character.len_utf8()] = (length, known);
        }
        builder.end_word(tier_at(known.map(|id| built_in.at(id)))).ok()?;
        previous = word;
    }
    Some(finish(builder, language))
}

/// The text is in raw deflate, a word a line. A line has `0` plus the number of letters shared with
/// the word before, the remaining letters, and perhaps a tab and a tier, or `?` if it is doubtful.
fn unpack(packed: &[u8], language: Language) -> (Trie, usize) {
    let (mut builder, alphabet) =
        (Builder::with_capacity(packed.len() * 3), Alphabet::of(language));
    // A line at a time, since the whole text would take a quarter as much memory as the trie.
    for line in BufReader::new(DeflateDecoder::new(packed)).lines() {
        let line = line.expect("a test unpacks every list");
        let (rest, size) = line[1..].split_once('\t').unwrap_or((&line[1..], ""));
        let shared = line.as_bytes()[0] - b'0';
        let tier = Tier::of_size(size).unwrap_or(Tier::RARE);
        builder.add(shared.into(), alphabet.ranks(rest), tier).expect("a test unpacks every list");
    }
    finish(builder, language)
}

fn finish(builder: Builder, language: Language) -> (Trie, usize) {
    let avoided = blocked::avoided_words(language).map(|word| Alphabet::of(language).ranks(word));
    let (nodes, size) = builder.finish(avoided);
    (Trie::new(language, nodes), size)
}

fn tier_at(cursor: Option<Cursor>) -> Tier {
    cursor.and_then(Cursor::tier).unwrap_or(Tier::RARE)
}

impl Word {
    /// How common the word is, whichever list holds it.
    pub fn tier(&self) -> Tier {
        tier_at(self.built_in())
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.built_in().is_some_and(Cursor::is_word)
    }

    fn built_in(&self) -> Option<Cursor<'static>> {
        trie(self.language()).0.root().follow(self.letters())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english_tiers, word};

    #[test]
    fn the_english_trie_is_that_of_its_files() {
        let words = include_str!("../../data/words.txt");
        let (built, size) = trie(Language::ENGLISH);
        assert_eq!(*size, words.lines().count());
        for listed in words.lines().map(word) {
            let found = built.root().follow(listed.letters()).filter(|it| it.is_word());
            assert_eq!(found.map(Cursor::is_avoided), Some(listed.is_avoided()), "{listed:?}");
        }
        assert_eq!(english_tiers().count(), 81_552);
        for (listed, tier) in english_tiers() {
            assert_eq!(word(listed).tier(), tier, "{listed}");
        }
    }

    #[test]
    fn a_list_takes_its_tiers_from_the_built_in_one() {
        let words = ["ca", "cat", "catalysis", "catzz", "catzzs", "cow", "cows", "zebra"];
        let (list, _) = of_sorted(words.into_iter(), 0, Language::ENGLISH).unwrap();
        let tiers = words.map(|it| tier_at(list.root().follow(word(it).letters())));
        assert_eq!(tiers, words.map(|it| word(it).tier()));
        assert!(tiers[1] <= Tier::BASIC && tiers[3] == Tier::RARE && tiers[6] <= Tier::COMMON);
    }

    #[test]
    fn a_list_out_of_order_is_noticed_and_a_repeated_word_counts_once() {
        let size =
            |words: &str| of_sorted(words.split(' '), 0, Language::ENGLISH).map(|(_, size)| size);
        assert_eq!(
            ["cat cat cats", "cats cat", "cow cat", "cat dog cow"].map(size),
            [Some(2), None, None, None]
        );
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
                word.is_built_in() && !word.is_avoided() && word.tier() <= Tier::COMMON,
                "{word:?}"
            );
        }
        let names = ["pt:leandrinho", "pt:iquitos", "pt:vldlzao", "de:microsofts"];
        for unlisted in ["es:ninio", "pt:cabeca", "de:zwolf"].into_iter().chain(names) {
            assert!(!word(unlisted).is_built_in(), "{unlisted}");
        }
    }
}
