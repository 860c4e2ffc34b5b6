//! Registers the slash commands, in one server or in all.

use std::time::Duration;

use anyhow::Context;
use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use serenity::builder::CreateCommand;

use super::set_up;
use crate::{
    discord::{
        api::{
            model::Application,
            rest::{RestError, Route, code},
        },
        bot::Bot,
        commands::{self, Offered},
        handler::permissions,
    },
    store::Fact,
};

/// The type of the command that Discord makes for an application with Activities.
pub const ENTRY_POINT: u8 = 4;

/// Keeps trying through an outage, while the commands of the last run still work.
pub async fn register(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    // Whichever process has shard 0 registers the commands for all.
    let is_first = bot.shards.first == 0;
    // No guess stands in for this, since a wrong one would withdraw the commands from user installs.
    let application: Application = patiently(|| bot.rest.send(Route::Application, &()))
        .await
        .context("cannot look up the application")?
        .json()?;
    set_up::check_endpoint(&application)?;
    let offered = Offered::new(guild, application.has_user_installs());
    if guild.is_none() {
        let _ = bot.has_user_installs.set(offered == Offered::Everywhere);
    }
    if !is_first {
        return Ok(());
    }
    let declarations = commands::declarations(offered);
    patiently(|| overwrite(bot, guild, &declarations)).await.with_context(|| {
        let invite = permissions::invite_link(application.id.get());
        let hint = guild.map(|_| {
            format!(" (is the bot in DISCORD_GUILD_ID's server? invite it with {invite})")
        });
        format!("cannot register the commands{}", hint.unwrap_or_default())
    })?;
    if let Err(error) = clear_earlier_scope(bot, guild).await {
        tracing::warn!("commands may be listed twice until the next start: {error:#}");
    }
    tracing::info!(
        "user installs: {}",
        set_up::describe_user_installs(offered, application.id.get())
    );
    match set_up::invite_link(&application) {
        Ok(invite) => tracing::info!("ready; invite the bot with {invite}"),
        Err(error) => tracing::warn!("ready; but {error}"),
    }
    Ok(())
}

async fn patiently<T, Try: Future<Output = Result<T, RestError>>>(
    request: impl FnMut() -> Try,
) -> Result<T, RestError> {
    request
        .retry(
            ExponentialBuilder::new()
                .with_min_delay(Duration::from_millis(250))
                .without_max_times(),
        )
        .when(RestError::is_transient)
        .adjust(|error, pause| Some(pause?.max(error.wait())))
        .notify(|error, _| tracing::warn!("the commands are not registered yet: {error}"))
        .await
}

async fn registered(bot: &Bot, guild: Option<u64>) -> Result<Vec<Value>, RestError> {
    let reply = bot.rest.send_with_retry(Route::RegisteredCommands { guild }, &()).await?;
    Ok(reply.json().unwrap_or_default())
}

/// An Entry Point command is not ours, and Discord refuses a list that lacks it.
async fn overwrite(
    bot: &Bot,
    guild: Option<u64>,
    commands: &[CreateCommand],
) -> Result<(), RestError> {
    let route = Route::Commands { guild };
    match bot.rest.send_with_retry(route, &commands).await {
        Err(RestError::Refused { code: code::ENTRY_POINT_LEFT_OUT, .. }) => {
            tracing::info!(
                "the application has Activities on (error 50240), so its Entry Point command is kept"
            );
            let kept =
                registered(bot, guild).await?.into_iter().filter(|it| it["type"] == ENTRY_POINT);
            let all = Vec::from_iter(commands.iter().map(|it| json!(it)).chain(kept));
            bot.rest.send_with_retry(route, &all.as_slice()).await.map(drop)
        }
        outcome => outcome.map(drop),
    }
}

/// Discord lists global and server commands side by side, so those of the last run must go.
async fn clear_earlier_scope(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    // With no record, any earlier run is taken to have had the default scope.
    let earlier = bot.host.store.fact(Fact::CommandGuild).await?;
    if earlier != guild {
        match clear(bot, earlier).await {
            // If the bot has left that server, its commands went with it.
            Ok(()) | Err(RestError::Refused { .. }) => {
                bot.host.store.set_fact(Fact::CommandGuild, guild).await?
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

async fn clear(bot: &Bot, guild: Option<u64>) -> Result<(), RestError> {
    if !registered(bot, guild).await?.is_empty() {
        overwrite(bot, guild, &[]).await?;
    }
    Ok(())
}
