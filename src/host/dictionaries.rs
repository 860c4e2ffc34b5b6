//! Each server's dictionary, built when it is needed and kept while there is room.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::lexicon::{Changes, Lexicon};

/// About 45 MiB, if every word is as long as it may be.
const CHANGES_KEPT: usize = 200_000;
/// A dictionary takes some room, however few its changes.
const LEAST_WEIGHT: usize = 100;

/// The words that a game is played with: the shared lists, under one revision of a server's changes.
#[derive(Clone)]
pub struct GuildLexicon {
    /// 0 for the shared lists as they are.
    pub(super) revision: u32,
    pub changes: Arc<Changes>,
    pub lexicon: Lexicon,
}

pub(super) struct Dictionaries {
    pub(super) shared: GuildLexicon,
    /// Each with its server, latest used first.
    kept: Mutex<VecDeque<(u64, GuildLexicon)>>,
}

impl Dictionaries {
    pub(super) fn new(lexicon: Lexicon) -> Self {
        Self {
            shared: GuildLexicon { revision: 0, changes: Arc::default(), lexicon },
            kept: Mutex::default(),
        }
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(u64, GuildLexicon)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, guild: u64, revision: u32) -> Option<GuildLexicon> {
        let mut kept = self.kept();
        let index =
            kept.iter().position(|(owner, words)| (*owner, words.revision) == (guild, revision))?;
        let (_, words) = kept.remove(index)?;
        kept.push_front((guild, words.clone()));
        Some(words)
    }

    pub(super) fn build(&self, guild: u64, revision: u32, changes: Arc<Changes>) -> GuildLexicon {
        let mut lexicon = self.shared.lexicon.clone();
        if !changes.is_empty() {
            lexicon.dictionary = lexicon.dictionary.with_changes(&changes);
        }
        let (words, mut kept, mut total) =
            (GuildLexicon { revision, changes, lexicon }, self.kept(), 0);
        kept.push_front((guild, words.clone()));
        kept.retain(|(_, words)| {
            total += words.changes.len().max(LEAST_WEIGHT);
            total <= CHANGES_KEPT
        });
        words
    }

    pub(super) fn forget(&self, guild: u64) {
        self.kept().retain(|(owner, _)| *owner != guild);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lexicon;

    #[test]
    fn the_dictionary_that_was_used_longest_ago_makes_room() {
        let dictionaries = Dictionaries::new(lexicon().clone());
        for guild in 0..=(CHANGES_KEPT / LEAST_WEIGHT) as u64 {
            dictionaries.build(guild, 1, Arc::default());
            assert!(dictionaries.get(0, 1).is_some());
        }
        assert!(dictionaries.get(1, 1).is_none());
        assert!(dictionaries.get(2, 1).is_some());
        assert!(dictionaries.get(2, 2).is_none());
    }
}
