//! Deleting whatever has outlived its time.

use sqlx::AnyConnection;

use super::{
    Store,
    db::{error::Result, query::sql, sql::of_shards},
    servers,
};
use crate::basics::{Scope, Shards, Timestamp};

const DAY: i64 = 24 * 60 * 60 * 1000;
const KEPT_FOR: i64 = 30 * DAY;
/// Nothing tells the bot that a conversation is over, so its records go this long after its last game.
const CONVERSATION_KEPT_FOR: i64 = 365 * DAY;
/// Rows deleted in one transaction, so that moves are saved in between.
const BATCH: u64 = 500;

/// The tables of a server or a conversation that name a player, with their keys.
pub(super) const PLAYER_TABLES: &[(&str, &str)] = &[
    ("cards", "player, language, guild, word"),
    ("computers_beaten", "player, guild, game"),
    ("list_answers", "guild, list, week, player, word, in_practice"),
    ("names", "player, guild"),
    ("placings", "guild, game_id, player"),
    ("puzzle_entries", "guild, language, day, player"),
    ("ratings", "guild, game, player"),
    ("sittings", "player"),
    ("subscribers", "guild, player"),
    ("tallies", "guild, period, game, ranked, player"),
];

/// The tables that belong to a server or a conversation, besides those above. Its own row goes last.
const SERVER_TABLES: &[(&str, &str)] = &[
    ("erasures", "player, guild"),
    ("games", "id"),
    ("last_nights", "channel"),
    ("results", "guild, game_id"),
    ("schedules", "guild, kind"),
    ("word_changes", "guild, word, since"),
    ("word_lists", "guild, folded_name"),
    ("houses", "guild"),
    ("servers", "guild"),
    ("conversations", "guild"),
];

impl Store {
    /// Deletes the snapshots of games, and all data of servers and conversations, that are long gone.
    /// Returns those servers.
    pub async fn sweep(&self, shards: Shards, now: Timestamp) -> Result<Vec<u64>> {
        let (cutoff, own) = (now.0 - KEPT_FOR, of_shards(shards));
        let old_game =
            format!("status IN ('closed', 'unreadable') AND closed_at <= {cutoff} AND {own}");
        let old_seat = format!("game_id IN (SELECT id FROM games WHERE {old_game})");
        self.delete("seats", "game_id, player", &old_seat).await?;
        self.delete("games", "id", &old_game).await?;
        // Only a wrong clock sets one that is longer than two days.
        let ended = format!("ends_at NOT BETWEEN {} AND {}", now.0, now.0 + 2 * DAY);
        self.delete("cooldowns", "digest", &ended).await?;
        // A change to a dictionary that no longer holds is kept while a stored game was played with it.
        // `dictionary > 0` adds nothing to the condition, but lets it use the partial index.
        let unused = format!("until IS NOT NULL AND {own} AND NOT EXISTS (SELECT 1 FROM games WHERE games.guild = word_changes.guild
               AND games.dictionary > 0 AND games.dictionary >= word_changes.since AND games.dictionary < word_changes.until)");
        self.delete("word_changes", "guild, word, since", &unused).await?;

        let select = format!(
            "SELECT guild FROM (SELECT guild FROM servers WHERE removed_at <= $1
               UNION ALL SELECT guild FROM conversations WHERE played_at <= $2) gone WHERE {own}"
        );
        let gone =
            sql!(select, cutoff, now.0 - CONVERSATION_KEPT_FOR).numbers(&self.readers).await?;
        for guild in &gone {
            let its_seats = format!("game_id IN (SELECT id FROM games WHERE guild = {guild})");
            self.delete("seats", "game_id, player", &its_seats).await?;
            for (table, key) in PLAYER_TABLES.iter().chain(SERVER_TABLES) {
                self.delete(table, key, &format!("guild = {guild}")).await?;
            }
        }
        Ok(gone.into_iter().filter_map(|guild| guild.try_into().ok()).collect())
    }

    /// All three arguments are SQL made here from constants and numbers.
    pub(super) async fn delete(&self, table: &str, key: &str, condition: &str) -> Result<()> {
        let batch = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH}");
        let delete = format!("DELETE FROM {table} WHERE ({key}) IN ({batch})");
        while self.execute(sql!(delete.clone())).await? == BATCH {}
        Ok(())
    }
}

/// Called when a game or a night is stored, so that its place's data can be deleted in time.
pub(super) async fn note_activity(
    db: &mut AnyConnection,
    scope: Scope,
    now: Timestamp,
) -> Result<()> {
    if let Scope::Guild(guild) = scope {
        return servers::note_presence(db, guild).await;
    }
    let upsert = "INSERT INTO conversations (guild, played_at) VALUES ($1, $2)
        ON CONFLICT (guild) DO UPDATE SET played_at = excluded.played_at WHERE excluded.played_at > conversations.played_at";
    sql!(upsert, scope, now).run(db).await.map(drop)
}
