//! The buttons that turn pages.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use super::custom_id::CustomId;
use crate::{basics::Language, text::msg};

/// Previous and Next, where there is such a page.
pub fn page_buttons(
    page: u32,
    has_next: bool,
    language: Language,
    turn_to: impl Fn(u32) -> CustomId,
) -> Vec<CreateActionRow> {
    let pages = [
        (page.checked_sub(1), msg!(previous_label)),
        (page.checked_add(1).filter(|_| has_next), msg!(next_label)),
    ];
    let buttons = pages.into_iter().filter_map(|(page, label)| {
        Some(turn_to(page?).button(&label.in_language(language), ButtonStyle::Secondary))
    });
    match buttons.collect::<Vec<_>>() {
        buttons if buttons.is_empty() => Vec::new(),
        buttons => vec![CreateActionRow::Buttons(buttons)],
    }
}
