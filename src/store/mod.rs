//! Games, results and ratings in SQLite or PostgreSQL, through one set of queries.

pub mod admin;
mod db;
mod erasure;
mod facts;
mod learners;
mod migrations;
mod results;
mod retention;
mod rooms;
mod scrub;
mod servers;
#[cfg(test)]
mod tests;

use std::sync::{Arc, atomic::Ordering};

pub use db::{error::StoreError, location::Location};
pub use facts::Fact;
pub use learners::class::{ClassAnswers, Source};
pub use results::{
    hall_of_fame::{HallQuery, HallRow, PAGE_LENGTH},
    player_stats::{HeadToHead, PlayerStats, RatedGame, RecordOf},
    puzzle::Standing,
};
pub use servers::{
    guild_config::GuildConfig,
    schedules::DueSchedule,
    word_lists::{LISTS_A_SERVER, ListSaved, ListSummary},
};
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use self::{
    db::{checkpoint, connection, error::Result, query::Sql, writer::Writer},
    rooms::batch_writer::{self, Job},
};

pub struct Store {
    writer: Arc<Writer>,
    batch_writer: mpsc::UnboundedSender<Job>,
    readers: AnyPool,
    next_rewrite: tokio::sync::Mutex<Option<tokio::time::Instant>>,
}

impl Store {
    /// Creates or upgrades the database, unless it is not ours or is from a newer release.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        migrations::prepare(location).await?;
        let writer = Arc::new(Writer::new(location.clone()));
        let readers = connection::readers(location)?;
        tokio::spawn(checkpoint::run(Arc::clone(&writer), readers.clone()));
        Ok(Self {
            batch_writer: batch_writer::start(Arc::clone(&writer)),
            writer,
            readers,
            next_rewrite: Default::default(),
        })
    }

    /// Runs a statement that is safe to repeat as a transaction of its own. Returns how many rows it changed.
    async fn execute(&self, statement: Sql) -> Result<u64> {
        self.writer.transact_idempotent(async move |db| statement.run(db).await).await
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
