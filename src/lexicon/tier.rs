//! How common a word is. The build script uses this file too.

/// Commoner tiers compare lower.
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
    /// Rare words that a built-in list accepts, though no dictionary confirms them.
    pub const DOUBTFUL: Self = Self(Self::RARE.0 + 1);

    pub fn of_size(size: &str) -> Option<Self> {
        let known = SIZES.iter().position(|&known| known == size).map(|rank| Self(rank as u8));
        known.or((size == "?").then_some(Self::DOUBTFUL))
    }
}
