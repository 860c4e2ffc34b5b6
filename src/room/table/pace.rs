//! Pausing a game that anyone may enter, and moving it on.

use std::time::Duration;

use super::{Authority, Judged, Moment, Pace, Refusal, Table};
use crate::{
    basics::{PersonId, Timestamp},
    engine::{Rules, Seat, Seating},
};

/// A pause ends by itself, so that a forgotten one never holds a channel.
const LONGEST_PAUSE: Duration = Duration::from_secs(30 * 60);
/// Nobody is watching the clock at the moment that it starts again.
const LEAST_LEFT: Duration = Duration::from_secs(10);

impl Table {
    pub fn can_be_paced(&self) -> bool {
        self.config().seating == Seating::Open
    }

    pub fn is_paused(&self) -> bool {
        self.paused.is_some()
    }

    /// Whoever starts such a game has its first seat. Answers are still taken while it is paused.
    pub(super) fn pace(
        &mut self,
        at: Moment,
        person: PersonId,
        pace: Pace,
        authority: Authority,
    ) -> Judged {
        let runs_it = authority == Authority::Moderator || self.seat_of(person) == Ok(Seat(0));
        if !(runs_it && self.can_be_paced()) {
            return Err(Refusal::NotRunningIt);
        }
        match (pace, self.deadline) {
            (Pace::Pause, Some(deadline)) if !self.is_paused() => {
                let left = deadline.since(at.now).max(LEAST_LEFT);
                (self.paused, self.deadline) = (Some(left), Some(at.now + left.max(LONGEST_PAUSE)));
            }
            (Pace::Pause, _) => {}
            (Pace::Resume, _) => self.resume(at.now),
            (Pace::MoveOn, _) => {
                let step = self.game_mut().ok_or(Refusal::NotBegun)?.move_on(at.lexicon);
                self.advance(at, step);
            }
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, now: Timestamp) {
        self.deadline = self.paused.take().map(|left| now + left).or(self.deadline);
    }
}
