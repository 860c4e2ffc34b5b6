//! A room hosts one table or night in one channel: its clock, and what the channel is owed.
//!
//! It is a plain value, and is told the time. [`Room::request`] and [`Room::handle`] take what has
//! happened, and [`Room::poll`] then says what to do about it. Waking it early or twice is harmless.

mod activity;
mod attempts;
mod clock;
mod effects;
mod events;
pub mod night;
mod outbox;
mod requests;
pub mod table;
mod task;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use activity::Activity;
pub use effects::Effect;
pub use events::Event;
pub use requests::{Input, Origin, Refusal, Seen, Via};
use serde::{Deserialize, Serialize};
pub use task::{Failure, Kind, MessageId, NightStep, Outcome, Ping, Retire, Sent, Show, Task};

use self::{
    attempts::{Attempts, Lane},
    clock::Clock,
    outbox::Outbox,
    table::RankingOutcome,
};
use crate::{
    basics::{PersonId, Place, Timestamp},
    engine::GameId,
};

/// After a pause, a player has at least this long to see the board and act.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub place: Place,
    pub activity: Activity,
    /// Counts the changes that had to be saved before anyone saw them.
    pub revision: u64,
    /// The revision of its server's dictionary that it is played with.
    pub dictionary: u32,
    /// Filled in by the store, when it records a table's result.
    pub ranking: Option<RankingOutcome>,
    /// The last few requests that changed it, so that none counts twice.
    requests: Vec<u64>,
    clock: Clock,
    /// The clock runs once the channel has seen this version of the outbox.
    clock_waits_for: u64,
    /// This turn's players have been told that little time is left.
    pub is_warned: bool,
    /// Its text has been rejected, so nothing that people have written may be shown.
    pub is_redacted: bool,
    outbox: Outbox,
    /// How long the channel has refused it since a board last got through. Outages do not count.
    refused_for: Duration,
    #[serde(skip)]
    run: Run,
}

/// What a restart forgets. The default is right for a room that has just been loaded.
#[derive(Clone, Debug, Default, PartialEq)]
struct Run {
    is_online: bool,
    is_unsaved: bool,
    /// Its clock or outbox has changed since it was last handed over to be saved.
    is_dirty: bool,
    /// Otherwise a post may bring back an earlier try, with its old text.
    knows_last_post: bool,
    attempts: Attempts,
    drawn_before_erasure: Vec<Lane>,
    polled_at: Timestamp,
    refused_at: Option<Timestamp>,
    /// Who made the last change, unless the clock did.
    actor: Option<PersonId>,
    /// When someone last found the board at the foot of the channel, during this turn.
    seen_at_foot: Option<Timestamp>,
    /// When the turn began, by our clock and by the front end's.
    turn_began: Timestamp,
    turn_shown: Option<Timestamp>,
}

impl Room {
    /// `activity` has set its deadlines by the real time. `request` is the id of whatever opened it.
    pub fn new(
        place: Place,
        activity: Activity,
        dictionary: u32,
        request: u64,
        now: Timestamp,
    ) -> Self {
        let mut room = Self {
            place,
            activity,
            revision: 1,
            dictionary,
            ranking: None,
            requests: vec![request],
            clock: Clock::stopped(now, now),
            clock_waits_for: 0,
            is_warned: false,
            is_redacted: false,
            outbox: Outbox::default(),
            refused_for: Duration::ZERO,
            run: Run { is_online: true, is_unsaved: true, knows_last_post: true, ..Run::default() },
        };
        room.begin_turn(now);
        room
    }

    pub fn id(&self) -> GameId {
        self.activity.id()
    }

    pub fn board(&self) -> Option<MessageId> {
        self.outbox.board()
    }

    pub fn has_taken(&self, request: u64) -> bool {
        self.requests.contains(&request)
    }

    /// The room's own time, by which its activity's deadlines are set.
    pub fn time(&self, now: Timestamp) -> Timestamp {
        self.clock.read(now)
    }

