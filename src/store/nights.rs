//! Saving and loading game nights, and crowning their winners.

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    BoardRef, Store,
    db::{
        error::Result,
        sql::{of_shards, signed},
    },
    results, servers,
};
use crate::{game_night::Night, place::Place, shards::Shards, table::GameId, time::Timestamp};

/// Stands where a game's name would, in results and tallies.
pub(super) const NIGHT: &str = "night";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedNight {
    pub place: Place,
    pub night: Night,
    /// The latest message in its channel, with the stage of the night as its turn.
    pub board: Option<BoardRef>,
}

impl Store {
    /// Crowns a finished night's leaders the first time that it is saved.
    pub async fn save_night(&self, saved: &SavedNight, now: Timestamp) -> Result<()> {
        let saved = saved.clone();
        self.writer.transact_idempotent(async move |db| write(db, &saved, now).await).await
    }

    /// One that cannot be read is logged and dropped. Its tables are ordinary games, and play on.
    pub async fn nights(&self, shards: Shards) -> Result<Vec<SavedNight>> {
        let rows: Vec<(i64, String)> = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, snapshot FROM nights WHERE {}",
            of_shards(shards)
        )))
        .fetch_all(&self.readers)
        .await?;
        let mut nights = Vec::new();
        for (id, json) in rows {
            match serde_json::from_str(&json) {
                Ok(night) => nights.push(night),
                Err(error) => {
                    tracing::error!(
                        night = id,
                        "dropped a game night that cannot be read: {error}"
                    );
                    self.delete_night(GameId(id.cast_unsigned())).await?;
                }
            }
        }
        Ok(nights)
    }

    pub async fn delete_night(&self, id: GameId) -> Result<()> {
        self.execute(format!("DELETE FROM nights WHERE id = {}", signed(id.0))).await.map(drop)
    }
}

async fn write(db: &mut AnyConnection, saved: &SavedNight, now: Timestamp) -> Result<()> {
    let SavedNight { place: Place { guild, .. }, night, .. } = saved;
    servers::note_presence(db, *guild).await?;
    sqlx::query(
        "INSERT INTO nights (id, guild, snapshot) VALUES ($1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET snapshot = excluded.snapshot",
    )
    .bind(signed(night.id.0))
    .bind(signed(*guild))
    .bind(serde_json::to_string(saved)?)
    .execute(&mut *db)
    .await?;
    if night.crowned().next().is_some() {
        crown(db, *guild, night, now).await?;
    }
    Ok(())
}

async fn crown(db: &mut AnyConnection, guild: u64, night: &Night, now: Timestamp) -> Result<()> {
    let recorded = sqlx::query(
        "INSERT INTO results (guild, game_id, game, finished_at, ranked) VALUES ($1, $2, $3, $4, 0)
         ON CONFLICT DO NOTHING",
    );
    let recorded = recorded
        .bind(signed(guild))
        .bind(signed(night.id.0))
        .bind(NIGHT)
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
        .bind(signed(guild))
        .bind(signed(night.id.0))
        .bind(signed(person.id.0))
        .bind(&person.name)
        .bind(NIGHT)
        .bind(now.0)
        .execute(&mut *db)
        .await?;
    }
    results::add_to_tallies(db, guild, night.id, [NIGHT, NIGHT], now).await
}
