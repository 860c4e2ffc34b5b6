//! What people and the clock ask of a room, which it may refuse.

use std::{sync::Arc, time::Duration};

use super::{
    Activity, Failure, Lane, MessageId, Room, night,
    table::{self, Action, Address, Ending},
};
use crate::{
    basics::{Person, PersonId, Timestamp},
    engine::Solver,
    games::AnyRefusal,
    lexicon::Lexicon,
};

const REQUESTS_REMEMBERED: usize = 4;
/// After this long, chat may have buried a board that was at the foot of its channel.
const SIGHTING_LASTS: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub enum Input {
    Table {
        person: Person,
        address: Address,
        action: Action,
    },
    Night {
        person: Person,
        action: night::Action,
    },
    /// Brings a table's board down to the foot of the channel.
    Repost(Address),
    /// Every move made before this real time has been heard.
    TimeUp(Timestamp),
    /// The person leaves, and the room keeps nothing of who they were.
    Forget(PersonId),
    /// Ends a table with no result, unless it counts for ratings already.
    Stop,
    /// Changes nothing, and is answered once all that has happened is saved.
    Save,
}

/// The interaction that asks for a change.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub id: u64,
    /// It was sent no later than this, by our clock.
    pub latest_sent_at: Timestamp,
    /// When it was sent by the front end's clock, which also dates the boards.
    pub sent_at: Option<Timestamp>,
    pub via: Via,
    /// The channel's last message at the time.
    pub last_message: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// Its answer is a new message.
    Command,
    /// A tap on one of the room's boards, or a form opened there.
    Board(MessageId),
    /// A tap on a private message.
    Aside,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Table(table::Refusal),
    Night(night::Refusal),
    /// The move was made before its player could have seen this turn.
    Outdated,
    /// This very request has been acted on before.
    Repeated,
}

/// Whether a request is answered by the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    ByAll,
    Privately,
}

impl Room {
    /// A refusal changes nothing.
    pub fn request(
        &mut self,
        now: Timestamp,
        input: Input,
        origin: Option<Origin>,
        lexicon: &Lexicon,
    ) -> Result<Seen, Refusal> {
        if let Input::Save = input {
            self.require_save();
            return Ok(Seen::Privately);
        }
        origin.map_or(Ok(()), |origin| self.check(&input, origin))?;
        let (before, via) = (self.activity.clone(), origin.map(|origin| origin.via));
        let next = self.judge(now, input.clone(), lexicon)?;
        self.run.actor = match &input {
            Input::Table { person, .. } | Input::Night { person, .. } => Some(person.id),
            _ => None,
        };
        if let Some(origin) = origin {
            self.note_origin(origin, now);
        }
        let is_new_turn = self.adopt(next, now);
        let seen = match (&before, &input) {
            (Activity::Table(table), Input::Table { action, .. })
                if table.is_secret(action) && !is_new_turn =>
            {
                Seen::Privately
            }
            (Activity::Night(night), _)
                if (night.round > 0 && !is_new_turn) || via == Some(Via::Command) =>
            {
                Seen::Privately
            }
            _ => Seen::ByAll,
        };
        // A game that has been paused is warned afresh.
        self.is_warned &= !self.activity.table().is_some_and(|table| table.is_paused());
        if is_new_turn {
            self.run.turn_shown = origin.and_then(|origin| origin.sent_at);
            self.place_new_turn(origin.is_some(), now);
        }
        // A board shows who has made a secret move only by no longer waiting for them.
        let awaited = |activity: &Activity| activity.table().map(|table| table.awaited());
        let is_hidden = seen == Seen::Privately
            && before.table().is_some()
            && awaited(&before) == awaited(&self.activity);
        match via {
            Some(Via::Command) if seen == Seen::ByAll => self.outbox.want_post(),
            _ if is_hidden || before.is_over() => {}
            _ => drop(self.outbox.want_board()),
        }
        if let Some(via) = via {
            self.retry(via, now);
        }
        if let Input::Forget(person) = input {
            self.outbox.forget(person);
            let lanes = [Lane::Show, Lane::Ping, Lane::Retire].into_iter();
            self.run.drawn_before_erasure =
                lanes.filter(|&lane| self.run.attempts.is_busy(lane)).collect();
        }
        self.run.attempts.end(Lane::Save);
        Ok(seen)
    }

