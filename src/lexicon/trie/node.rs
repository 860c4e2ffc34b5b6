//! One node of a trie, and the nine bytes that hold it. The build script uses this file too.

use super::Tier;

pub type PackedNode = [u8; 9];

pub const IS_WORD: u8 = 1;
pub const IS_AVOIDED: u8 = 2;
pub const IS_ADDED: u8 = 4;
pub const TIER_SHIFT: u8 = 3;

pub fn word_flags(tier: Tier) -> u8 {
    IS_WORD | tier.0 << TIER_SHIFT
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Node {
    /// A bit for each child's letter.
    pub letters: u32,
    pub first_child: u32,
    /// Of the word that ends here, with its tier above them.
    pub flags: u8,
}

impl Node {
    pub fn child(self, rank: u8) -> Option<usize> {
        let earlier = (self.letters & ((1 << rank) - 1)).count_ones();
        (self.letters & 1 << rank != 0).then(|| self.first_child as usize + earlier as usize)
    }

    pub fn pack(self) -> PackedNode {
        let mut packed = [self.flags; 9];
        packed[..4].copy_from_slice(&self.letters.to_le_bytes());
        packed[4..8].copy_from_slice(&self.first_child.to_le_bytes());
        packed
    }

    pub fn unpack(packed: &PackedNode) -> Self {
        let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| packed[at + byte]));
        Self { letters: number(0), first_child: number(4), flags: packed[8] }
    }
}
