//! Recognises an interaction that Discord has delivered twice.

use std::collections::HashSet;

/// The ids seen lately, in bounded memory.
#[derive(Clone, Default)]
pub struct RecentIds {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl RecentIds {
    const GENERATION: usize = 10_000;

    /// Whether `id` is new.
    pub fn insert(&mut self, id: u64) -> bool {
        if self.newer.len() >= Self::GENERATION {
            self.older = std::mem::take(&mut self.newer);
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}
