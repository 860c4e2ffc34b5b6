//! Each server's dictionary, built when it is needed and kept while there is room.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::OnceCell;

use super::in_background;
use crate::{
    basics::Language,
    lexicon::{Changes, Dictionary, Lexicon},
    store::StoreError,
};

/// About 45 MiB, if every word is as long as it may be.
const CHANGES_KEPT: u64 = 160_000;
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

/// A server, a language and a revision.
type Key = (u64, Language, u32);

#[derive(Clone)]
struct ByChanges;

impl Weighter<Key, GuildLexicon> for ByChanges {
    fn weight(&self, _: &Key, words: &GuildLexicon) -> u64 {
        words.changes.len().max(LEAST_WEIGHT) as u64
    }
}

pub(super) struct Dictionaries {
    /// The operator's lists, or the built-in English ones.
    own: Lexicon,
    others: [OnceCell<Dictionary>; Language::COUNT],
    kept: Cache<Key, GuildLexicon, ByChanges>,
}

impl Dictionaries {
    pub(super) fn new(lexicon: Lexicon) -> Self {
        // So few items leave it one shard, with all the capacity.
        let kept = Cache::with_weighter(32, CHANGES_KEPT, ByChanges);
        Self { own: lexicon, others: Default::default(), kept }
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

    /// `changes` are read only if that revision is not at hand.
    pub(super) async fn get(
        &self,
        key @ (_, language, revision): Key,
        changes: impl Future<Output = Result<Changes, StoreError>>,
    ) -> Result<GuildLexicon, StoreError> {
        let build = async {
            let (changes, mut lexicon) =
                (Arc::new(changes.await?), self.shared(language).await.lexicon);
            if !changes.is_empty() {
                lexicon.dictionary = lexicon.dictionary.with_changes(&changes);
            }
            Ok(GuildLexicon { revision, changes, lexicon })
        };
        self.kept.get_or_insert_async(&key, build).await
    }

    pub(super) fn forget(&self, guild: u64) {
        self.kept.retain(|&(owner, ..), _| owner != guild);
    }
}
