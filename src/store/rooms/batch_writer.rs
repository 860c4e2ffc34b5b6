//! Writes the saves of many games in one transaction, since a commit costs more than its rows.

use std::{collections::HashMap, mem, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, AssertSqlSafe, error::ErrorKind};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until, timeout_at},
};

use super::{invitations, journal, journal::JournalEntry, snapshot};
use crate::{
    basics::Timestamp,
    engine::GameId,
    store::{
        BoardRef, Snapshot, StoreError,
        db::{
            error::Result,
            sql::{placeholders, signed},
            writer::Writer,
        },
        results, retention,
    },
};

/// A lone save is written at once. Under load, saves gather for this long: less would cost CPU,
/// and more would delay every answer.
const BETWEEN_COMMITS: Duration = Duration::from_millis(4);
/// The same for deferred updates, which can gather for longer since nobody waits for them.
const BETWEEN_UPDATES: Duration = Duration::from_millis(50);
const RETRY_UPDATES_AFTER: Duration = Duration::from_secs(1);
const JOBS_A_BATCH: usize = 256;
/// Each number of rows is a prepared statement of its own.
const ROWS_A_STATEMENT: usize = 16;

pub enum Job {
    Save(Save),
    /// Bookkeeping that nobody waits for. Losing it to a crash costs only a repeated message.
    DeferredUpdate(GameId, DeferredUpdate),
    Flush(oneshot::Sender<()>),
}

/// What a save writes.
pub enum Rows {
    /// The snapshot, with any result dated so.
    Whole(Timestamp),
    Moves(Vec<JournalEntry>),
}

pub struct Save {
    pub snapshot: Snapshot,
    pub rows: Rows,
    pub done: oneshot::Sender<Result<Snapshot, Arc<StoreError>>>,
}

#[derive(Clone, Copy)]
pub enum DeferredUpdate {
    Board(BoardRef),
    Closed(Timestamp),
}

/// The queue needs no bound of its own, since each game has one save under way at most.
pub fn start(writer: Arc<Writer>) -> mpsc::UnboundedSender<Job> {
    let (sender, jobs) = mpsc::unbounded_channel();
    tokio::spawn(run(writer, jobs));
    sender
}

async fn run(writer: Arc<Writer>, mut jobs: mpsc::UnboundedReceiver<Job>) {
    let mut updates: HashMap<GameId, DeferredUpdate> = HashMap::new();
    let (mut next_commit, mut next_updates) = (Instant::now(), Instant::now());
    loop {
        let first = match updates.is_empty() {
            true => Ok(jobs.recv().await),
            false => timeout_at(next_updates, jobs.recv()).await,
        };
        if matches!(first, Ok(None)) {
            return;
        }
        if Instant::now() < next_commit && jobs.len() < JOBS_A_BATCH {
            sleep_until(next_commit).await;
        }

        let (mut saves, mut flushes) = (Vec::new(), Vec::new());
        let waiting = std::iter::from_fn(|| jobs.try_recv().ok()).take(JOBS_A_BATCH);
        for job in first.ok().flatten().into_iter().chain(waiting) {
            match job {
                Job::Save(save) => saves.push(save),
                Job::DeferredUpdate(game, update) => drop(updates.insert(game, update)),
                Job::Flush(done) => flushes.push(done),
            }
        }

        let now = Instant::now();
        let are_due = now >= next_updates || !flushes.is_empty();
        let due = if are_due { mem::take(&mut updates) } else { HashMap::new() };
        if !saves.is_empty() {
            next_commit = now + BETWEEN_COMMITS;
        }
        let outcome = commit(&writer, &mut saves, &due).await.map_err(Arc::new);
        match outcome {
            _ if due.is_empty() => {}
            Ok(()) => next_updates = now + BETWEEN_UPDATES,
            Err(_) => (updates, next_updates) = (due, Instant::now() + RETRY_UPDATES_AFTER),
        }
        for Save { snapshot, done, .. } in saves {
            let _ = done.send(outcome.clone().map(|()| snapshot));
        }
        flushes.into_iter().for_each(|done| done.send(()).unwrap_or_default());
    }
}

