//! Whether a finished game moves ratings, or counts as beating a computer.

use std::collections::BTreeSet;

use crate::{
    basics::PersonId,
    engine::{Occupant, Skill},
    room::table::{Placing, Table, Unranked},
};

/// For any two people at the same game, in a UTC day.
pub const RANKED_GAMES_A_DAY: usize = 5;

/// The people whose daily limit the game counts toward. Only those who moved are counted.
pub fn ranked_players(table: &Table) -> Result<BTreeSet<PersonId>, Unranked> {
    let moved = table.players().filter(|(_, player)| player.moved);
    let people = BTreeSet::from_iter(moved.filter_map(|(_, player)| player.person_id()));
    let all_erased = people.is_empty().then_some(Unranked::TooFewMoved);
    table.why_unranked().or(all_erased).map_or(Ok(people), Err)
}

/// Those who moved in a ranked game.
#[derive(Default)]
pub struct Movers {
    pub people: BTreeSet<PersonId>,
    /// Counts those who have since been erased too.
    pub count: usize,
}

/// `today` has each ranked game that one of `game`'s players has finished today. Someone who has
/// been erased may be anyone, so that deleting one's data does not start the count again.
pub fn check_daily_limit(game: &Movers, today: &[Movers]) -> Result<(), Unranked> {
    let has_erased = |movers: &Movers| movers.count > movers.people.len();
    let is_spent = |one: &PersonId, other: Option<&PersonId>| {
        let met =
            |it: &&Movers| has_erased(it) || other.is_none_or(|other| it.people.contains(other));
        today.iter().filter(|it| it.people.contains(one)).filter(met).count() >= RANKED_GAMES_A_DAY
    };
    let is_over_limit = game.people.iter().any(|one| {
        let rivals = game.people.iter().filter(|&other| other != one).map(Some);
        rivals.chain(has_erased(game).then_some(None)).any(|other| is_spent(one, other))
    });
    if is_over_limit { Err(Unranked::DailyLimit) } else { Ok(()) }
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
