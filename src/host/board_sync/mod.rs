//! What a channel has been shown of a table or a game night, and so what must happen next.

mod state;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

use self::state::{Board, Clock, InFlight, LastPost, Ping, Reachability, Text};
use super::{
    backoff::{Backoff, GIVE_UP_AFTER},
    delivery::{BoardMessage, CurrentTurn, DeliveryAttempt, DeliveryOutcome, Token},
};
use crate::{basics::Timestamp, store::BoardRef};

/// A board later than this shows a deadline that is no longer fair.
const LATE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueTask {
    /// Show a turn that nobody has seen, in a new message.
    Post,
    /// Bring the board that is there up to date.
    Edit,
    /// The same, with a fresh clock. After a restart or an outage, every game needs this at once.
    RenewClock,
    Remind,
    RunOutClock,
    Close,
}

#[derive(Debug)]
pub(super) struct BoardSync {
    /// Goes up whenever the channel should see something new.
    wanted_version: u64,
    shown_version: u64,
    board: Board,
    clock: Clock,
    channel: Reachability,
    in_flight: InFlight,
    ping: Ping,
    last_post: LastPost,
    text: Text,
    spare_token: Option<Token>,
}

impl BoardSync {
    pub(super) fn new(now: Timestamp) -> Self {
        Self {
            last_post: LastPost::Known,
            clock: Clock::Unseen { since: now },
            ..Self::restored(None)
        }
    }

    pub(super) fn restored(stored: Option<BoardRef>) -> Self {
        let (board, ping) = match stored {
            None => (Board::Missing(None), Ping::Owed),
            Some(BoardRef { message, turn }) => (
                Board::Editable(BoardMessage {
                    id: Some(message),
                    turn,
                    ..BoardMessage::default()
                }),
                Ping::Sent { turn, posted_at: None },
            ),
        };
        Self {
            wanted_version: 1,
            shown_version: 0,
            board,
            clock: Clock::Stale,
            channel: Reachability::Working,
            in_flight: InFlight::None,
            ping,
            last_post: LastPost::MayHaveLanded,
            text: Text::Full,
            spare_token: None,
        }
    }

    pub(super) fn live_board(&self) -> Option<&BoardMessage> {
        match &self.board {
            Board::Missing(_) => None,
            Board::Editable(board) | Board::ToRepost(board) => Some(board),
        }
    }

    pub(super) fn board_ref(&self) -> Option<BoardRef> {
        let board = self.live_board()?;
        Some(BoardRef { message: board.id?, turn: board.turn })
    }

    fn last_message(&self) -> Option<u64> {
        match &self.board {
            Board::Missing(id) => *id,
            Board::Editable(board) | Board::ToRepost(board) => board.id,
        }
    }

    fn editable(&self, turn: CurrentTurn) -> Option<&BoardMessage> {
        match &self.board {
            Board::Editable(board) if board.turn == turn.number => Some(board),
            _ => None,
        }
    }

    /// When the turn's first message was posted, by the front end's clock.
    pub(super) fn first_shown_at(&self, current: CurrentTurn) -> Option<Timestamp> {
        match self.ping {
            Ping::Sent { turn, posted_at } if turn == current.number => posted_at,
            _ => None,
        }
    }

    pub(super) fn has_pinged(&self, current: CurrentTurn) -> bool {
        matches!(self.ping, Ping::Sent { turn, .. } if turn == current.number)
    }

    /// Whether the channel has seen all there is to see.
    pub(super) fn is_settled(&self) -> bool {
        self.shown_version == self.wanted_version && self.in_flight == InFlight::None
    }

    pub(super) fn want_board(&mut self) {
        self.wanted_version += 1;
    }

    pub(super) fn want_repost(&mut self) {
        self.restate_board(Board::ToRepost);
        self.want_board();
    }

    pub(super) fn want_reminder(&mut self) {
        self.ping = Ping::Owed;
        self.want_repost();
    }

    /// `tapped` is the message that the token can edit, if it can edit one.
    pub(super) fn offer_token(&mut self, token: Token, tapped: Option<u64>) {
        if let Board::Editable(board) | Board::ToRepost(board) = &mut self.board
            && tapped.is_some()
            && board.id == tapped
        {
            board.token = Some(token.clone());
        }
        (self.spare_token, self.channel) = (Some(token), Reachability::Working);
    }

    pub(super) fn await_interaction(&mut self) {
        self.channel = Reachability::AwaitingInteraction;
    }

