//! Keeps the bot connected to Discord's gateway.
//!
//! serenity's shard runner is not used because it spins after some close codes, ignores the
//! address for resuming, and identifies without regard to the daily limit.

mod connection;
mod dispatch;
mod health;
mod heartbeat;
mod socket;

use std::{cell::Cell, time::Duration};

use anyhow::Context;
use backon::{ExponentialBuilder, Retryable};
pub use dispatch::Event;
pub use health::ShardHealth;
use reqwest::StatusCode;
use serenity::model::gateway::BotGateway;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use self::connection::{Connection, End, Report, Session};
use super::{
    access::TokenRefused,
    rest::{RateLimiter, Rest, RestError, Route},
};
use crate::{
    basics::{Shards, Timestamp, error_chain},
    clock,
};

/// A shorter gap that is resumed loses nothing: its moves are replayed in time to be answered.
/// Discord asks for such gaps every few hours, and a pause would edit every board.
const OUTAGE: Duration = Duration::from_secs(2);
/// Identifies left unused each day. Discord resets the token of a bot that uses them all.
const SPARE_IDENTIFIES: u64 = 20;
/// Discord asks for five seconds. The rest allows for connecting.
const BETWEEN_IDENTIFIES: Duration = Duration::from_millis(5300);
/// A gateway that has never worked is a mistake in the set-up, and is not waited for.
const FIRST_TRIES: u32 = 3;
/// Discord may refuse a resume without saying that the session is lost.
const RESUME_TRIES: u32 = 3;
/// A standby may have waited for hours since it asked.
const INFO_LASTS: Duration = Duration::from_secs(10);

/// What Discord said of the gateway, and when.
pub struct GatewayInfo {
    pub gateway: BotGateway,
    given: Instant,
}

/// Attempts that come ever more slowly, until one has held for a while.
struct RetrySchedule {
    /// The least time from each attempt to the next; the last figure repeats.
    gaps: &'static [u64],
    holds_after: Duration,
    made: usize,
    last: Option<Instant>,
}

impl RetrySchedule {
    const fn new(gaps_in_ms: &'static [u64], holds_after: Duration) -> Self {
        Self { gaps: gaps_in_ms, holds_after, made: 0, last: None }
    }

    async fn wait(&mut self) {
        let Some(last) = self.last else { return };
        if last.elapsed() >= self.holds_after {
            self.made = 0;
        }
        let gap = self.gaps[self.made.saturating_sub(1).min(self.gaps.len() - 1)];
        sleep_until(last + Duration::from_millis(gap)).await;
    }

    fn note(&mut self) {
        self.made += 1;
        self.last = Some(Instant::now());
    }
}

/// What the sessions of one process share.
pub struct ShardRunner<'a> {
    token: &'a str,
    rest: &'a Rest,
    shard_count: u32,
    /// Shards whose numbers are equal modulo the length must identify in turn. Empty for a lone shard.
    identify_turns: Vec<RateLimiter>,
    /// Saves the first identify from asking again.
    info: Cell<Option<GatewayInfo>>,
}

impl<'a> ShardRunner<'a> {
    pub fn new(token: &'a str, rest: &'a Rest, shards: Shards, info: GatewayInfo) -> Self {
        let at_once =
            info.gateway.session_start_limit.max_concurrency.clamp(1, shards.count.into());
        let turns = if shards.first == shards.last { 0 } else { at_once };
        let identify_turns = (0..turns).map(|_| RateLimiter::new(BETWEEN_IDENTIFIES)).collect();
        Self { token, rest, shard_count: shards.count, identify_turns, info: Cell::new(Some(info)) }
    }

