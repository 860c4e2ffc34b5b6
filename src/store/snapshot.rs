//! A table as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize, de::Error};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::db::{
    error::Result,
    sql::{placeholders, signed},
};
use crate::{
    place::Place,
    ranking::RankingOutcome,
    table::{GameId, Table},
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

pub(super) async fn read(db: &mut AnyConnection, id: GameId) -> Result<Option<Snapshot>> {
    let row: Option<(i64, String)> = sqlx::query_as(
        "SELECT format, snapshot FROM games WHERE id = $1 AND status <> 'unreadable'",
    )
    .bind(signed(id.0))
    .fetch_optional(db)
    .await?;
    Ok(row.map(|(format, json)| Snapshot::decode(format, &json)).transpose()?)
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
