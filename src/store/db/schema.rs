//! The schema's versions, and which of them a database has.

use std::sync::LazyLock;

use sqlx::{
    AnyConnection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::store::StoreError;

pub static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let files: &[(i64, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
    let migrations = files.iter().map(|&(version, description, sql)| {
        let sql = SqlStr::from_static(sql);
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
});
pub const MIGRATION_LOG: &str = "_sqlx_migrations";

pub async fn applied_versions(db: &mut AnyConnection) -> sqlx::Result<Vec<i64>> {
    sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(db).await
}

pub fn refuse_if_newer(versions: &[i64]) -> Result<(), StoreError> {
    let all_known = versions.iter().all(|&version| MIGRATIONS.version_exists(version));
    if all_known { Ok(()) } else { Err(StoreError::NewerRelease) }
}

pub async fn is_current(db: &mut AnyConnection) -> bool {
    applied_versions(db).await.is_ok_and(|applied| applied.len() == MIGRATIONS.iter().len())
}

pub fn is_our_table(name: &str) -> bool {
    let creation = format!("CREATE TABLE {name} (");
    name == MIGRATION_LOG
        || MIGRATIONS.iter().any(|migration| migration.sql.as_str().contains(&creation))
}
