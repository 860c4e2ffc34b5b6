//! The times that Discord's ids hold.

use std::time::Duration;

use crate::{basics::Timestamp, clock};

const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// An id that has just been made is never this far from our own clock.
const IMPLAUSIBLE: Duration = Duration::from_secs(24 * 60 * 60);

/// When a new id was made, by Discord's clock. `None` if it holds no believable time.
pub fn created_at(id: u64) -> Option<Timestamp> {
    let (made, now) = (Timestamp((id >> 22) as i64 + DISCORD_EPOCH), clock::calendar_now());
    (made.since(now).max(now.since(made)) < IMPLAUSIBLE).then_some(made)
}
