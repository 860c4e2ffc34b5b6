//! Writes the saves of many games in one transaction, since a commit costs more than its rows.

use std::{collections::HashMap, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Executor};
use tokio::{
    sync::{Notify, mpsc, oneshot},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{
    BoardMark, Location, Result, Snapshot, StoreError, connection::Writer, games, placeholders,
    signed, timed,
};
use crate::table::{GameId, Timestamp};

/// A lone save is written at once. Under load, saves gather for this long.
const BETWEEN_COMMITS: Duration = Duration::from_millis(5);
const RETRY_NOTES_AFTER: Duration = Duration::from_secs(1);
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(500);
const JOBS_A_BATCH: usize = 256;
/// Each number of rows is a prepared statement of its own.
const ROWS_A_STATEMENT: usize = 16;

pub(super) enum Job {
    Save {
        snapshot: Snapshot,
        now: Timestamp,
        done: oneshot::Sender<Result<Snapshot, Unsaved>>,
    },
    /// Bookkeeping that nobody waits for. Losing it to a crash costs only a repeated message.
    Note(GameId, Note),
    Flush(oneshot::Sender<()>),
}

#[derive(Clone, Copy)]
pub(super) enum Note {
    Board(BoardMark),
    Closed(Timestamp),
}

#[derive(Clone)]
pub(super) enum Unsaved {
    Certainly(Arc<StoreError>),
    /// The commit may have gone through.
    Perhaps,
}

/// The queue is as long as the requests that the bot admits at once.
pub(super) fn start(writer: Arc<Writer>, readers: AnyPool) -> mpsc::UnboundedSender<Job> {
    let ((sender, jobs), committed) = (mpsc::unbounded_channel(), Arc::new(Notify::new()));
    if let Location::Sqlite(_) = writer.location {
        tokio::spawn(checkpoint(readers, Arc::clone(&committed)));
    }
    tokio::spawn(run(writer, jobs, committed));
    sender
}

/// Syncs SQLite's log and folds it into the file, on a connection that no move waits for.
async fn checkpoint(readers: AnyPool, committed: Arc<Notify>) {
    while !readers.is_closed() {
        committed.notified().await;
        sleep(BETWEEN_CHECKPOINTS).await;
        if let Err(error) = readers.execute("PRAGMA wal_checkpoint(PASSIVE)").await {
            tracing::debug!("a checkpoint failed: {error}");
        }
    }
}

async fn run(writer: Arc<Writer>, mut jobs: mpsc::UnboundedReceiver<Job>, committed: Arc<Notify>) {
    let mut notes: HashMap<GameId, Note> = HashMap::new();
    let mut next_commit = Instant::now();
    loop {
        let first = match notes.is_empty() {
            true => Ok(jobs.recv().await),
            false => timeout(RETRY_NOTES_AFTER, jobs.recv()).await,
        };
        if matches!(first, Ok(None)) {
            return;
        }
        if Instant::now() < next_commit && jobs.len() < JOBS_A_BATCH {
            sleep_until(next_commit).await;
        }
        next_commit = Instant::now() + BETWEEN_COMMITS;

        let (mut saves, mut waiters, mut flushes) = (Vec::new(), Vec::new(), Vec::new());
        let waiting = std::iter::from_fn(|| jobs.try_recv().ok()).take(JOBS_A_BATCH);
        for job in first.ok().flatten().into_iter().chain(waiting) {
            match job {
                Job::Save { snapshot, now, done } => {
                    saves.push((snapshot, now));
                    waiters.push(done);
                }
                Job::Note(game, note) => drop(notes.insert(game, note)),
                Job::Flush(done) => flushes.push(done),
            }
        }

        let began = Instant::now();
        let outcome = commit(&writer, &mut saves, &notes).await;
        metrics::histogram!("wordhaunt_save_seconds").record(began.elapsed());
        if outcome.is_ok() {
            notes.clear();
            committed.notify_one();
        }
        for (done, (snapshot, _)) in waiters.into_iter().zip(saves) {
            let _ = done.send(outcome.clone().map(|()| snapshot));
        }
        flushes.into_iter().for_each(|done| done.send(()).unwrap_or_default());
    }
}

async fn commit(
    writer: &Writer,
    saves: &mut [(Snapshot, Timestamp)],
    notes: &HashMap<GameId, Note>,
) -> Result<(), Unsaved> {
    if saves.is_empty() && notes.is_empty() {
        return Ok(());
    }
    let certainly = |error| Unsaved::Certainly(Arc::new(error));
    let mut transaction = writer.begin().await.map_err(certainly)?;
    // Recording a result runs a game's own code, whose panic must not end saving for all.
    let writing = AssertUnwindSafe(timed(write(&mut transaction.db, saves, notes))).catch_unwind();
    writing.await.unwrap_or(Err(StoreError::Interrupted)).map_err(certainly)?;
    timed(transaction.commit()).await.map_err(|error| match &error {
        // PostgreSQL's classes for a broken connection and a shutdown leave the fate open.
        StoreError::Database(sqlx::Error::Database(refusal))
            if !refusal
                .code()
                .is_some_and(|code| code.len() == 5 && ["08", "57"].contains(&&code[..2])) =>
        {
            certainly(error)
        }
        _ => {
            tracing::warn!("a commit's fate is unknown, so its games will be reloaded: {error}");
            Unsaved::Perhaps
        }
    })
}

async fn write(
    db: &mut AnyConnection,
    saves: &mut [(Snapshot, Timestamp)],
    notes: &HashMap<GameId, Note>,
) -> Result<()> {
    for (snapshot, now) in saves.iter_mut() {
        games::record_beside(db, snapshot, *now).await?;
    }
    let snapshots: Vec<&Snapshot> = saves.iter().map(|(snapshot, _)| snapshot).collect();
    for rows in snapshots.chunks(ROWS_A_STATEMENT) {
        games::overwrite(db, rows).await?;
    }

    let mut boards = Vec::new();
    for (&game, &note) in notes {
        match note {
            Note::Board(mark) => boards.push((game, mark)),
            Note::Closed(now) => {
                let close =
                    sqlx::query("UPDATE games SET status = 'closed', closed_at = $1 WHERE id = $2");
                close.bind(now.0).bind(signed(game.0)).execute(&mut *db).await?;
            }
        }
    }
    for rows in boards.chunks(ROWS_A_STATEMENT) {
        let mut update = sqlx::query(AssertSqlSafe(format!(
            "UPDATE games SET board_message = marks.column2, board_turn = marks.column3
             FROM (VALUES {}) AS marks WHERE id = marks.column1",
            placeholders(0, 3, rows.len())
        )));
        for (game, mark) in rows {
            update =
                update.bind(signed(game.0)).bind(signed(mark.message)).bind(i64::from(mark.turn));
        }
        update.execute(&mut *db).await?;
    }
    Ok(())
}
