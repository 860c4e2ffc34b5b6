//! How common a word is, and the tiers of English words.

use std::{cmp::Ordering, sync::LazyLock};

/// Sorted, with a word, a tab and its size on each line.
static ENGLISH: &str = include_str!("../../data/tiers.txt");

/// How common a word is. Commoner tiers compare lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(pub(super) u8);

/// The SCOWL list sizes that the data names, commonest first.
const SIZES: [&str; 7] = ["10", "20", "35", "40", "50", "55", "60"];

impl Tier {
    /// Words that everyone uses.
    pub const BASIC: Self = Self(1);
    /// Everyday words.
    pub const COMMON: Self = Self(2);
    /// Words that a keen reader knows.
    pub const FAMILIAR: Self = Self(4);
    /// Every word without a known tier.
    pub const RARE: Self = Self(SIZES.len() as u8);

    pub(super) fn of_size(size: &[u8]) -> Option<Self> {
        Some(Self(SIZES.iter().position(|&known| known.as_bytes() == size)? as u8))
    }
}

pub(super) fn known_tiers() -> impl Iterator<Item = (&'static str, Tier)> {
    let mut fields = ENGLISH.split_ascii_whitespace();
    std::iter::from_fn(move || Some((fields.next()?, Tier::of_size(fields.next()?.as_bytes())?)))
}

/// Gives the tiers of words that are asked about in order, in one pass along the file.
pub(super) fn in_order() -> impl FnMut(&str) -> Tier {
    let mut lines = ENGLISH.as_bytes();
    move |word| loop {
        let shared = word.bytes().zip(lines).take_while(|(a, b)| a == *b).count();
        // A tab sorts before every letter, so a line compares as its word does.
        let order =
            lines.get(shared).map(|next| next.cmp(word.as_bytes().get(shared).unwrap_or(&b'\t')));
        if order.is_none_or(Ordering::is_gt) {
            return Tier::RARE;
        }
        let end = shared + lines[shared..].iter().take_while(|&&byte| byte != b'\n').count();
        let rest = &lines[shared..end];
        lines = lines.get(end + 1..).unwrap_or_default();
        if order == Some(Ordering::Equal) {
            return Tier::of_size(&rest[1..]).unwrap_or(Tier::RARE);
        }
    }
}

pub(super) fn tier_of(word: &str) -> Tier {
    static SORTED: LazyLock<Vec<(&str, Tier)>> = LazyLock::new(|| known_tiers().collect());
    SORTED
        .binary_search_by_key(&word, |&(known, _)| known)
        .map_or(Tier::RARE, |found| SORTED[found].1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_files_are_read_whole() {
        let lines = ENGLISH.lines().count();
        assert_eq!(known_tiers().count(), lines);
        assert!(known_tiers().is_sorted());
    }

    #[test]
    fn one_pass_finds_what_a_search_does() {
        let mut in_order = in_order();
        for word in include_str!("../../data/words.txt").lines().step_by(3).chain(["zzzzzz"]) {
            assert_eq!(in_order(word), tier_of(word), "{word}");
        }
    }
}
