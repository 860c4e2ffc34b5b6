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

/// Some 200,000 changes of ordinary words.
const BYTES_KEPT: u64 = 20 << 20;
/// Roughly what a dictionary takes for itself, for each change and for each letter of one.
const BYTES: (usize, usize, usize) = (10_000, 64, 4);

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
struct ByBytes;

impl Weighter<Key, GuildLexicon> for ByBytes {
    fn weight(&self, _: &Key, words: &GuildLexicon) -> u64 {
        let (own, a_change, a_letter) = BYTES;
        let changes = words.changes.keys().map(|word| a_change + a_letter * word.len());
        (own + changes.sum::<usize>()) as u64
    }
}

pub(super) struct Dictionaries {
    /// The operator's lists, or the built-in English ones.
    own: Lexicon,
    others: [OnceCell<Dictionary>; Language::COUNT],
    kept: Cache<Key, GuildLexicon, ByBytes>,
}

impl Dictionaries {
    pub(super) fn new(lexicon: Lexicon) -> Self {
        // So few items leave it one shard, with all the capacity.
        let kept = Cache::with_weighter(32, BYTES_KEPT, ByBytes);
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
