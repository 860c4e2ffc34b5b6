//! One process at a time for each shard, on PostgreSQL.
//!
//! The advisory locks live on the connection that writes, so a process that has lost them cannot
//! write. The `leases` table tells it whether anyone else has served while it was away.

use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::{error::Result, query::sql, schema};
use crate::{basics::Shards, store::StoreError};

/// The first keys of our advisory locks: on each shard, and on the count that they divide by.
const SHARD_LOCKS: i32 = 0x7768_0001;
const COUNT_LOCKS: i32 = 0x7768_0002;
const UPGRADE_LOCK: i32 = 0x7768_0003;

pub struct Lease {
    pub shards: Shards,
    pub owner: u32,
    taken: AtomicBool,
}

impl Lease {
    pub fn new(shards: Shards) -> Self {
        Self { shards, owner: rand::random(), taken: AtomicBool::new(false) }
    }

    pub fn is_taken(&self) -> bool {
        self.taken.load(Ordering::Acquire)
    }

    /// Makes a new connection the holder of the locks. Dropping it on failure lets go of any it got.
    pub async fn attach(&self, db: &mut AnyConnection) -> Result<()> {
        let Self { shards: Shards { count, first, last }, owner, .. } = *self;
        let taken = self.is_taken();
        let obstacles = format!(
            "SELECT (SELECT COUNT(*) FROM generate_series({first}, {last}) shard WHERE NOT pg_try_advisory_lock({SHARD_LOCKS}, shard))
                  + CAST(NOT pg_try_advisory_lock_shared({COUNT_LOCKS}, {count}) AS INT)"
        );
        // Under another count, other shards hold some of the same servers.
        let locked =
            number(db, obstacles).await? == 0 && holders_of_other_counts(db, count).await? == 0;

        let mine = format!("SELECT COUNT(*) FROM leases WHERE owner = {owner}");
        if taken && number(db, mine).await? != i64::from(last - first + 1) {
            return Err(StoreError::Superseded);
        }
        if !locked {
            return Err(StoreError::Held);
        }
        if !taken {
            check_may_take_over(db).await?;
        }
        db.execute("SET idle_session_timeout = '6s'").await?;
        if !taken {
            db.execute(AssertSqlSafe(format!(
                "DELETE FROM leases WHERE shard_count <> {count} OR shard BETWEEN {first} AND {last};
                 INSERT INTO leases SELECT shard, {count}, {owner} FROM generate_series({first}, {last}) shard"
            )))
            .await?;
            self.taken.store(true, Ordering::Release);
        }
        Ok(())
    }
}

async fn check_may_take_over(db: &mut AnyConnection) -> Result<()> {
    // A newer release may have started while this one stood by.
    schema::refuse_if_newer(&schema::applied_versions(db).await?)?;
    if has_just_restarted(db).await? { Err(StoreError::JustRestarted) } else { Ok(()) }
}

async fn has_just_restarted(db: &mut AnyConnection) -> Result<bool> {
    let too_soon =
        "SELECT COUNT(*) FROM leases WHERE now() < pg_postmaster_start_time() + INTERVAL '3 s'";
    Ok(number(db, too_soon.to_owned()).await? > 0)
}

async fn holders_of_other_counts(db: &mut AnyConnection, count: u32) -> Result<i64> {
    let holders = format!(
        "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database
         WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
           AND classid = {COUNT_LOCKS} AND objid <> {count}"
    );
    number(db, holders).await
}

/// One process at a time upgrades the database, until its transaction ends.
pub async fn wait_to_upgrade(db: &mut AnyConnection) -> Result<()> {
    // It may take long, so it has no timeout.
    let lock = format!("SELECT CAST(pg_advisory_xact_lock({UPGRADE_LOCK}, 0) AS TEXT)");
    Ok(db.execute(AssertSqlSafe(lock)).await.map(drop)?)
}

/// Keeps every other process from serving until the transaction ends, by a count that none of them has.
pub async fn take_every_shard(db: &mut AnyConnection) -> Result<()> {
    let lock = format!("SELECT CAST(pg_advisory_xact_lock_shared({COUNT_LOCKS}, 0) AS TEXT)");
    sql!(lock).run(db).await?;
    let is_free = !any_is_held(db).await? && !has_just_restarted(db).await?;
    is_free.then_some(()).ok_or(StoreError::OlderIsServing)
}

pub async fn any_is_held(db: &mut AnyConnection) -> Result<bool> {
    // No process has a count of 0.
    Ok(holders_of_other_counts(db, 0).await? > 0)
}

async fn number(db: &mut AnyConnection, sql: String) -> Result<i64> {
    Ok(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(db).await?)
}
