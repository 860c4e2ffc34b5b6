//! Deleting a person's data, wherever it is held.

use super::{Host, HostError};
use crate::table::{Input, PersonId};

impl Host {
    /// Erases a person in this process and in those of other shards.
    pub async fn erase(&self, person: PersonId) -> Result<(), HostError> {
        self.erase_here(person).await?;
        self.store.announce_erasure(person).await.map_err(|_| HostError::NotSaved)
    }

    /// Takes a person out of every night and live game, and then out of the store.
    pub async fn erase_here(&self, person: PersonId) -> Result<(), HostError> {
        for night in self.nights_where(|_| true) {
            self.update_night(&night, |night| night.forget(person))
                .await
                .map_err(|_| HostError::NotSaved)?;
        }
        for game in self.registry.search(|_| true) {
            self.apply_system_input(&game, Input::Forget(person), |table| table.knows(person))
                .await?;
        }
        self.store.erase(person).await.map_err(|error| {
            tracing::warn!("a person's data was not deleted: {error}");
            HostError::NotSaved
        })
    }
}
