//! Folds SQLite's log into its file, so that no move waits long for the disk.

use std::{fs::File, io, path::Path, sync::Arc, time::Duration};

use sqlx::AnyPool;
use tokio::{task::spawn_blocking, time::sleep};

use super::{error::Result, location::Location, writer::Writer};

const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(500);
/// In pages, and well short of the length at which the writer would empty the log itself.
const LONG_LOG: i64 = 10_000;
/// Each round has only what was written during the one before.
const ROUNDS_TO_CATCH_UP: usize = 3;

pub async fn run(writer: Arc<Writer>, readers: AnyPool) {
    let Location::Sqlite(path) = &writer.location else { return };
    while !readers.is_closed() {
        writer.committed.notified().await;
        sleep(BETWEEN_CHECKPOINTS).await;
        if let Err(error) = keep_log_short(&writer, &readers, path).await {
            tracing::debug!("a checkpoint failed: {error}");
        }
    }
}

/// The log starts again only after a checkpoint that no commit has overtaken, and only that one
/// syncs the file. Under unbroken load the writer must pause for it, so the rest is done first.
async fn keep_log_short(writer: &Writer, readers: &AnyPool, path: &Path) -> Result<()> {
    if checkpoint(readers).await? < LONG_LOG {
        return Ok(());
    }
    for _ in 0..ROUNDS_TO_CATCH_UP {
        sync_file(writer, path).await.map_err(sqlx::Error::Io)?;
        checkpoint(readers).await?;
    }
    let mut db = readers.acquire().await?;
    let _paused = writer.pause().await;
    checkpoint(&mut *db).await.map(drop)
}

/// Returns the log's length.
async fn checkpoint(db: impl sqlx::Executor<'_, Database = sqlx::Any>) -> Result<i64> {
    let (_, length): (i64, i64) =
        sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(db).await?;
    Ok(length)
}

async fn sync_file(writer: &Writer, path: &Path) -> io::Result<()> {
    let file = match writer.file.get() {
        Some(file) => file,
        None => {
            let file = File::options().write(true).open(path)?;
            writer.file.get_or_init(|| Arc::new(file))
        }
    };
    let file = Arc::clone(file);
    spawn_blocking(move || file.sync_data()).await?
}
