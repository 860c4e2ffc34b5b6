//! Deleting a person's data on request.

use std::sync::atomic::Ordering;

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::{
    Store, StoreError,
    db::{
        error::Result,
        sql::{of_shards, signed, timed},
    },
    retention::PLAYER_TABLES,
    rooms::rows,
};
use crate::{
    basics::{PersonId, Shards, Timestamp},
    engine::GameId,
};

impl Store {
    /// Erases a person from every server's results and closed rooms. Open rooms are the hosts'.
    pub async fn erase(&self, person: PersonId) -> Result<()> {
        // A room that has just finished may not be closed here yet.
        self.flush().await;
        let player = signed(person.0);
        let select = "SELECT game_id FROM seats JOIN games ON id = game_id WHERE player = $1 AND status = 'closed'";
        let closed: Vec<i64> = timed(async {
            Ok(sqlx::query_scalar(select).bind(player).fetch_all(&self.readers).await?)
        })
        .await?;
        for game in closed {
            let game = GameId(game.cast_unsigned());
            self.writer
                .transact_idempotent(async move |db| forget_in(db, game, person).await)
                .await?;
        }
        let broken = format!("status = 'unreadable' AND snapshot LIKE '%{}%'", person.0);
        self.delete(
            "seats",
            "game_id, player",
            &format!("game_id IN (SELECT id FROM games WHERE {broken})"),
        )
        .await?;
        self.delete("games", "id", &broken).await?;
        let others = [("daily", "player, language, day")];
        for (table, key) in PLAYER_TABLES.iter().chain(&others) {
            self.delete(table, key, &format!("player = {player}")).await?;
        }
        self.delete("invitations", "inviter, invitee", &format!("{player} IN (inviter, invitee)"))
            .await?;
        self.erasures_made.fetch_add(1, Ordering::AcqRel);
        Ok(())
    }

    /// Wipes what erasures have left in SQLite's log. Returns whether nothing is left.
    pub async fn scrub_log(&self) -> bool {
        // Read first, so that an erasure made meanwhile still counts as unscrubbed.
        let erasures = self.erasures_made.load(Ordering::Acquire);
        let scrubbed = self.erasures_scrubbed.load(Ordering::Acquire) >= erasures
            || self.writer.scrub_log().await;
        if scrubbed {
            self.erasures_scrubbed.fetch_max(erasures, Ordering::AcqRel);
        }
        scrubbed
    }

    /// Leaves a row for each server outside `own` whose open rooms know `person`. Its
    /// process finds the row whenever it next runs.
    pub async fn request_erasure_elsewhere(&self, person: PersonId, own: Shards) -> Result<()> {
        if own == Shards::all(own.count) {
            return Ok(());
        }
        let select = format!(
            "SELECT DISTINCT guild FROM seats JOIN games ON id = game_id
             WHERE player = {} AND status = 'open' AND NOT {}",
            signed(person.0),
            of_shards(own)
        );
        let guilds: Vec<i64> = timed(async {
            Ok(sqlx::query_scalar(AssertSqlSafe(select)).fetch_all(&self.readers).await?)
        })
        .await?;
        for guild in guilds {
            self.execute(format!(
                "INSERT INTO erasures VALUES ({}, {guild}) ON CONFLICT DO NOTHING",
                signed(person.0)
            ))
            .await?;
        }
        Ok(())
    }

    pub async fn awaits_erasure(&self, person: PersonId) -> Result<bool> {
        Ok(!self.people_to_erase(&format!("player = {}", signed(person.0))).await?.is_empty())
    }

    pub async fn requested_erasures(&self, shards: Shards) -> Result<Vec<PersonId>> {
        self.people_to_erase(&of_shards(shards)).await
    }

    async fn people_to_erase(&self, condition: &str) -> Result<Vec<PersonId>> {
        let select = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT DISTINCT player FROM erasures WHERE {condition}"
        )));
        let people: Vec<i64> = timed(async { Ok(select.fetch_all(&self.readers).await?) }).await?;
        Ok(people.into_iter().map(|player| PersonId(player.cast_unsigned())).collect())
    }

    pub async fn finish_erasure(&self, person: PersonId, shards: Shards) -> Result<()> {
        self.delete(
            "erasures",
            "player, guild",
            &format!("player = {} AND {}", signed(person.0), of_shards(shards)),
        )
        .await?;
        self.erasures_made.fetch_add(1, Ordering::AcqRel);
        Ok(())
    }
}

async fn forget_in(db: &mut AnyConnection, game: GameId, person: PersonId) -> Result<()> {
    match rows::read_one(db, game).await {
        Ok(Some(mut room)) => {
            room.forget(person);
            // It keeps the time at which it was closed.
            rows::write(db, &[(&room, Timestamp(0))]).await?;
        }
        Err(StoreError::Unreadable(_)) => {
            let id = signed(game.0);
            db.execute(AssertSqlSafe(format!(
                "DELETE FROM games WHERE id = {id}; DELETE FROM seats WHERE game_id = {id}"
            )))
            .await?;
        }
        other => drop(other?),
    }
    rows::remove_seat(db, game, person).await
}
