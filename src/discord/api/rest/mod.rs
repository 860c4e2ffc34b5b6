//! The one way to Discord's REST API: timeouts, rate limits and retries.
//!
//! serenity's client is not used because it drops the wait that a 429 asks for unless its own
//! limiter is on, and with that on cannot be pointed away from the real Discord.

mod body;
mod error;
mod rate_limiter;
mod route;

use std::{sync::OnceLock, time::Duration};

use backon::{ExponentialBuilder, Retryable};
pub use body::{Attachment, Body, Sound};
use dashmap::DashMap;
pub use error::{RestError, code};
pub use rate_limiter::RateLimiter;
use reqwest::{
    StatusCode,
    header::{AUTHORIZATION, HeaderValue},
};
pub use route::{MessageRef, Route};
use serde::Deserialize;
use serenity::model::id::MessageId;
use tokio::time::Instant;

use self::error::ErrorBody;
use super::{access::Access, http};
use crate::{basics::error_chain, clock};

/// Discord allows 50.
const REQUESTS_A_SECOND: f64 = 40.0;
/// Keeps 401, 403 and 429 answers under the 10,000 in ten minutes that get an address banned.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_millis(100);
const SHORT_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// The body of a successful response.
pub struct Reply(Vec<u8>);

impl Reply {
    pub fn json<'a, T: Deserialize<'a>>(&'a self) -> serde_json::Result<T> {
        serde_json::from_slice(&self.0)
    }

    /// The id of the message that the request made or edited.
    pub fn message_id(&self) -> Option<u64> {
        #[derive(Deserialize)]
        struct Message {
            id: MessageId,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Option<Message>,
        }
        #[derive(Deserialize)]
        struct Either {
            id: Option<MessageId>,
            resource: Option<Resource>,
        }
        let Either { id, resource } = self.json().ok()?;
        Some(id.or_else(|| Some(resource?.message?.id))?.get())
    }
}

pub struct Rest {
    pub(super) client: reqwest::Client,
    authorization: HeaderValue,
    api: String,
    application: OnceLock<u64>,
    global: RateLimiter,
    /// When each bucket that has run dry fills again.
    exhausted: DashMap<String, Instant>,
}

impl Rest {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", access.token))?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: http::client()?,
            authorization,
            api: format!("{}/api/v10", access.api),
            application: OnceLock::new(),
            global: RateLimiter::per_second(REQUESTS_A_SECOND),
            exhausted: DashMap::new(),
        })
    }

    /// The global rate limit is the bot's, however many processes it has.
    pub fn set_rate_limit_share(&mut self, share: f64) {
        self.global = RateLimiter::per_second(REQUESTS_A_SECOND * share);
    }

    /// The gateway tells us the id that most routes need.
    pub fn application(&self) -> u64 {
        self.application.get().copied().unwrap_or_default()
    }

    pub fn set_application(&self, id: u64) {
        let _ = self.application.set(id);
    }

    /// Tries a request that is safe to repeat until it gets a lasting answer, four times at most.
    /// A long wait is left to the caller, who can say what is happening.
    pub async fn send_with_retry(
        &self,
        route: Route<'_>,
        body: &impl Body,
    ) -> Result<Reply, RestError> {
        let back_off =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).with_factor(3.0);
        (|| self.send(route, body))
            .retry(back_off.with_max_times(3))
            .when(|error| error.is_transient() && error.wait() <= SHORT_WAIT)
            .notify(|error, _| tracing::warn!("a request to Discord failed: {error}; trying again"))
            .adjust(|error, pause| pause.map(|pause| pause.max(error.wait())))
            .await
    }

    /// Tries once.
    pub async fn send(&self, route: Route<'_>, body: &impl Body) -> Result<Reply, RestError> {
        let refilled =
            route.bucket().and_then(|bucket| self.exhausted.get(&bucket).map(|until| *until));
        if let Some(wait) = refilled.and_then(|until| until.checked_duration_since(Instant::now()))
        {
            return Err(RestError::Limited(wait));
        }
        if route.is_paced() {
            self.global.wait().await;
        }

        let (method, url) =
            (route.method(), format!("{}/{}", self.api, route.path(self.application())));
        let mut request = self.client.request(method.clone(), url);
        if !route.has_own_token() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        if ![reqwest::Method::GET, reqwest::Method::DELETE].contains(&method) {
            request = body::with_body(request, body);
        }
        // The URL may hold an interaction's token.
        let unavailable = |error: reqwest::Error| {
            count_error("none", 0);
            RestError::Unavailable(error_chain(&error.without_url()))
        };
        let mut response = request.send().await.map_err(unavailable)?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        let body = response.bytes().await.map_err(unavailable)?;

        let text = |name| headers.get(name)?.to_str().ok();
        let header = |name| text(name)?.parse::<f64>().ok();
        if let Route::Gateway = route
            && let Some(date) = text("date").and_then(|date| httpdate::parse_http_date(date).ok())
        {
            clock::confirm(date);
        }
        if header("x-ratelimit-remaining") == Some(0.0) {
            self.exhaust(route, seconds(header("x-ratelimit-reset-after")));
        }
        // A page of HTML is never the API's answer, whatever its status.
        if status.is_success() && !body.trim_ascii_start().starts_with(b"<") {
            return Ok(Reply(body.into()));
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        count_error(status.as_str(), error.code);
        if route.is_paced() && matches!(status.as_u16(), 401 | 403 | 429) {
            self.global.hold(PAUSE_AFTER_REFUSAL);
        }
        let named_wait = error.retry_after.or(header("retry-after"));
        Err(if status == StatusCode::TOO_MANY_REQUESTS && named_wait.is_some() {
            let wait = seconds(named_wait);
            self.exhaust(route, wait);
            if error.global || headers.contains_key("x-ratelimit-global") {
                self.global.hold(wait);
            }
            RestError::Limited(wait)
        } else {
            let error = error.into_error(status);
            if let RestError::Refused { code: code::INVALID_BODY, .. } = error {
                tracing::error!(
                    "Discord found a request invalid, which is a bug in wordhaunt: {error}"
                );
            }
            error
        })
    }

    /// Up to `most` bytes of an uploaded file and one more. Its address is signed, so it gets no token.
    pub async fn download(&self, url: &str, most: usize) -> reqwest::Result<Vec<u8>> {
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn exhaust(&self, route: Route<'_>, wait: Duration) {
        if let Some(bucket) = route.bucket() {
            let now = Instant::now();
            self.exhausted.retain(|_, until| *until > now);
            self.exhausted.insert(bucket, now + wait);
        }
    }
}

fn count_error(status: &str, code: u32) {
    metrics::counter!("wordhaunt_discord_errors_total", "status" => status.to_owned(), "code" => code.to_string()).increment(1);
}

/// A wait that Discord has named, or a second if it is missing or makes no sense.
fn seconds(named: Option<f64>) -> Duration {
    let named = named.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    named.unwrap_or(Duration::from_secs(1)).min(LONGEST_WAIT)
}
