//! Takes and keeps this process's shards.

use std::time::Duration;

use sqlx::AnyConnection;

use super::{error::Result, lease::Lease, query::sql};
use crate::{
    basics::Shards,
    store::{Location, Store, StoreError},
};

const STANDBY_POLL: Duration = Duration::from_millis(500);

/// Well inside the time after which PostgreSQL drops a silent holder.
const RENEW_EVERY: Duration = Duration::from_secs(1);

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
                sql!("UPDATE leases SET owner = owner WHERE owner = $1", owner).run(db).await?;
            }
            Ok(())
        };
        self.writer.transact(renew).await
    }
}
