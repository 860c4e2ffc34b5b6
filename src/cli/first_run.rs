//! Asks a person at a terminal for the bot's token, once.

use std::io::{self, IsTerminal};

use anyhow::ensure;

use super::{console::Console, runtime::block_on};
use crate::{basics::error_chain, config::dotenv, discord};

const WELCOME: &str = "Welcome to wordhaunt. It needs a bot of your own on Discord, which is free:

  1. Open https://discord.com/developers/applications, and choose New Application.
  2. Choose Bot, then Reset Token, and copy the token.

To play in this terminal instead, with no token: wordhaunt play ghost
";

/// Does nothing if there is a token, or nobody to ask.
pub fn ask_for_token(console: &mut Console) -> anyhow::Result<()> {
    let is_wanted = std::env::var_os("DISCORD_TOKEN").is_none();
    if !(is_wanted && console.is_interactive() && io::stderr().is_terminal()) {
        return Ok(());
    }
    console.say(WELCOME)?;
    dotenv::why_no_token().into_iter().try_for_each(|why| console.say(why))?;
    loop {
        let typed =
            console.ask_in_secret("Paste the token and press Enter. It will not be shown:")?;
        ensure!(!typed.is_empty(), "no token was given");
        // People paste the whole line of a `.env` file too.
        let token = typed.rsplit(['=', ' ']).next().unwrap_or_default().trim_matches(['"', '\'']);
        match block_on(discord::try_token(token)) {
            Ok(invite) => {
                let file = dotenv::save_token(token)?;
                writeln!(console, "The token is saved in {}, for you alone.", file.display())?;
                writeln!(console, "Open this link to add the bot to your server:\n\n  {invite}\n")?;
                console
                    .say("Then type /ghost start there. The bot runs until you press Ctrl-C.")?;
                return dotenv::load();
            }
            Err(error) => {
                let cause = error_chain(error.as_ref());
                writeln!(
                    console,
                    "That did not work: {}",
                    cause.lines().next().unwrap_or_default()
                )?
            }
        }
    }
}
