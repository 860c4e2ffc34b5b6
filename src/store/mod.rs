//! Games, results and ratings in SQLite or PostgreSQL, through one set of queries.

mod connection;
mod daily;
mod games;
mod hall;
mod houses;
mod lease;
mod location;
mod nights;
mod period;
mod ratings;
mod results;
mod retention;
mod schema;
mod scribe;
mod shards;
mod terminal;
#[cfg(test)]
mod tests;
mod transfer;

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context, bail, ensure};
use connection::Writer;
pub use daily::{Attempt, DAILY_TRIES};
pub use games::{BoardMark, Place, Snapshot};
pub use hall::{Career, HallPage, HallQuery, HallRow, PAGE_LENGTH};
pub use houses::Settings;
pub use location::Location;
pub use nights::SavedNight;
pub use period::Period;
pub use results::{Entry, RANKED_GAMES_A_DAY, Unranked};
pub use schema::vet;
use scribe::Job;
pub use shards::Shards;
use sqlx::{AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};
pub use transfer::transfer;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    Slow,
    #[error("the connection broke before the database had saved it")]
    Interrupted,
    #[error(transparent)]
    OfBatch(Arc<StoreError>),
    #[error("another connection holds this process's shards")]
    Held,
    #[error("another process has taken over these shards, so this one has stopped")]
    Superseded,
    #[error("a saved game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    writer: Arc<Writer>,
    scribe: mpsc::UnboundedSender<Job>,
    readers: AnyPool,
}

impl Store {
    /// Creates or upgrades the database, unless it is not ours or is from a newer release.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        schema::prepare(location).await.with_context(|| format!("cannot use {location}"))?;
        let writer = Arc::new(Writer::new(location.clone()));
        let readers = connection::readers(location)?;
        Ok(Self { scribe: scribe::start(Arc::clone(&writer), readers.clone()), writer, readers })
    }

    /// Waits until the bookkeeping handed over so far has been tried.
    async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        let _ = self.scribe.send(Job::Flush(done));
        let _ = flushed.await;
    }

    /// Folds SQLite's write-ahead log into the file, if no other process has it open.
    pub async fn close(&self) {
        self.flush().await;
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Writes a consistent copy of a SQLite database, which may be in use, to a new file.
pub async fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let Location::Sqlite(path) = location else {
        bail!("backup copies SQLite databases only; use pg_dump for PostgreSQL");
    };
    ensure!(path.exists(), "there is no database at {}", path.display());
    ensure!(!copy.exists(), "{} already exists; name a new file", copy.display());
    schema::vet(location).await.with_context(|| format!("cannot use {location}"))?;

    // Copied under another name first, so that a file of the name asked for is always whole.
    let partial =
        std::path::absolute(copy)?.with_added_extension(format!("{}.partial", std::process::id()));
    let mut source = connection::connect(location).await?;
    let target = partial.to_str().context("the backup's path is not valid Unicode")?;
    let copied = sqlx::query("VACUUM INTO $1").bind(target).execute(&mut source).await;
    source.close().await?;
    if copied.is_err() {
        let _ = std::fs::remove_file(&partial);
    }
    copied.with_context(|| format!("cannot write {}", copy.display()))?;
    std::fs::File::options().write(true).open(&partial)?.sync_all()?;
    Ok(std::fs::rename(&partial, copy)?)
}

/// Bounds a step that a frozen database could otherwise hold for ever.
async fn timed<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    const PATIENCE: Duration = Duration::from_secs(5);
    tokio::time::timeout(PATIENCE, work).await.unwrap_or(Err(StoreError::Slow))
}

/// `($1, $2, $3), ($1, $4, $5)`: `rows` rows that begin with the same `shared` values.
fn placeholders(shared: usize, own: usize, rows: usize) -> String {
    let row = |row: usize| {
        let numbers = (1..=shared).chain((1..=own).map(|value| shared + row * own + value));
        format!("({})", numbers.map(|number| format!("${number}")).collect::<Vec<_>>().join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

/// Ids are unsigned and both databases' integers are signed; the bits carry over unchanged.
fn signed(id: u64) -> i64 {
    id.cast_signed()
}
