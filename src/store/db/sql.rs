//! Small helpers for writing and running queries.

use std::time::Duration;

use sqlx::AnyConnection;

use super::error::{Result, StoreError};
use crate::{
    basics::{Language, Scope, Shards},
    room::table::Table,
};

/// For one statement or one connection, and never for a series, which a distant server makes slow.
pub const STEP_TIMEOUT: Duration = Duration::from_secs(5);

/// Bounds a step that a frozen database could otherwise hold for ever.
pub async fn timed<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(STEP_TIMEOUT, work).await.unwrap_or(Err(StoreError::Slow))
}

/// Ids are unsigned and both databases' integers are signed; the bits carry over unchanged.
pub fn signed(id: u64) -> i64 {
    id.cast_signed()
}

/// [`Shards::serves`] as SQL on a `guild` column, whose sign bit the mask undoes.
pub fn of_shards(shards: Shards) -> String {
    let Shards { count, first, last } = shards;
    format!(
        "(CASE WHEN guild < 0 THEN 0 ELSE (guild >> 22) % {count} END) BETWEEN {first} AND {last}"
    )
}

/// The value of a `guild` column. Discord's ids are below 2^63, which leaves the negatives for conversations.
pub fn scope_key(scope: Scope) -> i64 {
    match scope {
        Scope::Guild(guild) => signed(guild),
        Scope::Conversation(channel) => signed(channel).wrapping_neg(),
    }
}

/// The value of a `game` column.
pub fn game_key(name: &str, language: Language) -> String {
    if language.is_english() { name.to_owned() } else { format!("{name}:{language}") }
}

pub fn key_of(table: &Table) -> String {
    game_key(table.kind().name(), table.language())
}

/// SQL for a text column's bytes. SQLite lets a damaged row hold anything, and one that is not
/// text must not fail the query for all the others.
pub fn as_bytes(db: &AnyConnection, column: &str) -> String {
    match is_sqlite(db) {
        true => format!("CAST({column} AS BLOB)"),
        false => format!("convert_to({column}, 'UTF8')"),
    }
}

pub fn is_sqlite(db: &AnyConnection) -> bool {
    db.backend_name() == "SQLite"
}
