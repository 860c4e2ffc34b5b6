//! Deleting a person's data, wherever it is held.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};

use super::{Host, HostError, Mailbox};
use crate::{
    basics::{PersonId, Shards},
    room::Input,
    store::StoreError,
};

/// How long a person is kept waiting to hear that it is complete.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(5);
const CHECK_EVERY: Duration = Duration::from_millis(100);

pub enum Erasure {
    Complete,
    /// A copy is held by another process, by SQLite's files or by a message on its way, and goes as soon as it can.
    Pending,
}

impl Host {
    /// Erases a person here, and leaves word for the processes of other shards.
    pub async fn erase(
        self: &Arc<Self>,
        person: PersonId,
        shards: Shards,
    ) -> Result<Erasure, HostError> {
        self.store.request_erasure_elsewhere(person, shards).await.map_err(not_erased)?;
        let rooms = self.erase_here(person).await?;
        let give_up_at = Instant::now() + WAIT_FOR_OTHERS;
        while may_yet_name_them(&rooms)
            || !self.store.scrub().await.unwrap_or(false)
            || self.store.awaits_erasure(person).await.map_err(not_erased)?
        {
            if Instant::now() >= give_up_at {
                return Ok(Erasure::Pending);
            }
            sleep(CHECK_EVERY).await;
        }
        Ok(Erasure::Complete)
    }

    /// Does the erasures that other processes have left for `shards`. Returns whether all are done.
    pub async fn take_up_erasures(self: &Arc<Self>, shards: Shards) -> bool {
        let Ok(people) = self.store.requested_erasures(shards).await else { return false };
        for person in people {
            let is_done =
                self.erase_here(person).await.is_ok_and(|rooms| !may_yet_name_them(&rooms));
            if !is_done || self.store.finish_erasure(person, shards).await.is_err() {
                return false;
            }
        }
        true
    }

    /// Takes a person out of every hosted room, and then out of the store. Returns the rooms that
    /// were in the middle of sending something.
    async fn erase_here(
        self: &Arc<Self>,
        person: PersonId,
    ) -> Result<Vec<Arc<Mailbox>>, HostError> {
        let mut rooms = self.rooms.search(|_| true);
        for mailbox in &rooms {
            if mailbox.room().activity.known_people().contains(&person)
                && let Err(error @ HostError::NotSaved) =
                    self.request(mailbox, Input::Forget(person), None).await
            {
                return Err(error);
            }
        }
        rooms.retain(|mailbox| mailbox.room().is_sending_erased_name());
        self.store.erase(person).await.map_err(not_erased)?;
        Ok(rooms)
    }
}

fn may_yet_name_them(rooms: &[Arc<Mailbox>]) -> bool {
    rooms.iter().any(|mailbox| mailbox.room().is_sending_erased_name())
}

fn not_erased(error: StoreError) -> HostError {
    tracing::warn!("a person's data was not deleted: {error}");
    HostError::NotSaved
}
