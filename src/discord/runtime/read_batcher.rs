//! Under load, reads the interactions of all shards in groups.
//!
//! A move waits for the next commit in any case. Spent in the socket, that wait lets a group be
//! read, judged and saved in one go, which costs far less than waking for each.

use std::{cell::Cell, future::poll_fn, pin::pin, task::ready, time::Duration};

use tokio::time::{Instant, sleep};

/// Longer than the store's gap between commits, so that a group never waits for both.
const BETWEEN_READS: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct ReadBatcher {
    has_read: Cell<bool>,
}

impl ReadBatcher {
    pub fn note_interaction(&self) {
        self.has_read.set(true);
    }

    /// Runs `shards`, pausing them whenever they have read all that there is. After a quiet spell
    /// an interaction is read at once.
    pub async fn run<T>(&self, shards: impl Future<Output = T>) -> T {
        let (mut shards, mut pause) = (pin!(shards), pin!(sleep(Duration::ZERO)));
        let mut is_paused = false;
        poll_fn(|context| {
            if is_paused {
                ready!(pause.as_mut().poll(context));
            }
            let outcome = shards.as_mut().poll(context);
            is_paused = self.has_read.take();
            if is_paused {
                pause.as_mut().reset(Instant::now() + BETWEEN_READS);
            }
            outcome
        })
        .await
    }
}
