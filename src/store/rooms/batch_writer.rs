//! Writes the saves of many rooms in one transaction, since a commit costs more than its rows.

use std::{collections::HashMap, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, error::ErrorKind};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until, timeout_at},
};

use super::{cooldowns, rows};
use crate::{
    basics::{Shards, Timestamp},
    engine::GameId,
    room::{Activity, Room, table::RankingOutcome},
    store::{
        StoreError,
        db::{
            error::Result,
            query::{for_rows, row, sql},
            writer::Writer,
        },
        learners, results, retention,
    },
};

/// A lone save is written at once. Under load, saves gather for this long: less would cost CPU,
/// and more would delay every answer.
const BETWEEN_COMMITS: Duration = Duration::from_millis(4);
/// The same for bookkeeping, which can gather for longer since nobody waits for it.
const BETWEEN_BOOKKEEPING: Duration = Duration::from_millis(50);
const RETRY_BOOKKEEPING_AFTER: Duration = Duration::from_secs(1);
const JOBS_A_BATCH: usize = 256;

pub enum Job {
    Save(Box<Save>),
    SaveSoon(Arc<Room>, Timestamp),
    Heard(Shards, Timestamp),
    Flush(oneshot::Sender<()>),
}

pub struct Save {
    pub room: Room,
    pub before: Option<Activity>,
    pub now: Timestamp,
    pub done: oneshot::Sender<Result<Option<RankingOutcome>, Arc<StoreError>>>,
}

/// What nobody waits for.
#[derive(Default)]
struct Bookkeeping {
    rooms: HashMap<GameId, (Arc<Room>, Timestamp)>,
    /// By shard and count. It is written only behind all the rooms, whose pauses it would otherwise hide.
    heard: HashMap<(u32, u32), Timestamp>,
}

impl Bookkeeping {
    fn is_empty(&self) -> bool {
        self.rooms.is_empty() && self.heard.is_empty()
    }

    /// As much as one commit should take.
    fn take_batch(&mut self) -> Self {
        let rooms = self.rooms.extract_if(|_, _| true).take(JOBS_A_BATCH).collect();
        Self { rooms, heard: self.heard.extract_if(|_, _| self.rooms.is_empty()).collect() }
    }
}

/// The queue needs no bound of its own, since each room has one save under way at most.
pub fn start(writer: Arc<Writer>) -> mpsc::UnboundedSender<Job> {
    let (sender, jobs) = mpsc::unbounded_channel();
    tokio::spawn(run(writer, jobs));
    sender
}

async fn run(writer: Arc<Writer>, mut jobs: mpsc::UnboundedReceiver<Job>) {
    let (mut pending, mut flushes) = (Bookkeeping::default(), Vec::new());
    let (mut next_commit, mut next_bookkeeping) = (Instant::now(), Instant::now());
    loop {
        let first = match pending.is_empty() {
            true => Ok(jobs.recv().await),
            false => timeout_at(next_bookkeeping, jobs.recv()).await,
        };
        if matches!(first, Ok(None)) {
            return;
        }
        if Instant::now() < next_commit && jobs.len() < JOBS_A_BATCH {
            sleep_until(next_commit).await;
        }

        let mut saves = Vec::new();
        let waiting = std::iter::from_fn(|| jobs.try_recv().ok()).take(4 * JOBS_A_BATCH);
        for job in first.ok().flatten().into_iter().chain(waiting) {
            match job {
                Job::Save(save) => saves.push(*save),
                Job::SaveSoon(room, now) => drop(pending.rooms.insert(room.id(), (room, now))),
                Job::Heard(shard, now) => {
                    pending.heard.insert((shard.first, shard.count), now);
                }
                Job::Flush(done) => flushes.push(done),
            }
        }

        let now = Instant::now();
        let is_due = now >= next_bookkeeping || !flushes.is_empty();
        let due = if is_due { pending.take_batch() } else { Bookkeeping::default() };
        if !saves.is_empty() {
            next_commit = now + BETWEEN_COMMITS;
        }
        let outcome = commit(&writer, &mut saves, &due).await.map_err(Arc::new);
        match outcome {
            Ok(()) if is_due => {
                next_bookkeeping = if pending.is_empty() { now + BETWEEN_BOOKKEEPING } else { now }
            }
            Ok(()) => {}
            Err(_) => {
                pending.rooms.extend(due.rooms);
                pending.heard.extend(due.heard);
                next_bookkeeping = Instant::now() + RETRY_BOOKKEEPING_AFTER;
            }
        }
        for Save { room, done, .. } in saves {
            // Whether or not this was saved, the room's next state supersedes its earlier one.
            pending.rooms.remove(&room.id());
            let _ = done.send(outcome.clone().map(|()| room.ranking));
        }
        if pending.is_empty() || outcome.is_err() {
            flushes.drain(..).for_each(|done| done.send(()).unwrap_or_default());
        }
    }
}

