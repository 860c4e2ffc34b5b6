//! What keeps invitations, rematches and threads from being used to pester.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use crate::{
    basics::{PersonId, Timestamp},
    room::table::{Invitation, Table},
    store::{
        Store,
        db::{error::Result, query::sql},
    },
};

const QUIET_FOR: Duration = Duration::from_secs(60 * 60);
/// One person may open this many invitations, threads and nights at once, and then one for each refill.
const ALLOWANCE: u32 = 15;
const REFILL: Duration = Duration::from_secs(60);

/// Stands for one person or a pair. It is so short that countless ids share it.
pub fn digest(people: &[PersonId]) -> u32 {
    let hash = Sha256::digest(Vec::from_iter(people.iter().flat_map(|it| it.0.to_be_bytes())));
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

impl Store {
    /// Whether a new lobby may ping those whom it asks to play.
    pub async fn may_ping(&self, lobby: &Table, now: Timestamp) -> Result<bool> {
        let select = "SELECT 1 FROM games WHERE id = $1 AND rematched = 1
            UNION ALL SELECT 1 FROM cooldowns WHERE digest = $2 AND ends_at > $3";
        let pair = lobby.invitation().map(|it| digest(&[it.from, it.to]));
        Ok(sql!(select, lobby.rematch_of(), pair, now).rows::<()>(&self.readers).await?.is_empty())
    }

    /// Uses up some of a person's allowance. Returns whether any was left.
    pub async fn spend_allowance(&self, person: PersonId, now: Timestamp) -> Result<bool> {
        // A row ends when the allowance will be whole again.
        let upsert = "INSERT INTO cooldowns VALUES ($1, $2) ON CONFLICT (digest) DO UPDATE
            SET ends_at = $2 + CASE WHEN cooldowns.ends_at > $3 THEN cooldowns.ends_at - $3 ELSE 0 END
            WHERE cooldowns.ends_at <= $4";
        let spend =
            sql!(upsert, digest(&[person]), now + REFILL, now, now + REFILL * (ALLOWANCE - 1));
        Ok(self.execute(spend).await? == 1)
    }
}

/// Written with each save of a table.
pub async fn record(db: &mut AnyConnection, table: &Table, now: Timestamp) -> Result<()> {
    if let Some(last) = table.rematch_of() {
        sql!("UPDATE games SET rematched = 1 WHERE id = $1", last).run(db).await?;
    }
    let Some(Invitation { from, to }) = table.invitation() else { return Ok(()) };
    let quiet_until = match table.stamp().turn {
        0 if table.is_lobby() => now + table.idle_time() + QUIET_FOR,
        0 => now + QUIET_FOR,
        // It has just been accepted.
        1 => Timestamp(0),
        _ => return Ok(()),
    };
    let upsert = "INSERT INTO cooldowns VALUES ($1, $2) ON CONFLICT (digest) DO UPDATE SET ends_at = excluded.ends_at";
    sql!(upsert, digest(&[from, to]), quiet_until).run(db).await.map(drop)
}
