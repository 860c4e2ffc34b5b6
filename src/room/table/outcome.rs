//! How a table closes, and who is placed where.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Phase, Table};
use crate::engine::{Performance, Rules, Seat, Ties};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The only ending with a result. Best placed first.
    Finished(Vec<Placing>),
    Stopped,
    NobodyMoved,
    LobbyExpired,
    Deserted,
    Unreachable,
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Tied players share a place, and the places after it are skipped.
    pub rank: usize,
    pub won: bool,
}

/// How a result entered the hall of fame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RankingOutcome {
    Ranked(Vec<RatingMove>),
    Unranked(Unranked),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unranked {
    CasualOptions,
    Computer,
    TooFewMoved,
    NobodyScored,
    DailyLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingMove {
    pub seat: Seat,
    pub before: i64,
    pub after: i64,
}

impl Table {
    /// `None` unless the game has finished with a result.
    pub fn placings(&self) -> Option<&[Placing]> {
        match &self.phase {
            Phase::Over { ending: Ending::Finished(placings), .. } => Some(placings),
            _ => None,
        }
    }

    /// Why the game as it stands would move no ratings, apart from the daily limit.
    pub fn why_unranked(&self) -> Option<Unranked> {
        if self.has_computer() {
            Some(Unranked::Computer)
        } else if !self.config().rankable {
            Some(Unranked::CasualOptions)
        } else {
            self.why_no_contest()
        }
    }

    pub fn why_no_contest(&self) -> Option<Unranked> {
        let movers = || self.players().filter(|(_, player)| player.moved);
        if movers().count() < 2 {
            return Some(Unranked::TooFewMoved);
        }
        movers()
            .all(|(seat, _)| self.performance(seat).score == Some(0))
            .then_some(Unranked::NobodyScored)
    }

    pub fn performance(&self, seat: Seat) -> Performance {
        match &self.phase {
            Phase::Playing { game, .. } | Phase::Over { game: Some(game), .. } => {
                game.performance(seat)
            }
            _ => Performance::default(),
        }
    }

    pub(super) fn finish(&mut self) {
        self.close(if !self.a_person_has_moved() {
            Ending::NobodyMoved
        } else if self.seated_people().next().is_none() {
            Ending::Deserted
        } else {
            Ending::Finished(self.place_players())
        });
    }

    /// Ends a game that a departure has cut short. A player alone in first place wins, move or no move.
    pub(super) fn finish_by_walkover(&mut self) {
        if self.players().all(|(seat, _)| self.is_absent(seat)) {
            return self.close(Ending::NobodyMoved);
        }
        let mut placings = self.place_players();
        if let [first, second, ..] = placings.as_mut_slice() {
            first.won |= second.rank > 1;
        }
        self.close(Ending::Finished(placings));
    }

    fn place_players(&self) -> Vec<Placing> {
        let config = self.config();
        let mut ranked: Vec<_> = (self
            .players()
            .filter(|&(seat, _)| !config.is_private && !self.only_watches(seat)))
        .map(|(seat, player)| {
            let stayed = player.left.unwrap_or(u32::MAX);
            let key = (stayed, self.performance(seat).rank_key);
            // In a night the absent score nothing, and so share the last place.
            (Reverse((!(self.night.is_some() && self.is_absent(seat))).then_some(key)), seat)
        })
        .collect();
        ranked.sort_unstable();

        let mut placings = Vec::new();
        for tied in ranked.chunk_by(|a, b| a.0 == b.0) {
            let rank = placings.len() + 1;
            let winning = rank == 1 && (tied.len() == 1 || config.ties == Ties::AllWin);
            // A night gives the most points to all who come first, whether or not their turn came.
            let wins_in_night = self.night.is_some() && rank == 1 && tied.len() < ranked.len();
            placings.extend(tied.iter().map(|&(_, seat)| {
                let player = self.player(seat);
                let earned = player.moved && self.performance(seat).score != Some(0);
                Placing {
                    seat,
                    rank,
                    won: wins_in_night || (winning && earned && !player.has_left()),
                }
            }));
        }
        placings
    }

    pub fn close(&mut self, ending: Ending) {
        let game = self.game_mut().cloned();
        // A lobby that closes stays the same turn, so its message is edited rather than replaced.
        if game.is_some() {
            self.turn += 1;
        }
        self.phase = Phase::Over { game, ending };
        (self.deadline, self.paused) = (None, None);
    }
}
