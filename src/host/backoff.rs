//! When to try again after failures in a row, and when to give up.

use std::time::Duration;

use crate::basics::Timestamp;

pub(super) const GIVE_UP_AFTER: Duration = Duration::from_secs(10 * 60);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub(super) struct Backoff {
    pub(super) give_up_at: Timestamp,
    pub(super) retry_at: Timestamp,
    pause: Duration,
}

impl Backoff {
    /// Waits for `wait`, or for a pause that doubles with each failure, whichever is longer.
    pub(super) fn after(earlier: Option<Self>, wait: Duration, now: Timestamp) -> Self {
        let (give_up_at, pause) = match earlier {
            Some(earlier) => (earlier.give_up_at, (earlier.pause * 2).min(LONGEST_PAUSE)),
            None => (now + GIVE_UP_AFTER, FIRST_PAUSE),
        };
        Self { give_up_at, retry_at: now + wait.max(pause), pause }
    }

    /// For a failure that does not count toward giving up.
    pub(super) fn with_limit_restarted(self, now: Timestamp) -> Self {
        Self { give_up_at: now + GIVE_UP_AFTER, ..self }
    }

    /// Whether the next try would come too late.
    pub(super) fn is_exhausted(self) -> bool {
        self.give_up_at <= self.retry_at
    }
}
