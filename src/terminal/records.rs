//! The terminal's dealings with the database: saving winners, showing them, backups and migration.

use std::path::Path;

use super::{Console, Output, sitting::Sitting};
use crate::{
    clock, prose, settings,
    store::{self, Location, Store},
};

pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

/// The database is opened only now, so that trouble with it never stops a game.
pub(super) fn save_winners(sitting: &Sitting) -> anyhow::Result<()> {
    block_on(async {
        let store = Store::open(&settings::database()?).await?;
        store.record_terminal_winners(sitting.table(), clock::now()).await?;
        store.close().await;
        Ok(())
    })
}

pub fn show_hall_of_fame(console: &mut Console, output: Output) -> anyhow::Result<()> {
    let location = settings::database()?;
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
            let name = prose::printable(&winner.name);
            console.say(format_args!(
                "{place:>3}. {name}: {}{best}",
                prose::count(winner.wins, "win")
            ))?;
        }
    }
    Ok(())
}

pub fn migrate(console: &mut Console, to: &str) -> anyhow::Result<()> {
    let (from, to) = (settings::database()?, Location::from_setting(Some(to))?);
    let bar = indicatif::ProgressBar::no_length();
    let rows = block_on(store::transfer(&from, &to, |copied, total| {
        bar.set_length(total);
        bar.set_position(copied);
    }));
    bar.finish_and_clear();
    let copied = prose::count(rows?, "row");
    Ok(console.say(format_args!(
        "Copied {copied} from {from} to {to}. Set DATABASE_URL to it, and start the bot."
    ))?)
}

pub fn back_up(console: &mut Console, copy: &Path) -> anyhow::Result<()> {
    let location = settings::database()?;
    block_on(store::back_up(&location, copy))?;
    Ok(console.say(format_args!("Copied {location} to {}", copy.display()))?)
}
