//! What happens to a room without its having a say: outages, saves, and the ends of its tasks.

use std::{mem::discriminant, sync::Arc, time::Duration};

use super::{
    Activity, Failure, GRACE, Kind, Lane, MessageId, NightStep, Outcome, Room, Show, Task, Via,
    night::Night, table::RankingOutcome,
};
use crate::basics::{PersonId, Timestamp};

/// A room is given up when its channel has refused it for this long.
const ABANDON_AFTER: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const NIGHT_WAITS_FOR_THREAD: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Debug)]
pub enum Event {
    /// Players have not been able to reach the bot since then.
    Offline(Timestamp),
    Online,
    Saved(Option<RankingOutcome>),
    NotSaved,
    Done(Task, Outcome),
    /// What this person asked at that time got no answer, though it may have been their way to move.
    Unanswered(PersonId, Timestamp),
    /// An answer is about to reply to this message.
    Replied(MessageId),
    /// An interaction that changed nothing has been answered, and its token can be used.
    Visited(Via),
    /// Another room may have posted in its channel.
    Buried,
    ChannelGone,
}

impl Room {
    pub fn handle(&mut self, now: Timestamp, mut event: Event) {
        self.run.is_dirty = true;
        if let Event::Done(task, outcome) = &mut event
            && self
                .run
                .drawn_before_erasure
                .extract_if(.., |lane| *lane == Lane::from(&*task))
                .count()
                > 0
            && let Outcome::Sent(sent) = outcome
        {
            sent.recap = None;
        }
        match event {
            Event::Offline(since) => {
                // A ping, or another room's board, may have been on its way when the process died.
                if !self.run.knows_last_post && (self.place.answers_only || !self.outbox.is_empty())
                {
                    self.outbox.note_unknown_reply();
                }
                (self.run.is_online, self.run.refused_at) = (false, None);
                self.pause(since);
            }
            Event::Online => {
                self.run.is_online = true;
                self.run.attempts.retry_now(now);
            }
            Event::Saved(ranking) => {
                (self.ranking, self.run.is_unsaved, self.run.is_dirty) = (ranking, false, false);
                self.run.attempts.end(Lane::Save);
            }
            // No move can be taken until a save succeeds, so the room keeps trying one.
            Event::NotSaved => {
                self.require_save();
                let again_soon = Failure::RateLimited(Duration::from_secs(1));
                self.run.attempts.fail(Lane::Save, again_soon, now);
                self.pause(now);
            }
            Event::Done(task, Outcome::Failed(failure)) => self.note_failure(&task, failure, now),
            Event::Done(task, outcome) => self.note_done(&task, outcome, now),
            Event::Unanswered(person, at) if self.awaits(person) => self.pause(at),
            Event::Unanswered(..) => {}
            Event::Replied(message) => self.outbox.note_reply(message),
            Event::Visited(via) => self.retry(via, now),
            Event::Buried => self.outbox.want_post(),
            Event::ChannelGone => self.abandon(now),
        }
    }

    fn note_done(&mut self, task: &Task, outcome: Outcome, now: Timestamp) {
        self.run.attempts.end(task.into());
        match (task, outcome) {
            (Task::Show(show), Outcome::Sent(sent)) => {
                if show.turn == self.activity.turn() && self.is_unseen() {
                    self.run.turn_shown = self.run.turn_shown.max(sent.at);
                }
                self.outbox.note_shown(show, sent);
                if !std::mem::replace(&mut self.run.knows_last_post, true) && show.edits.is_none() {
                    self.outbox.want_board();
                }
                (self.refused_for, self.run.refused_at) = (Duration::ZERO, None);
            }
            (Task::Ping(ping), Outcome::Sent(sent)) => {
                self.outbox.note_pinged(ping, Some(sent.message))
            }
            (Task::Ping(ping), _) => self.outbox.note_pinged(ping, None),
            (Task::Retire(retire), _) => self.outbox.note_retired(retire.message),
            (Task::Night(step), outcome) => {
                // Discord announces each thread in the channel, below the board.
                if matches!(outcome, Outcome::Thread(_)) && !self.activity.is_over() {
                    self.outbox.want_post();
                }
                let time = self.time(now);
                self.change_night(now, |night| night.note_done(time, *step, outcome));
            }
            _ => {}
        }
    }