/// A save whose result cannot be recorded is refused and taken out, so that the others go on.
async fn commit(
    writer: &Writer,
    saves: &mut Vec<Save>,
    updates: &HashMap<GameId, DeferredUpdate>,
) -> Result<()> {
    while !(saves.is_empty() && updates.is_empty()) {
        let began = Instant::now();
        let outcome = writer.transact(async |db| write(db, saves, updates).await).await;
        metrics::histogram!("wordhaunt_save_seconds").record(began.elapsed());
        let Err(error @ StoreError::Unrecordable { game, .. }) = outcome else { return outcome };
        let error = Arc::new(error);
        for refused in saves.extract_if(.., |save| save.snapshot.table.id() == game) {
            let _ = refused.done.send(Err(Arc::clone(&error)));
        }
    }
    Ok(())
}

/// Recording a result runs a game's own code, whose fault must not end saving for all.
async fn record_guarded(db: &mut AnyConnection, save: &mut Save) -> Result<()> {
    let recording = async {
        match &save.rows {
            Rows::Whole(now) => record_beside(db, &mut save.snapshot, *now).await,
            Rows::Moves(entries) => journal::append(db, &save.snapshot, entries).await,
        }
    };
    let cause = match AssertUnwindSafe(recording).catch_unwind().await {
        Err(_) => "it panicked".to_owned(),
        Ok(Err(StoreError::Database(sqlx::Error::Database(error))))
            if error.kind() != ErrorKind::Other =>
        {
            error.to_string()
        }
        Ok(outcome) => return outcome,
    };
    Err(StoreError::Unrecordable { game: save.snapshot.table.id(), cause })
}

async fn write(
    db: &mut AnyConnection,
    saves: &mut [Save],
    updates: &HashMap<GameId, DeferredUpdate>,
) -> Result<()> {
    for save in saves.iter_mut() {
        record_guarded(db, save).await?;
    }
    let snapshots: Vec<&Snapshot> = saves
        .iter()
        .filter(|save| matches!(save.rows, Rows::Whole(_)))
        .map(|save| &save.snapshot)
        .collect();
    for rows in snapshots.chunks(ROWS_A_STATEMENT) {
        snapshot::overwrite(db, rows).await?;
    }

    let (mut boards, mut closed) = (Vec::new(), Vec::new());
    for (game, update) in updates {
        match *update {
            DeferredUpdate::Board(BoardRef { message, turn }) => {
                boards.push([signed(game.0), signed(message), turn.into()])
            }
            DeferredUpdate::Closed(now) => closed.push([signed(game.0), now.0]),
        }
    }
    update_games(db, "board_message = given.column2, board_turn = given.column3", &boards).await?;
    update_games(db, "status = 'closed', closed_at = given.column2", &closed).await
}

/// Each of `rows` begins with its game's id. `assignments` reads the rest from the table `given`.
async fn update_games<const COLUMNS: usize>(
    db: &mut AnyConnection,
    assignments: &str,
    rows: &[[i64; COLUMNS]],
) -> Result<()> {
    for rows in rows.chunks(ROWS_A_STATEMENT) {
        let update = sqlx::query(AssertSqlSafe(format!(
            "UPDATE games SET {assignments} FROM (VALUES {}) AS given WHERE id = given.column1",
            placeholders(0, COLUMNS, rows.len())
        )));
        let values = rows.as_flattened().iter();
        values.fold(update, |update, value| update.bind(value)).execute(&mut *db).await?;
    }
    Ok(())
}

/// Writes what a snapshot brings with it, such as its game's result.
async fn record_beside(
    db: &mut AnyConnection,
    snapshot: &mut Snapshot,
    now: Timestamp,
) -> Result<()> {
    let table = &snapshot.table;
    if snapshot.revision == 1 {
        retention::note_activity(db, snapshot.place.scope(), now).await?;
    }
    invitations::record(db, table, now).await?;
    if table.open_seats() > 0 {
        journal::clear(db, table.id()).await?;
    }
    if !table.is_over() {
        return Ok(());
    }
    let people = table.known_people();
    if !people.is_empty() {
        let insert = format!(
            "INSERT INTO seats (game_id, player) VALUES {}",
            placeholders(1, 1, people.len())
        );
        let insert = sqlx::query(AssertSqlSafe(insert)).bind(signed(table.id().0));
        people
            .iter()
            .fold(insert, |insert, person| insert.bind(signed(person.0)))
            .execute(&mut *db)
            .await?;
    }
    snapshot.ranking = results::record(db, snapshot.place.scope(), table, now).await?;
    Ok(())
}
