//! One queue of wake-ups for every room.

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::Notify;

use crate::{basics::Timestamp, clock, engine::GameId};

/// Short, so that a freeze of the process shows as a sleep that overran.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);
/// After a shorter freeze, the moves made during it can still be answered in time.
const FREEZE: Duration = Duration::from_secs(2);

pub(super) enum Wake {
    Due(GameId),
    /// The process stood still from then until now.
    AfterFreeze(Timestamp),
}

/// Waking a room early or twice is harmless.
#[derive(Default)]
pub(super) struct Timers {
    queue: Mutex<BTreeSet<(Timestamp, GameId)>>,
    new_first: Notify,
    /// When the queue was last looked at. `None` if it was empty.
    last_look: Mutex<Option<(Instant, Timestamp)>>,
}

impl Timers {
    fn queue(&self) -> MutexGuard<'_, BTreeSet<(Timestamp, GameId)>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn last_look(&self) -> MutexGuard<'_, Option<(Instant, Timestamp)>> {
        self.last_look.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Moves a room's wake-up.
    pub(super) fn replace(&self, game: GameId, old: Option<Timestamp>, new: Option<Timestamp>) {
        let mut queue = self.queue();
        if let Some(at) = old {
            queue.remove(&(at, game));
        }
        queue.extend(new.map(|at| (at, game)));
        if queue.first().is_some_and(|&(_, first)| first == game) {
            self.new_first.notify_one();
        }
    }

    pub(super) async fn next_due(&self) -> Wake {
        loop {
            let last_look = self.last_look().replace((Instant::now(), clock::now()));
            if let Some((_, since)) = last_look.filter(|(last, _)| last.elapsed() >= FREEZE) {
                return Wake::AfterFreeze(since);
            }
            let now = clock::now();
            let wait = {
                let mut queue = self.queue();
                match queue.first().copied() {
                    Some((at, game)) if at <= now => {
                        queue.pop_first();
                        return Wake::Due(game);
                    }
                    first => first.map(|(at, _)| at.since(now).min(LONGEST_SLEEP)),
                }
            };
            match wait {
                Some(wait) => drop(tokio::time::timeout(wait, self.new_first.notified()).await),
                None => {
                    *self.last_look() = None;
                    self.new_first.notified().await
                }
            }
        }
    }
}
