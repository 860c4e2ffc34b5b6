//! A night's own clock: its lobby, its start and its breaks.

use std::time::Duration;

use super::{Edition, Night, NightEnding, PEOPLE};
use crate::basics::Timestamp;

pub(super) const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
/// From the ping at a night's time to its first round, which then needs no host.
const GATHERING: Duration = Duration::from_secs(2 * 60);
const BREAK: Duration = Duration::from_secs(30);

impl Night {
    /// When the night next moves on by itself. `None` while its tables play.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.round {
            _ if self.ending.is_some() => None,
            0 => self.starts_at.or(self.first_round_at()).or(Some(self.lobby_closes)),
            _ => self.next_round_at,
        }
    }

    /// When a lobby begins without its host, if it will.
    pub fn first_round_at(&self) -> Option<Timestamp> {
        self.next_round_at.filter(|_| self.has_enough_people())
    }

    /// Harmless if early or repeated.
    pub fn time_up(&mut self, now: Timestamp) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        if self.starts_at.take().is_some() {
            self.next_round_at = Some(now + GATHERING);
            self.keep_lobby_open(now);
        } else if self.round == 0 && self.first_round_at().is_none() {
            self.end(NightEnding::LobbyExpired);
        } else {
            self.begin_next_round();
        }
    }

    pub(super) fn keep_lobby_open(&mut self, now: Timestamp) {
        if self.round == 0 {
            self.lobby_closes = now + IDLE_TIME;
        }
    }

    /// Gives back the time in which nobody could tap Join.
    pub fn resume(&mut self, now: Timestamp) {
        self.keep_lobby_open(now);
        self.next_round_at = self.next_round_at.map(|at| at.max(now + BREAK));
    }

    /// Follows the last table of a round with a break, or with the end.
    pub(super) fn end_round(&mut self, now: Timestamp) {
        if self.edition == Edition::First {
            if self.round >= self.rounds || !self.has_enough_people() {
                return self.end(NightEnding::Finished);
            }
            // Its threads are named for their round.
            self.tables.clear();
            return self.begin_next_round();
        }
        if self.is_final() {
            return self.end(NightEnding::Finished);
        }
        // A break follows even if too few are left, since those who sit out may come back in it.
        if self.round == self.rounds && self.break_ties().len() < *PEOPLE.start() {
            return self.begin_next_round();
        }
        self.next_round_at = Some(now + BREAK);
    }

    /// Seats the next round or the final, or ends a night that has nobody for either.
    pub(super) fn begin_next_round(&mut self) {
        (self.starts_at, self.next_round_at) = (None, None);
        let players = if self.round < self.rounds && self.has_enough_people() {
            self.by_standing().into_iter().filter(|&index| self.entrants[index].present).collect()
        } else {
            self.call_finalists()
        };
        if players.len() < *PEOPLE.start() {
            return self.end(NightEnding::Finished);
        }
        self.round += 1;
        self.seat(players);
    }
}