/// A save whose result cannot be recorded is refused and taken out, so that the others go on.
async fn commit(writer: &Writer, saves: &mut Vec<Save>, due: &Bookkeeping) -> Result<()> {
    while !(saves.is_empty() && due.is_empty()) {
        let began = Instant::now();
        let outcome = writer.transact(async |db| write(db, saves, due).await).await;
        metrics::histogram!("wordhaunt_save_seconds").record(began.elapsed());
        let Err(error @ StoreError::Unrecordable { game, .. }) = outcome else { return outcome };
        let error = Arc::new(error);
        for refused in saves.extract_if(.., |save| save.room.id() == game) {
            let _ = refused.done.send(Err(Arc::clone(&error)));
        }
    }
    Ok(())
}

async fn write(db: &mut AnyConnection, saves: &mut [Save], due: &Bookkeeping) -> Result<()> {
    let mut seats = Vec::new();
    for save in saves.iter_mut() {
        record_guarded(db, save).await?;
        let (id, people) = (save.room.id(), save.room.activity.known_people());
        let before = save.before.as_ref().map(Activity::known_people).unwrap_or_default();
        seats.extend(people.difference(&before).map(|&person| row![id, person]));
        for &person in before.difference(&people) {
            rows::remove_seat(db, id, person).await?;
        }
    }
    for_rows(db, "INSERT INTO seats (game_id, player) VALUES ? ON CONFLICT DO NOTHING", seats)
        .await?;

    let earlier = due.rooms.iter().map(|(&id, (room, now))| (id, (&**room, *now)));
    let latest: HashMap<_, _> =
        earlier.chain(saves.iter().map(|save| (save.room.id(), (&save.room, save.now)))).collect();
    rows::write(db, &Vec::from_iter(latest.into_values())).await?;
    let upsert = "INSERT INTO heard VALUES ? ON CONFLICT (shard, shard_count) DO UPDATE SET heard_at = excluded.heard_at";
    let heard = due.heard.iter().map(|(&(shard, count), &at)| row![shard, count, at]);
    for_rows(db, upsert, heard.collect()).await
}

/// Recording a result runs a game's own code, whose fault must not end saving for all.
async fn record_guarded(db: &mut AnyConnection, save: &mut Save) -> Result<()> {
    let cause = match AssertUnwindSafe(record(db, save)).catch_unwind().await {
        Err(_) => "it panicked".to_owned(),
        Ok(Err(StoreError::Database(sqlx::Error::Database(error))))
            if error.kind() != ErrorKind::Other =>
        {
            error.to_string()
        }
        Ok(outcome) => return outcome,
    };
    Err(StoreError::Unrecordable { game: save.room.id(), cause })
}

/// Writes what a change brings with it, such as a result.
async fn record(db: &mut AnyConnection, Save { room, before, now, .. }: &mut Save) -> Result<()> {
    let scope = room.place.scope();
    match before {
        None => retention::note_activity(db, scope, *now).await?,
        Some(before) if before.is_over() => return Ok(()),
        Some(_) => {}
    }
    match &room.activity {
        Activity::Table(table) => {
            cooldowns::record(db, table, *now).await?;
            learners::quiz::record(db, scope, table, *now).await?;
            room.ranking = results::record(db, scope, table, *now).await?;
            Ok(())
        }
        Activity::Night(night) if night.ending.is_some() && night.round > 0 => {
            let upsert = "INSERT INTO last_nights VALUES ($1, $2, $3) ON CONFLICT (channel) DO UPDATE SET game_id = excluded.game_id";
            sql!(upsert, room.place.channel, scope, night.id).run(db).await?;
            results::crown(db, scope, night, *now).await
        }
        Activity::Night(_) => Ok(()),
    }
}
