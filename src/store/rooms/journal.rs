//! The moves made since the snapshot of a game that anyone may enter. Its next snapshot replaces them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{Person, Shards},
    engine::GameId,
    games::AnyMove,
    store::{
        Snapshot, Store,
        db::{
            error::Result,
            sql::{as_bytes, of_shards, placeholders, signed},
        },
    },
};

/// Each number of rows is a prepared statement of its own.
const ROWS_A_STATEMENT: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct JournalEntry {
    pub person: Person,
    pub action: AnyMove,
    pub request: u64,
}

/// Each game's entries in order, with `None` for one that cannot be read.
#[derive(Default)]
pub struct Journals(HashMap<GameId, Vec<Option<JournalEntry>>>);

impl Journals {
    /// The entries that follow `snapshot`. Its revision is raised for any that could not be read.
    pub fn take_after(&mut self, snapshot: &mut Snapshot) -> Vec<JournalEntry> {
        let rows = self.0.remove(&snapshot.table.id()).unwrap_or_default();
        let unreadable = rows.iter().filter(|entry| entry.is_none()).count();
        snapshot.revision += unreadable as u64;
        rows.into_iter().flatten().collect()
    }
}

impl Store {
    pub async fn journals(&self, shards: Shards) -> Result<Journals> {
        let rows = read(&mut *self.readers.acquire().await?, shards).await?;
        let mut journals = Journals::default();
        for (game, revision, json) in rows {
            let entry = serde_json::from_slice(&json).inspect_err(|error| {
                tracing::error!(game, revision, "skipped a saved move that cannot be read: {error}")
            });
            journals.0.entry(GameId(game.cast_unsigned())).or_default().push(entry.ok());
        }
        Ok(journals)
    }
}

/// Each row's game, revision and entry, in order.
pub async fn read(db: &mut AnyConnection, shards: Shards) -> Result<Vec<(i64, i64, Vec<u8>)>> {
    let select = format!(
        "SELECT game_id, CAST(revision AS BIGINT), {} FROM journal JOIN games ON games.id = game_id WHERE {} ORDER BY revision",
        as_bytes(db, "entry"),
        of_shards(shards)
    );
    Ok(sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?)
}

/// `entries` are the moves that brought `snapshot` to its revision.
pub async fn append(
    db: &mut AnyConnection,
    snapshot: &Snapshot,
    entries: &[JournalEntry],
) -> Result<()> {
    let mut revisions = snapshot.revision + 1 - entries.len() as u64..;
    for rows in entries.chunks(ROWS_A_STATEMENT) {
        let insert = format!(
            "INSERT INTO journal (game_id, revision, entry) VALUES {}",
            placeholders(1, 2, rows.len())
        );
        let mut insert = sqlx::query(AssertSqlSafe(insert)).bind(signed(snapshot.table.id().0));
        for (entry, revision) in rows.iter().zip(&mut revisions) {
            insert = insert.bind(signed(revision)).bind(serde_json::to_string(entry)?);
        }
        insert.execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn clear(db: &mut AnyConnection, game: GameId) -> Result<()> {
    sqlx::query("DELETE FROM journal WHERE game_id = $1").bind(signed(game.0)).execute(db).await?;
    Ok(())
}

pub async fn latest_revision(db: &mut AnyConnection, game: GameId) -> Result<u64> {
    let select = sqlx::query_scalar(
        "SELECT COALESCE(MAX(CAST(revision AS BIGINT)), 0) FROM journal WHERE game_id = $1",
    );
    Ok(i64::cast_unsigned(select.bind(signed(game.0)).fetch_one(db).await?))
}
