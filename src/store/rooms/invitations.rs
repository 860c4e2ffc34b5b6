//! What keeps invitations and rematches from being used to pester.

use std::time::Duration;

use sqlx::AnyConnection;

use crate::{
    basics::Timestamp,
    room::table::{Invitation, Table},
    store::{
        Store,
        db::{
            error::Result,
            sql::{signed, timed},
        },
    },
};

const QUIET_FOR: Duration = Duration::from_secs(60 * 60);

impl Store {
    /// Whether a new lobby may ping those whom it asks to play.
    pub async fn may_ping(&self, lobby: &Table, now: Timestamp) -> Result<bool> {
        timed(async {
            let db = &mut *self.readers.acquire().await?;
            if let Some(last) = lobby.rematch_of() {
                let offered = sqlx::query("SELECT id FROM games WHERE id = $1 AND rematched = 1");
                if offered.bind(signed(last.0)).fetch_optional(&mut *db).await?.is_some() {
                    return Ok(false);
                }
            }
            let Some(Invitation { from, to }) = lobby.invitation() else { return Ok(true) };
            let quiet = sqlx::query("SELECT inviter FROM invitations WHERE inviter = $1 AND invitee = $2 AND quiet_until > $3");
            Ok(quiet.bind(signed(from.0)).bind(signed(to.0)).bind(now.0).fetch_optional(db).await?.is_none())
        }).await
    }
}

/// Written with each save of a table.
pub async fn record(db: &mut AnyConnection, table: &Table, now: Timestamp) -> Result<()> {
    if let Some(last) = table.rematch_of() {
        let update = sqlx::query("UPDATE games SET rematched = 1 WHERE id = $1");
        update.bind(signed(last.0)).execute(&mut *db).await?;
    }
    let Some(Invitation { from, to }) = table.invitation() else { return Ok(()) };
    let quiet_until = match table.stamp().turn {
        0 if table.is_lobby() => now + table.idle_time() + QUIET_FOR,
        0 => now + QUIET_FOR,
        // It has just been accepted.
        1 => Timestamp(0),
        _ => return Ok(()),
    };
    let upsert = sqlx::query(
        "INSERT INTO invitations (inviter, invitee, quiet_until) VALUES ($1, $2, $3)
         ON CONFLICT (inviter, invitee) DO UPDATE SET quiet_until = excluded.quiet_until",
    );
    upsert.bind(signed(from.0)).bind(signed(to.0)).bind(quiet_until.0).execute(db).await?;
    Ok(())
}
