//! Each player's rating, by server, game and language.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{PersonId, Scope},
    ranking,
    ranking::Rating,
    room::table::{Placing, RatingMove, Table},
    store::db::{
        error::Result,
        sql::{key_of, placeholders, scope_key, signed},
    },
};

pub async fn update(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    placings: &[Placing],
) -> Result<Vec<RatingMove>> {
    let (guild, game) = (scope_key(scope), &key_of(table));
    let people = Vec::from_iter(table.players().filter_map(|(_, player)| player.person_id()));
    let rated = ranking::rate(table, placings, &read(db, guild, game, &people).await?);
    if !rated.is_empty() {
        let mut upsert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO ratings (guild, game, player, mean, uncertainty) VALUES {}
             ON CONFLICT (guild, game, player) DO UPDATE SET mean = excluded.mean, uncertainty = excluded.uncertainty",
            placeholders(2, 3, rated.len())
        )))
        .bind(guild)
        .bind(game);
        for (person, rating, _) in &rated {
            upsert = upsert.bind(signed(person.0)).bind(rating.rating).bind(rating.uncertainty);
        }
        upsert.execute(db).await?;
    }
    Ok(rated.into_iter().map(|(_, _, moved)| moved).collect())
}

async fn read(
    db: &mut AnyConnection,
    guild: i64,
    game: &str,
    people: &[PersonId],
) -> Result<HashMap<PersonId, Rating>> {
    if people.is_empty() {
        return Ok(HashMap::new());
    }
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT player, mean, uncertainty FROM ratings WHERE player IN {} AND guild = ${} AND game = ${}",
        placeholders(0, people.len(), 1),
        people.len() + 1,
        people.len() + 2
    )));
    let select = people.iter().fold(select, |select, person| select.bind(signed(person.0)));
    let rows: Vec<(i64, f64, f64)> = select.bind(guild).bind(game).fetch_all(db).await?;
    let stored = |(player, mean, uncertainty): (i64, f64, f64)| {
        (PersonId(player.cast_unsigned()), Rating::from((mean, uncertainty)))
    };
    Ok(rows.into_iter().map(stored).collect())
}
