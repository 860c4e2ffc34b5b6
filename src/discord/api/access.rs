//! Where Discord is, and the token for it.

use anyhow::{Context, ensure};
use url::Url;

use crate::config::{dotenv, variable};

pub const TOKEN_HELP: &str = "To get a token, open https://discord.com/developers/applications, create an \
    application, and choose Bot, then Reset Token. Set DISCORD_TOKEN to it, in the environment or in a .env file.\n\
    To play in this terminal instead, with no token: wordhaunt play ghost";

#[derive(Debug, thiserror::Error)]
#[error("Discord refused the token.\n{TOKEN_HELP}")]
pub struct TokenRefused;

/// Has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone)]
pub struct Access {
    pub token: String,
    /// The API's origin, without `/api/v10`.
    pub api: String,
}

impl Access {
    pub fn from_environment() -> anyhow::Result<Self> {
        let token = variable("DISCORD_TOKEN")?.with_context(|| {
            let why = dotenv::why_no_token().map(|why| format!(" {why}")).unwrap_or_default();
            format!("DISCORD_TOKEN is not set.{why}\n{TOKEN_HELP}")
        })?;
        Self::with_token(&token)
    }

    pub fn with_token(token: &str) -> anyhow::Result<Self> {
        let token = token.strip_prefix("Bot ").unwrap_or(token).to_owned();
        ensure!(
            token.chars().all(|c| c.is_ascii_graphic()),
            "DISCORD_TOKEN holds characters that no token has.\n{TOKEN_HELP}"
        );

        let api = variable("DISCORD_API_URL")?.unwrap_or_else(|| "https://discord.com".to_owned());
        ensure!(
            Url::parse(&api).is_ok_and(|url| ["http", "https"].contains(&url.scheme())),
            "DISCORD_API_URL must be an http:// or https:// address, such as http://127.0.0.1:8080"
        );
        let api = api.trim_end_matches('/').trim_end_matches("/api/v10").to_owned();

        Ok(Self { token, api })
    }
}
