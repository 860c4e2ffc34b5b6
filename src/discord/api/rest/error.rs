//! How a request can fail.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::basics::printable;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_GUILD: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const TOO_MANY_FOLLOW_UPS: u32 = 40094;
    pub const CLOUDFLARE: u32 = 40333;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const CANNOT_MESSAGE_USER: u32 = 50007;
    pub const INVALID_BODY: u32 = 50035;
    pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
    pub const NO_MUTUAL_SERVER: u32 = 50278;
    pub const THREAD_LOCKED: u32 = 160_005;
}

const BAN: &str = "Cloudflare may have banned this address, as it does for an hour or more when any program there sends too much";
const BAN_LASTS: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("rate limited (HTTP 429) for {:.1} s{}", .0.as_secs_f32(), if *.0 >= BAN_LASTS { format!(". {BAN}") } else { String::new() })]
    Limited(Duration),
    /// After this and the next, the request may or may not have taken effect.
    #[error("{0}")]
    Failing(String),
    #[error("{0}")]
    Unavailable(String),
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u32, message: String },
}

impl RestError {
    pub fn is_transient(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    /// How long Discord has asked us to stay away.
    pub fn wait(&self) -> Duration {
        match self {
            Self::Limited(wait) => *wait,
            _ => Duration::ZERO,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    pub(super) code: u32,
    message: String,
    pub(super) retry_after: Option<f64>,
    pub(super) global: bool,
    errors: Value,
}

impl ErrorBody {
    /// Only Discord's own answer is a refusal. Cloudflare's, or a proxy's, passes.
    pub(super) fn into_error(self, status: StatusCode) -> RestError {
        let is_discords = match status {
            StatusCode::FORBIDDEN => ![0, code::CLOUDFLARE].contains(&self.code),
            _ => self.code != 0 || !self.message.is_empty(),
        };
        if status.is_server_error() {
            return RestError::Failing(format!("HTTP {status}"));
        } else if status == StatusCode::TOO_MANY_REQUESTS {
            return RestError::Failing(format!("HTTP {status}, with no time to wait. {BAN}"));
        } else if !is_discords {
            return RestError::Failing(format!(
                "HTTP {status} from Cloudflare or a proxy, not from Discord's API"
            ));
        }
        let message = [vec![self.message], fields_at_fault(&self.errors, "")].concat().join("; ");
        RestError::Refused { status, code: self.code, message: printable(&message) }
    }
}

/// Such as `embeds.0.title BASE_TYPE_MAX_LENGTH`. Discord's sentences are left out, as they may quote a player.
fn fields_at_fault(errors: &Value, path: &str) -> Vec<String> {
    let field = |(name, below): (&String, &Value)| match below.as_array() {
        Some(faults) => faults
            .iter()
            .map(|fault| format!("{path} {}", fault["code"].as_str().unwrap_or_default()))
            .collect(),
        None => fields_at_fault(below, format!("{path}.{name}").trim_start_matches('.')),
    };
    errors.as_object().into_iter().flatten().flat_map(field).collect()
}
