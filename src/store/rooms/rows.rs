//! A room's row, and the rows that say whom it knows.

use serde::de::Error;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{PersonId, Timestamp},
    engine::GameId,
    room::Room,
    store::db::{
        error::Result,
        query::{for_rows, row, sql},
        sql::{as_bytes, signed, timed},
    },
};

/// A change to any saved type needs a new number, and a migration.
const FORMAT: i64 = 4;
/// Room for a small table, whose buffer would otherwise grow four times.
const USUAL_BYTES: usize = 2048;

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
    let condition = format!("id = {} AND status <> 'unreadable'", signed(id.0));
    let mut found = timed(read(db, &condition)).await?;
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
    let row = |&(room, now): &(&Room, Timestamp)| {
        let (json, closed_at) = (encode(room)?, room.is_finished().then_some(now));
        let status = if closed_at.is_some() { "closed" } else { "open" };
        Ok(row![FORMAT, room.id(), room.place.scope(), room.dictionary, json, status, closed_at])
    };
    // A room never opens again, and setting its status to what it was would rewrite an index.
    let closing = ", status = 'closed', closed_at = COALESCE(games.closed_at, excluded.closed_at)";
    for (is_finished, close) in [(false, ""), (true, closing)] {
        let rows = rooms.iter().filter(|(room, _)| room.is_finished() == is_finished).map(row);
        let upsert = format!(
            "INSERT INTO games (format, id, guild, dictionary, snapshot, status, closed_at) VALUES ?
             ON CONFLICT (id) DO UPDATE SET dictionary = excluded.dictionary, snapshot = excluded.snapshot{close}
             WHERE games.status <> 'unreadable'"
        );
        for_rows(db, &upsert, rows.collect::<Result<_>>()?).await?;
    }
    Ok(())
}

fn encode(room: &Room) -> serde_json::Result<String> {
    let mut json = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut json, room)?;
    String::from_utf8(json).map_err(Error::custom)
}

pub async fn remove_seat(db: &mut AnyConnection, game: GameId, person: PersonId) -> Result<()> {
    sql!("DELETE FROM seats WHERE game_id = $1 AND player = $2", game, person)
        .run(db)
        .await
        .map(drop)
}
