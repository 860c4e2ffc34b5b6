//! Saving and loading snapshots of tables.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize, de::Error};
use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::{Entry, Result, Store, StoreError, results, retention, signed, timed};
use crate::table::{GameId, Table, Timestamp};

/// The snapshot's JSON format. A new one comes with a migration, so that older releases refuse it.
const FORMAT: i64 = 1;

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: u64,
    pub channel: u64,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub place: Place,
    /// Counts the saves of this game, from 1.
    pub revision: u64,
    pub table: Arc<Table>,
    /// The revision of its server's dictionary that the game is played with.
    pub dictionary: u32,
    /// The ids of the last few requests that changed it, so that none counts twice.
    pub causes: Vec<u64>,
    /// Filled in by the store, when it records the result.
    pub entry: Option<Entry>,
}

/// The message that shows a game, and the turn it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardMark {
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
    pub async fn save(&self, mut snapshot: Snapshot, now: Timestamp) -> Result<Snapshot> {
        let mut transaction = self.writer.begin().await?;
        timed(write(&mut transaction.db, &mut snapshot, now)).await?;
        let Err(failure) = timed(transaction.commit()).await else { return Ok(snapshot) };
        if let StoreError::Database(sqlx::Error::Database(refusal)) = &failure
            // PostgreSQL's classes for a broken connection and a shutdown leave the fate open.
            && !refusal.code().is_some_and(|code| code.len() == 5 && ["08", "57"].contains(&&code[..2]))
        {
            return Err(failure);
        }
        tracing::warn!("a commit's fate is unknown, so its game will be reloaded: {failure}");
        loop {
            match timed(self.reload(snapshot.table.id())).await {
                Ok(Some(stored)) if stored.revision == snapshot.revision => return Ok(stored),
                Ok(_) | Err(StoreError::Unreadable(_)) => return Err(StoreError::Interrupted),
                Err(_) => tokio::time::sleep(Duration::from_millis(250)).await,
            }
        }
    }

    async fn reload(&self, id: GameId) -> Result<Option<Snapshot>> {
        let mut transaction = self.writer.begin().await?;
        let stored = read(&mut transaction.db, id).await?;
        transaction.commit().await?;
        Ok(stored)
    }

    /// A game's latest snapshot, which outlives the game by a month.
    pub async fn snapshot(&self, id: GameId) -> Result<Option<Snapshot>> {
        timed(async { read(&mut *self.readers.acquire().await?, id).await }).await
    }

    /// Every game that is live or whose end has not been shown. Unreadable ones are set aside.
    pub async fn open_games(&self, now: Timestamp) -> Result<Vec<(Snapshot, Option<BoardMark>)>> {
        type Row = (i64, i64, Vec<u8>, Option<i64>, Option<i64>);
        let rows: Vec<Row> = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, format, {}, board_message, board_turn FROM games WHERE status = 'open'",
            self.writer.as_bytes("snapshot"),
        )))
        .fetch_all(&self.readers)
        .await?;
        let mut games = Vec::with_capacity(rows.len());
        for (id, format, json, message, turn) in rows {
            let id = GameId(id.cast_unsigned());
            let mark = message.zip(turn).map(|(message, turn)| BoardMark {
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
                    self.set_aside(id, now).await?;
                }
            }
        }
        Ok(games)
    }

    pub async fn mark_board(&self, id: GameId, mark: BoardMark) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET board_message = $1, board_turn = $2 WHERE id = $3");
        self.execute(
            update.bind(signed(mark.message)).bind(i64::from(mark.turn)).bind(signed(id.0)),
        )
        .await
    }

    /// Notes that nothing more will be shown of an ended game.
    pub async fn close_game(&self, id: GameId, now: Timestamp) -> Result<()> {
        self.set_status(id, "closed", now).await
    }

    /// Keeps a broken game for the operator to look at, and never resumes it.
    pub async fn set_aside(&self, id: GameId, now: Timestamp) -> Result<()> {
        self.set_status(id, "unreadable", now).await
    }

    async fn set_status(&self, id: GameId, status: &'static str, now: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE games SET status = $1, closed_at = $2 WHERE id = $3");
        self.execute(update.bind(status).bind(now.0).bind(signed(id.0))).await
    }

    /// Runs one statement as a transaction of its own.
    pub(super) async fn execute<'q>(
        &self,
        statement: impl sqlx::Execute<'q, sqlx::Any> + 'q,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        timed(async {
            transaction.db.execute(statement).await?;
            transaction.commit().await
        })
        .await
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

async fn write(db: &mut AnyConnection, snapshot: &mut Snapshot, now: Timestamp) -> Result<()> {
    let table = &snapshot.table;
    if snapshot.revision == 1 {
        retention::note_presence(db, snapshot.place.guild).await?;
    }
    if table.is_over() {
        let people = table.players().filter_map(|(_, player)| player.person_id());
        let seats: Vec<String> =
            people.map(|id| format!("({}, {})", signed(table.id().0), signed(id.0))).collect();
        if !seats.is_empty() {
            let insert = format!("INSERT INTO seats (game_id, player) VALUES {}", seats.join(", "));
            db.execute(AssertSqlSafe(insert)).await?;
        }
        snapshot.entry = results::record(db, snapshot.place.guild, table, now).await?;
    }
    overwrite(db, snapshot).await
}

pub(super) async fn overwrite(db: &mut AnyConnection, snapshot: &Snapshot) -> Result<()> {
    sqlx::query(
        "INSERT INTO games (id, status, format, snapshot) VALUES ($1, 'open', $2, $3)
         ON CONFLICT (id) DO UPDATE SET format = excluded.format, snapshot = excluded.snapshot",
    )
    .bind(signed(snapshot.table.id().0))
    .bind(FORMAT)
    .bind(serde_json::to_string(snapshot)?)
    .execute(db)
    .await?;
    Ok(())
}
