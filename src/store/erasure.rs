//! Deleting a person's data on request.

use sqlx::AnyConnection;

use super::{
    Fact, Store, StoreError,
    db::{
        error::Result,
        query::sql,
        sql::{of_shards, signed},
    },
    retention::PLAYER_TABLES,
    rooms::rows,
    servers::schedules,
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
        for game in sql!(select, person).numbers(&self.readers).await? {
            let game = GameId(game.cast_unsigned());
            let forget = async move |db: &mut AnyConnection| forget_in(db, game, person).await;
            self.writer.transact_idempotent(forget).await?;
        }
        let broken = format!("status = 'unreadable' AND snapshot LIKE '%{}%'", person.0);
        let its_seats = format!("game_id IN (SELECT id FROM games WHERE {broken})");
        self.delete("seats", "game_id, player", &its_seats).await?;
        self.delete("games", "id", &broken).await?;
        let listed_in = sql!("SELECT DISTINCT guild FROM puzzle_entries WHERE player = $1", person)
            .numbers(&self.readers)
            .await?;
        let others = [
            ("daily", "player, language, day"),
            ("learners", "player"),
            ("puzzle_attempts", "player, language, day"),
        ];
        for (table, key) in PLAYER_TABLES.iter().chain(&others) {
            self.delete(table, key, &format!("player = {player}")).await?;
        }
        for guild in listed_in {
            self.execute(schedules::redraw(&guild.to_string(), Timestamp(0))).await?;
        }
        self.set_fact(Fact::Unscrubbed, Some(1)).await
    }

    /// Leaves a row for each server outside `own` whose open rooms know `person`. Its
    /// process finds the row whenever it next runs.
    pub async fn request_erasure_elsewhere(&self, person: PersonId, own: Shards) -> Result<()> {
        if own == Shards::all(own.count) {
            return Ok(());
        }
        let insert = format!(
            "INSERT INTO erasures SELECT DISTINCT player, guild FROM seats JOIN games ON id = game_id
             WHERE player = $1 AND status = 'open' AND NOT {} ON CONFLICT DO NOTHING",
of_shards(own));
        self.execute(sql!(insert, person)).await.map(drop)
    }

    pub async fn awaits_erasure(&self, person: PersonId) -> Result<bool> {
        let select = sql!("SELECT guild FROM erasures WHERE player = $1", person);
        Ok(!select.numbers(&self.readers).await?.is_empty())
    }

    pub async fn requested_erasures(&self, shards: Shards) -> Result<Vec<PersonId>> {
        let select = format!("SELECT DISTINCT player FROM erasures WHERE {}", of_shards(shards));
        let people = sql!(select).numbers(&self.readers).await?;
        Ok(people.into_iter().map(|player| PersonId(player.cast_unsigned())).collect())
    }

    pub async fn finish_erasure(&self, person: PersonId, shards: Shards) -> Result<()> {
        let delete = format!("DELETE FROM erasures WHERE player = $1 AND {}", of_shards(shards));
        self.execute(sql!(delete, person)).await.map(drop)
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
            sql!("DELETE FROM games WHERE id = $1", game).run(db).await?;
            sql!("DELETE FROM seats WHERE game_id = $1", game).run(db).await?;
        }
        other => drop(other?),
    }
    rows::remove_seat(db, game, person).await
}
