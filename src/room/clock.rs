//! A room's own time, which stands still whenever its players cannot play.

use serde::{Deserialize, Serialize};

use crate::basics::Timestamp;

/// Tables and nights set their deadlines by its readings, and so need know nothing of pauses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// What it read at the real time `since`. No pause reaches back beyond that.
    reading: Timestamp,
    since: Timestamp,
    stopped_at: Option<Timestamp>,
}

impl Clock {
    pub fn stopped(reading: Timestamp, now: Timestamp) -> Self {
        Self { reading, since: now, stopped_at: Some(reading) }
    }

    pub fn is_running(self) -> bool {
        self.stopped_at.is_none()
    }

    pub fn read(self, now: Timestamp) -> Timestamp {
        self.stopped_at.unwrap_or(self.reading + now.since(self.since))
    }

    /// Stops it as of the real time `then`, which may be past.
    pub fn stop(&mut self, then: Timestamp) {
        self.wind_back(self.reading + then.since(self.since));
    }

    /// Stops it at `reading`, unless it has stopped earlier than that.
    pub fn wind_back(&mut self, reading: Timestamp) {
        self.stopped_at = Some(self.stopped_at.map_or(reading, |stopped| stopped.min(reading)));
    }

    pub fn start(&mut self, now: Timestamp) {
        if let Some(reading) = self.stopped_at.take() {
            (self.reading, self.since) = (reading, now);
        }
    }

    /// The real time at which it will show `reading`, if it runs from now on.
    pub fn when(self, reading: Timestamp, now: Timestamp) -> Timestamp {
        now + reading.since(self.read(now))
    }
}
