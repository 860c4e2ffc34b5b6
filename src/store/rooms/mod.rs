//! Saving and loading rooms. Each is one row of JSON.

pub(super) mod batch_writer;
pub(super) mod cooldowns;
pub(super) mod rows;

use std::{collections::HashMap, sync::Arc};

use tokio::sync::oneshot;

use self::batch_writer::{Job, Save};
use super::{
    Store, StoreError,
    db::{
        error::Result,
        query::sql,
        sql::{of_shards, signed, timed},
        writer::RETRY_IN_DOUBT_AFTER,
    },
};
use crate::{
    basics::{PersonId, Shards, Timestamp},
    engine::GameId,
    room::{Activity, Room, table::RankingOutcome},
};

impl Store {
    /// Saves a room, with its result if it has ended since it was last saved as `before`. An error
    /// means that nothing was saved: where a commit's fate is unknown, this waits until the database can tell.
    pub async fn save(
        &self,
        room: Room,
        before: Option<Activity>,
        now: Timestamp,
    ) -> Result<Option<RankingOutcome>> {
        let (id, revision, (done, outcome)) = (room.id(), room.revision, oneshot::channel());
        let _ = self.batch_writer.send(Job::Save(Box::new(Save { room, before, now, done })));
        match outcome.await {
            Ok(Ok(ranking)) => Ok(ranking),
            Ok(Err(error)) if !matches!(*error, StoreError::InDoubt) => {
                Err(StoreError::OfBatch(error))
            }
            _ => Box::pin(self.resolve_unknown_commit(id, revision)).await,
        }
    }

    /// Recording a result is not safe to repeat, so this looks at what was stored instead.
    async fn resolve_unknown_commit(
        &self,
        id: GameId,
        revision: u64,
    ) -> Result<Option<RankingOutcome>> {
        loop {
            match self.writer.transact(async move |db| rows::read_one(db, id).await).await {
                Ok(Some(stored)) if stored.revision == revision => return Ok(stored.ranking),
                Ok(_) | Err(StoreError::Unreadable(_)) => return Err(StoreError::Interrupted),
                Err(_) => tokio::time::sleep(RETRY_IN_DOUBT_AFTER).await,
            }
        }
    }

    /// Saves a room's clock and outbox with later saves, without waiting. A crash before then costs only a repeated message.
    pub fn save_soon(&self, room: Arc<Room>, now: Timestamp) {
        let _ = self.batch_writer.send(Job::SaveSoon(room, now));
    }

    /// Notes, in the same way, that `shard` was hearing Discord at `now`.
    pub fn note_heard(&self, shard: Shards, now: Timestamp) {
        let _ = self.batch_writer.send(Job::Heard(shard, now));
    }

    /// When each of `shards` last heard Discord, as far as that is known.
    pub async fn last_heard(&self, shards: Shards) -> Result<HashMap<u32, Timestamp>> {
        let select = "SELECT shard, CAST(heard_at AS BIGINT) FROM heard WHERE shard_count = $1";
        let rows: Vec<(i64, i64)> = sql!(select, shards.count).rows(&self.readers).await?;
        Ok(rows.into_iter().map(|(shard, at)| (shard as u32, Timestamp(at))).collect())
    }

    /// A room as last saved, which outlives its end by a month.
    pub async fn room(&self, id: GameId) -> Result<Option<Room>> {
        rows::read_one(&mut *self.readers.acquire().await?, id).await
    }

    pub async fn last_night(&self, channel: u64) -> Result<Option<Room>> {
        let select = sql!("SELECT game_id FROM last_nights WHERE channel = $1", channel);
        match select.numbers(&self.readers).await?.pop() {
            Some(id) => self.room(GameId(id.cast_unsigned())).await,
            None => Ok(None),
        }
    }

    /// Every room that has anything left to do. Unreadable ones are set aside.
    pub async fn open_rooms(&self, shards: Shards, now: Timestamp) -> Result<Vec<Room>> {
        let condition = format!("status = 'open' AND {}", of_shards(shards));
        let found = rows::read(&mut *self.readers.acquire().await?, &condition).await?;
        let mut rooms = Vec::with_capacity(found.len());
        for (id, room) in found {
            match room {
                Ok(room) => rooms.push(room),
                Err(error) => {
                    let game = signed(id.0);
                    tracing::error!(game, "set aside an unreadable snapshot: {error}");
                    self.quarantine(id, now).await?;
                }
            }
        }
        Ok(rooms)
    }

    /// The open rooms, of every shard, that know `person`.
    pub async fn rooms_of(&self, person: PersonId) -> Result<Vec<Room>> {
        // The `||` keeps SQLite from going through every open room.
        let condition = format!(
            "id IN (SELECT game_id FROM seats WHERE player = {}) AND status || '' = 'open'",
            signed(person.0)
        );
        let found = timed(rows::read(&mut *self.readers.acquire().await?, &condition)).await?;
        Ok(found.into_iter().filter_map(|(_, room)| room.ok()).collect())
    }

    /// Keeps a broken room for the operator to look at, and never resumes it.
    pub async fn quarantine(&self, id: GameId, now: Timestamp) -> Result<()> {
        let update = "UPDATE games SET status = 'unreadable', closed_at = $1 WHERE id = $2";
        self.execute(sql!(update, now, id)).await.map(drop)
    }
}
