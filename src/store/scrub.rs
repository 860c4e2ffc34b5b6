//! Wipes the copies of erased rows from SQLite's files.
//!
//! Deleting a row overwrites it, but not its copies in the log, nor those left in the unused parts
//! of pages that it was once moved from. Only rewriting the file removes those.

use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::Instant;

use super::{
    Fact, Location, Store,
    db::{connection, error::Result},
};

/// Moves wait during a rewrite, so the next is put off for this many times as long as it took.
const REST: u32 = 100;
const RETRY_AFTER: Duration = Duration::from_secs(60);

impl Store {
    /// Returns whether no copy is left.
    pub async fn scrub(&self) -> Result<bool> {
        let Location::Sqlite(_) = self.writer.location else { return Ok(true) };
        let mut next_rewrite = self.next_rewrite.lock().await;
        let is_clean = self.fact(Fact::Unscrubbed).await?.is_none();
        if is_clean || Some(Instant::now()) < *next_rewrite {
            return Ok(is_clean);
        }
        let _paused = self.writer.pause().await;
        let mut db = connection::connect(&self.writer.location).await?;
        // Another program that is reading would hold up every move, so it is not waited for.
        db.execute("PRAGMA busy_timeout = 50").await?;
        let mut is_clean = false;
        if empty_log(&mut db).await? {
            let began = Instant::now();
            let rewritten = db.execute("VACUUM").await.inspect_err(|error| {
                tracing::warn!("erased data is still in the database's file, which cannot be rewritten: {error}")
            });
            let rest = if rewritten.is_ok() { began.elapsed() * REST } else { RETRY_AFTER };
            *next_rewrite = Some(Instant::now() + rest);
            // First, so that a rewrite that has filled the disk gives the space back.
            is_clean = empty_log(&mut db).await? && rewritten.is_ok();
        }
        if is_clean {
            Fact::Unscrubbed.set_to(None).run(&mut db).await?;
        }
        db.close().await?;
        Ok(is_clean)
    }
}

/// Returns whether it could.
async fn empty_log(db: &mut AnyConnection) -> Result<bool> {
    let busy: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(db).await?;
    Ok(busy == 0)
}
