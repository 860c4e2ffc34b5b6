//! The parts of Discord's API that the bot uses.

use reqwest::Method;

/// Has no `Debug`: some routes hold an interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Gateway,
    Application,
    Commands {
        guild: Option<u64>,
    },
    RegisteredCommands {
        guild: Option<u64>,
    },
    Callback {
        interaction: u64,
        token: &'a str,
    },
    /// Edits an interaction's answer.
    Original {
        token: &'a str,
    },
    DeleteOriginal {
        token: &'a str,
    },
    FollowUp {
        token: &'a str,
    },
    EditFollowUp {
        token: &'a str,
        message: u64,
    },
    DeleteFollowUp {
        token: &'a str,
        message: u64,
    },
    Post {
        channel: u64,
    },
    NewThread {
        channel: u64,
    },
    Edit {
        channel: u64,
        message: u64,
    },
    Delete {
        channel: u64,
        message: u64,
    },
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
            Self::Original { token } => {
                (Method::PATCH, format!("webhooks/{application}/{token}/messages/@original"))
            }
            Self::DeleteOriginal { token } => {
                (Method::DELETE, Self::Original { token }.method_and_path(application).1)
            }
            Self::Delete { channel, message } => {
                (Method::DELETE, format!("channels/{channel}/messages/{message}"))
            }
            Self::FollowUp { token } => (Method::POST, format!("webhooks/{application}/{token}")),
            Self::EditFollowUp { token, message } => {
                (Method::PATCH, format!("webhooks/{application}/{token}/messages/{message}"))
            }
            Self::DeleteFollowUp { token, message } => (
                Method::DELETE,
                Self::EditFollowUp { token, message }.method_and_path(application).1,
            ),
            Self::Post { channel } => (Method::POST, format!("channels/{channel}/messages")),
            Self::NewThread { channel } => (Method::POST, format!("channels/{channel}/threads")),
            Self::Edit { channel, message } => {
                (Method::PATCH, format!("channels/{channel}/messages/{message}"))
            }
        }
    }

    /// Interaction tokens are exempt from the bot's global rate limit.
    pub(super) fn is_paced(self) -> bool {
        matches!(
            self,
            Self::Post { .. } | Self::NewThread { .. } | Self::Edit { .. } | Self::Delete { .. }
        )
    }

    /// Names the rate limit that this route shares with later requests.
    pub(super) fn bucket(self) -> Option<String> {
        match self {
            Self::Post { channel } => Some(format!("post {channel}")),
            Self::NewThread { channel } => Some(format!("thread {channel}")),
            Self::Edit { channel, .. } => Some(format!("edit {channel}")),
            Self::Delete { channel, .. } => Some(format!("delete {channel}")),
            Self::Original { token }
            | Self::DeleteOriginal { token }
            | Self::EditFollowUp { token, .. }
            | Self::DeleteFollowUp { token, .. }
            | Self::FollowUp { token } => Some(token.to_owned()),
            _ => None,
        }
    }
}
