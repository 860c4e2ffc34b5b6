//! The parts that messages are made of.

pub mod message;
pub mod pagination;

use crate::{basics::Timestamp, clock, room::Room, text::markdown::countdown_to_date};

/// Counts down to a `reading` of the room's clock.
pub fn countdown(room: &Room, reading: Timestamp) -> String {
    countdown_to_date(clock::to_calendar(room.real_time(reading, clock::now())))
}
