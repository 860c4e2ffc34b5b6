//! Finds the misspellings that a reader could take for a blocked word.

use std::{collections::HashSet, sync::LazyLock};

use super::{Term, Tier, Word, blocked, term::MARKS};
use crate::basics::Language;

/// Applied in order, to a word that ends in `#`. Long and short vowels fall together, as they do
/// in many accents.
#[rustfmt::skip]
const SOUNDS: &[(&str, &str)] = &[
    ("tch", "ch"), ("ch", "C"), ("ph", "f"), ("wh", "h"), ("wr", "r"), ("kn", "n"), ("mn#", "m#"),
    ("mb#", "m#"), ("ce", "se"), ("ci", "si"), ("cy", "sy"), ("c", "k"), ("q", "k"), ("x", "ks"),
    ("z", "s"), ("er#", "a#"), ("ar#", "a#"), ("or#", "a#"), ("ur#", "a#"), ("ah#", "a#"),
    ("el#", "l#"), ("al#", "l#"), ("er", "ur"), ("ir", "ur"), ("ey", "i"), ("y", "i"), ("ee", "i"),
    ("ea", "i"), ("ie", "i"), ("ei", "i"), ("oo", "u"), ("ou", "u"), ("ue", "u"), ("ew", "u"),
    ("oa", "o"), ("ow", "o"), ("ai", "a"), ("ked#", "kt#"), ("ped#", "pt#"), ("e#", "#"),
];
const ENDINGS: [&str; 10] = ["", "s", "es", "d", "ed", "ie", "ing", "er", "ers", "y"];

/// Whether `wrong`, or a changed part such as the "sheat" of "worksheats", looks or sounds like a
/// blocked word. Errs towards yes, since another misspelling can usually be made.
pub(super) fn resembles_blocked_word(wrong: &Term, intended: &Term) -> bool {
    static BLOCKED_SOUNDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        blocked::words(Language::ENGLISH).iter().map(|word| sound(word)).collect()
    });
    let [letters, innocent] =
        [wrong, intended].map(|term| term.folded(Language::ENGLISH).replace(MARKS, ""));
    let is_word = |rest: &str| Word::english(rest).is_ok_and(|word| word.tier() <= Tier::COMMON);
    let is_changed = |part: &&str| part.len() > 2 && !innocent.contains(part);
    let sounds_blocked = |part: &str| BLOCKED_SOUNDS.contains(&sound(part));
    let halves = (3..letters.len().saturating_sub(2)).flat_map(|at| {
        let (head, tail) = letters.split_at(at);
        [is_word(tail).then_some(head), is_word(head).then_some(tail)]
    });
    let written = wrong.folded(Language::ENGLISH);
    let words = written.split(MARKS).chain([&*letters]);
    wrong.adds_blocked_word_to(intended)
        || halves.flatten().flat_map(stems).filter(is_changed).any(sounds_blocked)
        || (words.flat_map(stems).filter(is_changed))
            .any(|stem| sounds_blocked(stem) || looks_blocked(stem))
}

/// The word itself, and the word without its ending.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending))
}

pub(super) fn sound(word: &str) -> String {
    let spoken = SOUNDS.iter().fold(format!("{word}#"), |word, (from, to)| word.replace(from, to));
    let mut sounds: Vec<char> = spoken.chars().collect();
    sounds.dedup();
    sounds.into_iter().collect()
}

/// Readers go by a word's first and last letters, and overlook one slip between them.
fn looks_blocked(word: &str) -> bool {
    let blocked = blocked::words(Language::ENGLISH);
    let later = &blocked[blocked.partition_point(|other| *other < &word[..1])..];
    (later.iter().take_while(|other| other.starts_with(&word[..1])))
        .filter(|other| other.len() > 3 && other.ends_with(&word[word.len() - 1..]))
        .any(|other| is_one_slip(word.as_bytes(), other.as_bytes()))
}

/// A letter added, lost or changed, or two exchanged.
fn is_one_slip(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) if a == b => is_one_slip(one, other),
        ([one @ .., a], [other @ .., b]) if a == b => is_one_slip(one, other),
        ([a, b], [c, d]) => a == d && b == c,
        _ => one.len() < 2 && other.len() < 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resembles(wrong: &str, intended: &str) -> bool {
        resembles_blocked_word(&Term::parse(wrong).unwrap(), &Term::parse(intended).unwrap())
    }

    #[test]
    fn sounds_near_spellings_and_parts_are_caught() {
        let pairs = "beatch/beach cuk/cook sheat/sheet worksheats/worksheets cukbook/cookbook \
            beatch-ball/beach-ball phuck/pluck fcuk/flock wnak/walk dikt/diked";
        for (wrong, intended) in pairs.split(' ').map(|pair| pair.split_once('/').unwrap()) {
            assert!(resembles(wrong, intended), "{wrong}");
        }
        assert!(!resembles("recieve", "receive") && !resembles("cocktale", "cocktail"));
    }

    #[test]
    fn no_built_in_misspelling_resembles_a_blocked_word() {
        let rows = include_str!("../../data/misspelled.txt").lines();
        let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
        let flagged = rows.filter(|row| resembles(row[0], row[1])).map(|row| row[0]);
        // Read one by one, and kept because they plainly stand for their words.
        let harmless = "acess bilt bungelow comission commited copyed delicous fech guyser harrass \
            kichen masterpeice mimick monky ocassional occassion occassionally openess parsely \
            passtime peice piza puppys shineing";
        assert_eq!(flagged.collect::<Vec<_>>().join(" "), harmless);
    }
}
