//! The buttons that turn pages.

use crate::{
    basics::Language,
    engine::{CustomId, Row, Style},
    text::msg,
};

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
