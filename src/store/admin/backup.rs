//! Copies a SQLite database that may be in use.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use sqlx::Connection;

use crate::store::{Location, db::connection, migrations};

/// Writes a consistent copy to a new file.
pub async fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let Location::Sqlite(path) = location else {
        bail!("backup copies SQLite databases only; use pg_dump for PostgreSQL");
    };
    ensure!(path.exists(), "there is no database at {}", path.display());
    ensure!(!copy.exists(), "{} already exists; name a new file", copy.display());
    migrations::verify(location).await?;

    // Copied under another name first, so that a file of the name asked for is always whole.
    let partial =
        std::path::absolute(copy)?.with_added_extension(format!("{}.partial", std::process::id()));
    let mut source = connection::connect(location).await?;
    let target = partial.to_str().context("the backup's path is not valid Unicode")?;
    let copied = sqlx::query("VACUUM INTO $1").bind(target).execute(&mut source).await;
    source.close().await?;
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
    }
    copied.with_context(|| format!("cannot copy {location} to {}", copy.display()))?;
    fs::File::options().write(true).open(&partial)?.sync_all()?;
    Ok(fs::rename(&partial, copy)?)
}
