//! Saving and loading game nights, and crowning their winners.

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::snapshot;
use crate::{
    basics::{Place, Scope, Shards, Timestamp},
    engine::GameId,
    room::night::Night,
    store::{
        BoardRef, Store,
        db::{
            error::Result,
            sql::{as_bytes, game_key, of_shards, scope_key, signed},
        },
        results,
        retention::note_activity,
    },
};

/// Stands where a game's name would, in results and tallies.
pub const NIGHT: &str = "night";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedNight {
    pub place: Place,
    pub night: Night,
    /// The latest message in its channel, with the stage of the night as its turn.
    pub board: Option<BoardRef>,
}

impl SavedNight {
    pub fn decode(format: i64, json: &[u8]) -> serde_json::Result<Self> {
        snapshot::decode(format, json, |saved: &Self| saved.night.is_within_limits())
    }
}

impl Store {
    /// Crowns a finished night's leaders the first time that it is saved.
    pub async fn save_night(&self, saved: &SavedNight, now: Timestamp) -> Result<()> {
        let saved = saved.clone();
        self.writer.transact_idempotent(async move |db| write(db, &saved, now).await).await
    }

    /// Every night that has something left to show. Unreadable ones are set aside.
    pub async fn nights(&self, shards: Shards, now: Timestamp) -> Result<Vec<SavedNight>> {
        let rows = read_open(&mut *self.readers.acquire().await?, shards).await?;
        let mut nights = Vec::new();
        for (id, night) in rows {
            match night {
                Ok(night) => nights.push(night),
                Err(error) => {
                    tracing::error!(
                        night = id,
                        "set aside a game night that cannot be read: {error}"
                    );
                    self.quarantine_night(GameId(id.cast_unsigned()), now).await?;
                }
            }
        }
        Ok(nights)
    }

    /// Keeps a broken night for the operator to look at, and never resumes it.
    pub async fn quarantine_night(&self, id: GameId, now: Timestamp) -> Result<()> {
        self.execute(format!(
            "UPDATE nights SET set_aside_at = {} WHERE id = {}",
            now.0,
            signed(id.0)
        ))
        .await
        .map(drop)
    }

    pub async fn delete_night(&self, id: GameId) -> Result<()> {
        self.execute(format!("DELETE FROM nights WHERE id = {}", signed(id.0))).await.map(drop)
    }
}

async fn read_open(
    db: &mut AnyConnection,
    shards: Shards,
) -> Result<Vec<(i64, serde_json::Result<SavedNight>)>> {
    let select = format!(
        "SELECT id, CAST(format AS BIGINT), {} FROM nights WHERE set_aside_at IS NULL AND {}",
        as_bytes(db, "snapshot"),
        of_shards(shards)
    );
    let rows: Vec<(i64, i64, Vec<u8>)> =
        sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(id, format, json)| (id, SavedNight::decode(format, &json))).collect())
}

async fn write(db: &mut AnyConnection, saved: &SavedNight, now: Timestamp) -> Result<()> {
    let (scope, night) = (saved.place.scope(), &saved.night);
    note_activity(db, scope, now).await?;
    sqlx::query(
        "INSERT INTO nights (id, guild, format, snapshot) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id) DO UPDATE SET format = excluded.format, snapshot = excluded.snapshot",
    )
    .bind(signed(night.id.0))
    .bind(scope_key(scope))
    .bind(snapshot::FORMAT)
    .bind(serde_json::to_string(saved)?)
    .execute(&mut *db)
    .await?;
    if night.crowned().next().is_some() {
        crown(db, scope, night, now).await?;
    }
    Ok(())
}

async fn crown(db: &mut AnyConnection, scope: Scope, night: &Night, now: Timestamp) -> Result<()> {
    let game = game_key(NIGHT, night.language());
    let recorded = sqlx::query(
        "INSERT INTO results (guild, game_id, game, finished_at, ranked) VALUES ($1, $2, $3, $4, 0)
         ON CONFLICT DO NOTHING",
    );
    let recorded = recorded
        .bind(scope_key(scope))
        .bind(signed(night.id.0))
        .bind(&game)
        .bind(now.0)
        .execute(&mut *db)
        .await?;
    if recorded.rows_affected() == 0 {
        return Ok(());
    }
    for person in night.crowned().filter_map(|entrant| entrant.occupant.person()) {
        sqlx::query(
            "INSERT INTO placings (guild, game_id, player, name, game, finished_at, ranked, moved, place, won)
             VALUES ($1, $2, $3, $4, $5, $6, 0, 1, 1, 1)",
        )
        .bind(scope_key(scope))
        .bind(signed(night.id.0))
        .bind(signed(person.id.0))
        .bind(&person.name)
        .bind(&game)
        .bind(now.0)
        .execute(&mut *db)
        .await?;
    }
    results::add_to_tallies(db, scope, night.id, [NIGHT, NIGHT], night.language(), now).await
}
