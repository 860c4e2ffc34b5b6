//! Finds the hosted games: by id, by channel, and by the channel that holds their threads.

use std::sync::Arc;

use dashmap::{DashMap, Entry};

use super::HostedTable;
use crate::{basics::Place, engine::GameId};

#[derive(Default)]
pub(super) struct Registry {
    /// The live game of each channel.
    channels: DashMap<u64, Arc<HostedTable>>,
    /// Those, and the games whose end has yet to be shown.
    games: DashMap<GameId, Arc<HostedTable>>,
    /// The games in each channel's threads, and in each direct message. They are wanted too often to search for.
    held: DashMap<u64, Vec<GameId>>,
}

impl Registry {
    pub(super) fn add(&self, game: &Arc<HostedTable>) {
        self.games.insert(game.id, Arc::clone(game));
        if let Some(parent) = holder(game.place) {
            self.held.entry(parent).or_default().push(game.id);
        }
    }

    pub(super) fn remove(&self, game: &HostedTable) {
        self.free_channel(game);
        self.games.remove(&game.id);
        if let Some(parent) = holder(game.place) {
            self.held.remove_if_mut(&parent, |_, games| {
                games.retain(|&other| other != game.id);
                games.is_empty()
            });
        }
    }

    /// Returns the game that has the channel already, if there is one.
    pub(super) fn claim_channel(&self, game: &Arc<HostedTable>) -> Option<Arc<HostedTable>> {
        match self.channels.entry(game.place.channel) {
            Entry::Occupied(taken) => Some(Arc::clone(taken.get())),
            Entry::Vacant(free) => {
                free.insert(Arc::clone(game));
                None
            }
        }
    }

    pub(super) fn free_channel(&self, game: &HostedTable) {
        self.channels.remove_if(&game.place.channel, |_, holder| holder.id == game.id);
    }

    pub(super) fn live_games(&self) -> usize {
        self.channels.len()
    }

    pub(super) fn get(&self, id: GameId) -> Option<Arc<HostedTable>> {
        self.games.get(&id).map(|game| Arc::clone(&game))
    }

    pub(super) fn live_in(&self, channel: u64) -> Option<Arc<HostedTable>> {
        self.channels.get(&channel).map(|game| Arc::clone(&game))
    }

    /// The channel's live game, and the others that it holds. One may come twice.
    pub(super) fn under(&self, channel: u64) -> Vec<Arc<HostedTable>> {
        let held = self.held.get(&channel).map(|games| games.clone()).unwrap_or_default();
        held.into_iter().filter_map(|id| self.get(id)).chain(self.live_in(channel)).collect()
    }

    /// Looks at every game.
    pub(super) fn search(&self, wanted: impl Fn(Place) -> bool) -> Vec<Arc<HostedTable>> {
        self.games.iter().filter(|game| wanted(game.place)).map(|game| Arc::clone(&game)).collect()
    }
}

fn holder(place: Place) -> Option<u64> {
    if place.guild.is_some() { place.parent } else { Some(place.channel) }
}
