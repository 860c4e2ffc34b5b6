//! The terminal's hall of fame: saving winners, and showing them.

use super::{console::Console, flags::Format, runtime::with_store};
use crate::{basics::printable, clock, config, room::table::Table, text};

/// The database is opened only now, so that trouble with it never stops a game.
pub(super) fn save_winners(table: &Table) -> anyhow::Result<()> {
    with_store(async |store| {
        Ok(store.record_terminal_winners(table, clock::calendar_now()).await?)
    })
}

pub fn show(console: &mut Console, format: Format) -> anyhow::Result<()> {
    let winners = match config::database()?.is_missing_file() {
        true => Vec::new(),
        false => with_store(async |store| Ok(store.terminal_winners().await?))?,
    };
    if format.json {
        return Ok(console.say(serde_json::json!({ "winners": winners }))?);
    }
    if winners.is_empty() {
        console.say("Nobody is in the hall of fame yet. Try: wordhaunt play wordwars")?;
    }
    for of_one_game in winners.chunk_by(|a, b| a.game == b.game) {
        console.say(&of_one_game[0].game)?;
        for (place, winner) in (1..).zip(of_one_game) {
            let best =
                winner.best_score.map(|score| format!(", best score {score}")).unwrap_or_default();
            let name = printable(&winner.name);
            writeln!(console, "{place:>3}. {name}: {}{best}", text::count(winner.wins, "win"))?;
        }
    }
    Ok(())
}
