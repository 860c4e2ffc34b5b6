//! Games, results and ratings in SQLite or PostgreSQL, through one set of queries.

pub mod admin;
mod batch_writer;
mod daily;
mod db;
mod games;
mod guild_config;
mod hall_of_fame;
mod nights;
mod period;
mod ratings;
mod results;
mod retention;
mod terminal;
#[cfg(test)]
mod tests;

use std::{
    fmt::Write,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

pub use daily::{Attempt, DAILY_TRIES};
use db::connection::{self, Writer};
pub use db::location::Location;
pub use games::{BoardRef, Snapshot};
pub use guild_config::SavedGuildConfig;
pub use hall_of_fame::{HallPage, HallQuery, HallRow, PAGE_LENGTH, PlayerStats};
pub use nights::SavedNight;
pub use period::Period;
pub use results::{RANKED_GAMES_A_DAY, RankingOutcome, Unranked};

use batch_writer::Job;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Executor};
use tokio::sync::{mpsc, oneshot};

use self::db::schema;
use crate::table::GameId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    Slow,
    #[error("the connection broke before the database had saved it")]
    Interrupted,
    #[error("the connection broke while the database was saving it")]
    InDoubt,
    #[error("a game's result cannot be recorded: {cause}")]
    Unrecordable { game: GameId, cause: String },
    #[error(transparent)]
    OfBatch(Arc<StoreError>),
    #[error("the shards are locked by another process, or by a connection that has not yet died")]
    Held,
    #[error("PostgreSQL has just started, and any process that was serving comes back first")]
    JustRestarted,
    #[error(
        "it was written by a newer release of wordhaunt, so it was left untouched; upgrade wordhaunt"
    )]
    NewerRelease,
    #[error("another process has taken over these shards, so this one has stopped")]
    Superseded,
    #[error("a saved game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

impl StoreError {
    /// Whether the database answered with a no, rather than going away.
    fn is_refusal(&self) -> bool {
        // PostgreSQL's classes for a broken connection and a shutdown.
        let going_away =
            |code: &str| code.len() == 5 && (code.starts_with("08") || code.starts_with("57"));
        matches!(self, Self::Database(sqlx::Error::Database(error)) if !error.code().is_some_and(|code| going_away(&code)))
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    writer: Arc<Writer>,
    batch_writer: mpsc::UnboundedSender<Job>,
    readers: AnyPool,
}

impl Store {
    /// Creates or upgrades the database, unless it is not ours or is from a newer release.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        schema::prepare(location).await?;
        let writer = Arc::new(Writer::new(location.clone()));
        let readers = connection::readers(location)?;
        Ok(Self {
            batch_writer: batch_writer::start(Arc::clone(&writer), readers.clone()),
            writer,
            readers,
        })
    }

    /// Runs a statement that is safe to repeat, made from constants and numbers alone, as a
    /// transaction of its own. Returns how many rows it changed.
    async fn execute(&self, statement: String) -> Result<u64> {
        let run = async move |db: &mut AnyConnection| {
            Ok(db.execute(AssertSqlSafe(statement)).await?.rows_affected())
        };
        self.writer.transact_idempotent(run).await
    }

    /// Waits until the bookkeeping handed over so far has been tried.
    async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.batch_writer.send(Job::Flush(done));
        let _ = flushed.await;
    }

    /// Whether the last write failed through a fault of the database's.
    pub fn is_failing(&self) -> bool {
        self.writer.failing.load(Ordering::Acquire)
    }

    /// Folds SQLite's write-ahead log into the file, if no other process has it open.
    pub async fn close(&self) {
        self.flush().await;
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Bounds a step that a frozen database could otherwise hold for ever.
async fn timed<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    const QUERY_TIMEOUT: Duration = Duration::from_secs(5);
    tokio::time::timeout(QUERY_TIMEOUT, work).await.unwrap_or(Err(StoreError::Slow))
}

/// `($1, $2, $3), ($1, $4, $5)`: `rows` rows that begin with the same `shared` values.
fn placeholders(shared: usize, own: usize, rows: usize) -> String {
    let mut sql = String::new();
    for row in 0..rows {
        let numbers = (1..=shared).chain((1..=own).map(|value| shared + row * own + value));
        for (column, number) in numbers.enumerate() {
            let before = match (row, column) {
                (0, 0) => "(",
                (_, 0) => "), (",
                _ => ", ",
            };
            let _ = write!(sql, "{before}${number}");
        }
    }
    sql + ")"
}

/// Ids are unsigned and both databases' integers are signed; the bits carry over unchanged.
fn signed(id: u64) -> i64 {
    id.cast_signed()
}
