//! One process at a time for each shard, on PostgreSQL.
//!
//! The advisory locks live on the connection that writes, so a process that has lost them cannot
//! write. The `leases` table tells it whether anyone else has served while it was away.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use sqlx::{AnyConnection, AssertSqlSafe, Executor, postgres::PgListener};

use super::schema;
use crate::{
    shards::Shards,
    store::{Location, Result, Store, StoreError},
    table::PersonId,
};

/// The first keys of our advisory locks: on each shard, and on the count that they divide by.
const SHARD_LOCKS: i32 = 0x7768_0001;
const COUNT_LOCKS: i32 = 0x7768_0002;
const STANDBY_POLL: Duration = Duration::from_millis(500);
/// Well inside the time after which PostgreSQL drops a silent holder.
const RENEW_EVERY: Duration = Duration::from_secs(1);
const ERASURES: &str = "wordhaunt_erasures";

pub struct Lease {
    shards: Shards,
    owner: u32,
    taken: AtomicBool,
}

impl Lease {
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
    let too_soon =
        "SELECT COUNT(*) FROM leases WHERE now() < pg_postmaster_start_time() + INTERVAL '3 s'";
    if number(db, too_soon.to_owned()).await? > 0 { Err(StoreError::JustRestarted) } else { Ok(()) }
}

async fn holders_of_other_counts(db: &mut AnyConnection, count: u32) -> Result<i64> {
    let holders = format!(
        "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database
         WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
           AND classid = {COUNT_LOCKS} AND objid <> {count}"
    );
    number(db, holders).await
}

pub async fn any_is_held(db: &mut AnyConnection) -> Result<bool> {
    // No process has a count of 0.
    Ok(holders_of_other_counts(db, 0).await? > 0)
}

async fn number(db: &mut AnyConnection, sql: String) -> Result<i64> {
    Ok(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(db).await?)
}

impl Store {
    /// Waits until no other process has any of `shards`, telling `waiting` why after each try.
    pub async fn take_shards(
        &self,
        shards: Shards,
        mut waiting: impl FnMut(&StoreError),
    ) -> Result<()> {
        let Location::Postgres(_) = self.writer.location else { return Ok(()) };
        self.writer.close().await;
        let _ = self.writer.lease.set(Lease {
            shards,
            owner: rand::random(),
            taken: AtomicBool::new(false),
        });
        loop {
            match self.renew().await {
                outcome @ (Ok(()) | Err(StoreError::NewerRelease)) => return outcome,
                Err(error) => waiting(&error),
            }
            // Uneven, so that two with different counts do not keep meeting.
            tokio::time::sleep(STANDBY_POLL.mul_f64(0.5 + rand::random::<f64>())).await;
        }
    }

    /// Keeps hold of the shards, and returns only if another process has taken them.
    pub async fn keep_shards(&self) -> StoreError {
        while self.writer.lease.get().is_some() {
            tokio::time::sleep(RENEW_EVERY).await;
            if let Err(lost @ StoreError::Superseded) = self.renew().await {
                return lost;
            }
        }
        std::future::pending().await
    }

    async fn renew(&self) -> Result<()> {
        let owner = self.writer.lease.get().filter(|_| self.is_failing()).map(|lease| lease.owner);
        let renew = async move |db: &mut AnyConnection| {
            // An empty transaction keeps the locks, but only a write shows that trouble is over.
            if let Some(owner) = owner {
                let touch = format!("UPDATE leases SET owner = owner WHERE owner = {owner}");
                db.execute(AssertSqlSafe(touch)).await?;
            }
            Ok(())
        };
        self.writer.transact(renew).await
    }

    fn lease_among_others(&self) -> Option<&Lease> {
        self.writer.lease.get().filter(|lease| lease.shards != Shards::all(lease.shards.count))
    }

    /// Tells the processes of other shards, which may hold live games of this person's.
    pub async fn announce_erasure(&self, person: PersonId) -> Result<()> {
        let Some(lease) = self.lease_among_others() else { return Ok(()) };
        self.execute(format!("NOTIFY {ERASURES}, '{} {}'", lease.owner, person.0)).await.map(drop)
    }

    /// Passes on other processes' erasures for as long as it can listen for them.
    pub async fn hear_erasures(&self, hear: impl Fn(PersonId)) -> Result<()> {
        let Some(lease) = self.lease_among_others() else { return std::future::pending().await };
        let mut listener = PgListener::connect(&self.writer.location.url("")).await?;
        listener.listen(ERASURES).await?;
        loop {
            let notice = listener.recv().await?;
            if let Some((owner, person)) = notice.payload().split_once(' ')
                && owner != lease.owner.to_string()
                && let Ok(person) = person.parse()
            {
                hear(PersonId(person));
            }
        }
    }
}
