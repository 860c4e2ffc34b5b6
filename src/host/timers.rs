//! One queue of wake-ups for every game.

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::Notify;

use crate::{clock, table::GameId, time::Timestamp};

/// Deadlines are times of day, which can jump while a sleep does not.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);

/// Waking a game early or twice is harmless: it is asked what is due.
#[derive(Default)]
pub(super) struct Timers {
    queue: Mutex<BTreeSet<(Timestamp, GameId)>>,
    new_first: Notify,
}

impl Timers {
    fn queue(&self) -> MutexGuard<'_, BTreeSet<(Timestamp, GameId)>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set(&self, at: Timestamp, game: GameId) {
        let mut queue = self.queue();
        queue.insert((at, game));
        if queue.first() == Some(&(at, game)) {
            self.new_first.notify_one();
        }
    }

    pub(super) fn cancel(&self, at: Timestamp, game: GameId) {
        self.queue().remove(&(at, game));
    }

    pub(super) async fn next_due(&self) -> GameId {
        loop {
            let now = clock::now();
            let wait = {
                let mut queue = self.queue();
                match queue.first().copied() {
                    Some((at, game)) if at <= now => {
                        queue.pop_first();
                        return game;
                    }
                    first => first.map(|(at, _)| at.since(now).min(LONGEST_SLEEP)),
                }
            };
            match wait {
                Some(wait) => drop(tokio::time::timeout(wait, self.new_first.notified()).await),
                None => self.new_first.notified().await,
            }
        }
    }
}
