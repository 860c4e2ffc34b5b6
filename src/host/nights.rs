//! Each channel's game night. Like a table, it changes only once the change is saved.

use std::sync::Arc;

use dashmap::Entry;
use tokio::sync::Mutex;

use super::Host;
use crate::{
    clock, game_night::Refusal, place::Place, shards::Shards, store::SavedNight, table::GameId,
};

pub struct HostedNight {
    pub id: GameId,
    pub place: Place,
    saved: Mutex<SavedNight>,
}

impl HostedNight {
    fn new(saved: SavedNight) -> Arc<Self> {
        Arc::new(Self { id: saved.night.id, place: saved.place, saved: Mutex::new(saved) })
    }

    pub async fn current(&self) -> SavedNight {
        self.saved.lock().await.clone()
    }
}

pub enum NightError {
    NoNight,
    Busy(Arc<HostedNight>),
    Refused(Refusal),
    NotSaved,
}

impl Host {
    /// Returns every night, ended or not, that still has something to show.
    pub(super) async fn restore_nights(
        &self,
        shards: Shards,
    ) -> Result<Vec<Arc<HostedNight>>, crate::store::StoreError> {
        let restore = |mut saved: SavedNight| {
            saved.night.keep_lobby_open(clock::now());
            let live = saved.night.ending.is_none();
            let night = HostedNight::new(saved);
            if live {
                self.nights.insert(night.place.channel, Arc::clone(&night));
            }
            night
        };
        Ok(self.store.nights(shards).await?.into_iter().map(restore).collect())
    }

    pub fn night_in(&self, channel: u64) -> Option<Arc<HostedNight>> {
        self.nights.get(&channel).map(|night| Arc::clone(&night))
    }

    pub fn nights_where(&self, wanted: impl Fn(Place) -> bool) -> Vec<Arc<HostedNight>> {
        self.nights
            .iter()
            .filter(|night| wanted(night.place))
            .map(|night| Arc::clone(&night))
            .collect()
    }

    pub async fn open_night(&self, saved: SavedNight) -> Result<Arc<HostedNight>, NightError> {
        let night = HostedNight::new(saved);
        let mut saved = night.saved.lock().await;
        match self.nights.entry(night.place.channel) {
            Entry::Occupied(taken) => return Err(NightError::Busy(Arc::clone(taken.get()))),
            Entry::Vacant(free) => drop(free.insert(Arc::clone(&night))),
        }
        if let Err(error) = self.store.save_night(&saved, clock::now()).await {
            tracing::warn!(channel = night.place.channel, "a new night was not saved: {error}");
            // Anyone already waiting for it must find it over.
            saved.night.end(crate::game_night::NightEnding::Unreachable);
            self.release_night(&night);
            return Err(NightError::NotSaved);
        }
        drop(saved);
        Ok(night)
    }

    /// Returns the night as it then stands.
    pub async fn change_night(
        &self,
        night: &HostedNight,
        change: impl FnOnce(&mut SavedNight) -> Result<(), Refusal>,
    ) -> Result<SavedNight, NightError> {
        let mut saved = night.saved.lock().await;
        let mut next = saved.clone();
        change(&mut next).map_err(NightError::Refused)?;
        if next != *saved {
            self.store.save_night(&next, clock::now()).await.map_err(|error| {
                tracing::warn!(
                    channel = night.place.channel,
                    "a change to a night was not saved: {error}"
                );
                NightError::NotSaved
            })?;
            saved.clone_from(&next);
        }
        if next.night.ending.is_some() {
            self.release_night(night);
        }
        Ok(next)
    }

    pub fn release_night(&self, night: &HostedNight) {
        self.nights.remove_if(&night.place.channel, |_, holder| holder.id == night.id);
    }
}
