//! Each player's rating, by server, game and language.

use sqlx::AnyConnection;

use crate::{
    basics::{PersonId, Scope},
    ranking::{self, Rating},
    room::table::{Placing, RatingMove, Table},
    store::db::{
        error::Result,
        query::{Sql, in_chunks, row, sql},
        sql::key_of,
    },
};

/// The moves in rating, and the statements that store them.
pub async fn rate(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    placings: &[Placing],
) -> Result<(Vec<RatingMove>, Vec<Sql>)> {
    let game = &*key_of(table);
    let people = table.players().filter_map(|(_, player)| player.person_id());
    let select = "SELECT player, mean, uncertainty FROM ratings WHERE guild = $1 AND game = $2";
    let select = sql!(select, scope, game).and_among("player", people);
    let stored = |(player, mean, uncertainty): (i64, f64, f64)| {
        (PersonId(player.cast_unsigned()), Rating::from((mean, uncertainty)))
    };
    let before = select.rows(&mut *db).await?.into_iter().map(stored).collect();
    let rated = ranking::rate(table, placings, &before);
    let rows =
        rated.iter().map(|(person, it, _)| row![scope, game, *person, it.rating, it.uncertainty]);
    let upsert = "INSERT INTO ratings (guild, game, player, mean, uncertainty) VALUES ?
        ON CONFLICT (guild, game, player) DO UPDATE SET mean = excluded.mean, uncertainty = excluded.uncertainty";
    let writes = in_chunks(upsert, rows.collect()).collect();
    Ok((rated.into_iter().map(|(_, _, moved)| moved).collect(), writes))
}
