//! The one place that reads the time. Play runs on a steady clock, which a step of the system's
//! cannot move. Dates, and the times that people are shown, follow the system's.

use std::{
    sync::{LazyLock, Mutex, PoisonError},
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use crate::basics::Timestamp;

/// The steady clock, which agrees with the system's when the process starts.
pub fn now() -> Timestamp {
    static START: LazyLock<(Timestamp, Instant)> =
        LazyLock::new(|| (system_time(), Instant::now()));
    START.0 + START.1.elapsed() + skipped_by_tests()
}

pub fn calendar_now() -> Timestamp {
    system_time() + skipped_by_tests()
}

/// A moment of the steady clock, as the system's clock now has it.
pub fn to_calendar(moment: Timestamp) -> Timestamp {
    // Rounded, so that the two readings' own difference does not show.
    let seconds_stepped = (calendar_now().0 - now().0 + 500).div_euclid(1000);
    Timestamp(moment.0.saturating_add(seconds_stepped * 1000))
}

/// What Discord last said that the time was, and when.
static CONFIRMED: Mutex<Option<(SystemTime, Instant)>> = Mutex::new(None);

pub fn confirm(time: SystemTime) {
    *CONFIRMED.lock().unwrap_or_else(PoisonError::into_inner) = Some((time, Instant::now()));
}

/// The time by Discord's word, once it has given it. Whatever deletes data goes by this.
pub fn confirmed_now() -> Option<Timestamp> {
    let (time, given) = (*CONFIRMED.lock().unwrap_or_else(PoisonError::into_inner))?;
    Some(
        Timestamp(0) + time.duration_since(UNIX_EPOCH).ok()? + given.elapsed() + skipped_by_tests(),
    )
}

fn system_time() -> Timestamp {
    let ahead = Timestamp(0)
        + UNIX_EPOCH.elapsed().unwrap_or_default()
        + test_seconds("WORDHAUNT_TEST_STEP_FORWARD");
    Timestamp(ahead.0 - test_seconds("WORDHAUNT_TEST_STEP_BACK").as_millis() as i64)
}

fn skipped_by_tests() -> Duration {
    test_seconds("WORDHAUNT_TEST_CLOCK")
}

/// Tests of a debug build move its clocks by a second for each byte of the file that `variable` names.
fn test_seconds(variable: &str) -> Duration {
    let file = cfg!(debug_assertions).then(|| std::fs::metadata(std::env::var_os(variable)?).ok());
    Duration::from_secs(file.flatten().map_or(0, |file| file.len()))
}
