//! Which servers have data here, which have removed the bot, and which has its commands.

pub mod guild_config;
pub mod word_lists;

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::{
    Store,
    db::{
        error::Result,
        query::{for_rows, row, sql},
        sql::of_shards,
    },
};
use crate::basics::{Shards, Timestamp};

/// Called with whatever is first stored for a server, so that it can be found and deleted later.
pub async fn note_presence(db: &mut AnyConnection, guild: u64) -> Result<()> {
    let insert = sql!("INSERT INTO servers (guild) VALUES ($1) ON CONFLICT DO NOTHING", guild);
    insert.run(db).await.map(drop)
}

impl Store {
    /// Where the slash commands were last registered, or `None` for everywhere.
    pub async fn command_guild(&self) -> Result<Option<u64>> {
        let mut guilds = sql!("SELECT guild FROM command_guild").numbers(&self.readers).await?;
        Ok(guilds.pop().map(i64::cast_unsigned))
    }

    pub async fn save_command_guild(&self, guild: Option<u64>) -> Result<()> {
        let save = async move |db: &mut AnyConnection| {
            sql!("DELETE FROM command_guild").run(db).await?;
            for_rows(
                db,
                "INSERT INTO command_guild VALUES ?",
                guild.iter().map(|&it| row![it]).collect(),
            )
            .await
        };
        self.writer.transact_idempotent(save).await
    }

    /// Starts a server's month of grace, unless it has started already. With no time, it has come back.
    pub async fn note_removal(&self, guild: u64, at: Option<Timestamp>) -> Result<()> {
        let update = "UPDATE servers SET removed_at = $1 WHERE guild = $2 AND (removed_at IS NULL) <> ($1 IS NULL)";
        self.execute(sql!(update, at, guild)).await.map(drop)
    }

    /// Catches up with the removals and returns that happened while the bot was away.
    pub async fn note_servers(
        &self,
        shards: Shards,
        present: &HashSet<u64>,
        now: Timestamp,
    ) -> Result<()> {
        let own = of_shards(shards);
        let select = format!(
            "SELECT CAST(guild AS BIGINT), CAST(removed_at AS BIGINT) FROM servers WHERE {own}"
        );
        for (guild, removed_at) in sql!(select).rows::<(i64, Option<i64>)>(&self.readers).await? {
            let (guild, is_gone) =
                (guild.cast_unsigned(), !present.contains(&guild.cast_unsigned()));
            if is_gone != removed_at.is_some() {
                self.note_removal(guild, is_gone.then_some(now)).await?;
            }
        }
        Ok(())
    }
}
