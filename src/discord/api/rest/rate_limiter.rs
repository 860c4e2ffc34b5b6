//! Spaces requests out, first come first served.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

pub struct RateLimiter {
    gap: Duration,
    line: tokio::sync::Mutex<()>,
    next: Mutex<Instant>,
}

impl RateLimiter {
    pub fn per_second(rate: f64) -> Self {
        Self::new(Duration::from_secs(1).div_f64(rate))
    }

    pub fn new(gap: Duration) -> Self {
        Self { gap, line: tokio::sync::Mutex::new(()), next: Mutex::new(Instant::now()) }
    }

    fn next(&self) -> MutexGuard<'_, Instant> {
        self.next.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn wait(&self) {
        let _first_in_line = self.line.lock().await;
        // A hold may arrive during the sleep.
        while let Some(wait) = { self.next().checked_duration_since(Instant::now()) } {
            tokio::time::sleep(wait).await;
        }
        self.hold(self.gap);
    }

    /// Lets nobody through for `pause`.
    pub fn hold(&self, pause: Duration) {
        let mut next = self.next();
        *next = (*next).max(Instant::now() + pause);
    }
}
