//! The one place that reads the time of day.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::time::Timestamp;

pub fn now() -> Timestamp {
    let now = Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    #[cfg(debug_assertions)]
    let now = now + skipped_by_tests();
    now
}

/// Tests of the real binary skip ahead by a second for each byte they add to this file.
#[cfg(debug_assertions)]
fn skipped_by_tests() -> std::time::Duration {
    let file =
        std::env::var_os("WORDHAUNT_TEST_CLOCK").and_then(|path| std::fs::metadata(path).ok());
    std::time::Duration::from_secs(file.map_or(0, |file| file.len()))
}
