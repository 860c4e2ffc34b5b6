//! Each player's rating, by server, game and language.

use std::collections::HashMap;

use sqlx::AnyConnection;

use super::db::{
    error::Result,
    sql::{key_of, scope_key, signed},
};
use crate::{
    place::Scope,
    ranking::{self, Rating, RatingMove},
    table::{Placing, Table},
};

pub(super) async fn update(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    placings: &[Placing],
) -> Result<Vec<RatingMove>> {
    let (guild, game) = (scope_key(scope), &key_of(table));
    let mut ratings = HashMap::new();
    for person in table.players().filter_map(|(_, player)| player.person_id()) {
        let select = sqlx::query_as(
            "SELECT mean, uncertainty FROM ratings WHERE guild = $1 AND game = $2 AND player = $3",
        );
        let stored: Option<(f64, f64)> =
            select.bind(guild).bind(game).bind(signed(person.0)).fetch_optional(&mut *db).await?;
        ratings.extend(stored.map(|stored| (person, Rating::from(stored))));
    }
    let mut moves = Vec::new();
    for (person, rating, moved) in ranking::rate(table, placings, &ratings) {
        let upsert = sqlx::query(
            "INSERT INTO ratings (guild, game, player, mean, uncertainty) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild, game, player) DO UPDATE SET mean = excluded.mean, uncertainty = excluded.uncertainty",
        );
        upsert
            .bind(guild)
            .bind(game)
            .bind(signed(person.0))
            .bind(rating.rating)
            .bind(rating.uncertainty)
            .execute(&mut *db)
            .await?;
        moves.push(moved);
    }
    Ok(moves)
}
