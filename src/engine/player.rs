//! Who sits in each seat.

use serde::{Deserialize, Serialize};

use super::Skill;
use crate::{
    basics::{Language, Person, PersonId},
    text::tr,
};

/// After running out of time this often in a row, a player loses the seat.
pub const MISSES_ALLOWED: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Occupant {
    Person(Person),
    /// `number` tells the computers of one table apart, from 1.
    Computer {
        skill: Skill,
        number: u32,
    },
    /// Someone who had their data deleted.
    #[default]
    Forgotten,
}

impl Occupant {
    /// In English, for the terminal.
    pub fn name(&self) -> String {
        self.name_in(Language::ENGLISH)
    }

    /// Front ends escape it.
    pub fn name_in(&self, language: Language) -> String {
        match self {
            Self::Person(person) => person.name.clone(),
            Self::Computer { skill, number } => {
                tr!(language, computer_name, number, level = skill.name_in(language))
            }
            Self::Forgotten => tr!(language, erased_name),
        }
    }

    /// Whether both are the same person or computer, under whatever name.
    pub fn is(&self, other: &Self) -> bool {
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

#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Player {
    pub occupant: Occupant,
    pub moved: bool,
    /// Clocks run out since the last move.
    pub missed: u32,
    pub wants_stop: bool,
    /// How many had left before.
    pub left: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// Whether it was the clock that made them leave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
}

impl Player {
    pub fn new(occupant: Occupant) -> Self {
        Self { occupant, ..Self::default() }
    }

    pub fn person_id(&self) -> Option<PersonId> {
        self.occupant.person().map(|person| person.id)
    }

    pub fn has_left(&self) -> bool {
        self.left.is_some()
    }

    /// How they came to lose their seat, if they have.
    pub fn departure(&self, language: Language) -> Option<String> {
        self.has_left().then(|| match self.timed_out {
            true => tr!(language, has_timed_out),
            false => tr!(language, has_left),
        })
    }

    /// A game can end before it reaches everyone.
    pub fn had_a_say(&self) -> bool {
        self.moved || self.missed > 0 || self.has_left()
    }
}
