//! Games, results and ratings in SQLite or PostgreSQL, through one set of queries.

mod connection;
mod daily;
mod games;
mod hall;
mod houses;
mod location;
mod nights;
mod period;
mod ratings;
mod results;
mod retention;
mod schema;
mod terminal;
#[cfg(test)]
mod tests;

use std::{path::Path, time::Duration};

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
use sqlx::{AnyPool, Connection};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    Slow,
    #[error("the connection broke before the database had saved it")]
    Interrupted,
    #[error("a saved game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

pub struct Store {
    writer: Writer,
    readers: AnyPool,
}

impl Store {
    /// Creates or upgrades the database, unless it is not ours or is from a newer release.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        schema::prepare(location).await.with_context(|| format!("cannot use {location}"))?;
        Ok(Self { writer: Writer::new(location.clone()), readers: connection::readers(location)? })
    }

    /// Folds SQLite's write-ahead log into the file, if no other process has it open.
    pub async fn close(&self) {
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

/// Ids are unsigned and both databases' integers are signed; the bits carry over unchanged.
fn signed(id: u64) -> i64 {
    id.cast_signed()
}
