//! Whether a finished game moves ratings, or counts as beating a computer.

use std::collections::BTreeSet;

use crate::{
    basics::PersonId,
    engine::{Occupant, Skill},
    room::table::{Placing, Table, Unranked},
};

/// For the same people at the same game, in a UTC day.
pub const RANKED_GAMES_A_DAY: usize = 5;

/// The people whose daily limit the game counts toward. Only those who moved are counted, so that
/// seating an idle account does not get round the limit.
pub fn ranked_players(table: &Table) -> Result<BTreeSet<PersonId>, Unranked> {
    if table.has_computer() {
        return Err(Unranked::Computer);
    }
    if !table.config().rankable {
        return Err(Unranked::CasualOptions);
    }
    let moved = || table.players().map(|(_, player)| player).filter(|player| player.moved);
    let people: BTreeSet<PersonId> = moved().filter_map(|player| player.person_id()).collect();
    // Someone who has had their data deleted still counts as having moved.
    if moved().count() < 2 || people.is_empty() { Err(Unranked::TooFewMoved) } else { Ok(people) }
}

/// `today` holds the players of each ranked game that one of `players` has finished today.
pub fn check_daily_limit(
    players: &BTreeSet<PersonId>,
    today: &[BTreeSet<PersonId>],
) -> Result<(), Unranked> {
    let together = today.iter().filter(|&earlier| earlier == players).count();
    if together < RANKED_GAMES_A_DAY { Ok(()) } else { Err(Unranked::DailyLimit) }
}

/// The hardest computer that a lone winner has placed above, unless they had a hint.
pub fn computer_beaten(table: &Table) -> Option<(PersonId, Skill)> {
    let placings = table.placings().filter(|_| table.is_solo())?;
    let player = |placing: &Placing| table.player(placing.seat);
    let own =
        placings.iter().find(|&placing| placing.won && player(placing).person_id().is_some())?;
    let beaten = placings.iter().filter(|other| other.rank > own.rank).filter_map(|other| {
        match player(other).occupant {
            Occupant::Computer { skill, .. } => Some(skill),
            _ => None,
        }
    });
    player(own).person_id().zip(beaten.max()).filter(|_| !player(own).hinted)
}