    /// Passes on a shard's events until `stop`, or until Discord will have no more of us.
    pub async fn run(
        &self,
        shard: u32,
        health: &ShardHealth,
        stop: &CancellationToken,
        mut handle: impl FnMut(Event),
    ) -> anyhow::Result<()> {
        let mut connects =
            RetrySchedule::new(&[100, 500, 1000, 2000, 4000, 8000], Duration::from_secs(60));
        let mut identifies = RetrySchedule::new(
            &[5000, 5000, 5000, 20_000, 60_000, 300_000],
            Duration::from_secs(900),
        );
        let mut session: Option<Session> = None;
        let mut named_url = String::new();
        let (mut first_tries, mut failed_resumes) = (0, 0);
        let (mut offline_since, mut reported): (Option<Timestamp>, _) = (None, None);

        loop {
            connects.wait().await;
            if let Some(since) = offline_since.filter(|&since| clock::now() >= since + OUTAGE)
                && reported.replace(since) != Some(since)
            {
                handle(Event::Offline(since));
            }
            connects.note();
            let identifying = session.is_none();
            if identifying {
                identifies.wait().await;
                named_url = match self.wait_to_identify(shard).await {
                    Ok(url) => url,
                    Err(error) if error.downcast_ref().is_some_and(RestError::is_transient) => {
                        tracing::warn!(shard, "{error:#}; trying again");
                        sleep(wait_after(&error)).await;
                        continue;
                    }
                    Err(error) => return Err(error),
                };
            }

            let url = session.as_ref().map_or(&named_url, |session| &session.url).clone();
            let end = match socket::connect(&self.rest.client, &url).await {
                Err(error) => {
                    if let Some(session) = &mut session {
                        session.url.clone_from(&named_url);
                    }
                    if socket::is_transient(&error) {
                        tracing::warn!(shard, "the gateway is in trouble: {error}; trying again");
                        continue;
                    }
                    End::Unreachable(error_chain(error.as_ref()))
                }
                Ok(socket) => {
                    if identifying {
                        identifies.note();
                    }
                    let report = &mut |report| match report {
                        Report::Event(event) => handle(event),
                        Report::Established => {
                            health.note_connected();
                            if identifying
                                || offline_since.is_none_or(|since| clock::now() >= since + OUTAGE)
                            {
                                handle(Event::Online(offline_since));
                            }
                        }
                    };
                    let (token, shard) = (self.token, [shard, self.shard_count]);
                    let connection =
                        Connection::new(socket, token, shard, &mut session, health, report);
                    let (end, last_alive) = connection.run(stop).await;
                    if health.note_disconnected() {
                        (offline_since, failed_resumes) =
                            (Some(clock::now() - last_alive.elapsed()), 0);
                    } else if !identifying {
                        failed_resumes += 1;
                    }
                    end
                }
            };
            first_tries += u32::from(!health.has_ever_connected());
            match end {
                End::Stopped => return Ok(()),
                End::Fatal { .. } => return Err(end.into()),
                _ if first_tries == FIRST_TRIES => return Err(end.into()),
                _ if failed_resumes == RESUME_TRIES => (session, failed_resumes) = (None, 0),
                _ => {}
            }
            tracing::warn!(shard, "{end}; trying again");
        }
    }

    /// Waits until Discord allows this shard an identify, and returns where the gateway is.
    async fn wait_to_identify(&self, shard: u32) -> anyhow::Result<String> {
        loop {
            if let Some(turn) = (shard as usize).checked_rem(self.identify_turns.len()) {
                self.identify_turns[turn].wait().await;
            }
            let BotGateway { url, session_start_limit: limit, .. } = match self.info.take() {
                Some(GatewayInfo { gateway, given }) if given.elapsed() < INFO_LASTS => gateway,
                _ => get_gateway(self.rest).await?,
            };
            if limit.remaining > SPARE_IDENTIFIES {
                return Ok(url);
            }
            let (left, wait) =
                (limit.remaining, Duration::from_millis(limit.reset_after.clamp(1000, 86_400_000)));
            tracing::warn!(
                "only {left} of the daily identify limit are left; waiting {} s for it to reset",
                wait.as_secs()
            );
            sleep(wait).await;
        }
    }
}

/// Where the gateway is, how many shards Discord recommends, and how many identifies are left.
pub async fn get_gateway(rest: &Rest) -> anyhow::Result<BotGateway> {
    match rest.send_with_retry(Route::Gateway, &()).await {
        Err(RestError::Refused { status: StatusCode::UNAUTHORIZED, .. }) => {
            Err(TokenRefused.into())
        }
        reply => {
            let unreadable = |_| RestError::Failing("the answer names no gateway".to_owned());
            reply
                .and_then(|reply| reply.json().map_err(unreadable))
                .context("cannot reach Discord's API")
        }
    }
}

/// Waits out an API that answers and fails. One that cannot be reached is a mistake in the set-up.
pub async fn get_gateway_with_retry(rest: &Rest) -> anyhow::Result<GatewayInfo> {
    let gateway = (|| get_gateway(rest))
        .retry(ExponentialBuilder::new().without_max_times())
        .when(|error| {
            matches!(error.downcast_ref(), Some(RestError::Failing(_) | RestError::Limited(_)))
        })
        .adjust(|error, pause| Some(pause?.max(wait_after(error))))
        .notify(|error, _| tracing::warn!("{error:#}; trying again"));
    Ok(GatewayInfo { gateway: gateway.await?, given: Instant::now() })
}

fn wait_after(error: &anyhow::Error) -> Duration {
    error.downcast_ref().map_or(Duration::ZERO, RestError::wait)
}
