//! Finds out whether the bot could serve from a database, and leaves it as it was.

use std::{fs, path::Path};

use anyhow::{Context, bail, ensure};
use sqlx::{Connection, Executor};

use crate::store::{
    Fact, Location,
    db::{connection, schema},
    migrations,
};

pub async fn check_health(location: &Location) -> anyhow::Result<()> {
    migrations::verify(location).await?;
    let checked = match location {
        Location::Sqlite(path) => check_file(location, path).await,
        Location::Postgres(_) => check_privileges(location).await,
    };
    checked.with_context(|| format!("cannot use {location}"))
}

/// The application whose games it holds, if it says.
pub async fn owner(location: &Location) -> Option<u64> {
    let mut db = connection::connect_as(location, "ro").await.ok()?;
    Fact::Application.read(&mut db).await.ok()?
}

async fn check_file(location: &Location, path: &Path) -> anyhow::Result<()> {
    // SQLite keeps its log beside the file, so the folder must be writable too.
    let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(path);
    let trial = folder.join(format!(".wordhaunt-{}", std::process::id()));
    fs::File::create_new(&trial)
        .with_context(|| format!("cannot create files in {}", folder.display()))?;
    fs::remove_file(trial)?;
    if location.is_missing_file() {
        return Ok(());
    }
    fs::File::options().write(true).open(path).context("cannot write to it")?;

    let mut db = connection::connect_as(location, "ro").await?;
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut db).await?;
    ensure!(verdict == "ok", "it is damaged; restore a backup");
    Ok(db.close().await?)
}

async fn check_privileges(location: &Location) -> anyhow::Result<()> {
    let mut db = connection::connect(location).await?;
    db.execute("BEGIN; CREATE TABLE wordhaunt_trial (); ROLLBACK").await?;
    let denied: Vec<String> = sqlx::query_scalar(
        "SELECT CAST(relname AS TEXT) FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) needed
         WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))
           AND NOT has_table_privilege(oid, needed)",
    )
    .fetch_all(&mut db)
    .await?;
    if let Some(table) = denied.iter().find(|table| schema::is_our_table(table)) {
        bail!("this user may not change the table {table}; make it the table's owner");
    }
    Ok(db.close().await?)
}
