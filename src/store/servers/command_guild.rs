//! Where the slash commands were last registered.

use crate::store::{
    Store,
    db::{
        error::Result,
        sql::{signed, timed},
    },
};

impl Store {
    /// `None` for everywhere.
    pub async fn command_guild(&self) -> Result<Option<u64>> {
        let select = sqlx::query_scalar("SELECT guild FROM command_guild");
        timed(async { Ok(select.fetch_optional(&self.readers).await?.map(i64::cast_unsigned)) })
            .await
    }

    pub async fn save_command_guild(&self, guild: Option<u64>) -> Result<()> {
        let insert =
            guild.map(|guild| format!("INSERT INTO command_guild VALUES ({})", signed(guild)));
        self.execute(format!("DELETE FROM command_guild; {}", insert.unwrap_or_default()))
            .await
            .map(drop)
    }
}
