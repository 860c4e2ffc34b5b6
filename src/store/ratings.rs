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
    let mut rated = Vec::new();
    for placing in placings {
        let player = table.player(placing.seat);
        let Some(person) = player.person_id().filter(|_| player.had_a_say()) else { continue };
        let stored: Option<(f64, f64)> = sqlx::query_as(
            "SELECT mean, uncertainty FROM ratings WHERE guild = $1 AND game = $2 AND player = $3",
        )
        .bind(signed(guild))
        .bind(table.kind().name())
        .bind(signed(person.0))
        .fetch_optional(&mut *db)
        .await?;
        rated.push((
            placing,
            person,
            [stored.map_or_else(WengLinRating::new, WengLinRating::from)],
        ));
    }

    let teams: Vec<_> = rated
        .iter()
        .map(|(placing, _, team)| (&team[..], MultiTeamOutcome::new(placing.place)))
        .collect();
    let updated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();

    let mut moves = Vec::new();
    for ((placing, person, [before]), after) in rated.into_iter().zip(updated) {
        sqlx::query(
            "INSERT INTO ratings (guild, game, player, mean, uncertainty) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild, game, player)
             DO UPDATE SET mean = excluded.mean, uncertainty = excluded.uncertainty",
        )
        .bind(signed(guild))
        .bind(table.kind().name())
        .bind(signed(person.0))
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
