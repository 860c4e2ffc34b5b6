//! What a table's board says of the night that it belongs to.

use crate::{
    clock,
    discord::ui::context::RenderContext,
    game_night,
    table::{News, Table},
    text::{self, count},
};

/// Opens a round's first board, and stays in the thread when the board goes.
pub fn welcome(table: &Table, context: RenderContext) -> Option<String> {
    let round = table.night().filter(|_| table.gathers_players())?;
    let players = text::listed(table.players().map(|(seat, _)| context.mentioning().name(seat)));
    // The game may count rounds of its own on the same board.
    let round = round_name(round.number, round.rounds);
    Some(format!("**{round} of the night:** {players}, this is your table."))
}

pub fn round_name(number: u32, rounds: u32) -> String {
    if number > rounds { "The final".to_owned() } else { format!("Round {number} of {rounds}") }
}

/// For someone who has just lost their seat by absence.
pub fn way_back(table: &Table) -> &'static str {
    let more_to_come = table.night().is_some_and(|round| round.number < round.rounds);
    let dropped = table.news().iter().any(
        |news| matches!(news, News::Absent(seat) | News::Dropped(seat) if table.is_absent(*seat)),
    );
    if more_to_come && dropped {
        "-# Back again? Use `/night join` for the next round."
    } else {
        ""
    }
}

/// For those who are out while the others play on.
pub fn time_left(table: &Table) -> String {
    let note = game_night::time_left(table, clock::now()).map(|left| {
        let minutes = count(left.as_secs().div_ceil(60).max(1), "minute");
        format!("-# Out? At this pace, the game ends in about {minutes}.")
    });
    note.unwrap_or_default()
}
