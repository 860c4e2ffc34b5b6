//! The parts of Discord's API that the bot uses.

use reqwest::Method;

/// Has no `Debug`: some routes hold an interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Gateway,
    Application,
    Commands { guild: Option<u64> },
    RegisteredCommands { guild: Option<u64> },
    Callback { interaction: u64, token: &'a str, with_response: bool },
    FollowUp { token: &'a str },
    Channel { channel: u64 },
    Post { channel: u64 },
    NewThread { channel: u64 },
    Edit(MessageRef<'a>),
    Delete(MessageRef<'a>),
}

/// A way to reach a message that has been sent. An interaction's original is its answer.
#[derive(Clone, Copy)]
pub enum MessageRef<'a> {
    Original { token: &'a str },
    FollowUp { token: &'a str, message: u64 },
    InChannel { channel: u64, message: u64 },
}

impl Route<'_> {
    pub(super) fn method(self) -> Method {
        match self {
            Self::Gateway | Self::Application | Self::RegisteredCommands { .. } => Method::GET,
            Self::Channel { .. } => Method::GET,
            Self::Commands { .. } => Method::PUT,
            Self::Edit(_) => Method::PATCH,
            Self::Delete(_) => Method::DELETE,
            _ => Method::POST,
        }
    }

    pub(super) fn path(self, app: u64) -> String {
        use MessageRef::{FollowUp, InChannel, Original};
        match self {
            Self::Gateway => "gateway/bot".to_owned(),
            Self::Application => "applications/@me".to_owned(),
            Self::Commands { guild } | Self::RegisteredCommands { guild } => match guild {
                Some(guild) => format!("applications/{app}/guilds/{guild}/commands"),
                None => format!("applications/{app}/commands"),
            },
            Self::Callback { interaction, token, with_response } => {
                format!("interactions/{interaction}/{token}/callback?with_response={with_response}")
            }
            Self::FollowUp { token } => format!("webhooks/{app}/{token}"),
            Self::Channel { channel } => format!("channels/{channel}"),
            Self::Post { channel } => format!("channels/{channel}/messages"),
            Self::NewThread { channel } => format!("channels/{channel}/threads"),
            Self::Edit(message) | Self::Delete(message) => match message {
                Original { token } => format!("webhooks/{app}/{token}/messages/@original"),
                FollowUp { token, message } => format!("webhooks/{app}/{token}/messages/{message}"),
                InChannel { channel, message } => format!("channels/{channel}/messages/{message}"),
            },
        }
    }

    /// Such a route needs no other, and the bot's own would count it toward the global rate limit.
    pub(super) fn has_own_token(self) -> bool {
        match self {
            Self::Edit(message) | Self::Delete(message) => {
                !matches!(message, MessageRef::InChannel { .. })
            }
            _ => matches!(self, Self::Callback { .. } | Self::FollowUp { .. }),
        }
    }

    /// Interaction tokens are exempt from the bot's global rate limit.
    pub(super) fn is_paced(self) -> bool {
        match self {
            Self::Channel { .. } | Self::Post { .. } | Self::NewThread { .. } => true,
            Self::Edit(_) | Self::Delete(_) => !self.has_own_token(),
            _ => false,
        }
    }

    /// Names the rate limit that this route shares with later requests.
    pub(super) fn bucket(self) -> Option<String> {
        match self {
            Self::Post { channel } => Some(format!("post {channel}")),
            Self::NewThread { channel } => Some(format!("thread {channel}")),
            Self::Edit(message) | Self::Delete(message) => Some(match message {
                MessageRef::InChannel { channel, .. } => format!("{} {channel}", self.method()),
                MessageRef::Original { token } | MessageRef::FollowUp { token, .. } => token.into(),
            }),
            Self::FollowUp { token } => Some(token.to_owned()),
            _ => None,
        }
    }
}
