//! Asks a person at a terminal for the bot's token.

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::{console::Console, runtime::block_on};
use crate::{
    basics::error_chain,
    config::{self, dotenv},
    discord::{self, TokenRefused},
};

const WELCOME: &str = "Welcome to wordhaunt. It needs a bot of your own on Discord, which is free:

  1. Open https://discord.com/developers/applications, and choose New Application.
  2. Choose Bot, then Reset Token, and copy the token.

To play in this terminal instead, with no token: wordhaunt play ghost
";
const NO_LONGER: &str = "Discord no longer accepts the saved token, which may have been reset.
For a new one, open https://discord.com/developers/applications, and choose Bot, then Reset Token.
";
const QUESTION: &str = "Paste the token and press Enter. It will not be shown: ";

/// Does nothing if there is a token, or nobody to ask.
pub fn ask_for_token(console: &mut Console) -> anyhow::Result<()> {
    if !(console.is_interactive() && io::stderr().is_terminal()) {
        return Ok(());
    }
    let is_refused =
        |token| block_on(discord::try_token(token)).is_err_and(|it| it.is::<TokenRefused>());
    match &config::variable("DISCORD_TOKEN")? {
        None => {
            console.say(WELCOME)?;
            dotenv::why_no_token().into_iter().try_for_each(|why| console.say(why))?;
        }
        given @ Some(token) if *given == dotenv::saved_token() && is_refused(token) => {
            console.say(NO_LONGER)?
        }
        Some(_) => return Ok(()),
    }
    let (token, invite) = read_token(console)?;
    let file = dotenv::save_token(&token)?;
    writeln!(console, "The token is saved in {}, for you alone.", file.display())?;
    writeln!(console, "Open this link to add the bot to your server:\n\n  {invite}\n")?;
    Ok(console.say("Then type /ghost start there. The bot runs while this window is open.")?)
}

/// Asks until Discord accepts one. Returns it with its bot's invite link.
fn read_token(console: &mut Console) -> anyhow::Result<(String, String)> {
    loop {
        let typed = rpassword::prompt_password(QUESTION).context("no token was given")?;
        // People paste the whole line of a `.env` file too.
        let token =
            typed.trim().rsplit(['=', ' ']).next().unwrap_or_default().trim_matches(['"', '\'']);
        if token.is_empty() {
            continue;
        }
        let cause = match block_on(discord::try_token(token)) {
            Ok(invite) => return Ok((token.to_owned(), invite)),
            Err(error) if error.is::<TokenRefused>() => {
                "Discord refused it. The token is under Bot, and is not the application's id or secret.".to_owned()
            }
            Err(error) => error_chain(error.as_ref()),
        };
        writeln!(console, "That did not work: {}", cause.lines().next().unwrap_or_default())?;
    }
}
