//! Finding a person's seat, and who is still at the table.

use super::{Phase, Refusal, Table};
use crate::{
    basics::PersonId,
    engine::{Occupant, Player, Seat, Seating},
};

impl Table {
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.players.iter().enumerate().map(|(seat, player)| (Seat(seat), player))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    /// The seats of the people who have not left.
    pub(super) fn seated_people(&self) -> impl Iterator<Item = Seat> {
        self.players()
            .filter(|(_, player)| player.person_id().is_some() && !player.has_left())
            .map(|(seat, _)| seat)
    }

    /// Whether a game is under way in which `person` may yet move.
    pub fn is_playing(&self, person: PersonId) -> bool {
        let seated = self.config().seating == Seating::Open || self.seat_of(person).is_ok();
        seated && matches!(self.phase, Phase::Playing { .. })
    }

    /// Whether `person` is still in a live game, or is invited to it.
    pub fn involves(&self, person: PersonId) -> bool {
        let seated = self.seat_of(person).is_ok_and(|seat| !self.performance(seat).out);
        !self.is_over() && (seated || self.waits_for(person))
    }

    pub fn waits_for(&self, person: PersonId) -> bool {
        self.open_invitation().is_some_and(|invitation| invitation.to == person)
            || self.awaited_people().contains(&person)
    }

    /// Whoever opened a game that anyone may enter has a seat, but need not play.
    pub(super) fn only_watches(&self, seat: Seat) -> bool {
        self.config().seating == Seating::Open && !self.player(seat).moved
    }

    /// Whether a player has missed a clock or left, and never moved.
    pub fn is_absent(&self, seat: Seat) -> bool {
        !self.player(seat).moved && self.player(seat).had_a_say()
    }

    pub fn a_person_has_moved(&self) -> bool {
        self.players
            .iter()
            .any(|player| player.moved && !matches!(player.occupant, Occupant::Computer { .. }))
    }

    pub(super) fn seat_of(&self, person: PersonId) -> Result<Seat, Refusal> {
        match self.players().find(|(_, player)| player.person_id() == Some(person)) {
            None => Err(Refusal::NotSeated),
            Some((_, player)) if player.has_left() => Err(Refusal::HasLeft),
            Some((seat, _)) => Ok(seat),
        }
    }
}
