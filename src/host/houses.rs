//! Each server's settings and dictionary, kept in memory and changed only once saved.

use std::{collections::HashMap, sync::Arc};

use dashmap::DashMap;
use tokio::sync::Mutex;

use super::Host;
use crate::{
    lexicon::{Changes, Lexicon},
    store::{SavedHouse, Settings, Shards, Store, StoreError},
};

/// The words that a game is played with: the shared lists, under one revision of a server's changes.
#[derive(Clone)]
pub struct Edition {
    /// The server and revision, or `None` for the shared lists as they are.
    pub(super) key: Option<(u64, u32)>,
    pub lexicon: Lexicon,
}

impl Edition {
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
pub struct House {
    pub settings: Settings,
    pub changes: Arc<Changes>,
    pub edition: Edition,
}

pub(super) struct Houses {
    /// For every server that has changed nothing.
    plain: Arc<House>,
    own: DashMap<u64, Arc<House>>,
    /// Changes are rare, so one lock orders them all.
    changing: Mutex<()>,
}

impl Houses {
    pub(super) async fn load(
        store: &Store,
        lexicon: Lexicon,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let plain = House {
            settings: Settings::default(),
            changes: Arc::default(),
            edition: Edition { key: None, lexicon },
        };
        let own = DashMap::new();
        for SavedHouse { guild, settings, revision, changes } in store.houses(shards).await? {
            let edition = plain.edition.under(guild, revision, &changes);
            own.insert(guild, Arc::new(House { settings, changes: Arc::new(changes), edition }));
        }
        Ok(Self { plain: Arc::new(plain), own, changing: Mutex::new(()) })
    }
}

/// The earlier revisions that restored games are played with, each built once.
pub(super) type OldEditions = HashMap<(u64, u32), Edition>;

impl Host {
    pub fn house(&self, guild: u64) -> Arc<House> {
        self.houses
            .own
            .get(&guild)
            .map_or_else(|| Arc::clone(&self.houses.plain), |house| Arc::clone(&house))
    }

    /// The lists as no server has changed them.
    pub fn shared_edition(&self) -> &Edition {
        &self.houses.plain.edition
    }

    pub async fn edition(&self, guild: u64, revision: u32) -> Result<Edition, StoreError> {
        let current = self.house(guild).edition.clone();
        Ok(match revision {
            _ if revision == current.revision() => current,
            0 => self.shared_edition().clone(),
            _ => self.shared_edition().under(
                guild,
                revision,
                &self.store.word_changes(guild, revision).await?,
            ),
        })
    }

    pub async fn change_settings(
        &self,
        guild: u64,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        let _changing = self.houses.changing.lock().await;
        let mut house = House::clone(&self.house(guild));
        change(&mut house.settings);
        self.store.save_settings(guild, &house.settings).await?;
        self.houses.own.insert(guild, Arc::new(house));
        Ok(())
    }

    /// Saves what `change` makes of a server's changes, unless it returns an error.
    pub async fn change_words<T, E>(
        &self,
        guild: u64,
        change: impl FnOnce(&mut Changes) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let _changing = self.houses.changing.lock().await;
        let house = self.house(guild);
        let mut changes = Changes::clone(&house.changes);
        let outcome = change(&mut changes);
        if outcome.is_ok() && changes != *house.changes {
            let changes = Arc::new(changes);
            let revision = self.store.save_word_changes(guild, Arc::clone(&changes)).await?;
            let edition = self.shared_edition().under(guild, revision, &changes);
            let house = House { settings: house.settings.clone(), changes, edition };
            self.houses.own.insert(guild, Arc::new(house));
        }
        Ok(outcome)
    }

    /// Deletes what has outlived its month, in the store and here.
    pub async fn sweep(&self, shards: Shards) -> Result<(), StoreError> {
        for guild in self.store.sweep(shards, crate::clock::now()).await? {
            self.houses.own.remove(&guild);
        }
        Ok(())
    }
}
