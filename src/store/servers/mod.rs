//! Which servers have data here, and which have removed the bot.

pub mod guild_config;
pub mod schedules;
pub mod subscribers;
pub mod word_lists;

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::{
    Store,
    db::{error::Result, query::sql, sql::of_shards},
};
use crate::basics::{Shards, Timestamp};

/// Called with whatever is first stored for a server, so that it can be found and deleted later.
pub async fn note_presence(db: &mut AnyConnection, guild: u64) -> Result<()> {
    let insert = sql!("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING", guild);
    insert.run(db).await.map(drop)
}

impl Store {
    /// Starts a server's month of grace, unless it has started already. With no time, it has come back.
    pub async fn note_removal(&self, guild: u64, at: Option<Timestamp>) -> Result<()> {
        let update = "UPDATE servers SET removed_at = $1 WHERE guild = $2 AND (removed_at IS NULL) <> ($1 IS NULL)";
        self.execute(sql!(update, at, guild)).await.map(drop)
    }

    /// Catches up with the removals and returns that happened while the bot was away. Returns
    /// false, and notes nothing, unless the bot `is_owner` of the data or is in most of its servers.
    pub async fn note_servers(
        &self,
        shards: Shards,
        present: &HashSet<u64>,
        is_owner: bool,
        now: Timestamp,
    ) -> Result<bool> {
        let own = of_shards(shards);
        let select = format!(
            "SELECT CAST(guild AS BIGINT), CAST(removed_at AS BIGINT) FROM servers WHERE {own}"
        );
        let known: Vec<(i64, Option<i64>)> = sql!(select).rows(&self.readers).await?;
        let (found, missing): (Vec<&(i64, _)>, Vec<_>) =
            (known.iter().filter(|(_, removed_at)| removed_at.is_none()))
                .partition(|(guild, _)| present.contains(&guild.cast_unsigned()));
        if !(is_owner || missing.is_empty() || found.len() > missing.len()) {
            return Ok(false);
        }
        for (guild, removed_at) in known {
            let (guild, is_gone) =
                (guild.cast_unsigned(), !present.contains(&guild.cast_unsigned()));
            if is_gone != removed_at.is_some() {
                self.note_removal(guild, is_gone.then_some(now)).await?;
            }
        }
        Ok(true)
    }
}