    fn restate_board(&mut self, state: fn(BoardMessage) -> Board) {
        if let Some(board) = self.live_board() {
            self.board = state(board.clone());
        }
    }

    pub(super) fn lose_board(&mut self) {
        self.board = Board::Missing(self.last_message());
    }

    pub(super) fn clock_was_set(&mut self, now: Timestamp) {
        self.clock = Clock::Unseen { since: now };
    }

    pub(super) fn mark_clock_stale(&mut self) {
        self.clock = Clock::Stale;
    }

    /// Time spent in an outage does not count against a failing board either.
    pub(super) fn reset_clock_after_outage(&mut self) {
        self.mark_clock_stale();
        self.forget_failures();
    }

    fn forget_failures(&mut self) {
        if let Reachability::Failing(_) | Reachability::AwaitingInteraction = self.channel {
            self.channel = Reachability::Working;
        }
    }

    pub(super) fn mark_unreachable(&mut self, close_at: Timestamp) {
        self.channel = Reachability::Unreachable(close_at);
    }

    pub(super) fn needs_fresh_clock(&self, now: Timestamp) -> bool {
        match self.clock {
            Clock::Stale => true,
            Clock::Unseen { since } => now.since(since) > LATE,
            Clock::Running { .. } => false,
        }
    }

    /// The next thing to do, and when.
    pub(super) fn next_task(&self, turn: CurrentTurn) -> Option<(Timestamp, DueTask)> {
        let deadline_unseen =
            turn.deadline.is_some() && !matches!(self.clock, Clock::Running { .. });
        let must_show = self.in_flight == InFlight::None
            && !matches!(self.channel, Reachability::AwaitingInteraction)
            && (self.shown_version < self.wanted_version || deadline_unseen);
        let show = match (self.editable(turn), self.clock) {
            (None, _) => DueTask::Post,
            (Some(_), Clock::Stale) => DueTask::RenewClock,
            (Some(_), _) => DueTask::Edit,
        };
        match (self.channel, self.clock) {
            (Reachability::Unreachable(at), _) => Some((at, DueTask::Close)),
            (Reachability::Failing(backoff), _) if must_show => {
                Some(match backoff.is_exhausted() {
                    true => (backoff.give_up_at, DueTask::Close),
                    false => (backoff.retry_at, show),
                })
            }
            _ if must_show => Some((Timestamp(0), show)),
            (_, Clock::Running { expires }) => Some((expires?, DueTask::RunOutClock)),
            _ => None,
        }
    }

    /// Begins a delivery, which must be ended with [`BoardSync::finish`].
    pub(super) fn begin(&mut self, turn: CurrentTurn) -> DeliveryAttempt {
        self.in_flight = self.in_flight.plus_one();
        let pings = !self.has_pinged(turn);
        if pings {
            self.ping = Ping::Sent { turn: turn.number, posted_at: None };
        }
        let (spare_token, posts) = (self.spare_token.clone(), self.editable(turn).is_none());
        if let Some(token) = self.spare_token.as_mut().filter(|_| posts) {
            token.follow_ups_left = token.follow_ups_left.saturating_sub(1);
        }
        DeliveryAttempt {
            spare_token,
            version: self.wanted_version,
            turn,
            pings,
            editable: self.editable(turn).cloned(),
            last_message: self.last_message(),
            redacted: self.text == Text::Redacted,
        }
    }

    /// Returns the board, if any, that is no longer the live one.
    pub(super) fn finish(
        &mut self,
        attempt: &DeliveryAttempt,
        outcome: DeliveryOutcome,
        turn: CurrentTurn,
        now: Timestamp,
    ) -> Option<BoardMessage> {
        if self.in_flight == InFlight::Crossed(1) && attempt.editable.is_some() {
            self.want_board();
        }
        self.in_flight = self.in_flight.minus_one();
        match outcome {
            DeliveryOutcome::Posted(board) => {
                let may_be_old = mem::replace(&mut self.last_post, LastPost::Known)
                    == LastPost::MayHaveLanded
                    && board.token.is_none();
                let shows_unfair_deadline = may_be_old || self.needs_fresh_clock(now);
                if attempt.pings && self.has_pinged(attempt.turn) {
                    self.ping =
                        Ping::Sent { turn: attempt.turn.number, posted_at: board.posted_at };
                }
                self.start_clock(attempt, turn, now);
                if shows_unfair_deadline && attempt.turn.deadline == turn.deadline {
                    self.mark_clock_stale();
                }
                self.restate_board(Board::Editable);
                self.adopt(attempt, board)
            }
            DeliveryOutcome::Edited(board) => {
                self.last_post = LastPost::Known;
                if let InFlight::Some(others) = self.in_flight {
                    self.in_flight = InFlight::Crossed(others);
                }
                self.start_clock(attempt, turn, now);
                self.adopt(attempt, board)
            }
            failure => {
                self.note_failure(attempt, &failure, now);
                None
            }
        }
    }

