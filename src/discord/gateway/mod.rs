//! Keeps the bot connected to Discord's gateway.
//!
//! serenity's shard runner is not used because it hides what the bot must act on: it swallows
//! three of the fatal close codes, identifies again without limit, and reports no lost connection.

mod connection;
mod dispatch;
mod link;

use std::time::Duration;

use anyhow::{Context, anyhow};
use connection::{Connection, End, Report, Session};
pub use dispatch::Event;
pub use link::Link;
use reqwest::StatusCode;
use serenity::model::gateway::BotGateway;
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    config::TOKEN_HELP,
    rest::{Fault, Rest, Route},
};

/// A shorter gap that is resumed loses nothing: its moves are replayed in time to be answered.
/// Discord asks for such gaps every few hours, and a day-long clock must still run out.
const OUTAGE: Duration = Duration::from_secs(2);
/// Identifies left unused each day. Discord resets the token of a bot that uses them all.
const SPARE_IDENTIFIES: u64 = 20;
/// A gateway that has never worked is a mistake in the set-up, and is not waited for.
const FIRST_TRIES: u32 = 3;

/// Attempts that come ever more slowly, until one has held for a while.
struct Attempts {
    /// The least time from each attempt to the next; the last figure repeats.
    gaps: &'static [u64],
    holds_after: Duration,
    made: usize,
    last: Option<Instant>,
}

impl Attempts {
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

/// Passes on events until Discord will have no more of us, and returns why.
pub async fn run(
    token: &str,
    rest: &Rest,
    link: &Link,
    mut hear: impl FnMut(Event),
) -> anyhow::Error {
    let mut connects = Attempts::new(&[100, 500, 1000, 2000, 4000, 8000], Duration::from_secs(60));
    let mut identifies =
        Attempts::new(&[5000, 5000, 5000, 20_000, 60_000, 300_000], Duration::from_secs(900));
    let mut session: Option<Session> = None;
    let mut named_url = String::new();
    let mut first_tries = Some(FIRST_TRIES);
    // From when players could not reach us, or `None` if for longer than we know.
    let mut offline_since: Option<Instant> = None;

    loop {
        connects.wait().await;
        connects.note();
        if session.is_none() {
            identifies.wait().await;
            offline_since = None;
            match locate(rest).await {
                Ok(url) => named_url = url,
                Err(error) => {
                    let worth_waiting = match error.downcast_ref() {
                        Some(Fault::Failing(_) | Fault::Limited(_)) => true,
                        Some(Fault::Unavailable(_)) => first_tries.is_none(),
                        _ => false,
                    };
                    if !worth_waiting {
                        return error;
                    }
                    tracing::warn!("{error:#}; trying again");
                    continue;
                }
            }
        }

        let url = session.as_ref().map_or(&named_url, |session| &session.url).clone();
        let identifying = session.is_none();
        let mut established = false;
        let end = match Connection::open(&url, token, &mut session).await {
            Err(end) => end,
            Ok(connection) => {
                if identifying {
                    identifies.note();
                }
                let report = |report| match report {
                    Report::Event(event) => hear(event),
                    Report::Established => {
                        established = true;
                        let was_online = first_tries.take().is_none();
                        if was_online && offline_since.is_none_or(|since| since.elapsed() >= OUTAGE)
                        {
                            hear(Event::BackOnline);
                        }
                    }
                };
                connection.run(link, report).await
            }
        };

        match &end {
            End::Fatal { .. } => return end.into(),
            End::Silent => offline_since = None,
            End::Dropped(_) if established => offline_since = Some(Instant::now()),
            End::Dropped(_) => {}
            End::Unreachable(_) => {
                if let Some(session) = &mut session {
                    session.url.clone_from(&named_url);
                }
            }
        }
        first_tries = first_tries.map(|tries| tries - 1);
        if first_tries == Some(0) {
            return end.into();
        }
        tracing::warn!("{end}; trying again");
    }
}

/// Asks where the gateway is, and waits until Discord allows another identify.
async fn locate(rest: &Rest) -> anyhow::Result<String> {
    loop {
        let reply = match rest.persist(Route::Gateway, &()).await {
            Err(Fault::Refused { status: StatusCode::UNAUTHORIZED, .. }) => {
                return Err(anyhow!("Discord refused the token.\n{TOKEN_HELP}"));
            }
            reply => reply.context("cannot reach Discord's API")?,
        };
        let gateway: BotGateway = reply.json().context("Discord's API did not name a gateway")?;
        let limit = gateway.session_start_limit;
        if limit.remaining > SPARE_IDENTIFIES {
            return Ok(gateway.url);
        }
        let wait = Duration::from_millis(limit.reset_after.clamp(1000, 86_400_000));
        tracing::warn!(
            "only {} of the daily identify limit are left; waiting {} s for it to reset",
            limit.remaining,
            wait.as_secs()
        );
        sleep(wait).await;
    }
}
