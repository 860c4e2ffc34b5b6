//! Deleting a person's data on request.

use std::sync::{Arc, atomic::Ordering};

use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    Store, StoreError,
    db::{
        error::Result,
        sql::{of_shards, signed, timed},
    },
    retention::PLAYER_TABLES,
    rooms::snapshot,
};
use crate::{
    basics::{PersonId, Shards},
    engine::GameId,
};

impl Store {
    /// Erases a person from every server's results and ended games. Live games are the host's.
    pub async fn erase(&self, person: PersonId) -> Result<()> {
        let player = signed(person.0);
        let seats = sqlx::query_scalar("SELECT game_id FROM seats WHERE player = $1").bind(player);
        let ended: Vec<i64> = timed(async { Ok(seats.fetch_all(&self.readers).await?) }).await?;
        for game in ended {
            let game = GameId(game.cast_unsigned());
            self.writer
                .transact_idempotent(async move |db| forget_in(db, game, person).await)
                .await?;
        }
        let named = format!("snapshot LIKE '%{}%'", person.0);
        self.delete("games", "id", &format!("status = 'unreadable' AND {named}")).await?;
        self.delete("nights", "id", &format!("set_aside_at IS NOT NULL AND {named}")).await?;
        let others = [
            ("seats", "game_id, player"),
            ("daily", "player, day"),
            ("daily_other_languages", "player, language, day"),
        ];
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

    /// Leaves a row for each server outside `own` whose live games or nights name `person`. Its
    /// process finds the row whenever it next runs.
    pub async fn request_erasure_elsewhere(&self, person: PersonId, own: Shards) -> Result<()> {
        if own == Shards::all(own.count) {
            return Ok(());
        }
        let named = format!("LIKE '%{}%'", person.0);
        let select = format!(
            "SELECT guild FROM (
                 SELECT guild FROM games WHERE status = 'open' AND snapshot {named}
                 UNION SELECT guild FROM journal JOIN games ON games.id = game_id WHERE entry {named}
                 UNION SELECT guild FROM nights WHERE set_aside_at IS NULL AND snapshot {named}
             ) naming WHERE NOT {}", of_shards(own));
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
    match snapshot::read(db, game).await {
        Ok(Some(mut snapshot)) => {
            Arc::make_mut(&mut snapshot.table).forget(person);
            snapshot::overwrite(db, &[&snapshot]).await
        }
        Err(StoreError::Unreadable(_)) => {
            sqlx::query("DELETE FROM games WHERE id = $1").bind(signed(game.0)).execute(db).await?;
            Ok(())
        }
        other => other.map(drop),
    }
}
