//! Recognises a database as ours, and brings it up to date. Nothing else knows any earlier format.

mod format_4;

use std::{fs, time::Duration};

use anyhow::{Context, bail, ensure};
use backon::{ConstantBuilder, Retryable};
use sqlx::{AnyConnection, Connection, Executor};

use super::{
    Location,
    db::{
        connection, files, lease, postgres_url,
        query::{for_rows, row, sql},
        schema::{MIGRATION_LOG, MIGRATIONS, applied_versions, is_current, refuse_if_newer},
    },
    rooms::cooldowns,
};
use crate::basics::PersonId;

const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);

/// An older release cannot use the new schema, so none may be serving. On PostgreSQL that is [`StoreError::OlderIsServing`].
pub async fn prepare(location: &Location) -> anyhow::Result<()> {
    verify(location).await?;
    // Two processes may find a new SQLite file at once; the loser finds the work done next time.
    let briefly = ConstantBuilder::new().with_delay(Duration::from_millis(100)).with_max_times(2);
    (|| migrate(location))
        .retry(briefly)
        .when(|_| matches!(location, Location::Sqlite(_)))
        .await
        .with_context(|| format!("cannot use {location}"))
}

async fn migrate(location: &Location) -> anyhow::Result<()> {
    if let Location::Sqlite(path) = location {
        files::make_ready(path)?;
    }
    let mut db = connection::connect_as(location, "rwc").await?;
    db.execute(connection::session_settings(location)).await?;
    db.execute(match location {
        Location::Sqlite(_) => "PRAGMA journal_mode = WAL",
        // Converting a large database may keep this side busy for a while.
        Location::Postgres(_) => "SET idle_in_transaction_session_timeout = 0",
    })
    .await?;
    if !is_current(&mut db).await {
        let is_sqlite = matches!(location, Location::Sqlite(_));
        let mut transaction =
            db.begin_with(if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?;
        upgrade(&mut transaction, location).await?;
        transaction.commit().await?;
    }
    Ok(db.close().await?)
}

async fn upgrade(db: &mut AnyConnection, location: &Location) -> anyhow::Result<()> {
    if let Location::Postgres(_) = location {
        lease::wait_to_upgrade(db).await?;
    }
    MIGRATIONS.run_to(1, &mut *db).await?;
    // Another process may have got there first.
    if is_current(db).await {
        return Ok(());
    }
    let _claim = location.claim()?;
    if let Location::Postgres(_) = location {
        lease::take_every_shard(db).await?;
    }
    if applied_versions(db).await?.iter().all(|&version| version <= format_4::AFTER_VERSION) {
        MIGRATIONS.run_to(format_4::AFTER_VERSION, &mut *db).await?;
        format_4::convert(db).await?;
    }
    if applied_versions(db).await?.iter().all(|&version| version <= 6) {
        MIGRATIONS.run_to(6, &mut *db).await?;
        turn_invitations_into_cooldowns(db).await?;
    }
    Ok(MIGRATIONS.run(db).await?)
}

async fn turn_invitations_into_cooldowns(db: &mut AnyConnection) -> anyhow::Result<()> {
    let select = sql!("SELECT inviter, invitee, quiet_until FROM invitations");
    let rows =
        select.rows(&mut *db).await?.into_iter().map(|(from, to, until): (i64, i64, i64)| {
            row![cooldowns::digest(&[from, to].map(|id| PersonId(id.cast_unsigned()))), until]
        });
    MIGRATIONS.run_to(7, &mut *db).await?;
    Ok(for_rows(db, "INSERT INTO cooldowns VALUES ? ON CONFLICT DO NOTHING", rows.collect())
        .await?)
}

/// Refuses a database that is not ours or is from a newer release, without writing to it.
/// Returns whether it has been set up.
pub async fn verify(location: &Location) -> anyhow::Result<bool> {
    if location.is_missing_file() {
        return Ok(false);
    }
    connect_and_inspect(location).await.with_context(|| format!("cannot use {location}"))
}

async fn connect_and_inspect(location: &Location) -> anyhow::Result<bool> {
    let (mode, list_tables) = match location {
        Location::Sqlite(path) => {
            ensure!(!path.is_dir(), "it is a folder; name a file in it");
            // A file with a journal left by a crash cannot be read until it is rolled back.
            let mode = if fs::exists(files::beside(path, "-journal"))? { "rw" } else { "ro" };
            (mode, "SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        Location::Postgres(_) => (
            "",
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        ),
    };
    let connecting = tokio::time::timeout(WAIT_TO_CONNECT, connection::connect_as(location, mode));
    let mut db = connecting.await.context("it does not answer")?.map_err(postgres_url::explain)?;
    let verdict = inspect(&mut db, list_tables).await;
    db.close().await?;
    verdict
}

async fn inspect(db: &mut AnyConnection, list_tables: &'static str) -> anyhow::Result<bool> {
    const NOT_OURS: &str = "it is not a wordhaunt database, so it was left untouched";
    const SQLITE_NOT_A_DATABASE: &str = "26";
    let tables: Vec<String> = match sqlx::query_scalar(list_tables).fetch_all(&mut *db).await {
        Err(sqlx::Error::Database(error))
            if error.code().as_deref() == Some(SQLITE_NOT_A_DATABASE) =>
        {
            bail!(NOT_OURS)
        }
        tables => tables?,
    };
    let mut versions: Vec<i64> = Vec::new();
    if tables.iter().any(|table| table == MIGRATION_LOG) {
        versions = applied_versions(db).await?;
    }
    let blank = versions.is_empty() && tables.iter().all(|table| table == MIGRATION_LOG);
    ensure!(blank || tables.iter().any(|table| table == "wordhaunt"), NOT_OURS);
    refuse_if_newer(&versions)?;
    Ok(!blank)
}