    /// When the room's clock will show `reading`, if it runs from now on.
    pub fn real_time(&self, reading: Timestamp, now: Timestamp) -> Timestamp {
        self.clock.when(reading, now)
    }

    pub fn awaits(&self, person: PersonId) -> bool {
        self.activity.table().is_some_and(|table| table.awaited_people().contains(&person))
    }

    pub fn is_paused(&self) -> bool {
        !self.clock.is_running()
    }

    pub fn is_saved(&self) -> bool {
        !self.run.is_unsaved
    }

    /// Whether its clock had run out by the real time `then`.
    pub fn is_due(&self, then: Timestamp) -> bool {
        self.clock.is_running() && self.activity.deadline().is_some_and(|at| at <= self.time(then))
    }

    /// Whether the channel has yet to see this turn.
    pub fn is_unseen(&self) -> bool {
        !self.outbox.shows_turn(self.activity.turn())
    }

    /// Whether it waits to try again at showing something.
    pub fn is_behind(&self) -> bool {
        !self.run.is_online
            || [Lane::Show, Lane::Ping]
                .iter()
                .any(|&lane| self.run.attempts.failure(lane).is_some())
    }

    /// Whether `message` is certainly not its board, nor about to become it.
    pub fn is_stray(&self, message: MessageId) -> bool {
        self.board()
            .is_some_and(|board| message < board || (message > board && !self.outbox.owes_board()))
    }

    pub fn would_delete(&self, message: MessageId) -> bool {
        self.outbox.would_delete(message)
    }

    /// Why a night's threads have not opened yet.
    pub fn thread_failure(&self) -> Option<Failure> {
        self.run.attempts.failure(Lane::Night(NightStep::OpenThread))
    }

    /// Whether it is over, with nothing more to do.
    pub fn is_finished(&self) -> bool {
        self.activity.is_over() && self.outbox.is_empty() && self.night_steps().is_empty()
    }

    /// Erases a person from a room that is over.
    pub fn forget(&mut self, person: PersonId) {
        self.activity.forget(person);
        self.outbox.forget(person);
    }

    /// Whether a message is on its way that was drawn before someone was erased.
    pub fn is_sending_erased_name(&self) -> bool {
        !self.run.drawn_before_erasure.is_empty()
    }

    /// Takes on a change to the activity, which must be saved before it is shown. Returns whether a new turn has begun.
    fn adopt(&mut self, next: Activity, now: Timestamp) -> bool {
        let moment = |activity: &Activity| (activity.turn(), activity.is_over());
        let is_new_turn = moment(&next) != moment(&self.activity);
        self.activity = next;
        self.require_save();
        if is_new_turn {
            self.begin_turn(now);
        }
        is_new_turn
    }

    fn require_save(&mut self) {
        (self.revision, self.run.is_unsaved) = (self.revision + 1, true);
    }

    fn begin_turn(&mut self, now: Timestamp) {
        let mut people = self.activity.to_ping();
        // Whoever ends a game, or plays it alone, is there to see what follows.
        if self
            .activity
            .table()
            .is_some_and(|table| table.is_over() || table.known_people().len() == 1)
        {
            people.retain(|&person| Some(person) != self.run.actor);
        }
        self.outbox.want_ping(people);
        self.outbox.want_clip(self.activity.table().is_some_and(|table| table.speaks()));
        self.clock = Clock::stopped(self.clock.read(now), now);
        (self.clock_waits_for, self.is_warned) = (self.outbox.want_board(), false);
        self.run.turn_began = now;
    }

    /// Stops the clock as of `since`, until the channel has seen the new deadline.
    fn pause(&mut self, since: Timestamp) {
        if let Some(deadline) = self.activity.deadline() {
            self.clock.stop(since);
            self.clock.wind_back(deadline - GRACE);
            self.is_warned &= self.warning_point().is_none_or(|at| at <= self.time(since));
            self.clock_waits_for = self.outbox.want_board();
        }
    }
}