    /// The time that the board spent on its way is added to the clock.
    fn start_clock(&mut self, attempt: &DeliveryAttempt, turn: CurrentTurn, now: Timestamp) {
        if let Clock::Unseen { since } = self.clock
            && attempt.turn == turn
        {
            self.clock = Clock::Running { expires: turn.deadline.map(|at| at + now.since(since)) };
        }
    }

    /// Of `board` and the live one, the later version stays. The other is returned.
    fn adopt(&mut self, attempt: &DeliveryAttempt, board: BoardMessage) -> Option<BoardMessage> {
        let same_message = |live: &BoardMessage| match board.id {
            Some(id) => live.id == Some(id),
            None => live.token == board.token,
        };
        let is_live_board = self.live_board().is_some_and(same_message);
        if attempt.version < self.shown_version {
            return Some(board).filter(|_| !is_live_board);
        }
        self.shown_version = attempt.version;
        self.forget_failures();
        let replaced = self.live_board().filter(|_| !is_live_board).cloned();
        self.board = match self.board {
            Board::ToRepost(_) => Board::ToRepost(board),
            _ => Board::Editable(board),
        };
        replaced
    }

    fn note_failure(
        &mut self,
        attempt: &DeliveryAttempt,
        failure: &DeliveryOutcome,
        now: Timestamp,
    ) {
        let overtaken = attempt.version < self.shown_version;
        if attempt.pings && self.has_pinged(attempt.turn) {
            self.ping = Ping::Owed;
            // A later board has shown the turn, but it left the ping to this one.
            if overtaken {
                self.want_repost();
            }
        }
        let secret = |token: &Option<Token>| token.as_ref().map(|token| token.secret.clone());
        match *failure {
            // A token that has come since may get through.
            DeliveryOutcome::ChannelLost
                if secret(&attempt.spare_token) != secret(&self.spare_token) => {}
            DeliveryOutcome::ChannelLost => self.mark_unreachable(now),
            _ if overtaken => {}
            DeliveryOutcome::BoardGone => self.lose_board(),
            DeliveryOutcome::BoardFrozen => self.restate_board(Board::ToRepost),
            DeliveryOutcome::Outage | DeliveryOutcome::Failed => {
                self.last_post = LastPost::MayHaveLanded;
                self.back_off(failure, now);
            }
            DeliveryOutcome::RateLimited(_) => self.back_off(failure, now),
            // Asking for a board that cannot be shown must not stop the clock of the one that is there.
            DeliveryOutcome::Rejected if attempt.redacted && self.is_playable() => {
                self.restate_board(Board::Editable);
                self.shown_version = attempt.version;
            }
            DeliveryOutcome::Rejected if attempt.redacted => self.back_off(failure, now),
            DeliveryOutcome::Rejected => self.text = Text::Redacted,
            _ => {}
        }
    }

    fn is_playable(&self) -> bool {
        matches!(self.clock, Clock::Running { .. }) && self.live_board().is_some()
    }

    fn back_off(&mut self, failure: &DeliveryOutcome, now: Timestamp) {
        let earlier = match self.channel {
            Reachability::Working | Reachability::AwaitingInteraction => None,
            Reachability::Failing(backoff) => Some(backoff),
            Reachability::Unreachable(_) => return,
        };
        self.channel = Reachability::Failing(match *failure {
            DeliveryOutcome::Failed => Backoff::after(earlier, Duration::ZERO, now),
            DeliveryOutcome::RateLimited(wait) => Backoff::after(earlier, wait, now),
            DeliveryOutcome::Outage => {
                Backoff::after(earlier, Duration::ZERO, now).with_limit_restarted(now)
            }
            _ => Backoff::after(earlier, GIVE_UP_AFTER, now),
        });
        // Players can bring on a rate limit, and one does not keep them from a board that they have.
        if !(self.is_playable() && matches!(failure, DeliveryOutcome::RateLimited(_))) {
            self.mark_clock_stale();
        }
    }
}
