//! Weng-Lin ratings, kept per server and game.

use serde::{Deserialize, Serialize};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};
use sqlx::AnyConnection;

use super::{Result, signed};
use crate::{
    games::Seat,
    table::{Placing, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingMove {
    pub seat: Seat,
    pub before: i64,
    pub after: i64,
}

/// What a player's skill is almost surely above, scaled so that a newcomer has 1000.
fn conservative(rating: WengLinRating) -> i64 {
    (1000.0 + 40.0 * (rating.rating - 3.0 * rating.uncertainty)).round() as i64
}

/// Moves the ratings of the people whom the game reached.
pub(super) async fn update(
    db: &mut AnyConnection,
    guild: u64,
    table: &Table,
    placings: &[Placing],
) -> Result<Vec<RatingMove>> {
    let (guild, game) = (signed(guild), table.kind().name());
    let mut rated = Vec::new();
    for placing in placings.iter().filter(|placing| table.player(placing.seat).had_a_say()) {
        // Someone who has been forgotten stands in as a newcomer, and is not stored.
        let player = table.player(placing.seat).person_id().map(|person| signed(person.0));
        let select = sqlx::query_as(
            "SELECT mean, uncertainty FROM ratings WHERE guild = $1 AND game = $2 AND player = $3",
        );
        let stored: Option<(f64, f64)> =
            select.bind(guild).bind(game).bind(player).fetch_optional(&mut *db).await?;
        rated.push((
            placing,
            player,
            [stored.map_or_else(WengLinRating::new, WengLinRating::from)],
        ));
    }

    let teams: Vec<_> = rated
        .iter()
        .map(|(placing, _, team)| (&team[..], MultiTeamOutcome::new(placing.rank)))
        .collect();
    let updated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
    // Weng-Lin counts a game against each opponent, so one large table would outweigh all else.
    let opponents = (rated.len() - 1).max(1) as f64;

    let mut moves = Vec::new();
    for ((placing, player, [before]), updated) in rated.into_iter().zip(updated) {
        let Some(player) = player else { continue };
        let after = WengLinRating {
            rating: before.rating + (updated.rating - before.rating) / opponents,
            uncertainty: before.uncertainty
                + (updated.uncertainty - before.uncertainty) / opponents,
        };
        let upsert = sqlx::query(
            "INSERT INTO ratings (guild, game, player, mean, uncertainty) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild, game, player)
             DO UPDATE SET mean = excluded.mean, uncertainty = excluded.uncertainty",
        );
        upsert
            .bind(guild)
            .bind(game)
            .bind(player)
            .bind(after.rating)
            .bind(after.uncertainty)
            .execute(&mut *db)
            .await?;
        moves.push(RatingMove {
            seat: placing.seat,
            before: conservative(before),
            after: conservative(after),
        });
    }
    Ok(moves)
}
