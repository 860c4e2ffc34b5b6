//! One queue of wake-ups for every game.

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
    /// The process stood still for a while.
    AfterFreeze,
}

/// Waking a game early or twice is harmless: it is asked what is due.
#[derive(Default)]
pub(super) struct Timers {
    queue: Mutex<BTreeSet<(Timestamp, GameId)>>,
    new_first: Notify,
    /// When the queue was last looked at. `None` if it was empty.
    last_look: Mutex<Option<Instant>>,
}

impl Timers {
    fn queue(&self) -> MutexGuard<'_, BTreeSet<(Timestamp, GameId)>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn last_look(&self) -> MutexGuard<'_, Option<Instant>> {
        self.last_look.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set(&self, at: Timestamp, game: GameId) {
        let mut queue = self.queue();
        queue.insert((at, game));
        if queue.first() == Some(&(at, game)) {
            self.new_first.notify_one();
        }
    }

    /// Returns whether it had yet to go off.
    pub(super) fn cancel(&self, at: Timestamp, game: GameId) -> bool {
        self.queue().remove(&(at, game))
    }

    pub(super) async fn next_due(&self) -> Wake {
        loop {
            if self.last_look().replace(Instant::now()).is_some_and(|last| last.elapsed() >= FREEZE)
            {
                return Wake::AfterFreeze;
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
