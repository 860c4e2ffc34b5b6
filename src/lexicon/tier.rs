//! What is known of a word whichever list holds it: how common it is, and whether it is blocked.

use std::sync::LazyLock;

/// How common a word is. Commoner tiers compare lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(pub(super) u8);

/// The SCOWL list sizes that `data/tiers.txt` names, commonest first.
const SIZES: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];

impl Tier {
    /// Words that everyone uses.
    pub const BASIC: Self = Self(1);
    /// Everyday words.
    pub const COMMON: Self = Self(2);
    /// Words that a keen reader knows.
    pub const FAMILIAR: Self = Self(4);
    /// Every word without a known tier.
    pub const RARE: Self = Self(SIZES.len() as u8);
}

pub(super) fn known_tiers() -> impl Iterator<Item = (&'static str, Tier)> {
    let mut fields = include_str!("../../data/tiers.txt").split_ascii_whitespace();
    std::iter::from_fn(move || {
        let (word, size) = (fields.next()?, fields.next()?.parse::<u8>().ok()?);
        Some((word, Tier(SIZES.iter().position(|&known| known == size)? as u8)))
    })
}

pub(super) fn tier_of(word: &str) -> Tier {
    static SORTED: LazyLock<Vec<(&str, Tier)>> = LazyLock::new(|| known_tiers().collect());
    SORTED
        .binary_search_by_key(&word, |&(known, _)| known)
        .map_or(Tier::RARE, |found| SORTED[found].1)
}

/// Sorted.
pub(super) fn blocked_words() -> &'static [&'static str] {
    static BLOCKED: LazyLock<Vec<&str>> =
        LazyLock::new(|| include_str!("../../data/blocked.txt").lines().collect());
    &BLOCKED
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_files_are_read_whole() {
        let lines = include_str!("../../data/tiers.txt").lines().count();
        assert_eq!(known_tiers().count(), lines);
        assert!(blocked_words().is_sorted() && known_tiers().is_sorted());
    }
}
