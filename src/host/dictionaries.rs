//! Each server's dictionary, built when it is needed and kept while there is room.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::OnceCell;

use super::background::in_background;
use crate::{
    basics::Language,
    lexicon::{Changes, Dictionary, Lexicon},
};

/// About 45 MiB, if every word is as long as it may be.
const CHANGES_KEPT: usize = 160_000;
/// A dictionary takes some room, however few its changes.
const LEAST_WEIGHT: usize = 100;

/// The words that a game is played with: the shared lists, under one revision of a server's changes.
#[derive(Clone)]
pub struct GuildLexicon {
    /// 0 for the shared lists as they are.
    pub(super) revision: u32,
    /// In every language.
    pub changes: Arc<Changes>,
    pub lexicon: Lexicon,
}

pub(super) struct Dictionaries {
    /// The operator's lists, or the built-in English ones.
    pub(super) own: Lexicon,
    others: [OnceCell<Dictionary>; Language::COUNT],
    /// Each with its server, latest used first.
    kept: Mutex<VecDeque<(u64, GuildLexicon)>>,
}

impl Dictionaries {
    pub(super) fn new(lexicon: Lexicon) -> Self {
        Self { own: lexicon, others: Default::default(), kept: Mutex::default() }
    }

    /// The lists as no server has changed them. A language is loaded on first use, on another thread.
    pub(super) async fn shared(&self, language: Language) -> GuildLexicon {
        let mut lexicon = self.own.clone();
        if language != lexicon.dictionary.language() {
            let load = || in_background(move || Dictionary::built_in(language));
            lexicon.dictionary = self.others[language.index()].get_or_init(load).await.clone();
        }
        GuildLexicon { revision: 0, changes: Arc::default(), lexicon }
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(u64, GuildLexicon)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(
        &self,
        guild: u64,
        language: Language,
        revision: u32,
    ) -> Option<GuildLexicon> {
        let mut kept = self.kept();
        let index = kept.iter().position(|(owner, words)| {
            (*owner, words.lexicon.dictionary.language(), words.revision)
                == (guild, language, revision)
        })?;
        let (_, words) = kept.remove(index)?;
        kept.push_front((guild, words.clone()));
        Some(words)
    }

    pub(super) async fn build(
        &self,
        guild: u64,
        language: Language,
        revision: u32,
        changes: Arc<Changes>,
    ) -> GuildLexicon {
        let mut lexicon = self.shared(language).await.lexicon;
        // Another request may have built it while the language was loading or the changes were read.
        if let Some(words) = self.get(guild, language, revision) {
            return words;
        }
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

    #[tokio::test]
    async fn the_dictionary_that_was_used_longest_ago_makes_room() {
        let dictionaries = Dictionaries::new(lexicon().clone());
        for guild in 0..=(CHANGES_KEPT / LEAST_WEIGHT) as u64 {
            dictionaries.build(guild, Language::ENGLISH, 1, Arc::default()).await;
            assert!(dictionaries.get(0, Language::ENGLISH, 1).is_some());
        }
        assert!(dictionaries.get(1, Language::ENGLISH, 1).is_none());
        assert!(dictionaries.get(2, Language::ENGLISH, 1).is_some());
        assert!(dictionaries.get(2, Language::ENGLISH, 2).is_none());
    }
}
