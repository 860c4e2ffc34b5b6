//! How long those who are out of a night's game have to wait for its end.

use std::time::Duration;

use crate::{
    basics::Timestamp,
    games::AnyView,
    room::table::{Stage, Table},
};

/// An estimate from the table's pace so far, as if all lives but one will be lost. `None` until
/// someone is out, which happens only in GHOST.
pub fn time_left(table: &Table, now: Timestamp) -> Option<Duration> {
    let Stage::Playing { view: AnyView::Ghost(view), .. } = table.stage() else { return None };
    let staying = table.players().filter(|(_, player)| !player.has_left());
    let lives: Vec<u32> = staying
        .map(|(seat, _)| view.options.lives.saturating_sub(view.lives_lost[seat.0]))
        .collect();
    let per_life = now.since(table.night()?.began).checked_div(view.lives_lost.iter().sum())?;
    lives.contains(&0).then(|| per_life * lives.iter().sum::<u32>().saturating_sub(1))
}
