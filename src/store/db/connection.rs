//! Opens connections, and the pool for reading.

use sqlx::{AnyConnection, AnyPool, Connection, Executor, any::AnyPoolOptions};

use super::sql::STEP_TIMEOUT;
use crate::store::Location;

pub fn session_settings(location: &Location) -> &'static str {
    match location {
        Location::Sqlite(_) => {
            // A checkpoint holds up the commit that makes it, so they are left to a background task.
            // Should that task fall behind, the writer makes one at about 80 MB.
            "PRAGMA busy_timeout = 1000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA secure_delete = ON;
             PRAGMA wal_autocheckpoint = 20000"
        }
        // Ends a transaction whose connection died unnoticed, and so frees its locks.
        Location::Postgres(_) => {
            "SET idle_in_transaction_session_timeout = '5s'; SET client_min_messages = warning"
        }
    }
}

pub async fn connect_as(location: &Location, mode: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(&location.url(mode)).await
}

pub async fn connect(location: &Location) -> sqlx::Result<AnyConnection> {
    let mut connection = connect_as(location, "rw").await?;
    connection.execute(session_settings(location)).await?;
    Ok(connection)
}

pub fn readers(location: &Location) -> sqlx::Result<AnyPool> {
    let pool = AnyPoolOptions::new().max_connections(4).acquire_timeout(STEP_TIMEOUT);
    pool.connect_lazy(&location.url("rw"))
}
