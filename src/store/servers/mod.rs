//! Which servers have data here, and which have removed the bot.

pub mod command_guild;
pub mod guild_config;
pub mod word_lists;

use std::collections::HashSet;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    Store,
    db::{
        error::Result,
        sql::{of_shards, signed, timed},
    },
};
use crate::basics::{Shards, Timestamp};

/// Called with whatever is first stored for a server, so that it can be found and deleted later.
pub async fn note_presence(db: &mut AnyConnection, guild: u64) -> Result<()> {
    let insert = sqlx::query("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING");
    insert.bind(signed(guild)).execute(db).await?;
    Ok(())
}

impl Store {
    /// Starts a server's month of grace, unless it has started already.
    pub async fn note_removal(&self, guild: u64, now: Timestamp) -> Result<()> {
        let (now, guild) = (now.0, signed(guild));
        let update = format!(
            "UPDATE servers SET removed_at = {now} WHERE guild = {guild} AND removed_at IS NULL"
        );
        self.execute(update).await.map(drop)
    }

    pub async fn note_return(&self, guild: u64) -> Result<()> {
        let update =
            format!("UPDATE servers SET removed_at = NULL WHERE guild = {}", signed(guild));
        self.execute(update).await.map(drop)
    }

    /// Catches up with the removals and returns that happened while the bot was away.
    pub async fn note_servers(
        &self,
        shards: Shards,
        present: &HashSet<u64>,
        now: Timestamp,
    ) -> Result<()> {
        let servers = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT CAST(guild AS BIGINT), CAST(removed_at AS BIGINT) FROM servers WHERE {}",
            of_shards(shards)
        )));
        let known: Vec<(i64, Option<i64>)> =
            timed(async { Ok(servers.fetch_all(&self.readers).await?) }).await?;
        for (guild, removed_at) in known {
            let guild = guild.cast_unsigned();
            match (present.contains(&guild), removed_at) {
                (true, Some(_)) => self.note_return(guild).await?,
                (false, None) => self.note_removal(guild, now).await?,
                _ => {}
            }
        }
        Ok(())
    }
}
