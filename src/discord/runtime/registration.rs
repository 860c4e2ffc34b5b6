//! Registers the slash commands, in one server or in all.

use std::time::Duration;

use anyhow::Context;
use serde::de::IgnoredAny;

use crate::discord::{
    api::{
        application::Application,
        rest::{Body, Reply, RestError, Route},
    },
    bot::Bot,
    commands::{self, Offered},
    handler::permissions::{HOW_TO_ALLOW_USER_INSTALLS, user_install_link},
};

const RETRY_AFTER: Duration = Duration::from_secs(30);

/// Keeps trying through an outage, while the commands of the last run still work.
async fn persist(bot: &Bot, route: Route<'_>, body: &impl Body) -> Result<Reply, RestError> {
    loop {
        match bot.rest.send_with_retry(route, body).await {
            Err(error) if error.is_transient() => {
                tracing::warn!("the commands are not registered yet: {error}");
                tokio::time::sleep(error.wait().max(RETRY_AFTER)).await;
            }
            outcome => return outcome,
        }
    }
}

/// Finds out where the commands can be offered, and tells the rest of the bot.
pub async fn look_up_offer(bot: &Bot, guild: Option<u64>) -> Offered {
    let reply = persist(bot, Route::Application, &()).await;
    let application = reply.ok().and_then(|reply| reply.json::<Application>().ok());
    let offered =
        Offered::new(guild, application.is_some_and(|application| application.has_user_installs()));
    if offered != Offered::InOneServer {
        let _ = bot.has_user_installs.set(offered == Offered::Everywhere);
    }
    offered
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

pub async fn register_commands(
    bot: &Bot,
    guild: Option<u64>,
    offered: Offered,
) -> anyhow::Result<()> {
    let registered =
        persist(bot, Route::Commands { guild }, &commands::declarations(offered)).await;
    registered.map(drop).context("Discord refused them")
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
