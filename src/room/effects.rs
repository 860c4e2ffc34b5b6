//! What a room needs done next. It follows from the saved room, so a crash loses nothing.

use super::{Lane, NightStep, Room, Task};
use crate::basics::Timestamp;

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Call [`Room::play_computer`]. Its move is saved with the change that led to it.
    Solve,
    /// Save the room, and tell it how that went. Nobody may see the change before then.
    Save,
    /// Start these, drawing from the room as it stands. If it `is_dirty`, save it soon, without waiting.
    Start { tasks: Vec<Task>, is_dirty: bool },
}

impl Room {
    /// To be called after whatever happens, and again until it returns [`Effect::Start`].
    pub fn poll(&mut self, now: Timestamp) -> Effect {
        self.run.polled_at = now;
        if self.run.is_online
            && self.activity.night().is_some_and(|night| night.hour().is_some_and(|at| at <= now))
        {
            let time = self.time(now);
            self.change_night(now, |night| {
                night.note_hour(time, now);
                true
            });
        }
        let has_computer_to_move =
            self.activity.table().is_some_and(|table| table.computer_on_turn().is_some());
        if self.run.is_unsaved || has_computer_to_move {
            let is_free =
                self.run.attempts.is_busy(Lane::Save) || self.run.attempts.begin(Lane::Save, now);
            return match (is_free, has_computer_to_move) {
                (true, true) => Effect::Solve,
                (true, false) => Effect::Save,
                (false, _) => Effect::Start { tasks: Vec::new(), is_dirty: false },
            };
        }
        let tasks = if self.run.is_online { self.start_tasks(now) } else { Vec::new() };
        Effect::Start { tasks, is_dirty: std::mem::take(&mut self.run.is_dirty) }
    }

    /// When to call [`Room::poll`] again, if nothing happens before.
    pub fn wake_at(&self) -> Option<Timestamp> {
        let now = self.run.polled_at;
        let deadline = self.activity.deadline().filter(|_| self.clock.is_running());
        let readings =
            deadline.into_iter().chain(self.warning_at()).map(|at| self.real_time(at, now));
        let hour = self.activity.night().and_then(|night| night.hour());
        readings.chain(hour).chain(self.run.attempts.next_retry(now)).filter(|&at| at > now).min()
    }

    fn start_tasks(&mut self, now: Timestamp) -> Vec<Task> {
        if self.is_paused()
            && self.outbox.has_shown(self.clock_waits_for)
            && !self.outbox.owes_clip()
        {
            self.clock.start(now);
            self.run.is_dirty = true;
        }
        let is_expired = self.is_due(now);
        if !is_expired && self.warning_at().is_some_and(|at| at <= self.time(now)) {
            self.warn();
        }
        let (id, steps) = (self.id().0, self.night_steps());
        // A round's board names its threads, so it waits for them unless they are held up.
        let awaits_threads =
            steps.contains(&NightStep::OpenThread) && self.thread_failure().is_none();
        let show = self.outbox.next_show(id, self.activity.turn()).filter(|_| !awaits_threads);
        let (ping, retire) = (self.outbox.next_ping(id), self.outbox.next_retire());
        let own = [
            show.map(Task::Show),
            ping.map(Task::Ping),
            retire.map(Task::Retire),
            is_expired.then_some(Task::Expire),
        ];
        let wanted = own.into_iter().flatten().chain(steps.into_iter().map(Task::Night));
        wanted.filter(|task| self.run.attempts.begin(task.into(), now)).collect()
    }

    pub(super) fn night_steps(&self) -> Vec<NightStep> {
        self.activity.night().map(|night| night.steps(!self.is_unseen())).unwrap_or_default()
    }

    /// The reading at which players are told that little time is left, if they have yet to be.
    fn warning_at(&self) -> Option<Timestamp> {
        self.warning_point().filter(|_| !self.is_warned && self.clock.is_running())
    }

    pub(super) fn warning_point(&self) -> Option<Timestamp> {
        let table = self.activity.table()?;
        let lead = table.warning_lead().filter(|_| !self.place.answers_only || table.is_brisk())?;
        Some(table.deadline()? - lead)
    }

    /// Those who play a slow game are not watching it, so an edit would not do.
    fn warn(&mut self) {
        (self.is_warned, self.run.is_dirty) = (true, true);
        match self.activity.table().filter(|table| table.is_slow()) {
            Some(table) => {
                self.outbox.want_ping(table.awaited_people());
                self.outbox.want_post();
            }
            None => drop(self.outbox.want_board()),
        }
    }
}
