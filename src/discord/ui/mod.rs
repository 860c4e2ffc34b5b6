//! The parts that messages are made of.

pub mod clip;
mod components;
pub mod message;

use crate::{
    basics::{Language, Timestamp},
    clock,
    engine::{CustomId, Row, Style},
    room::Room,
    text::{markdown::countdown_to_date, msg},
};

/// Counts down to a `reading` of the room's clock.
pub fn countdown(room: &Room, reading: Timestamp) -> String {
    countdown_to_date(clock::to_calendar(room.real_time(reading, clock::now())))
}

/// Previous and Next, where there is such a page.
pub fn page_buttons(
    page: u32,
    has_next: bool,
    language: Language,
    turn_to: impl Fn(u32) -> CustomId,
) -> Vec<Row> {
    let pages = [
        (page.checked_sub(1), msg!(previous_label)),
        (page.checked_add(1).filter(|_| has_next), msg!(next_label)),
    ];
    let buttons = pages.into_iter().filter_map(|(page, label)| {
        Some(turn_to(page?).button(label.in_language(language), Style::Secondary))
    });
    match buttons.collect::<Vec<_>>() {
        buttons if buttons.is_empty() => Vec::new(),
        buttons => vec![Row::Buttons(buttons)],
    }
}
