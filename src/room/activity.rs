//! What goes on in a room.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    night::{Night, NightEnding},
    table::{Ending, Table},
};
use crate::{
    basics::{Language, PersonId, Timestamp},
    engine::GameId,
    games::AnyOptions,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Table(Arc<Table>),
    Night(Arc<Night>),
}

impl Activity {
    pub fn table(&self) -> Option<&Arc<Table>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn night(&self) -> Option<&Night> {
        if let Self::Night(night) = self { Some(night) } else { None }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Table(table) => table.id(),
            Self::Night(night) => night.id,
        }
    }

    /// A night's are those of its first game.
    pub fn options(&self) -> &AnyOptions {
        match self {
            Self::Table(table) => table.options(),
            Self::Night(night) => &night.options,
        }
    }

    pub fn language(&self) -> Language {
        self.options().config().language
    }

    /// Changes whenever it asks something new of its players.
    pub fn turn(&self) -> u32 {
        match self {
            Self::Table(table) => table.stamp().turn,
            Self::Night(night) => night.stage(),
        }
    }

    /// By the room's clock.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self {
            Self::Table(table) => table.deadline(),
            Self::Night(night) => night.deadline(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Table(table) => table.is_over(),
            Self::Night(night) => night.ending.is_some(),
        }
    }

    /// Whom this turn should notify.
    pub fn to_ping(&self) -> Vec<PersonId> {
        match self {
            Self::Table(table) => table.to_ping(),
            Self::Night(night) => night.to_ping(),
        }
    }

    /// Everyone whom it keeps anything of.
    pub fn known_people(&self) -> BTreeSet<PersonId> {
        match self {
            Self::Table(table) => table.known_people(),
            Self::Night(night) => night.known_people(),
        }
    }

    /// Erases who `person` was from something that is over.
    pub fn forget(&mut self, person: PersonId) {
        match self {
            Self::Table(table) => Arc::make_mut(table).forget(person),
            Self::Night(night) => Arc::make_mut(night).forget(person),
        }
    }

    /// Ends it with no result, unless it has ended already.
    pub(super) fn abandon(&mut self) {
        match self {
            Self::Table(table) if table.is_over() => {}
            Self::Table(table) => Arc::make_mut(table).close(Ending::Unreachable),
            Self::Night(night) => Arc::make_mut(night).end(NightEnding::Unreachable),
        }
    }

    /// Whether what was stored is within its limits. Other damage shows as a panic, which is contained.
    pub fn is_within_limits(&self) -> bool {
        match self {
            Self::Table(table) => table.is_within_limits(),
            Self::Night(night) => night.is_within_limits(),
        }
    }
}
