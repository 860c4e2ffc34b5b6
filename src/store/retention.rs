//! Deleting data: a person's on request, and whatever has outlived its month.

use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    Store, StoreError,
    db::{
        error::Result,
        sql::{of_shards, signed, timed},
    },
    snapshot,
};
use crate::{
    shards::Shards,
    table::{GameId, PersonId},
    time::Timestamp,
};

const KEPT_FOR: i64 = 30 * 24 * 60 * 60 * 1000;
/// Rows deleted in one transaction, so that moves are saved in between.
const BATCH: u64 = 500;

/// The tables of the hall of fame that name a player, with their keys.
const PLAYER_TABLES: [(&str, &str); 3] = [
    ("placings", "guild, game_id, player"),
    ("ratings", "guild, game, player"),
    ("tallies", "guild, period, game, ranked, player"),
];

/// The tables that belong to a server, besides those above. Its own row goes last.
const SERVER_TABLES: [(&str, &str); 4] = [
    ("results", "guild, game_id"),
    ("word_changes", "guild, word, since"),
    ("houses", "guild"),
    ("servers", "guild"),
];

async fn forget_in(db: &mut AnyConnection, game: GameId, person: PersonId) -> Result<()> {
    match snapshot::read(db, game).await {
        Ok(Some(mut snapshot)) => {
            Arc::make_mut(&mut snapshot.table).forget(person);
            snapshot::overwrite(db, &[&snapshot]).await
        }
        Err(StoreError::Unreadable(_)) => {
            sqlx::query("DELETE FROM games WHERE id = $1").bind(signed(game.0)).execute(db).await?;
            Ok(())
        }
        other => other.map(drop),
    }
}

impl Store {
    /// Erases a person from every server's results and ended games. Live games are the host's.
    pub async fn erase(&self, person: PersonId) -> Result<()> {
        let player = signed(person.0);
        let seats = sqlx::query_scalar("SELECT game_id FROM seats WHERE player = $1").bind(player);
        let ended: Vec<i64> = timed(async { Ok(seats.fetch_all(&self.readers).await?) }).await?;
        for game in ended {
            let game = GameId(game.cast_unsigned());
            self.writer
                .transact_idempotent(async move |db| forget_in(db, game, person).await)
                .await?;
        }
        let broken = format!("status = 'unreadable' AND snapshot LIKE '%{}%'", person.0);
        self.delete("games", "id", &broken).await?;
        for (table, key) in PLAYER_TABLES
            .into_iter()
            .chain([("seats", "game_id, player"), ("daily", "player, day")])
        {
            self.delete(table, key, &format!("player = {player}")).await?;
        }
        self.writer.scrub_log().await;
        Ok(())
    }

    /// Deletes the snapshots of games, and all data of servers, that went a month ago.
    /// Returns those servers.
    pub async fn sweep(&self, shards: Shards, now: Timestamp) -> Result<Vec<u64>> {
        let cutoff = now.0 - KEPT_FOR;
        let old_game = format!(
            "status IN ('closed', 'unreadable') AND closed_at <= {cutoff} AND {}",
            of_shards(shards)
        );
        let old_seat = format!("game_id IN (SELECT id FROM games WHERE {old_game})");
        self.delete("seats", "game_id, player", &old_seat).await?;
        self.delete("games", "id", &old_game).await?;

        let servers = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT guild FROM servers WHERE removed_at <= {cutoff} AND {}",
            of_shards(shards)
        )));
        let gone: Vec<i64> = timed(async { Ok(servers.fetch_all(&self.readers).await?) }).await?;
        for guild in &gone {
            for (table, key) in PLAYER_TABLES.into_iter().chain(SERVER_TABLES) {
                self.delete(table, key, &format!("guild = {guild}")).await?;
            }
        }
        Ok(gone.into_iter().map(i64::cast_unsigned).collect())
    }

    /// All three arguments are SQL made here from constants and numbers.
    async fn delete(&self, table: &str, key: &str, condition: &str) -> Result<()> {
        let batch = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH}");
        let delete = format!("DELETE FROM {table} WHERE ({key}) IN ({batch})");
        while self.execute(delete.clone()).await? == BATCH {}
        Ok(())
    }
}
