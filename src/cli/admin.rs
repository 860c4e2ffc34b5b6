//! The operator's commands: `doctor`, `migrate`, `backup` and `restore`.

use std::{path::Path, process::ExitCode};

use super::{console::Console, runtime::block_on};
use crate::{
    basics::error_chain,
    clock, config, discord,
    lexicon::Lexicon,
    store::{self, Location},
    text,
};

pub fn doctor(console: &mut Console, lexicon: anyhow::Result<Lexicon>) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for (subject, finding) in block_on(async { Ok(discord::examine(lexicon).await) })? {
        match finding {
            Ok(found) => writeln!(console, "ok      {subject}: {found}")?,
            Err(error) => {
                writeln!(console, "FAILED  {subject}: {}", error_chain(error.as_ref()))?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

pub fn migrate(console: &mut Console, to: &str) -> anyhow::Result<()> {
    let (from, to) = (config::database()?, Location::from_setting(Some(to))?);
    let bar = indicatif::ProgressBar::no_length();
    let rows = block_on(store::admin::copy_to_postgres(&from, &to, |copied, total| {
        bar.set_length(total);
        bar.set_position(copied);
    }));
    bar.finish_and_clear();
    let copied = text::count(rows?, "row");
    Ok(writeln!(
        console,
        "Copied {copied} from {from} to {to}. Set DATABASE_URL to it, and start the bot."
    )?)
}

pub fn back_up(console: &mut Console, copy: &Path) -> anyhow::Result<()> {
    let location = config::database()?;
    block_on(store::admin::back_up(&location, copy))?;
    Ok(writeln!(console, "Copied {location} to {}", copy.display())?)
}

pub fn restore(console: &mut Console, backup: &Path) -> anyhow::Result<()> {
    let location = config::database()?;
    let replaced = block_on(store::admin::restore(&location, backup, clock::calendar_now()))?;
    writeln!(console, "Restored {location} from {}", backup.display())?;
    if let Some(replaced) = replaced {
        writeln!(
            console,
            "What it held is in the folder {}. Delete that once you are sure.",
            replaced.display()
        )?;
    }
    Ok(())
}
