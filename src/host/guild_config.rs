//! Each server's settings and dictionary, kept in memory and changed only once saved.

use std::{
    collections::VecDeque,
    sync::{Arc, PoisonError},
};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::Host;
use crate::{
    guild_settings::GuildSettings,
    lexicon::{Changes, Lexicon},
    shards::Shards,
    store::{SavedGuildConfig, Store, StoreError},
};

/// Each may take a few megabytes.
const EARLIER_REVISIONS_KEPT: usize = 16;

/// The words that a game is played with: the shared lists, under one revision of a server's changes.
#[derive(Clone)]
pub struct GuildLexicon {
    /// The server and revision, or `None` for the shared lists as they are.
    pub(super) key: Option<(u64, u32)>,
    pub lexicon: Lexicon,
}

impl GuildLexicon {
    fn under(&self, guild: u64, revision: u32, changes: &Changes) -> Self {
        if changes.is_empty() {
            return self.clone();
        }
        let dictionary = self.lexicon.dictionary.with_changes(changes);
        Self {
            key: Some((guild, revision)),
            lexicon: Lexicon { dictionary, ..self.lexicon.clone() },
        }
    }

    pub(super) fn revision(&self) -> u32 {
        self.key.map_or(0, |(_, revision)| revision)
    }
}

#[derive(Clone)]
pub struct GuildConfig {
    pub settings: GuildSettings,
    pub changes: Arc<Changes>,
    pub words: GuildLexicon,
}

pub(super) struct GuildConfigs {
    /// For every server that has changed nothing.
    plain: Arc<GuildConfig>,
    own: DashMap<u64, Arc<GuildConfig>>,
    /// Changes are rare, so one lock orders them all.
    changing: Mutex<()>,
    /// The earlier revisions that games have used, latest used first.
    earlier: std::sync::Mutex<VecDeque<GuildLexicon>>,
}

impl GuildConfigs {
    pub(super) async fn load(
        store: &Store,
        lexicon: Lexicon,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let plain = GuildConfig {
            settings: GuildSettings::default(),
            changes: Arc::default(),
            words: GuildLexicon { key: None, lexicon },
        };
        let own = DashMap::new();
        for SavedGuildConfig { guild, settings, revision, changes } in
            store.guild_configs(shards).await?
        {
            let words = plain.words.under(guild, revision, &changes);
            own.insert(
                guild,
                Arc::new(GuildConfig { settings, changes: Arc::new(changes), words }),
            );
        }
        Ok(Self {
            plain: Arc::new(plain),
            own,
            changing: Mutex::new(()),
            earlier: Default::default(),
        })
    }
}

impl Host {
    pub fn guild_config(&self, guild: u64) -> Arc<GuildConfig> {
        self.guild_configs.own.get(&guild).map_or_else(
            || Arc::clone(&self.guild_configs.plain),
            |guild_config| Arc::clone(&guild_config),
        )
    }

    /// The lists as no server has changed them.
    pub fn shared_lexicon(&self) -> &GuildLexicon {
        &self.guild_configs.plain.words
    }

    /// A game keeps the revision that it began with. Earlier ones are read again when they are needed.
    pub async fn words(&self, guild: u64, revision: u32) -> Result<GuildLexicon, StoreError> {
        let current = self.guild_config(guild).words.clone();
        if revision == current.revision() {
            return Ok(current);
        } else if revision == 0 {
            return Ok(self.shared_lexicon().clone());
        }
        let earlier = || self.guild_configs.earlier.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = {
            let mut earlier = earlier();
            earlier
                .iter()
                .position(|words| words.key == Some((guild, revision)))
                .and_then(|index| earlier.remove(index))
        };
        let words = match kept {
            Some(words) => words,
            None => self.shared_lexicon().under(
                guild,
                revision,
                &self.store.word_changes(guild, revision).await?,
            ),
        };
        let mut earlier = earlier();
        earlier.truncate(EARLIER_REVISIONS_KEPT - 1);
        earlier.push_front(words.clone());
        Ok(words)
    }

    pub async fn change_settings(
        &self,
        guild: u64,
        change: impl FnOnce(&mut GuildSettings),
    ) -> Result<(), StoreError> {
        let _changing = self.guild_configs.changing.lock().await;
        let mut guild_config = GuildConfig::clone(&self.guild_config(guild));
        change(&mut guild_config.settings);
        self.store.save_settings(guild, &guild_config.settings).await?;
        self.guild_configs.own.insert(guild, Arc::new(guild_config));
        Ok(())
    }

    /// Saves what `change` makes of a server's changes, unless it returns an error.
    pub async fn change_words<T, E>(
        &self,
        guild: u64,
        change: impl FnOnce(&mut Changes) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let _changing = self.guild_configs.changing.lock().await;
        let guild_config = self.guild_config(guild);
        let mut changes = Changes::clone(&guild_config.changes);
        let outcome = change(&mut changes);
        if outcome.is_ok() && changes != *guild_config.changes {
            let changes = Arc::new(changes);
            let revision = self.store.save_word_changes(guild, Arc::clone(&changes)).await?;
            let words = self.shared_lexicon().under(guild, revision, &changes);
            let guild_config =
                GuildConfig { settings: guild_config.settings.clone(), changes, words };
            self.guild_configs.own.insert(guild, Arc::new(guild_config));
        }
        Ok(outcome)
    }

    /// Deletes what has outlived its month, in the store and here.
    pub async fn sweep(&self, shards: Shards) -> Result<(), StoreError> {
        for guild in self.store.sweep(shards, crate::clock::calendar_now()).await? {
            self.guild_configs.own.remove(&guild);
        }
        Ok(())
    }
}
