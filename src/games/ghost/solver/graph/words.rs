//! What is known of the word that each fragment spells, in half a byte.

use strum::VariantArray;

use super::NodeId;
use crate::engine::Usage;

const NO_WORD: u8 = 0b111;
/// The usage of an avoided word does not say.
const IS_FAMILIAR: u8 = 0b1000;

#[derive(Default)]
pub struct Words {
    pairs: Vec<u8>,
    count: usize,
}

impl Words {
    pub fn push(&mut self, usage: Option<Usage>, is_familiar: bool) {
        let half =
            usage.map_or(NO_WORD, |usage| usage as u8) | (IS_FAMILIAR * u8::from(is_familiar));
        match self.pairs.last_mut() {
            Some(pair) if self.count % 2 == 1 => *pair |= half << 4,
            _ => self.pairs.push(half),
        }
        self.count += 1;
    }

    pub fn bytes(&self) -> usize {
        self.pairs.len()
    }

    fn half(&self, node: NodeId) -> u8 {
        self.pairs[node.index() / 2] >> (node.index() % 2 * 4)
    }

    /// `None` unless the fragment is a listed word.
    pub fn usage(&self, node: NodeId) -> Option<Usage> {
        Usage::VARIANTS.get(usize::from(self.half(node) & NO_WORD)).copied()
    }

    pub fn is_familiar(&self, node: NodeId) -> bool {
        self.half(node) & IS_FAMILIAR != 0
    }
}
