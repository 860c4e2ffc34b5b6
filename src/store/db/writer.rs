//! The one connection through which this process writes.

use std::{
    fs::File,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tokio::sync::{Mutex, MutexGuard, Notify};

use super::{
    connection::connect,
    error::{Result, StoreError},
    lease::Lease,
    location::Location,
    sql::timed,
};

/// Long enough for a result to be recorded on a distant server, or a large file to be rewritten.
const WAIT_FOR_TURN: Duration = Duration::from_secs(15);
pub const RETRY_IN_DOUBT_AFTER: Duration = Duration::from_millis(250);

pub struct Writer {
    pub location: Location,
    /// Once set, only a connection that holds its locks may write.
    pub lease: OnceLock<Lease>,
    begin: String,
    idle: Mutex<Option<AnyConnection>>,
    /// The last transaction did not go through.
    pub failing: AtomicBool,
    pub(super) committed: Notify,
    /// SQLite's file, for syncing. It outlives the connection, since closing it drops SQLite's locks.
    pub(super) file: OnceLock<Arc<File>>,
}

impl Writer {
    pub fn new(location: Location) -> Self {
        // Either way a transaction waits for this writer's last one, even on a lost connection.
        // What it then reads tells whether that one committed.
        let key: u32 = rand::random();
        let begin = match location {
            Location::Sqlite(_) => "BEGIN IMMEDIATE".to_owned(),
            Location::Postgres(_) => {
                format!("BEGIN; SELECT CAST(pg_advisory_xact_lock({key}) AS TEXT)")
            }
        };
        let (lease, idle, failing, committed, file) = Default::default();
        Self { location, lease, begin, idle, failing, committed, file }
    }

    /// Runs `work` as one transaction. After any error but `InDoubt`, nothing was written.
    pub async fn transact<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let outcome = async {
            let mut transaction = self.begin().await?;
            let done = work(&mut transaction.db).await?;
            transaction.commit().await?;
            self.committed.notify_one();
            Ok(done)
        }
        .await;
        self.note_health(outcome.as_ref().err());
        outcome
    }

    /// The same for work that is safe to repeat, which is never left in doubt: once a commit may
    /// have gone through, it is done again until one certainly has.
    pub async fn transact_idempotent<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T> + Clone,
    ) -> Result<T> {
        let mut in_doubt = false;
        loop {
            match self.transact(work.clone()).await {
                Err(StoreError::InDoubt) => in_doubt = true,
                Err(_) if in_doubt => {}
                outcome => return outcome,
            }
            tokio::time::sleep(RETRY_IN_DOUBT_AFTER).await;
        }
    }

    fn note_health(&self, error: Option<&StoreError>) {
        let trouble = match error {
            Some(StoreError::Database(_) | StoreError::Slow | StoreError::InDoubt) => error,
            Some(StoreError::Held) if self.lease.get().is_some_and(Lease::is_taken) => error,
            // All that a standby needs of its database is an answer.
            None | Some(StoreError::Held | StoreError::JustRestarted) => None,
            Some(_) => return,
        };
        metrics::counter!("wordhaunt_database_errors_total").increment(trouble.is_some().into());
        match (self.failing.swap(trouble.is_some(), Ordering::AcqRel), trouble) {
            (false, Some(error)) => tracing::error!("cannot write to {}: {error}", self.location),
            (true, None) => tracing::info!("{} is back", self.location),
            _ => {}
        }
    }

    async fn begin(&self) -> Result<Transaction<'_>> {
        let begin = async |db: &mut AnyConnection| {
            timed(async { Ok(db.execute(AssertSqlSafe(self.begin.clone())).await?) }).await
        };
        let turn = tokio::time::timeout(WAIT_FOR_TURN, self.idle.lock());
        let mut idle = turn.await.map_err(|_| StoreError::Slow)?;
        if let Some(mut db) = idle.take() {
            match begin(&mut db).await {
                Ok(_) => return Ok(Transaction { idle, db }),
                Err(error @ StoreError::Slow) => return Err(error),
                Err(error) if matches!(self.location, Location::Sqlite(_)) => {
                    *idle = Some(db);
                    return Err(error);
                }
                // The server may have restarted since this connection was last used.
                Err(_) => {}
            }
        }
        let mut db = timed(async { Ok(connect(&self.location).await?) }).await?;
        if let Location::Sqlite(_) = self.location {
            // The journal of a statement with many rows would otherwise be a file of its own.
            // Other connections go without, since a rewrite would hold the whole database in memory.
            db.execute("PRAGMA temp_store = MEMORY").await?;
        }
        if let Some(lease) = self.lease.get() {
            timed(lease.attach(&mut db)).await?;
        }
        begin(&mut db).await?;
        Ok(Transaction { idle, db })
    }

    /// Keeps transactions from beginning until it is dropped.
    pub async fn pause(&self) -> impl Sized {
        self.idle.lock().await
    }

    pub async fn close(&self) {
        if let Some(db) = self.idle.lock().await.take() {
            let _ = db.close().await;
        }
    }
}

/// Dropping it drops its connection, which rolls back even if the database has stopped answering.
struct Transaction<'a> {
    // Declared first, so that it is gone before the next writer gets its turn.
    db: AnyConnection,
    idle: MutexGuard<'a, Option<AnyConnection>>,
}

impl Transaction<'_> {
    async fn commit(mut self) -> Result<()> {
        match timed(async { Ok(self.db.execute("COMMIT").await?) }).await {
            Ok(_) => {}
            Err(error) if error.is_refusal() => return Err(error),
            Err(error) => {
                tracing::warn!("a commit's fate is unknown, and will be settled: {error}");
                return Err(StoreError::InDoubt);
            }
        }
        *self.idle = Some(self.db);
        Ok(())
    }
}
