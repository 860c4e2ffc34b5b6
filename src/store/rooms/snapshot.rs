//! A table as it is stored.

use std::sync::Arc;

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, Error},
};
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{Place, Timestamp},
    engine::GameId,
    ranking::RankingOutcome,
    room::table::Table,
    store::db::{
        error::Result,
        sql::{as_bytes, placeholders, scope_key, signed},
    },
};

/// The JSON format of games and nights. A new one comes with a migration, so that older releases refuse it.
pub const FORMAT: i64 = 3;
const REQUESTS_REMEMBERED: usize = 4;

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
    /// Format 1 did not keep it.
    #[serde(default)]
    pub saved_at: Option<Timestamp>,
    /// The last turn whose players were reminded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reminded: Option<u32>,
}

/// The message that shows a game, and the turn it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRef {
    pub message: u64,
    pub turn: u32,
}

impl Snapshot {
    /// The first save of a game.
    pub fn new(place: Place, table: Table, dictionary: u32, request: u64, now: Timestamp) -> Self {
        Self {
            place,
            revision: 1,
            table: Arc::new(table),
            dictionary,
            recent_request_ids: vec![request],
            ranking: None,
            saved_at: Some(now),
            reminded: None,
        }
    }

    /// The next save of this game.
    pub fn followed_by(&self, table: Table, request: Option<u64>) -> Self {
        let requests = request.iter().chain(&self.recent_request_ids).take(REQUESTS_REMEMBERED);
        Self {
            revision: self.revision + 1,
            table: Arc::new(table),
            recent_request_ids: requests.copied().collect(),
            ranking: None,
            ..*self
        }
    }

    pub fn decode(format: i64, json: &[u8]) -> serde_json::Result<Self> {
        decode(format, json, |snapshot: &Self| snapshot.table.is_within_limits())
    }
}

/// Each format only adds fields, whose defaults are what the earlier ones meant.
pub fn decode<T: DeserializeOwned>(
    format: i64,
    json: &[u8],
    is_within_limits: impl Fn(&T) -> bool,
) -> serde_json::Result<T> {
    if !(1..=FORMAT).contains(&format) {
        return Err(Error::custom(format!("format {format} is unknown")));
    }
    Some(serde_json::from_slice(json)?)
        .filter(is_within_limits)
        .ok_or_else(|| Error::custom("a value is past its limit"))
}

pub async fn read(db: &mut AnyConnection, id: GameId) -> Result<Option<Snapshot>> {
    let select = format!(
        "SELECT format, {} FROM games WHERE id = $1 AND status <> 'unreadable'",
        as_bytes(db, "snapshot")
    );
    let row: Option<(i64, Vec<u8>)> =
        sqlx::query_as(AssertSqlSafe(select)).bind(signed(id.0)).fetch_optional(db).await?;
    Ok(row.map(|(format, json)| Snapshot::decode(format, &json)).transpose()?)
}

pub async fn overwrite(db: &mut AnyConnection, snapshots: &[&Snapshot]) -> Result<()> {
    let mut upsert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO games (format, id, guild, dictionary, snapshot) VALUES {}
         ON CONFLICT (id) DO UPDATE SET format = excluded.format, dictionary = excluded.dictionary,
             snapshot = excluded.snapshot",
        placeholders(1, 4, snapshots.len())
    )))
    .bind(FORMAT);
    for snapshot in snapshots {
        upsert = upsert
            .bind(signed(snapshot.table.id().0))
            .bind(scope_key(snapshot.place.scope()))
            .bind(i64::from(snapshot.dictionary))
            .bind(serde_json::to_string(snapshot)?);
    }
    upsert.execute(db).await?;
    Ok(())
}
