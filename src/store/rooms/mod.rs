//! Saving and loading snapshots of tables.

pub mod batch_writer;
pub mod invitations;
pub mod journal;
pub mod nights;
pub mod snapshot;

use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::oneshot;

use self::{
    batch_writer::{DeferredUpdate, Job, Rows, Save},
    journal::JournalEntry,
};
use super::{
    BoardRef, Snapshot, Store, StoreError,
    db::{
        error::Result,
        sql::{as_bytes, of_shards, signed, timed},
        writer::RETRY_IN_DOUBT_AFTER,
    },
};
use crate::{
    basics::{PersonId, Shards, Timestamp},
    engine::GameId,
};

impl Store {
    /// Saves a table, and its result with it if it has just finished. An error means that nothing
    /// was saved: where a commit's fate is unknown, this waits until the database can tell.
    pub async fn save(&self, snapshot: Snapshot, now: Timestamp) -> Result<Snapshot> {
        self.write(snapshot, Rows::Whole(now)).await
    }

    /// The same for open-seat moves, of which only `entries` are written.
    pub async fn save_moves(
        &self,
        snapshot: Snapshot,
        entries: Vec<JournalEntry>,
    ) -> Result<Snapshot> {
        self.write(snapshot, Rows::Moves(entries)).await
    }

    async fn write(&self, snapshot: Snapshot, rows: Rows) -> Result<Snapshot> {
        let (sent, (done, outcome)) = (snapshot.clone(), oneshot::channel());
        let _ = self.batch_writer.send(Job::Save(Save { snapshot, rows, done }));
        match outcome.await {
            Ok(Ok(saved)) => Ok(saved),
            Ok(Err(error)) if !matches!(*error, StoreError::InDoubt) => {
                Err(StoreError::OfBatch(error))
            }
            _ => Box::pin(self.resolve_unknown_commit(sent)).await,
        }
    }

    /// Recording a result is not safe to repeat, so this looks at what was stored instead.
    async fn resolve_unknown_commit(&self, sent: Snapshot) -> Result<Snapshot> {
        let id = sent.table.id();
        loop {
            let look = async move |db: &mut AnyConnection| {
                Ok((snapshot::read(db, id).await?, journal::latest_revision(db, id).await?))
            };
            match self.writer.transact(look).await {
                Ok((Some(stored), _)) if stored.revision == sent.revision => return Ok(stored),
                Ok((_, journalled)) if journalled == sent.revision => return Ok(sent),
                Ok(_) | Err(StoreError::Unreadable(_)) => return Err(StoreError::Interrupted),
                Err(_) => tokio::time::sleep(RETRY_IN_DOUBT_AFTER).await,
            }
        }
    }

    /// A game's latest snapshot, which outlives the game by a month.
    pub async fn snapshot(&self, id: GameId) -> Result<Option<Snapshot>> {
        timed(async { snapshot::read(&mut *self.readers.acquire().await?, id).await }).await
    }

    /// Every game that is live or whose end has not been shown. Unreadable ones are set aside.
    pub async fn open_games(
        &self,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Vec<(Snapshot, Option<BoardRef>)>> {
        let rows = read_open(&mut *self.readers.acquire().await?, &of_shards(shards)).await?;
        let mut games = Vec::with_capacity(rows.len());
        for (id, format, json, message, turn) in rows {
            tokio::task::consume_budget().await;
            let id = GameId(id.cast_unsigned());
            let mark = message.zip(turn).map(|(message, turn)| BoardRef {
                message: message.cast_unsigned(),
                turn: turn as u32,
            });
            match Snapshot::decode(format, &json) {
                Ok(snapshot) => games.push((snapshot, mark)),
                Err(error) => {
                    tracing::error!(
                        game = signed(id.0),
                        "set aside an unreadable snapshot: {error}"
                    );
                    self.quarantine(id, now).await?;
                }
            }
        }
        Ok(games)
    }

    /// The live games, of every shard, that `person` plays in or is invited to. Each comes with its board's message.
    pub async fn games_of(&self, person: PersonId) -> Result<Vec<(Snapshot, Option<u64>)>> {
        let rows = timed(async {
            let _searching = self.searching.lock().await;
            read_open(
                &mut *self.readers.acquire().await?,
                &format!("snapshot LIKE '%{}%'", person.0),
            )
            .await
        });
        let games = rows.await?.into_iter().filter_map(|(_, format, json, message, _)| {
            Some((Snapshot::decode(format, &json).ok()?, message.map(i64::cast_unsigned)))
        });
        Ok(games.filter(|(game, _)| game.table.involves(person)).collect())
    }

    /// Written with the next saves, without waiting.
    pub fn mark_board(&self, id: GameId, mark: BoardRef) {
        let _ = self.batch_writer.send(Job::DeferredUpdate(id, DeferredUpdate::Board(mark)));
    }

    /// Notes, in the same way, that nothing more will be shown of an ended game.
    pub fn close_game(&self, id: GameId, now: Timestamp) {
        let _ = self.batch_writer.send(Job::DeferredUpdate(id, DeferredUpdate::Closed(now)));
    }

    /// Keeps a broken game for the operator to look at, and never resumes it.
    pub async fn quarantine(&self, id: GameId, now: Timestamp) -> Result<()> {
        let (now, id) = (now.0, signed(id.0));
        self.execute(format!(
            "UPDATE games SET status = 'unreadable', closed_at = {now} WHERE id = {id};
             DELETE FROM journal WHERE game_id = {id}"
        ))
        .await
        .map(drop)
    }
}

/// An open game's id, format and snapshot, and its board's message and turn.
type Row = (i64, i64, Vec<u8>, Option<i64>, Option<i64>);

pub async fn read_open(db: &mut AnyConnection, condition: &str) -> Result<Vec<Row>> {
    let select = format!(
        "SELECT id, CAST(format AS BIGINT), {}, CAST(board_message AS BIGINT), CAST(board_turn AS BIGINT)
         FROM games WHERE status = 'open' AND {condition}", as_bytes(db, "snapshot"));
    Ok(sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?)
}
