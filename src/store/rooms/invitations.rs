//! What keeps invitations and rematches from being used to pester.

use std::time::Duration;

use sqlx::AnyConnection;

use crate::{
    basics::Timestamp,
    room::table::{Invitation, Table},
    store::{
        Store,
        db::{error::Result, query::sql},
    },
};

const QUIET_FOR: Duration = Duration::from_secs(60 * 60);

impl Store {
    /// Whether a new lobby may ping those whom it asks to play.
    pub async fn may_ping(&self, lobby: &Table, now: Timestamp) -> Result<bool> {
        let select = "SELECT 1 FROM games WHERE id = $1 AND rematched = 1
            UNION ALL SELECT 1 FROM invitations WHERE inviter = $2 AND invitee = $3 AND quiet_until > $4";
        let (from, to) = lobby.invitation().map(|it| (it.from, it.to)).unzip();
        Ok(sql!(select, lobby.rematch_of(), from, to, now)
            .rows::<()>(&self.readers)
            .await?
            .is_empty())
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
    let upsert = "INSERT INTO invitations (inviter, invitee, quiet_until) VALUES ($1, $2, $3)
        ON CONFLICT (inviter, invitee) DO UPDATE SET quiet_until = excluded.quiet_until";
    sql!(upsert, from, to, quiet_until).run(db).await.map(drop)
}
