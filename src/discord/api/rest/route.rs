//! The parts of Discord's API that the bot uses.

use reqwest::Method;

/// Has no `Debug`: some routes hold an interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Gateway,
    Application,
    Commands { guild: Option<u64> },
    RegisteredCommands { guild: Option<u64> },
    Callback { interaction: u64, token: &'a str },
    FollowUp { token: &'a str },
    Channel { channel: u64 },
    Post { channel: u64 },
    NewThread { channel: u64 },
    Edit(MessageRef<'a>),
    Delete(MessageRef<'a>),
}

/// A way to reach a message that has been sent.
#[derive(Clone, Copy)]
pub enum MessageRef<'a> {
    /// An interaction's answer.
    Original {
        token: &'a str,
    },
    FollowUp {
        token: &'a str,
        message: u64,
    },
    InChannel {
        channel: u64,
        message: u64,
    },
}

impl MessageRef<'_> {
    fn path(self, application: u64) -> String {
        match self {
            Self::Original { token } => {
                format!("webhooks/{application}/{token}/messages/@original")
            }
            Self::FollowUp { token, message } => {
                format!("webhooks/{application}/{token}/messages/{message}")
            }
            Self::InChannel { channel, message } => {
                format!("channels/{channel}/messages/{message}")
            }
        }
    }

    fn bucket(self, action: &str) -> String {
        match self {
            Self::Original { token } | Self::FollowUp { token, .. } => token.to_owned(),
            Self::InChannel { channel, .. } => format!("{action} {channel}"),
        }
    }
}

impl Route<'_> {
    pub(super) fn method_and_path(self, application: u64) -> (Method, String) {
        match self {
            Self::Gateway => (Method::GET, "gateway/bot".to_owned()),
            Self::Application => (Method::GET, "applications/@me".to_owned()),
            Self::RegisteredCommands { guild } => {
                (Method::GET, Self::Commands { guild }.method_and_path(application).1)
            }
            Self::Commands { guild: None } => {
                (Method::PUT, format!("applications/{application}/commands"))
            }
            Self::Commands { guild: Some(guild) } => {
                (Method::PUT, format!("applications/{application}/guilds/{guild}/commands"))
            }
            Self::Callback { interaction, token } => (
                Method::POST,
                format!("interactions/{interaction}/{token}/callback?with_response=true"),
            ),
            Self::FollowUp { token } => (Method::POST, format!("webhooks/{application}/{token}")),
            Self::Channel { channel } => (Method::GET, format!("channels/{channel}")),
            Self::Post { channel } => (Method::POST, format!("channels/{channel}/messages")),
            Self::NewThread { channel } => (Method::POST, format!("channels/{channel}/threads")),
            Self::Edit(message) => (Method::PATCH, message.path(application)),
            Self::Delete(message) => (Method::DELETE, message.path(application)),
        }
    }

    /// Interaction tokens are exempt from the bot's global rate limit.
    pub(super) fn is_paced(self) -> bool {
        match self {
            Self::Channel { .. } | Self::Post { .. } | Self::NewThread { .. } => true,
            Self::Edit(message) | Self::Delete(message) => {
                matches!(message, MessageRef::InChannel { .. })
            }
            _ => false,
        }
    }

    /// Names the rate limit that this route shares with later requests.
    pub(super) fn bucket(self) -> Option<String> {
        match self {
            Self::Post { channel } => Some(format!("post {channel}")),
            Self::NewThread { channel } => Some(format!("thread {channel}")),
            Self::Edit(message) => Some(message.bucket("edit")),
            Self::Delete(message) => Some(message.bucket("delete")),
            Self::FollowUp { token } => Some(token.to_owned()),
            _ => None,
        }
    }
}
