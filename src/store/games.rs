//! Saving and loading snapshots of tables.

use std::sync::Arc;

use serde::{Deserialize, Serialize, de::Error};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::sync::oneshot;

use super::{
    RankingOutcome, Result, Store, StoreError,
    batch_writer::{DeferredUpdate, Job, Save},
    db::connection::RETRY_IN_DOUBT_AFTER,
    placeholders, results, retention, signed, timed,
};
use crate::{
    place::Place,
    shards::Shards,
    table::{GameId, Table},
    time::Timestamp,
};

/// The snapshot's JSON format. A new one comes with a migration, so that older releases refuse it.
const FORMAT: i64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub place: Place,
    /// Counts the saves of this game, from 1.
    pub revision: u64,
    pub table: Arc<Table>,
    /// The revision of its server's dictionary that the game is played with.
    pub dictionary: u32,
    /// The ids of the last few requests that changed it, so that none counts twice.
    #[serde(rename = "causes")]
    pub recent_request_ids: Vec<u64>,
    /// Filled in by the store, when it records the result.
    #[serde(rename = "entry")]
    pub ranking: Option<RankingOutcome>,
}

/// The message that shows a game, and the turn it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRef {
    pub message: u64,
    pub turn: u32,
}

impl Snapshot {
    pub(super) fn decode(format: i64, json: &str) -> serde_json::Result<Self> {
        match format {
            FORMAT => serde_json::from_str(json),
            _ => Err(serde_json::Error::custom(format!("format {format} is unknown"))),
        }
    }
}

impl Store {
    /// Saves a table, and its result with it if it has just finished. An error means that nothing
    /// was saved: where a commit's fate is unknown, this waits until the database can tell.
    pub async fn save(&self, snapshot: Snapshot, now: Timestamp) -> Result<Snapshot> {
        let (id, revision, (done, outcome)) =
            (snapshot.table.id(), snapshot.revision, oneshot::channel());
        let _ = self.batch_writer.send(Job::Save(Save { snapshot, now, done }));
        match outcome.await {
            Ok(Ok(saved)) => Ok(saved),
            Ok(Err(error)) if !matches!(*error, StoreError::InDoubt) => {
                Err(StoreError::OfBatch(error))
            }
            _ => Box::pin(self.resolve_unknown_commit(id, revision)).await,
        }
    }

    /// Recording a result is not safe to repeat, so this looks at what was stored instead.
    async fn resolve_unknown_commit(&self, id: GameId, revision: u64) -> Result<Snapshot> {
        loop {
            match self.writer.transact(async move |db| read(db, id).await).await {
                Ok(Some(stored)) if stored.revision == revision => return Ok(stored),
                Ok(_) | Err(StoreError::Unreadable(_)) => return Err(StoreError::Interrupted),
                Err(_) => tokio::time::sleep(RETRY_IN_DOUBT_AFTER).await,
            }
        }
    }

    /// A game's latest snapshot, which outlives the game by a month.
    pub async fn snapshot(&self, id: GameId) -> Result<Option<Snapshot>> {
        timed(async { read(&mut *self.readers.acquire().await?, id).await }).await
    }

    /// Every game that is live or whose end has not been shown. Unreadable ones are set aside.
    pub async fn open_games(
        &self,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Vec<(Snapshot, Option<BoardRef>)>> {
        type Row = (i64, i64, Vec<u8>, Option<i64>, Option<i64>);
        let select = format!(
            "SELECT id, format, {}, board_message, board_turn FROM games WHERE status = 'open' AND {}",
            self.writer.as_bytes("snapshot"),
            shards.condition(),
        );
        let rows: Vec<Row> = sqlx::query_as(AssertSqlSafe(select)).fetch_all(&self.readers).await?;
        let mut games = Vec::with_capacity(rows.len());
        for (id, format, json, message, turn) in rows {
            tokio::task::consume_budget().await;
            let id = GameId(id.cast_unsigned());
            let mark = message.zip(turn).map(|(message, turn)| BoardRef {
                message: message.cast_unsigned(),
                turn: turn as u32,
            });
            match Snapshot::decode(format, &String::from_utf8_lossy(&json)) {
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
            "UPDATE games SET status = 'unreadable', closed_at = {now} WHERE id = {id}"
        ))
        .await
        .map(drop)
    }
}

pub(super) async fn read(db: &mut AnyConnection, id: GameId) -> Result<Option<Snapshot>> {
    let row: Option<(i64, String)> = sqlx::query_as(
        "SELECT format, snapshot FROM games WHERE id = $1 AND status <> 'unreadable'",
    )
    .bind(signed(id.0))
    .fetch_optional(db)
    .await?;
    Ok(row.map(|(format, json)| Snapshot::decode(format, &json)).transpose()?)
}

/// Writes what a game's first and last saves bring with them.
pub(super) async fn record_beside(
    db: &mut AnyConnection,
    snapshot: &mut Snapshot,
    now: Timestamp,
) -> Result<()> {
    let table = &snapshot.table;
    if snapshot.revision == 1 {
        retention::note_presence(db, snapshot.place.guild).await?;
    }
    if !table.is_over() {
        return Ok(());
    }
    let people: Vec<_> = table.players().filter_map(|(_, player)| player.person_id()).collect();
    if !people.is_empty() {
        let insert = format!(
            "INSERT INTO seats (game_id, player) VALUES {}",
            placeholders(1, 1, people.len())
        );
        let insert = sqlx::query(AssertSqlSafe(insert)).bind(signed(table.id().0));
        people
            .iter()
            .fold(insert, |insert, person| insert.bind(signed(person.0)))
            .execute(&mut *db)
            .await?;
    }
    snapshot.ranking = results::record(db, snapshot.place.guild, table, now).await?;
    Ok(())
}

pub(super) async fn overwrite(db: &mut AnyConnection, snapshots: &[&Snapshot]) -> Result<()> {
    let mut upsert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO games (format, id, guild, snapshot) VALUES {}
         ON CONFLICT (id) DO UPDATE SET format = excluded.format, snapshot = excluded.snapshot",
        placeholders(1, 3, snapshots.len())
    )))
    .bind(FORMAT);
    for snapshot in snapshots {
        upsert = upsert
            .bind(signed(snapshot.table.id().0))
            .bind(signed(snapshot.place.guild))
            .bind(serde_json::to_string(snapshot)?);
    }
    upsert.execute(db).await?;
    Ok(())
}
