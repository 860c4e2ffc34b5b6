//! Registers the slash commands, in one server or in all.

use std::time::Duration;

use anyhow::Context;
use serde::de::IgnoredAny;

use crate::discord::{
    api::rest::{RestError, Route},
    bot::Bot,
    commands,
};

const RETRY_AFTER: Duration = Duration::from_secs(30);

/// Keeps trying through an outage, while the commands of the last run still work.
pub async fn register_commands(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    loop {
        match bot.rest.send_with_retry(Route::Commands { guild }, &commands::declarations()).await {
            Err(error) if error.is_transient() => {
                tracing::warn!("the commands are not registered yet: {error}");
                tokio::time::sleep(error.wait().max(RETRY_AFTER)).await;
            }
            outcome => return outcome.map(drop).context("Discord refused them"),
        }
    }
}

/// Discord lists global and server commands side by side, so those of the last run must go.
pub async fn clear_earlier_scope(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    // With no record, any earlier run is taken to have had the default scope.
    let earlier = bot.host.store.command_guild().await?;
    if earlier != guild {
        match clear(bot, earlier).await {
            // If the bot has left that server, its commands went with it.
            Ok(()) | Err(RestError::Refused { .. }) => {
                bot.host.store.save_command_guild(guild).await?
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

async fn clear(bot: &Bot, guild: Option<u64>) -> Result<(), RestError> {
    let registered = bot.rest.send_with_retry(Route::RegisteredCommands { guild }, &()).await?;
    if registered.json::<Vec<IgnoredAny>>().is_ok_and(|commands| !commands.is_empty()) {
        bot.rest.send_with_retry(Route::Commands { guild }, &[(); 0]).await?;
    }
    Ok(())
}
