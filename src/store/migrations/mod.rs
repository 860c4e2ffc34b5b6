//! Recognises a database as ours, and brings its schema up to date.

use std::{fs, sync::LazyLock, time::Duration};

use anyhow::{Context, bail, ensure};
use backon::{ConstantBuilder, Retryable};
use sqlx::{
    AnyConnection, Connection, Executor, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Location, StoreError, db::connection};

static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let files: &[(i64, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
    let migrations = files.iter().map(|&(version, description, sql)| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
});
const MIGRATION_LOG: &str = "_sqlx_migrations";
const WAIT_TO_CONNECT: Duration = Duration::from_secs(10);

pub async fn applied_versions(db: &mut AnyConnection) -> sqlx::Result<Vec<i64>> {
    sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(db).await
}

pub fn refuse_if_newer(versions: &[i64]) -> Result<(), StoreError> {
    let all_known = versions.iter().all(|&version| MIGRATIONS.version_exists(version));
    if all_known { Ok(()) } else { Err(StoreError::NewerRelease) }
}

pub fn is_our_table(name: &str) -> bool {
    let creation = format!("CREATE TABLE {name} (");
    name == MIGRATION_LOG
        || MIGRATIONS.iter().any(|migration| migration.sql.as_str().contains(&creation))
}

pub async fn prepare(location: &Location) -> anyhow::Result<()> {
    verify(location).await?;
    // Two processes may find a new SQLite file at once; the loser finds the work done next time.
    let briefly = ConstantBuilder::new().with_delay(Duration::from_millis(100)).with_max_times(2);
    (|| migrate(location)).retry(briefly).await.with_context(|| format!("cannot use {location}"))
}

async fn migrate(location: &Location) -> anyhow::Result<()> {
    if let Location::Sqlite(path) = location
        && let Some(folder) = path.parent()
    {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let mut db = connection::connect_as(location, "rwc").await?;
    db.execute(match location {
        Location::Sqlite(_) => {
            "PRAGMA busy_timeout = 1000; PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL"
        }
        Location::Postgres(_) => "SET client_min_messages = warning",
    })
    .await?;
    MIGRATIONS.run(&mut db).await?;
    Ok(db.close().await?)
}

/// Refuses a database that is not ours or is from a newer release, without writing to it.
pub async fn verify(location: &Location) -> anyhow::Result<()> {
    if location.is_missing_file() {
        return Ok(());
    }
    connect_and_inspect(location).await.with_context(|| format!("cannot use {location}"))
}

async fn connect_and_inspect(location: &Location) -> anyhow::Result<()> {
    let (mode, list_tables) = match location {
        Location::Sqlite(path) => {
            ensure!(!path.is_dir(), "it is a folder; name a file in it");
            // A file with a journal left by a crash cannot be read until it is rolled back.
            let mut journal = path.clone().into_os_string();
            journal.push("-journal");
            let mode = if fs::exists(journal)? { "rw" } else { "ro" };
            (mode, "SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        Location::Postgres(_) => (
            "",
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        ),
    };
    let connecting = tokio::time::timeout(WAIT_TO_CONNECT, connection::connect_as(location, mode));
    let mut db = connecting.await.context("it does not answer")??;
    let verdict = inspect(&mut db, list_tables).await;
    db.close().await?;
    verdict
}

async fn inspect(db: &mut AnyConnection, list_tables: &'static str) -> anyhow::Result<()> {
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
    Ok(refuse_if_newer(&versions)?)
}
