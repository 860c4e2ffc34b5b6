//! Starting the bot, running it, and stopping it.

use std::{process::ExitCode, sync::Arc, time::Duration};

use anyhow::Context;
use backon::{ConstantBuilder, Retryable};
use dashmap::DashSet;
use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    config::ServeConfig,
    event_handler::EventHandler,
    housekeeping,
    logging::Log,
    monitoring::{self, ProcessState, Status},
    required_tasks::RequiredTasks,
    set_up,
};
use crate::{
    basics::Shards,
    config,
    discord::{
        api::{
            access::Access,
            gateway::{self, GatewayInfo, ShardHealth, ShardRunner},
            rest::{RateLimiter, Rest},
        },
        boards::{outages, tasks},
        bot::Bot,
        commands, schedules,
    },
    host::{Host, Work},
    lexicon::Lexicon,
    store::{Fact, Location, Store, StoreError},
    text,
};

/// What is still in flight after this long has been saved, and resumes at the next start.
const TIME_TO_FINISH: Duration = Duration::from_millis(3000);
const TIME_TO_DISCONNECT: Duration = Duration::from_millis(300);
const TIME_TO_CLOSE: Duration = Duration::from_millis(700);
/// The rest of the rate limit is kept for games that are moving.
const RESUMED_A_SECOND: f64 = 30.0;
const STANDBY_POLL: Duration = Duration::from_millis(500);
const OPEN_FILES: u64 = 16_384;

/// Runs the bot until it is told to stop or cannot go on. `load` runs beside the rest of the start.
/// If it `adopts` the database, that may be another bot's.
pub fn serve(
    adopts: bool,
    load: impl FnOnce() -> anyhow::Result<Lexicon> + Send + 'static,
) -> anyhow::Result<ExitCode> {
    let (access, config) = (Access::from_environment()?, ServeConfig::from_environment()?);
    let log = Log::start(config.log_level);
    // Each answer under way holds a socket, and the usual soft limit is below the number that we admit.
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    // One thread answers thousands of moves a second, and more would only add the cost of waking them.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let own_access = access.clone();
    // Certificates, translations and words take about as long as a new database does.
    let loading = runtime.spawn_blocking(move || {
        let loaded = (Rest::new(&own_access)?, load()?);
        commands::prepare();
        // An idle bot would otherwise keep the memory that loading has freed.
        mimalloc::collect(true);
        Ok(loaded)
    });
    let outcome = runtime.block_on(run(&access, &config, adopts, async { loading.await? }));
    runtime.shutdown_background();
    let Err(error) = outcome else { return Ok(ExitCode::SUCCESS) };
    log.write_last_error(&error);
    Ok(ExitCode::FAILURE)
}

async fn run(
    access: &Access,
    config: &ServeConfig,
    adopts: bool,
    loading: impl Future<Output = anyhow::Result<(Rest, Lexicon)>>,
) -> anyhow::Result<()> {
    let mut asked_to_stop = std::pin::pin!(stop_signal()?);
    let Started { bot, work, info, _claim } = tokio::select! {
        started = start(config, loading) => started?,
        () = &mut asked_to_stop => return Ok(()),
    };

    let owner = bot.host.store.fact(Fact::Application).await?.filter(|_| !adopts);
    let (failures, mut failed) = mpsc::channel(1);
    let runner = ShardRunner::new(&access.token, &bot.rest, bot.shards, info);
    let handler = EventHandler::new(&bot, config.guild, owner, failures);
    let sessions = bot.shards.ids().zip(&bot.shard_health).map(|(shard, health)| {
        let (mut handler, own) = (handler.clone(), bot.shards.only(shard));
        runner.run(shard, health, &bot.stopping, move |event| handler.handle(own, event))
    });
    let mut sessions: FuturesUnordered<_> = sessions.collect();
    let required = RequiredTasks::default();
    required.spawn("runs the timers", outages::run_timers(Arc::clone(&bot)));
    required.spawn("sends the boards", tasks::run(Arc::clone(&bot), work));
    required.spawn("notes when Discord was heard", outages::keep_noting_heard(Arc::clone(&bot)));
    required.spawn("keeps the schedules", schedules::run(Arc::clone(&bot)));
    required.spawn("forgets old tokens", housekeeping::sweep_tokens(Arc::clone(&bot)));
    required.spawn(
        "deletes old data",
        housekeeping::sweep_for_ever(Arc::clone(&bot), adopts || owner.is_some()),
    );
    required.spawn("finishes erasures", housekeeping::finish_erasures(Arc::clone(&bot)));
    let outcome = tokio::select! {
        Some(outcome) = sessions.next() => outcome,
        error = required.failure() => Err(error),
        Some(error) = failed.recv() => Err(error),
        lost = bot.host.store.keep_shards() => return Err(lost.into()),
        () = asked_to_stop => Ok(()),
    };

    tracing::info!("stopping");
    outages::note_heard(&bot);
    bot.stopping.cancel();
    bot.host.tasks.close();
    let _ = tokio::join!(
        tokio::time::timeout(TIME_TO_DISCONNECT, sessions.count()),
        tokio::time::timeout(TIME_TO_FINISH, bot.host.tasks.wait()),
    );
    let _ = tokio::time::timeout(TIME_TO_CLOSE, bot.host.store.close()).await;
    outcome
}

