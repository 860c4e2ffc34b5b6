//! Deleting a person's data, wherever it is held.

use super::{Declined, Host};
use crate::{
    store::SavedNight,
    table::{Input, PersonId},
};

impl Host {
    /// Erases a person in this process and in those of other shards.
    pub async fn erase(&self, person: PersonId) -> Result<(), Declined> {
        self.erase_here(person).await?;
        self.store.announce_erasure(person).await.map_err(|_| Declined::NotSaved)
    }

    /// Takes a person out of every night and live game, and then out of the store.
    pub async fn erase_here(&self, person: PersonId) -> Result<(), Declined> {
        for night in self.nights_where(|_| true) {
            let forget = |saved: &mut SavedNight| {
                saved.night.forget(person);
                Ok(())
            };
            self.change_night(&night, forget).await.map_err(|_| Declined::NotSaved)?;
        }
        for game in self.roster.search(|_| true) {
            self.impose(&game, Input::Forget(person), |table| table.knows(person)).await?;
        }
        self.store.erase(person).await.map_err(|error| {
            tracing::warn!("a person's data was not deleted: {error}");
            Declined::NotSaved
        })
    }
}
