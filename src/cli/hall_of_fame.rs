//! The terminal's hall of fame: saving winners, and showing them.

use super::{console::Console, flags::Output, runtime::block_on};
use crate::{basics::printable, clock, config, room::table::Table, store::Store, text};

/// The database is opened only now, so that trouble with it never stops a game.
pub(super) fn save_winners(table: &Table) -> anyhow::Result<()> {
    block_on(async {
        let store = Store::open(&config::database()?).await?;
        store.record_terminal_winners(table, clock::calendar_now()).await?;
        store.close().await;
        Ok(())
    })
}

pub fn show_hall_of_fame(console: &mut Console, output: Output) -> anyhow::Result<()> {
    let location = config::database()?;
    let winners = block_on(async {
        if location.is_missing_file() {
            return Ok(Vec::new());
        }
        let store = Store::open(&location).await?;
        let winners = store.terminal_winners().await?;
        store.close().await;
        Ok(winners)
    })?;

    if output == Output::Json {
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
            console.say(format_args!(
                "{place:>3}. {name}: {}{best}",
                text::count(winner.wins, "win")
            ))?;
        }
    }
    Ok(())
}