    /// A control is stamped with its turn. A command is not, and must not land on a later one.
    fn check(&self, input: &Input, origin: Origin) -> Result<(), Refusal> {
        if self.has_taken(origin.id) {
            return Err(Refusal::Repeated);
        }
        let Input::Table { person, address: Address::Game(_), action: Action::Move(_) } = input
        else {
            return Ok(());
        };
        let predates_turn = origin.latest_sent_at < self.run.turn_began
            || origin.sent_at.zip(self.run.turn_shown).is_some_and(|(sent, shown)| sent < shown)
            || (self.place.answers_only
                && self.is_unseen()
                && !self.run.attempts.is_busy(Lane::Show));
        let may_move =
            self.activity.table().is_some_and(|table| table.seat_to_move(person.id).is_ok());
        if predates_turn && may_move { Err(Refusal::Outdated) } else { Ok(()) }
    }

    /// The activity after `input`.
    fn judge(&self, now: Timestamp, input: Input, lexicon: &Lexicon) -> Result<Activity, Refusal> {
        let (mut next, time) = (self.activity.clone(), self.time(now));
        let handle = |table: &mut Arc<table::Table>, input| {
            *table = Arc::new(table.handle(time, input, lexicon).map_err(Refusal::Table)?);
            Ok(())
        };
        match (&mut next, input) {
            (_, Input::TimeUp(heard_until)) if !self.is_due(heard_until) => {
                return Err(Refusal::Outdated);
            }
            (Activity::Table(table), Input::Table { person, address, action }) => {
                handle(table, table::Input::Act { person, address, action })?
            }
            (Activity::Table(table), Input::Repost(address)) => {
                table.check(address).map_err(Refusal::Table)?
            }
            (Activity::Table(table), Input::TimeUp(_)) => {
                handle(table, table::Input::TimeUp(table.stamp()))?
            }
            (Activity::Table(table), Input::Stop) if table.why_unranked().is_some() => {
                handle(table, table::Input::Close(Ending::Stopped))?
            }
            (Activity::Table(table), Input::Forget(person)) if !table.is_over() => {
                handle(table, table::Input::Forget(person))?
            }
            (Activity::Night(night), Input::Night { person, action }) => {
                Arc::make_mut(night).act(time, &person, action).map_err(Refusal::Night)?
            }
            (Activity::Night(night), Input::TimeUp(_)) => Arc::make_mut(night).time_up(time),
            (activity, Input::Forget(person)) => activity.forget(person),
            _ => return Err(Refusal::Table(table::Refusal::GameOver)),
        }
        Ok(next)
    }

    fn note_origin(&mut self, origin: Origin, now: Timestamp) {
        self.requests.insert(0, origin.id);
        self.requests.truncate(REQUESTS_REMEMBERED);
        // A post may have landed unheard of. So may its repeat, so only a new one is surely last.
        if let Via::Board(tapped) = origin.via
            && self.board() < Some(tapped)
        {
            // One that was given up for gone may have replies that the room has forgotten.
            let may_have_replies = !self.outbox.is_newer(tapped);
            self.outbox.adopt(tapped, self.activity.turn());
            if may_have_replies {
                self.outbox.note_reply(tapped);
            }
            self.outbox.want_post();
        }
        let is_buried = origin.last_message.is_some_and(|last| self.outbox.is_newer(last));
        self.run.seen_at_foot = (!is_buried).then_some(now);
    }

    /// A new turn takes over the board that is there if that is in view, and so keeps the keys under
    /// the players' thumbs. With no interaction to follow up, a ping takes a post anyway.
    pub(super) fn place_new_turn(&mut self, can_follow_up: bool, now: Timestamp) {
        let is_in_view = self.run.seen_at_foot.take().is_some_and(|at| now < at + SIGHTING_LASTS);
        let is_closed_lobby = !self.is_unseen();
        if !(is_closed_lobby || is_in_view && (can_follow_up || self.activity.to_ping().is_empty()))
        {
            self.outbox.want_post();
        }
    }

    /// Someone is there, and their interaction may get through where nothing else has.
    pub(super) fn retry(&mut self, via: Via, now: Timestamp) {
        // A post that met an outage may have landed, and would bury the board that is there.
        if self.run.attempts.failure(Lane::Show).is_some_and(|failure| failure != Failure::Outage)
            && self.board().map(Via::Board) == Some(via)
        {
            self.outbox.settle_for_edit();
        }
        self.run.attempts.retry_now(now);
        self.run.is_online = true;
    }

    /// Makes the move of the computer on turn, if one is. Blocks while the solver works.
    pub fn play_computer(
        &mut self,
        now: Timestamp,
        solver: &Solver,
        seed: u64,
        lexicon: &Lexicon,
    ) -> Option<AnyRefusal> {
        let mut table = table::Table::clone(self.activity.table()?);
        let played = table.play_computer(self.time(now), solver, seed, lexicon)?;
        self.adopt(Activity::Table(Arc::new(table)), now);
        self.outbox.want_board();
        played.err()
    }
}
