//! How common a word is, and the tiers of English words.

use std::sync::LazyLock;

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

    pub(super) fn of_size(size: &str) -> Option<Self> {
        Some(Self(SIZES.iter().position(|&known| known == size)? as u8))
    }
}

pub(super) fn known_tiers() -> impl Iterator<Item = (&'static str, Tier)> {
    let mut fields = include_str!("../../data/tiers.txt").split_ascii_whitespace();
    std::iter::from_fn(move || Some((fields.next()?, Tier::of_size(fields.next()?)?)))
}

/// Gives the tiers of words that are asked about in order, in one pass.
pub(super) fn in_order() -> impl FnMut(&str) -> Tier {
    let mut known = known_tiers().peekable();
    move |word| {
        while known.next_if(|&(other, _)| other.bytes().lt(word.bytes())).is_some() {}
        known.next_if(|&(other, _)| other == word).map_or(Tier::RARE, |(_, tier)| tier)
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
        let lines = include_str!("../../data/tiers.txt").lines().count();
        assert_eq!(known_tiers().count(), lines);
        assert!(known_tiers().is_sorted());
    }
}
