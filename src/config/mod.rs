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
    Ok((!value.is_empty()).then_some(value))
}

pub fn database() -> anyhow::Result<Location> {
    Location::from_setting(variable("DATABASE_URL")?.as_deref())
}
