//! A night's own clock: its lobby, its start and its breaks.

use std::time::Duration;

use super::{Night, NightEnding, PEOPLE};
use crate::basics::Timestamp;

pub(super) const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
/// From the ping at a night's time to its first round, which then needs no host.
const GATHERING: Duration = Duration::from_secs(2 * 60);
/// Those who signed up are not expected to have waited for longer than this.
const OVERDUE_AFTER: Duration = Duration::from_secs(30 * 60);
/// They may be asleep when they are asked whether the night is still on.
const OVERDUE_IDLE_TIME: Duration = Duration::from_secs(24 * 60 * 60);
const BREAK: Duration = Duration::from_secs(30);

impl Night {
    /// When the night next moves on by itself. `None` while its tables play, or its hour is to come.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.round {
            _ if self.ending.is_some() => None,
            0 if self.stage() == 0 && self.starts_at.is_some() => None,
            0 => self.first_round_at().or(Some(self.lobby_closes)),
            _ => self.next_round_at,
        }
    }

    /// The real time at which it is next to be told [`Night::note_hour`]. No pause moves it.
    pub fn hour(&self) -> Option<Timestamp> {
        let hour = self.starts_at.filter(|_| self.ending.is_none() && !self.is_overdue)?;
        Some(if self.next_round_at.is_none() { hour } else { hour + OVERDUE_AFTER })
    }

    /// Calls those who signed up.
    pub fn note_hour(&mut self, now: Timestamp, real_time: Timestamp) {
        self.is_overdue = self.starts_at.is_some_and(|hour| real_time >= hour + OVERDUE_AFTER);
        // Once they have been called, they are expected to wait as long again.
        self.starts_at = self.starts_at.map(|hour| if self.is_overdue { hour } else { real_time });
        self.next_round_at = (!self.is_overdue).then_some(now + GATHERING);
        self.keep_lobby_open(now);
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
        if self.round == 0 && self.first_round_at().is_none() {
            self.end(NightEnding::LobbyExpired);
        } else {
            self.begin_next_round();
        }
    }

    pub(super) fn keep_lobby_open(&mut self, now: Timestamp) {
        if self.round == 0 {
            self.lobby_closes = now + if self.is_overdue { OVERDUE_IDLE_TIME } else { IDLE_TIME };
        }
    }

    /// Follows the last table of a round with a break, or with the end.
    pub(super) fn end_round(&mut self, now: Timestamp) {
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
        (self.starts_at, self.next_round_at, self.is_overdue) = (None, None, false);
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
