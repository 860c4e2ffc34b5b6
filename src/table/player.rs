//! Who sits in each seat.

use serde::{Deserialize, Serialize};

use super::{Phase, Refusal, Table};
use crate::{
    games::{Seat, Seating},
    solver::Skill,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// As the person wrote it. Front ends escape it.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Person(Person),
    /// `number` tells the computers of one table apart, from 1.
    Computer {
        skill: Skill,
        number: u32,
    },
    /// Someone who had their data deleted.
    Forgotten,
}

impl Occupant {
    pub fn name(&self) -> String {
        match self {
            Self::Person(person) => person.name.clone(),
            Self::Computer { skill, number: 1 } => format!("Computer ({skill})"),
            Self::Computer { skill, number } => format!("Computer {number} ({skill})"),
            Self::Forgotten => "A former player".to_owned(),
        }
    }

    /// Whether both are the same person or computer, under whatever name.
    pub(super) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Person(one), Self::Person(other)) => one.id == other.id,
            _ => self == other,
        }
    }

    pub fn is_person(&self, id: PersonId) -> bool {
        self.person().is_some_and(|person| person.id == id)
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub occupant: Occupant,
    pub(super) moved: bool,
    /// Clocks run out since the last move.
    pub(super) missed: u32,
    pub(super) wants_stop: bool,
    /// How many had left before.
    pub(super) left: Option<u32>,
}

impl Player {
    pub(super) fn new(occupant: Occupant) -> Self {
        Self { occupant, moved: false, missed: 0, wants_stop: false, left: None }
    }

    pub fn person_id(&self) -> Option<PersonId> {
        self.occupant.person().map(|person| person.id)
    }

    pub fn has_left(&self) -> bool {
        self.left.is_some()
    }

    pub fn has_moved(&self) -> bool {
        self.moved
    }

    /// A game can end before it reaches everyone.
    pub fn had_a_say(&self) -> bool {
        self.moved || self.missed > 0 || self.has_left()
    }
}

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

    /// Whoever opened a game that anyone may enter has a seat, but need not play.
    pub(super) fn only_watches(&self, seat: Seat) -> bool {
        self.config().seating == Seating::Open && !self.player(seat).moved
    }

    pub(super) fn a_person_has_moved(&self) -> bool {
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
