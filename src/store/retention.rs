//! Deleting whatever has outlived its month.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    Store, StoreError,
    db::{
        error::Result,
        sql::{of_shards, signed, timed},
    },
    snapshot,
};
use crate::{shards::Shards, table::GameId, time::Timestamp};

const KEPT_FOR: i64 = 30 * 24 * 60 * 60 * 1000;
/// Rows deleted in one transaction, so that moves are saved in between.
const BATCH: u64 = 500;

/// The tables of the hall of fame that name a player, with their keys.
pub(super) const PLAYER_TABLES: &[(&str, &str)] = &[
    ("computers_beaten", "player, guild, game"),
    ("names", "player, guild"),
    ("placings", "guild, game_id, player"),
    ("ratings", "guild, game, player"),
    ("tallies", "guild, period, game, ranked, player"),
];

/// The tables that belong to a server, besides those above. Its own row goes last.
const SERVER_TABLES: &[(&str, &str)] = &[
    ("erasures", "player, guild"),
    ("results", "guild, game_id"),
    ("word_changes", "guild, word, since"),
    ("word_lists", "guild, folded_name"),
    ("houses", "guild"),
    ("servers", "guild"),
];

impl Store {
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
        self.delete("nights", "id", &format!("set_aside_at <= {cutoff} AND {}", of_shards(shards)))
            .await?;
        self.prune_word_changes(shards).await?;

        let servers = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT guild FROM servers WHERE removed_at <= {cutoff} AND {}",
            of_shards(shards)
        )));
        let gone: Vec<i64> = timed(async { Ok(servers.fetch_all(&self.readers).await?) }).await?;
        for guild in &gone {
            for (table, key) in PLAYER_TABLES.iter().chain(SERVER_TABLES) {
                self.delete(table, key, &format!("guild = {guild}")).await?;
            }
        }
        Ok(gone.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Deletes the changes that no longer hold, and that no stored game was played with.
    async fn prune_word_changes(&self, shards: Shards) -> Result<()> {
        let undone = format!("until IS NOT NULL AND {}", of_shards(shards));
        let select = format!(
            "SELECT id FROM games WHERE dictionary IS NULL AND guild IN (SELECT guild FROM word_changes WHERE {undone})"
        );
        let undated: Vec<i64> = timed(async {
            Ok(sqlx::query_scalar(AssertSqlSafe(select)).fetch_all(&self.readers).await?)
        })
        .await?;
        for game in undated {
            self.writer
                .transact_idempotent(async move |db| {
                    fill_in_dictionary(db, GameId(game.cast_unsigned())).await
                })
                .await?;
        }
        let in_use = "SELECT 1 FROM games WHERE games.guild = word_changes.guild
                      AND games.dictionary >= word_changes.since AND games.dictionary < word_changes.until";
        self.delete(
            "word_changes",
            "guild, word, since",
            &format!("{undone} AND NOT EXISTS ({in_use})"),
        )
        .await
    }

    /// All three arguments are SQL made here from constants and numbers.
    pub(super) async fn delete(&self, table: &str, key: &str, condition: &str) -> Result<()> {
        let batch = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH}");
        let delete = format!("DELETE FROM {table} WHERE ({key}) IN ({batch})");
        while self.execute(delete.clone()).await? == BATCH {}
        Ok(())
    }
}

/// A row of format 1 has its dictionary's revision only in its snapshot.
async fn fill_in_dictionary(db: &mut AnyConnection, game: GameId) -> Result<()> {
    let revision = match snapshot::read(db, game).await {
        Err(StoreError::Unreadable(_)) => None,
        read => read?,
    };
    let update = sqlx::query("UPDATE games SET dictionary = $1 WHERE id = $2");
    update
        .bind(revision.map_or(0, |snapshot| i64::from(snapshot.dictionary)))
        .bind(signed(game.0))
        .execute(db)
        .await?;
    Ok(())
}
