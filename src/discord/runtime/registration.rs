//! Registers the slash commands, in one server or in all.

use std::time::Duration;

use anyhow::Context;
use backon::{ConstantBuilder, Retryable};
use serde::de::IgnoredAny;

use crate::discord::{
    api::{
        model::Application,
        rest::{RestError, Route},
    },
    bot::Bot,
    commands::{self, Offered},
    handler::permissions::{self, HOW_TO_ALLOW_USER_INSTALLS, user_install_link},
};

const RETRY_AFTER: Duration = Duration::from_secs(30);

/// Finds out where the commands can be offered. If Discord does not say, user installs are taken to be off.
async fn look_up_offer(bot: &Bot, guild: Option<u64>) -> Offered {
    let reply = bot.rest.send_with_retry(Route::Application, &()).await;
    let reply = reply
        .inspect_err(|error| tracing::warn!("cannot tell whether user installs are on: {error}"));
    let application = reply.ok().and_then(|reply| reply.json::<Application>().ok());
    Offered::new(guild, application.is_some_and(|application| application.has_user_installs()))
}

pub fn describe_user_installs(offered: Offered, application: u64) -> String {
    match offered {
        Offered::InOneServer => {
            "off, as are direct messages, while DISCORD_GUILD_ID is set".to_owned()
        }
        Offered::WhereTheBotIs => {
            format!("off. For games in any direct message, {HOW_TO_ALLOW_USER_INSTALLS}")
        }
        Offered::Everywhere => format!("on, with {}", user_install_link(application)),
    }
}

/// Keeps trying through an outage, while the commands of the last run still work.
pub async fn register(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    // Whichever process has shard 0 registers the commands for all.
    let (is_first, application) = (bot.shards.first == 0, bot.rest.application());
    let register = || async {
        let offered = look_up_offer(bot, guild).await;
        if is_first {
            let declarations = commands::declarations(offered);
            bot.rest.send_with_retry(Route::Commands { guild }, &declarations).await?;
        }
        Ok(offered)
    };
    let invite = permissions::invite_link(application);
    let offered = register
        .retry(ConstantBuilder::new().with_delay(RETRY_AFTER).without_max_times())
        .when(RestError::is_transient)
        .adjust(|error, pause| Some(pause?.max(error.wait())))
        .notify(|error, _| tracing::warn!("the commands are not registered yet: {error}"))
        .await
        .context("Discord refused them")
        .context(format!(
            "cannot register the commands (is the bot in the server? invite it with {invite})"
        ))?;
    if guild.is_none() {
        let _ = bot.has_user_installs.set(offered == Offered::Everywhere);
    }
    if is_first {
        if let Err(error) = clear_earlier_scope(bot, guild).await {
            tracing::warn!("commands may be listed twice until the next start: {error:#}");
        }
        tracing::info!("user installs: {}", describe_user_installs(offered, application));
        tracing::info!("ready; invite the bot with {invite}");
    }
    Ok(())
}

/// Discord lists global and server commands side by side, so those of the last run must go.
async fn clear_earlier_scope(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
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
