//! Who has turned on Ping me in each server.

use std::{collections::BTreeSet, time::Duration};

use sqlx::AnyConnection;

use super::note_presence;
use crate::{
    basics::{PersonId, Timestamp},
    store::{
        Store,
        db::{
            error::Result,
            query::{Sql, sql},
        },
    },
};

/// Lobbies call nobody more often than this.
const QUIET_FOR: Duration = Duration::from_secs(4 * 60 * 60);

fn people(ids: Vec<i64>) -> Vec<PersonId> {
    ids.into_iter().map(|id| PersonId(id.cast_unsigned())).collect()
}

impl Store {
    /// Returns whether their pings are now on.
    pub async fn toggle_pings(&self, guild: u64, person: PersonId) -> Result<bool> {
        let own = |verb| {
            sql!(format!("{verb} FROM subscribers WHERE guild = $1 AND player = $2"), guild, person)
        };
        let was_on = !own("SELECT player").numbers(&self.readers).await?.is_empty();
        let insert = sql!(
            "INSERT INTO subscribers VALUES ($1, $2, 0) ON CONFLICT DO NOTHING",
            guild,
            person
        );
        let change = if was_on { own("DELETE") } else { insert };
        let save = async move |db: &mut AnyConnection| {
            note_presence(db, guild).await?;
            change.run(db).await.map(|_| !was_on)
        };
        self.writer.transact_idempotent(save).await
    }

    /// In the order of their ids.
    pub async fn subscribers_after(
        &self,
        guild: u64,
        after: PersonId,
        most: u32,
    ) -> Result<Vec<PersonId>> {
        let select = "SELECT player FROM subscribers WHERE guild = $1 AND player > $2 ORDER BY player LIMIT $3";
        sql!(select, guild, after, most).numbers(&self.readers).await.map(people)
    }

    /// Those whom a lobby may call, which starts their quiet hours. Whoever has waited longest comes first.
    pub async fn call_subscribers(
        &self,
        guild: u64,
        seated: &BTreeSet<PersonId>,
        now: Timestamp,
        most: u32,
    ) -> Result<Vec<PersonId>> {
        let select = "SELECT player FROM subscribers WHERE guild = $1 AND called_at NOT BETWEEN $2 AND $3 ORDER BY called_at LIMIT $4";
        let mut due = people(
            sql!(select, guild, now - QUIET_FOR, now + QUIET_FOR, most)
                .numbers(&self.readers)
                .await?,
        );
        due.retain(|person| !seated.contains(person));
        if due.is_empty() {
            return Ok(due);
        }
        // Another lobby may have called them since.
        let update = "UPDATE subscribers SET called_at = $1 WHERE guild = $2 AND called_at NOT BETWEEN $3 AND $4";
        let Sql(text, values) = sql!(update, now, guild, now - QUIET_FOR, now + QUIET_FOR)
            .and_among("player", due.into_iter());
        let update = Sql(format!("{text} RETURNING player").into(), values);
        self.writer
            .transact_idempotent(async move |db: &mut AnyConnection| update.numbers(db).await)
            .await
            .map(people)
    }
}
