//! Takes and keeps this process's shards.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Executor, postgres::PgListener};

use super::{
    Location, Store, StoreError,
    db::{error::Result, lease::Lease},
};
use crate::{shards::Shards, table::PersonId};

const STANDBY_POLL: Duration = Duration::from_millis(500);

/// Well inside the time after which PostgreSQL drops a silent holder.
const RENEW_EVERY: Duration = Duration::from_secs(1);

const ERASURES: &str = "wordhaunt_erasures";

impl Store {
    /// Waits until no other process has any of `shards`, telling `waiting` why after each try.
    pub async fn take_shards(
        &self,
        shards: Shards,
        mut waiting: impl FnMut(&StoreError),
    ) -> Result<()> {
        let Location::Postgres(_) = self.writer.location else { return Ok(()) };
        self.writer.close().await;
        let _ = self.writer.lease.set(Lease::new(shards));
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
