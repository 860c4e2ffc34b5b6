//! Weng-Lin ratings, and how a result moves them.

use std::collections::HashMap;

pub use skillratings::weng_lin::WengLinRating as Rating;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, weng_lin_multi_team},
};

use crate::{
    basics::PersonId,
    room::table::{Placing, RatingMove, Table},
};

/// What a player's skill is almost surely above, scaled so that a newcomer has 1000.
fn conservative(rating: Rating) -> i64 {
    (1000.0 + 40.0 * (rating.rating - 3.0 * rating.uncertainty)).round() as i64
}

/// The new ratings of the people whom the game reached. Anyone missing from `ratings` is a newcomer.
pub fn rate(
    table: &Table,
    placings: &[Placing],
    ratings: &HashMap<PersonId, Rating>,
) -> Vec<(PersonId, Rating, RatingMove)> {
    let rated: Vec<_> = (placings.iter().filter(|placing| table.player(placing.seat).had_a_say()))
        .map(|placing| {
            // Someone who has been forgotten stands in as a newcomer, and gets no rating.
            let person = table.player(placing.seat).person_id();
            (
                placing,
                person,
                [person.and_then(|person| ratings.get(&person).copied()).unwrap_or_default()],
            )
        })
        .collect();
    let teams: Vec<_> = rated
        .iter()
        .map(|(placing, _, team)| (&team[..], MultiTeamOutcome::new(placing.rank)))
        .collect();
    let updated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
    // Weng-Lin counts a game against each opponent, so one large table would outweigh all else.
    let opponents = (rated.len() - 1).max(1) as f64;
    let moves =
        rated.into_iter().zip(updated).filter_map(|((placing, person, [before]), updated)| {
            let after = Rating {
                rating: before.rating + (updated.rating - before.rating) / opponents,
                uncertainty: before.uncertainty
                    + (updated.uncertainty - before.uncertainty) / opponents,
            };
            Some((
                person?,
                after,
                RatingMove {
                    seat: placing.seat,
                    before: conservative(before),
                    after: conservative(after),
                },
            ))
        });
    moves.collect()
}
