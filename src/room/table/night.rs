//! What differs at a game night's table, whose players were seated without being asked.

use serde::{Deserialize, Serialize};

use super::{Phase, Table};
use crate::{
    basics::Timestamp,
    engine::{Awaited, Rules, Seat},
    lexicon::Lexicon,
};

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

    /// Whether a night's player has missed a clock or left, and never moved.
    pub fn is_absent(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        self.night.is_some() && !player.moved && player.had_a_say()
    }

    /// The player on turn, if they have never moved and their timeout would end everyone's game.
    pub(super) fn absentee_ending_game(&self, lexicon: &Lexicon) -> Option<Seat> {
        let Phase::Playing { game, .. } = &self.phase else { return None };
        let Some(Awaited::Seat(seat)) = self.night.and(game.awaited()) else { return None };
        let mut timed_out = game.clone();
        timed_out.time_out(lexicon);
        (!self.player(seat).moved && timed_out.awaited().is_none()).then_some(seat)
    }
}
