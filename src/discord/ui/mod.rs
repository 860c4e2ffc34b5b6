//! The parts that messages are made of.

pub mod message;
pub mod pagination;

use crate::{basics::Timestamp, clock, text::markdown::countdown_to_date};

/// Counts down to a moment of the steady clock.
pub fn countdown(deadline: Timestamp) -> String {
    countdown_to_date(clock::to_calendar(deadline))
}
