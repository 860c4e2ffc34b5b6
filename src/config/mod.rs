//! What the environment and the files it names have to say.

pub mod dotenv;

use anyhow::ensure;

use crate::store::Location;

/// A blank variable counts as unset.
pub fn variable(name: &str) -> anyhow::Result<Option<String>> {
    let value = std::env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned();
    let is_quoted = ['"', '\'']
        .into_iter()
        .any(|quote| value.len() > 1 && value.starts_with(quote) && value.ends_with(quote));
    ensure!(
        !is_quoted,
        "{name} is wrapped in quotes, which have become part of its value; remove them (Docker's --env-file keeps quotes)"
    );
    // Other settings are quoted in messages.
    let has_token = value.contains("DISCORD_TOKEN=") || value.split('=').any(looks_like_token);
    ensure!(
        name == "DISCORD_TOKEN" || !has_token,
        "{name} holds what looks like the bot's token, which needs a line of its own"
    );
    Ok((!value.is_empty()).then_some(value))
}

pub fn looks_like_token(text: &str) -> bool {
    text.len() >= 50
        && text.matches('.').count() == 2
        && text.chars().all(|it| it.is_ascii_alphanumeric() || "._-".contains(it))
}

pub fn database() -> anyhow::Result<Location> {
    Location::from_setting(variable("DATABASE_URL")?.as_deref())
}
