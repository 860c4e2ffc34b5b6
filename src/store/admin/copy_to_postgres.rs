//! Moves a SQLite installation to PostgreSQL, whole or not at all.

use anyhow::{Context, bail, ensure};
use sqlx::{AnyConnection, AssertSqlSafe, Executor, Row, any::AnyRow};

use crate::store::{
    Location,
    db::{
        connection, lease,
        query::{Sql, Value, sql},
    },
    migrations,
};

const ROWS_A_STATEMENT: usize = 500;

/// Calls `progress` with the rows copied so far and the rows in all. Returns that total.
pub async fn copy_to_postgres(
    from: &Location,
    to: &Location,
    progress: impl Fn(u64, u64),
) -> anyhow::Result<u64> {
    let (Location::Sqlite(path), Location::Postgres(_)) = (from, to) else {
        bail!("migrate copies from a SQLite DATABASE_URL to a postgres:// address");
    };
    ensure!(path.exists(), "there is no database at {}", path.display());
    migrations::prepare(from).await?;
    // Moves made during the copy would be left behind.
    let _claim = from.claim()?;
    migrations::prepare(to).await?;
    let (mut source, mut target) =
        (connection::connect(from).await?, connection::connect(to).await?);
    source.execute("BEGIN").await?;
    target.execute("SET idle_in_transaction_session_timeout = 0; BEGIN").await?;

    ensure!(!lease::any_is_held(&mut target).await?, "a bot is serving from {to}; stop it first");
    // A bot that was started on it too early has left nothing else.
    target.execute("DELETE FROM facts").await?;
    let listing = "SELECT name FROM sqlite_master
        WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'leases') AND name NOT LIKE 'sqlite%'";
    let tables: Vec<String> = sqlx::query_scalar(listing).fetch_all(&mut source).await?;
    let mut total = 0;
    for table in &tables {
        ensure!(count(&mut target, table).await? == 0, "{to} is already in use; name an empty one");
        total += count(&mut source, table).await?;
    }
    let mut copied = 0;
    for table in &tables {
        copy(&mut source, &mut target, table, |rows| {
            copied += rows;
            progress(copied, total);
        })
        .await
        .with_context(|| format!("cannot copy {table}, so nothing was copied"))?;
    }
    target.execute("COMMIT").await?;
    Ok(total)
}

async fn count(db: &mut AnyConnection, table: &str) -> sqlx::Result<u64> {
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")))
        .fetch_one(db)
        .await
        .map(i64::unsigned_abs)
}

async fn copy(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
    mut copied: impl FnMut(u64),
) -> anyhow::Result<()> {
    let columns = sql!("SELECT name, type FROM pragma_table_info($1)", table);
    let columns: Vec<(String, String)> = columns.rows(&mut *source).await?;
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    // As bytes, because a snapshot that was set aside may not be text.
    let read = |(name, kind): &(String, String)| {
        if kind == "TEXT" { format!("CAST({name} AS BLOB)") } else { name.clone() }
    };
    let select = format!(
        "SELECT rowid, {} FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {ROWS_A_STATEMENT}",
        columns.iter().map(read).collect::<Vec<_>>().join(", ")
    );
    let mut after = i64::MIN;
    loop {
        let rows: Vec<AnyRow> =
            sqlx::query(AssertSqlSafe(select.as_str())).bind(after).fetch_all(&mut *source).await?;
        let Some(last) = rows.last() else { return Ok(()) };
        after = last.try_get(0)?;
        let values = |row: &AnyRow| {
            let value = |(index, (_, kind)): (usize, &(String, String))| {
                Ok(match kind.as_str() {
                    "BIGINT" => Value::Integer(row.try_get(index)?),
                    "TEXT" => Value::Text(row.try_get::<Option<Vec<u8>>, _>(index)?.map(as_text)),
                    _ => Value::Float(row.try_get(index)?),
                })
            };
            (1..).zip(&columns).map(value).collect()
        };
        let rows = rows.iter().map(values).collect::<sqlx::Result<Vec<_>>>()?;
        copied(
            Sql::of_rows(&format!("INSERT INTO {table} ({names}) VALUES ?"), rows)
                .run(target)
                .await?,
        );
    }
}

fn as_text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).replace('\0', "")
}
