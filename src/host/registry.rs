//! Finds the hosted rooms: by id, by channel, and by the channel that holds their threads.

use std::{mem::discriminant, sync::Arc};

use dashmap::DashMap;

use super::Mailbox;
use crate::{basics::Place, engine::GameId, room::Room};

/// It holds the live rooms, and those whose end has yet to be shown.
#[derive(Default)]
pub struct Registry {
    by_id: DashMap<GameId, Arc<Mailbox>>,
    /// A room in a thread is also under the thread's parent.
    by_channel: DashMap<u64, Vec<Arc<Mailbox>>>,
}

impl Registry {
    pub(super) fn add(&self, mailbox: &Arc<Mailbox>) {
        self.by_id.insert(mailbox.id, Arc::clone(mailbox));
        for channel in channels(mailbox.place) {
            self.by_channel.entry(channel).or_default().push(Arc::clone(mailbox));
        }
    }

    pub(super) fn remove(&self, mailbox: &Mailbox) {
        self.by_id.remove(&mailbox.id);
        for channel in channels(mailbox.place) {
            self.by_channel.remove_if_mut(&channel, |_, rooms| {
                rooms.retain(|other| other.id != mailbox.id);
                rooms.is_empty()
            });
        }
    }

    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    pub fn get(&self, id: GameId) -> Option<Arc<Mailbox>> {
        self.by_id.get(&id).map(|mailbox| Arc::clone(&mailbox))
    }

    /// Those in the channel and in its threads.
    pub fn under(&self, channel: u64) -> Vec<Arc<Mailbox>> {
        self.by_channel.get(&channel).map(|rooms| rooms.clone()).unwrap_or_default()
    }

    pub fn within(&self, channel: u64) -> impl Iterator<Item = Arc<Mailbox>> {
        self.under(channel).into_iter().filter(move |mailbox| mailbox.place.channel == channel)
    }

    fn live_in(&self, channel: u64, wanted: impl Fn(&Room) -> bool) -> Option<Arc<Mailbox>> {
        self.within(channel).find(|mailbox| {
            let room = mailbox.room();
            !room.activity.is_over() && wanted(&room)
        })
    }

    pub fn table_in(&self, channel: u64) -> Option<Arc<Mailbox>> {
        self.live_in(channel, |room| room.activity.table().is_some())
    }

    pub fn night_in(&self, channel: u64) -> Option<Arc<Mailbox>> {
        self.live_in(channel, |room| room.activity.night().is_some())
    }

    /// A channel holds one live room of each kind.
    pub(super) fn rival_of(&self, room: &Room) -> Option<Arc<Mailbox>> {
        let is_same_kind =
            |other: &Room| discriminant(&other.activity) == discriminant(&room.activity);
        self.live_in(room.place.channel, is_same_kind).filter(|_| !room.activity.is_over())
    }

    /// Looks at every room.
    pub fn search(&self, wanted: impl Fn(Place) -> bool) -> Vec<Arc<Mailbox>> {
        self.by_id.iter().filter(|it| wanted(it.place)).map(|it| Arc::clone(&it)).collect()
    }
}

fn channels(place: Place) -> impl Iterator<Item = u64> {
    place.parent.into_iter().chain([place.channel])
}
