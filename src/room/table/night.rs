//! What differs at a game night's table, whose players were seated without being asked.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::basics::Timestamp;

/// The round of a game night that a table plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightRound {
    /// From 1. The final comes after the last of `rounds`.
    pub number: u32,
    pub rounds: u32,
    pub began: Timestamp,
}

impl Table {
    pub fn in_night(self, round: NightRound) -> Self {
        Self { night: Some(round), ..self }
    }

    pub fn night(&self) -> Option<NightRound> {
        self.night
    }

    /// Whether this turn's board is the one that tells everyone where they sit.
    pub fn gathers_players(&self) -> bool {
        self.night.is_some() && self.turn == 1
    }
}