struct Started {
    bot: Arc<Bot>,
    work: mpsc::UnboundedReceiver<Work>,
    info: GatewayInfo,
    /// Keeps other bots off a SQLite file.
    _claim: Option<std::fs::File>,
}

async fn start(
    config: &ServeConfig,
    loading: impl Future<Output = anyhow::Result<(Rest, Lexicon)>>,
) -> anyhow::Result<Started> {
    let (location, status) = (config::database()?, Status::default());
    if let Some(address) = config.metrics {
        monitoring::listen(address, status.clone()).await?;
    }
    if location.is_missing_file() {
        tracing::info!("{location} is new");
    }
    let ((mut rest, lexicon), store) = tokio::try_join!(loading, open_store(&location, &status))?;
    let claim = location.claim()?;
    let info = gateway::get_gateway_with_retry(&rest).await?;
    if let Err(error) = set_up::check_clock() {
        tracing::warn!("{error}");
    }
    let shards = config.shards.unwrap_or(Shards::all(info.gateway.shards));
    rest.set_rate_limit_share(shards.share());

    let cannot_use = || format!("cannot use {location}");
    wait_for_shards(&store, shards, &status).await.with_context(cannot_use)?;
    let words = lexicon.dictionary.size();
    let (host, work) = Host::restore(store, lexicon, shards).await.with_context(cannot_use)?;
    let games = text::count(host.rooms.count(), "game");
    tracing::info!("using {location} and {words} words for {shards}; resumed {games}");

    let bot = Arc::new(Bot {
        host,
        rest,
        shards,
        shard_health: shards.ids().map(|_| ShardHealth::default()).collect(),
        guilds: Default::default(),
        unavailable: DashSet::new(),
        tokens: Default::default(),
        next_presence_check: Default::default(),
        resuming: RateLimiter::per_second(RESUMED_A_SECOND * shards.share()),
        has_user_installs: Default::default(),
        stopping: CancellationToken::new(),
    });
    status.set(ProcessState::Serving(Arc::clone(&bot)));
    Ok(Started { bot, work, info, _claim: claim })
}

/// A new release stands by until the old ones have gone, and then upgrades the database for all shards.
async fn open_store(location: &Location, status: &Status) -> anyhow::Result<Store> {
    let mut announced = false;
    (|| Store::open(location))
        .retry(ConstantBuilder::new().with_delay(STANDBY_POLL).without_max_times())
        .when(|error| matches!(error.downcast_ref(), Some(StoreError::OlderIsServing)))
        .notify(|error, _| {
            if !std::mem::replace(&mut announced, true) {
                tracing::info!("{error:#}; waiting as a standby");
            }
            status.set(ProcessState::Standby);
        })
        .await
}

async fn wait_for_shards(store: &Store, shards: Shards, status: &Status) -> Result<(), StoreError> {
    let mut announced = false;
    let waiting = |why: &StoreError| {
        let is_held = matches!(why, StoreError::Held);
        if is_held && !std::mem::replace(&mut announced, true) {
            tracing::info!(
                "another process has {shards}, or some of its servers; waiting as a standby"
            );
        }
        status.set(if store.is_failing() { ProcessState::CutOff } else { ProcessState::Standby });
    };
    store.take_shards(shards, waiting).await?;
    status.set(ProcessState::Starting);
    Ok(())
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
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut close, mut interrupt) = (ctrl_close()?, ctrl_c()?);
    Ok(async move {
        tokio::select! {
            _ = close.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
