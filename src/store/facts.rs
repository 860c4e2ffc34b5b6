//! The few numbers that describe the installation as a whole.

use sqlx::{Any, Executor};

use super::{
    Store,
    db::{
        error::Result,
        query::{Sql, sql},
    },
};

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Fact {
    /// The Discord application whose games these are.
    Application,
    /// The one server in which the commands were last registered.
    CommandGuild,
    /// Set while SQLite's files may hold copies of erased rows.
    Unscrubbed,
}

impl Fact {
    pub(super) async fn read(self, db: impl Executor<'_, Database = Any>) -> Result<Option<u64>> {
        let select = sql!("SELECT value FROM facts WHERE name = $1", self.to_string());
        Ok(select.numbers(db).await?.pop().map(i64::cast_unsigned))
    }

    pub(super) fn set_to(self, value: Option<u64>) -> Sql {
        let upsert = "INSERT INTO facts VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        match value {
            Some(value) => sql!(upsert, self.to_string(), value),
            None => sql!("DELETE FROM facts WHERE name = $1", self.to_string()),
        }
    }
}

impl Store {
    pub async fn fact(&self, fact: Fact) -> Result<Option<u64>> {
        fact.read(&self.readers).await
    }

    pub async fn set_fact(&self, fact: Fact, value: Option<u64>) -> Result<()> {
        self.execute(fact.set_to(value)).await.map(drop)
    }
}
