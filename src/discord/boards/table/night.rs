//! What a table's board says of the night that it belongs to.

use crate::{
    clock,
    discord::boards::night::stage,
    engine::RenderContext,
    room::{
        Room, night,
        table::{News, NightRound, Table},
    },
    text::{List, tr},
};

/// Opens a round's first board, and stays in the thread when the board goes.
pub fn welcome(table: &Table, context: RenderContext) -> Option<String> {
    let NightRound { number: round, rounds, .. } =
        table.night().filter(|_| table.gathers_players())?;
    let names = List::of(table.players().map(|(seat, _)| context.mentioning().name(seat)));
    // The game may count rounds of its own on the same board.
    Some(tr!(context, night_welcome, stage = stage(round, rounds), round, rounds, names))
}

/// For someone who has just lost their seat by absence.
pub fn way_back(table: &Table) -> Option<String> {
    let more_to_come = table.night().is_some_and(|round| round.number < round.rounds);
    let dropped = table
        .news()
        .iter()
        .any(|news| matches!(news, News::Dropped(seat) if table.is_absent(*seat)));
    (more_to_come && dropped).then(|| tr!(table.language(), night_way_back))
}

/// For those who are out while the others play on.
pub fn time_left(room: &Room, table: &Table) -> Option<String> {
    let left = night::time_left(table, room.time(clock::now()))?;
    Some(tr!(table.language(), night_time_left, count = left.as_secs().div_ceil(60).max(1)))
}
