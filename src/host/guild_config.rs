//! Each server's settings and dictionary, changed only once saved.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::{GuildLexicon, Host, HostError, in_background};
use crate::{
    basics::{GuildSettings, Language, Place, Shards, Timestamp},
    games::AnyOptions,
    lexicon::Changes,
    store::{GuildConfig, Store, StoreError},
};

#[derive(Default)]
pub(super) struct GuildConfigs {
    /// For direct messages, and every server that has changed nothing.
    plain: Arc<GuildConfig>,
    own: DashMap<u64, Arc<GuildConfig>>,
    /// Changes are rare, so one lock orders them all.
    changing: Mutex<()>,
}

impl GuildConfigs {
    pub(super) async fn load(store: &Store, shards: Shards) -> Result<Self, StoreError> {
        let saved = store.guild_configs(shards).await?;
        let own = saved.into_iter().map(|(guild, config)| (guild, Arc::new(config))).collect();
        Ok(Self { own, ..Self::default() })
    }
}

impl Host {
    pub fn guild_config(&self, guild: impl Into<Option<u64>>) -> Arc<GuildConfig> {
        let own = guild.into().and_then(|guild| self.guild_configs.own.get(&guild));
        Arc::clone(own.as_deref().unwrap_or(&self.guild_configs.plain))
    }

    /// The lists as no server has changed them.
    pub async fn shared_lexicon(&self, language: Language) -> GuildLexicon {
        self.dictionaries.shared(language).await
    }

    pub async fn current_words(
        &self,
        guild: impl Into<Option<u64>> + Copy,
        language: Language,
    ) -> Result<GuildLexicon, StoreError> {
        self.words(guild, language, self.guild_config(guild).revision).await
    }

    /// A game keeps the revision that it began with.
    pub async fn words(
        &self,
        guild: impl Into<Option<u64>>,
        language: Language,
        revision: u32,
    ) -> Result<GuildLexicon, StoreError> {
        let Some(guild) = guild.into().filter(|_| revision > 0) else {
            return Ok(self.shared_lexicon(language).await);
        };
        let changes = self.store.word_changes(guild, revision);
        // Boxed, or its kilobytes would be copied with every move in every server.
        Box::pin(self.dictionaries.get((guild, language, revision), changes)).await
    }

    /// All that a game needs of the words, ready to use. They are the current ones, unless a revision is given.
    pub async fn words_at(
        &self,
        place: Place,
        options: &AnyOptions,
        revision: Option<u32>,
    ) -> Result<GuildLexicon, HostError> {
        let config = options.config();
        let revision = revision.unwrap_or_else(|| self.guild_config(place.guild).revision);
        let words = self.words(place.guild, config.language, revision).await.map_err(|error| {
            tracing::warn!(channel = place.channel, "a game's dictionary cannot be read: {error}");
            HostError::NotSaved
        })?;
        if config.searches_inside_words && !words.lexicon.dictionary.is_indexed() {
            let dictionary = words.lexicon.dictionary.clone();
            in_background(move || dictionary.build_index()).await;
        }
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
        language: Language,
        change: impl FnOnce(&mut Changes) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let _changing = self.guild_configs.changing.lock().await;
        let before = self.current_words(guild, language).await?.changes;
        let mut changes = Changes::clone(&before);
        let outcome = change(&mut changes);
        if outcome.is_ok() && changes != *before {
            let revision = self.store.save_word_changes(guild, Arc::new(changes)).await?;
            let guild_config =
                GuildConfig { settings: self.guild_config(guild).settings.clone(), revision };
            self.guild_configs.own.insert(guild, Arc::new(guild_config));
        }
        Ok(outcome)
    }

    /// Deletes what has outlived its month, in the store and here.
    pub async fn sweep(&self, shards: Shards, now: Timestamp) -> Result<(), StoreError> {
        for guild in self.store.sweep(shards, now).await? {
            self.rooms
                .search(|place| place.guild == Some(guild))
                .iter()
                .for_each(|it| _ = self.release(it));
            self.guild_configs.own.remove(&guild);
            self.dictionaries.forget(guild);
        }
        Ok(())
    }
}
