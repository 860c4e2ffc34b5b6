//! A room's row, and the rows that say whom it knows.

use serde::de::Error;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{PersonId, Timestamp},
    engine::GameId,
    room::Room,
    store::db::{
        error::Result,
        sql::{as_bytes, placeholders, scope_key, signed},
    },
};

/// A change to any saved type needs a new number, and a migration.
const FORMAT: i64 = 4;
/// Each number of rows is a prepared statement of its own.
const ROWS_A_STATEMENT: usize = 16;

/// The rooms that meet `condition`, which is SQL made from constants and numbers.
pub async fn read(
    db: &mut AnyConnection,
    condition: &str,
) -> Result<Vec<(GameId, serde_json::Result<Room>)>> {
    let select = format!(
        "SELECT id, CAST(format AS BIGINT), {} FROM games WHERE {condition}",
        as_bytes(db, "snapshot")
    );
    let rows: Vec<(i64, i64, Vec<u8>)> =
        sqlx::query_as(AssertSqlSafe(select)).persistent(false).fetch_all(db).await?;
    Ok(rows
        .into_iter()
        .map(|(id, format, json)| (GameId(id.cast_unsigned()), decode(format, &json)))
        .collect())
}

pub async fn read_one(db: &mut AnyConnection, id: GameId) -> Result<Option<Room>> {
    let mut found = read(db, &format!("id = {} AND status <> 'unreadable'", signed(id.0))).await?;
    Ok(found.pop().map(|(_, room)| room).transpose()?)
}

fn decode(format: i64, json: &[u8]) -> serde_json::Result<Room> {
    if format != FORMAT {
        return Err(Error::custom(format!("it could not be upgraded from format {format}")));
    }
    let room: Room = serde_json::from_slice(json)?;
    if room.activity.is_within_limits() {
        Ok(room)
    } else {
        Err(Error::custom("a value is past its limit"))
    }
}

/// A room that has nothing more to do is closed as of the time beside it.
pub async fn write(db: &mut AnyConnection, rooms: &[(&Room, Timestamp)]) -> Result<()> {
    for rooms in rooms.chunks(ROWS_A_STATEMENT) {
        let mut upsert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO games (format, id, guild, dictionary, snapshot, status, closed_at) VALUES {}
             ON CONFLICT (id) DO UPDATE SET dictionary = excluded.dictionary, snapshot = excluded.snapshot,
                 status = excluded.status, closed_at = COALESCE(games.closed_at, excluded.closed_at)
             WHERE games.status <> 'unreadable'",
            placeholders(1, 6, rooms.len())
        )))
        .bind(FORMAT);
        for (room, now) in rooms {
            upsert = upsert
                .bind(signed(room.id().0))
                .bind(scope_key(room.place.scope()))
                .bind(i64::from(room.dictionary))
                .bind(serde_json::to_string(room)?)
                .bind(if room.is_finished() { "closed" } else { "open" })
                .bind(room.is_finished().then_some(now.0));
        }
        upsert.execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn add_seats(db: &mut AnyConnection, seats: &[(GameId, PersonId)]) -> Result<()> {
    for seats in seats.chunks(ROWS_A_STATEMENT) {
        let insert = format!(
            "INSERT INTO seats (game_id, player) VALUES {} ON CONFLICT DO NOTHING",
            placeholders(0, 2, seats.len())
        );
        let bind = |insert: sqlx::query::Query<'static, _, _>,
                    (game, person): &(GameId, PersonId)| {
            insert.bind(signed(game.0)).bind(signed(person.0))
        };
        seats.iter().fold(sqlx::query(AssertSqlSafe(insert)), bind).execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn remove_seat(db: &mut AnyConnection, game: GameId, person: PersonId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM seats WHERE game_id = $1 AND player = $2");
    Ok(delete.bind(signed(game.0)).bind(signed(person.0)).execute(db).await.map(drop)?)
}
