//! Registers the slash commands.

use std::time::Duration;

use anyhow::Context;

use crate::discord::{api::rest::Route, bot::Bot, commands};

/// Keeps trying through an outage, while the commands of the last run still work.
pub async fn register_commands(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    loop {
        match bot.rest.send_with_retry(Route::Commands { guild }, &commands::declarations()).await {
            Err(error) if error.is_transient() => {
                tracing::warn!("the commands are not registered yet: {error}");
                tokio::time::sleep(error.wait().max(Duration::from_secs(30))).await;
            }
            outcome => return outcome.map(drop).context("Discord refused them"),
        }
    }
}
