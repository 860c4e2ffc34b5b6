//! The Discord front end.

mod arguments;
mod board;
mod commands;
mod config;
mod control;
mod courier;
mod daily;
mod dictionary;
mod events;
mod fame;
mod gateway;
mod house_rules;
mod incoming;
mod markdown;
mod message;
mod night;
mod pages;
mod permissions;
mod presenters;
mod refusals;
mod reply;
mod request;
mod rest;
mod review;
mod service;
mod visit;
mod voice;

use std::{io::IsTerminal, sync::Arc, time::Duration};

use anyhow::Context;
use dashmap::DashSet;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use self::{config::Config, events::Listener, gateway::Link, rest::Rest};
use crate::{
    host::{Host, HostedNight},
    lexicon::Lexicon,
    prose, settings,
    store::Store,
};

/// What is still in flight after this long has been saved, and resumes at the next start.
const TIME_TO_FINISH: Duration = Duration::from_millis(3500);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// What every task of the bot shares.
struct Bot {
    host: Host,
    rest: Rest,
    link: Link,
    /// Servers in an outage, whose games wait.
    unavailable: DashSet<u64>,
    /// Servers that the session has named but not yet shown to be available.
    unconfirmed: DashSet<u64>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// Runs the bot until it is told to stop or cannot go on.
pub fn serve(lexicon: Lexicon) -> anyhow::Result<()> {
    let config = Config::from_environment()?;
    start_logging()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(run(config, lexicon));
    runtime.shutdown_background();
    outcome
}

/// Only our own events: at their finer levels, the libraries log URLs and frames that hold tokens.
fn start_logging() -> anyhow::Result<()> {
    let level = settings::variable("LOG_LEVEL").map(|level| level.parse()).transpose();
    let level =
        level.context("LOG_LEVEL must be error, warn, info or debug")?.unwrap_or(LevelFilter::INFO);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("wordhaunt", level))
        .init();
    Ok(())
}

async fn run(config: Config, lexicon: Lexicon) -> anyhow::Result<()> {
    let mut asked_to_stop = std::pin::pin!(stop_signal()?);
    let Started { bot, nights, _claim } = tokio::select! {
        started = start(&config, lexicon) => started?,
        () = &mut asked_to_stop => return Ok(()),
    };

    let (mut listener, mut failures) = Listener::new(Arc::clone(&bot), config.guild, nights);
    let outcome = tokio::select! {
        error = gateway::run(&config.token, &bot.rest, &bot.link, |event| listener.hear(event)) => Err(error),
        Some(error) = failures.recv() => Err(error),
        () = asked_to_stop => Ok(()),
    };

    tracing::info!("stopping");
    bot.stopping.cancel();
    bot.tasks.close();
    let _ = tokio::time::timeout(TIME_TO_FINISH, bot.tasks.wait()).await;
    let _ = tokio::time::timeout(TIME_TO_CLOSE, bot.host.store.close()).await;
    outcome
}

struct Started {
    bot: Arc<Bot>,
    /// Restored, and waiting for the gateway.
    nights: Vec<Arc<HostedNight>>,
    /// Keeps other bots off the database.
    _claim: Option<std::fs::File>,
}

async fn start(config: &Config, lexicon: Lexicon) -> anyhow::Result<Started> {
    let location = settings::database()?;
    let store = Store::open(&location).await?;
    let claim = location.claim()?;
    let words = lexicon.dictionary.size();
    let (host, nights) =
        Host::restore(store, lexicon).await.with_context(|| format!("cannot read {location}"))?;
    tracing::info!(
        "using {location} and {words} words; resumed {}",
        prose::count(host.live_games(), "game")
    );
    let bot = Bot {
        host,
        rest: Rest::new(config)?,
        link: Link::default(),
        unavailable: DashSet::new(),
        unconfirmed: DashSet::new(),
        tasks: TaskTracker::new(),
        stopping: CancellationToken::new(),
    };
    Ok(Started { bot: Arc::new(bot), nights, _claim: claim })
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