    pub(super) fn change_night(&mut self, now: Timestamp, change: impl FnOnce(&mut Night) -> bool) {
        let Some(mut night) = self.activity.night().cloned() else { return };
        let is_shown = change(&mut night);
        if self.activity.night() == Some(&night) {
            return;
        }
        if self.adopt(Activity::Night(Arc::new(night)), now) {
            self.place_new_turn(false, now);
        } else if is_shown {
            self.outbox.want_board();
        }
    }

    fn note_failure(&mut self, task: &Task, failure: Failure, now: Timestamp) {
        let lane = Lane::from(task);
        if self.works_around(task, failure, now) {
            return self.run.attempts.end(lane);
        }
        let is_news = self.run.attempts.failure(lane).map(|it| discriminant(&it))
            != Some(discriminant(&failure));
        let began = self.run.attempts.fail(lane, failure, now);
        // Players can bring on a short rate limit, and must gain no time by it.
        let stops_play = !matches!(failure, Failure::RateLimited(wait) if wait <= GRACE);
        match task {
            Task::Show(_) if stops_play => self.pause(began),
            // Nothing has been sent since the warning, so the trouble may be as old as that.
            Task::Expire if stops_play => {
                self.pause(began);
                self.is_warned = false;
                self.warning_point().into_iter().for_each(|at| self.clock.wind_back(at));
            }
            Task::Night(NightStep::OpenThread) if is_news => drop(self.outbox.want_board()),
            _ => {}
        }
        if lane == Lane::Ping && failure == Failure::Outage {
            self.outbox.note_unknown_reply();
        }
        self.run.knows_last_post &= !(lane == Lane::Show && failure == Failure::Outage);
        if matches!(failure, Failure::Denied | Failure::ThreadLocked | Failure::Rejected) {
            self.refused_for += now.since(self.run.refused_at.replace(now).unwrap_or(now));
        }
        let holds_up_night = failure == Failure::ThreadLocked && self.is_nights_table();
        if self.refused_for >= if holds_up_night { NIGHT_WAITS_FOR_THREAD } else { ABANDON_AFTER } {
            self.abandon(now);
        }
    }

    /// Returns whether there is something better to do than to try the same again.
    fn works_around(&mut self, task: &Task, failure: Failure, now: Timestamp) -> bool {
        match (task, failure) {
            (_, Failure::NotSent) => {}
            (_, Failure::ChannelGone) => self.abandon(now),
            // Its night seats it again in a new thread.
            (_, Failure::ThreadLocked) if self.is_nights_table() && self.board().is_none() => {
                self.abandon(now)
            }
            (Task::Show(Show { edits, .. }), Failure::MessageGone) => {
                self.outbox.lose_board(*edits)
            }
            (Task::Show(_), Failure::Uneditable) => self.outbox.want_post(),
            (Task::Show(_), Failure::Rejected) if !self.is_redacted => self.is_redacted = true,
            // Asking for a board that cannot be shown must not stop the clock of the one that is there.
            (Task::Show(show), Failure::Rejected) if !self.is_unseen() => self.outbox.give_up(show),
            (Task::Ping(ping), Failure::Rejected) => self.outbox.note_pinged(ping, None),
            (Task::Retire(retire), Failure::Rejected | Failure::Uneditable) => {
                self.outbox.note_retired(retire.message);
                if retire.kind == Kind::Ping {
                    self.outbox.note_unknown_reply();
                }
            }
            _ => return false,
        }
        true
    }

    fn is_nights_table(&self) -> bool {
        self.activity.table().is_some_and(|table| table.night().is_some())
    }

    /// Nothing more can be shown. A result that has been reached stays recorded.
    fn abandon(&mut self, now: Timestamp) {
        let mut closed = self.activity.clone();
        closed.abandon();
        self.adopt(closed, now);
        self.outbox.clear();
    }
}
