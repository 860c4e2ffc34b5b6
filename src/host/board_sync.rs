//! What a channel has been shown of its game, and so what must happen next.
//!
//! A table's deadline binds only once a board showing it has arrived. Whenever players may have
//! been kept from moving, they are owed a fresh clock.

use std::time::Duration;

use crate::{store::BoardRef, table::Table, time::Timestamp};

/// How long a board may keep failing before its game is closed.
const GIVE_UP_AFTER: Duration = Duration::from_secs(10 * 60);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// A board later than this shows a deadline that is no longer fair.
const LATE: Duration = Duration::from_secs(1);

/// A message that shows a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardMessage {
    pub message: Option<u64>,
    /// Edits the message without the channel's rate limit, for a while. Never stored.
    pub token: Option<Token>,
    pub turn: u32,
    /// The line it shrinks to when another board takes over.
    pub recap: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Token {
    pub secret: String,
    pub expires: Timestamp,
}

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Token").field("expires", &self.expires).finish_non_exhaustive()
    }
}

/// What became of an attempt to show a table.
#[derive(Debug)]
pub enum DeliveryOutcome {
    Posted(BoardMessage),
    Edited(BoardMessage),
    /// Not shown, through no fault of the channel's. Another route should be tried at once.
    Missed,
    /// The board to be edited is no longer there.
    BoardGone,
    /// The board is still there, but cannot be edited for now.
    BoardFrozen,
    /// Its server may be in an outage, which does not count against the game.
    Outage,
    /// Worth trying again, but not before `wait` has passed.
    Failed {
        wait: Duration,
    },
    /// The same message would be turned down again.
    Rejected,
    /// Nothing can be shown in this channel any more.
    ChannelLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueTask {
    /// Show a turn that nobody has seen, in a new message.
    Post,
    /// Bring the board that is there up to date.
    Edit,
    RunOutClock,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clock {
    Owed,
    Unseen { since: Timestamp },
    Running { expires: Option<Timestamp> },
}

#[derive(Clone, Copy, Debug)]
struct Trouble {
    since: Timestamp,
    retry_at: Timestamp,
    pause: Duration,
}

/// The part of a [`BoardSync`] that travels with one delivery.
#[derive(Clone, Debug)]
pub struct DeliveryAttempt {
    version: u64,
    turn: u32,
    deadline: Option<Timestamp>,
    /// Whether this delivery is the one that notifies the turn's players.
    pub pings: bool,
    /// The board that can be edited to show this turn.
    pub editable: Option<BoardMessage>,
    /// The last message known to have shown the game, there or not.
    pub last_message: Option<u64>,
    /// Discord has turned down this game's text, so nothing that people have written may be shown.
    pub redacted: bool,
}

#[derive(Debug)]
pub(super) struct BoardSync {
    board: Option<BoardMessage>,
    board_gone: bool,
    /// Someone has asked for the board in a new message.
    repost: bool,
    /// Goes up whenever the channel should see something new.
    wanted: u64,
    shown: u64,
    in_flight: u32,
    /// Edits have crossed, and nobody knows which of them landed last.
    crossed: bool,
    /// An earlier post may have landed, in which case posting again brings back its old text.
    maybe_posted: bool,
    pinged_turn: Option<u32>,
    /// The turn, and the message that first showed it.
    first_shown: Option<(u32, u64)>,
    redacted: bool,
    clock: Clock,
    trouble: Option<Trouble>,
    unreachable: bool,
}

impl BoardSync {
    pub(super) fn new(now: Timestamp) -> Self {
        Self { maybe_posted: false, clock: Clock::Unseen { since: now }, ..Self::restored(None) }
    }

    pub(super) fn restored(mark: Option<BoardRef>) -> Self {
        Self {
            board: mark.map(|mark| BoardMessage {
                message: Some(mark.message),
                turn: mark.turn,
                ..BoardMessage::default()
            }),
            board_gone: false,
            repost: false,
            wanted: 1,
            shown: 0,
            in_flight: 0,
            crossed: false,
            maybe_posted: true,
            pinged_turn: mark.map(|mark| mark.turn),
            first_shown: None,
            redacted: false,
            clock: Clock::Owed,
            trouble: None,
            unreachable: false,
        }
    }

    pub(super) fn mark(&self) -> Option<BoardRef> {
        let board = self.live_board()?;
        Some(BoardRef { message: board.message?, turn: board.turn })
    }

    pub(super) fn first_message_of(&self, table: &Table) -> Option<u64> {
        self.first_shown.filter(|&(turn, _)| turn == table.stamp().turn).map(|(_, message)| message)
    }

    pub(super) fn lose_board(&mut self) {
        self.board_gone = true;
    }

    pub(super) fn live_board(&self) -> Option<&BoardMessage> {
        self.board.as_ref().filter(|_| !self.board_gone)
    }

    /// Whether the channel has seen all there is to see.
    pub(super) fn is_settled(&self) -> bool {
        self.shown == self.wanted && self.in_flight == 0
    }

    pub(super) fn want_board(&mut self) {
        self.wanted += 1;
    }

    pub(super) fn want_repost(&mut self) {
        self.repost = true;
        self.want_board();
    }

    pub(super) fn clock_was_set(&mut self, now: Timestamp) {
        self.clock = Clock::Unseen { since: now };
    }

    pub(super) fn mark_clock_stale(&mut self) {
        self.clock = Clock::Owed;
    }

    /// Time spent in an outage does not count against the board either.
    pub(super) fn reset_clock_after_outage(&mut self) {
        self.mark_clock_stale();
        self.trouble = None;
    }

    pub(super) fn mark_unreachable(&mut self) {
        self.unreachable = true;
        self.trouble = None;
    }

    pub(super) fn needs_fresh_clock(&self, now: Timestamp) -> bool {
        match self.clock {
            Clock::Owed => true,
            Clock::Unseen { since } => now.since(since) > LATE,
            Clock::Running { .. } => false,
        }
    }

    fn editable(&self, table: &Table) -> Option<&BoardMessage> {
        self.live_board().filter(|board| !self.repost && board.turn == table.stamp().turn)
    }

    /// The next thing to do for `table`, and when.
    pub(super) fn next_task(&self, table: &Table) -> Option<(Timestamp, DueTask)> {
        let retry_at = self.trouble.map_or(Timestamp(0), |trouble| trouble.retry_at);
        if self.unreachable {
            return Some((retry_at, DueTask::Close));
        }
        let owed = !matches!(self.clock, Clock::Running { .. }) && table.deadline().is_some();
        if self.in_flight == 0 && (self.shown < self.wanted || owed) {
            let give_up_at = self.trouble.map(|trouble| trouble.since + GIVE_UP_AFTER);
            return Some(match give_up_at.filter(|&give_up_at| give_up_at <= retry_at) {
                Some(give_up_at) => (give_up_at, DueTask::Close),
                None if self.editable(table).is_some() => (retry_at, DueTask::Edit),
                None => (retry_at, DueTask::Post),
            });
        }
        match self.clock {
            Clock::Running { expires } => Some((expires?, DueTask::RunOutClock)),
            _ => None,
        }
    }

    /// Begins a delivery, which must be ended with [`BoardSync::finish`].
    pub(super) fn begin(&mut self, table: &Table) -> DeliveryAttempt {
        let turn = table.stamp().turn;
        self.in_flight += 1;
        DeliveryAttempt {
            version: self.wanted,
            turn,
            deadline: table.deadline(),
            pings: self.pinged_turn.replace(turn) != Some(turn),
            editable: self.editable(table).cloned(),
            redacted: self.redacted,
            last_message: self.board.as_ref().and_then(|board| board.message),
        }
    }

    /// Returns the board, if any, that is no longer the live one.
    pub(super) fn finish(
        &mut self,
        attempt: &DeliveryAttempt,
        delivery: DeliveryOutcome,
        table: &Table,
        now: Timestamp,
    ) -> Option<BoardMessage> {
        self.in_flight -= 1;
        let current = attempt.version >= self.shown;
        let outdated = match delivery {
            DeliveryOutcome::Posted(board) => {
                let maybe_old = std::mem::take(&mut self.maybe_posted) && board.token.is_none();
                let stale = maybe_old || self.needs_fresh_clock(now);
                self.repost = false;
                if attempt.pings {
                    self.first_shown = board.message.map(|message| (attempt.turn, message));
                }
                self.start_clock(attempt, table, now);
                if stale && attempt.deadline == table.deadline() {
                    self.mark_clock_stale();
                }
                self.adopt(attempt, board)
            }
            DeliveryOutcome::Edited(board) => {
                self.maybe_posted = false;
                self.crossed |= self.in_flight > 0;
                self.start_clock(attempt, table, now);
                self.adopt(attempt, board)
            }
            DeliveryOutcome::ChannelLost => {
                self.mark_unreachable();
                None
            }
            failure => {
                if attempt.pings && self.pinged_turn == Some(attempt.turn) {
                    self.pinged_turn = None;
                    // A later board has shown the turn, but it left the call to this one.
                    if !current {
                        self.want_repost();
                    }
                }
                if current {
                    self.note_failure(attempt, &failure, now);
                }
                None
            }
        };
        if self.in_flight == 0 && std::mem::take(&mut self.crossed) && attempt.editable.is_some() {
            self.want_board();
        }
        outdated
    }

    /// The time that the board spent on its way is added to the clock.
    fn start_clock(&mut self, attempt: &DeliveryAttempt, table: &Table, now: Timestamp) {
        if let Clock::Unseen { since } = self.clock
            && (attempt.turn, attempt.deadline) == (table.stamp().turn, table.deadline())
        {
            self.clock =
                Clock::Running { expires: attempt.deadline.map(|at| at + now.since(since)) };
        }
    }

    fn adopt(&mut self, attempt: &DeliveryAttempt, board: BoardMessage) -> Option<BoardMessage> {
        let same_message = |other: &BoardMessage| match board.message {
            Some(message) => other.message == Some(message),
            None => other.token == board.token,
        };
        let is_live_board = self.board.as_ref().is_some_and(same_message);
        if attempt.version < self.shown {
            return Some(board).filter(|_| !is_live_board);
        }
        self.shown = attempt.version;
        if !self.unreachable {
            self.trouble = None;
        }
        let was_gone = std::mem::take(&mut self.board_gone);
        self.board.replace(board).filter(|_| !is_live_board && !was_gone)
    }

    fn note_failure(
        &mut self,
        attempt: &DeliveryAttempt,
        failure: &DeliveryOutcome,
        now: Timestamp,
    ) {
        match *failure {
            DeliveryOutcome::BoardGone => self.lose_board(),
            DeliveryOutcome::BoardFrozen => self.repost = true,
            DeliveryOutcome::Outage => {
                self.maybe_posted = true;
                self.back_off(Duration::ZERO, now);
                self.trouble = self.trouble.map(|trouble| Trouble { since: now, ..trouble });
            }
            DeliveryOutcome::Failed { wait } => {
                self.maybe_posted = true;
                self.back_off(wait, now);
            }
            DeliveryOutcome::Rejected if attempt.redacted => self.back_off(GIVE_UP_AFTER, now),
            DeliveryOutcome::Rejected => self.redacted = true,
            _ => {}
        }
    }

    /// Puts off the next chore by `wait`, or by a pause that doubles with each failure in a row.
    pub(super) fn back_off(&mut self, wait: Duration, now: Timestamp) {
        let (since, pause) = match self.trouble {
            Some(trouble) => (trouble.since, (trouble.pause * 2).min(LONGEST_RETRY)),
            None => (now, FIRST_RETRY),
        };
        self.trouble = Some(Trouble { since, retry_at: now + wait.max(pause), pause });
        self.mark_clock_stale();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ghost_options, started_table};

    fn board(message: u64, table: &Table) -> BoardMessage {
        BoardMessage { message: Some(message), turn: table.stamp().turn, ..BoardMessage::default() }
    }

    /// A game of 60-second turns whose first board, message 1, arrived at once.
    fn shown_game() -> (Table, BoardSync) {
        let table = started_table(ghost_options(), 2);
        let mut sync = BoardSync::new(Timestamp(0));
        let attempt = sync.begin(&table);
        sync.finish(&attempt, DeliveryOutcome::Posted(board(1, &table)), &table, Timestamp(0));
        (table, sync)
    }

    #[test]
    fn a_clock_waits_for_its_board_and_gains_the_delay() {
        let table = started_table(ghost_options(), 2);
        let mut sync = BoardSync::new(Timestamp(0));
        let attempt = sync.begin(&table);
        assert_eq!(sync.next_task(&table), None);
        sync.finish(&attempt, DeliveryOutcome::Posted(board(1, &table)), &table, Timestamp(700));
        assert_eq!(sync.next_task(&table), Some((Timestamp(60_700), DueTask::RunOutClock)));
    }

    #[test]
    fn of_two_boards_the_later_edition_stays_whichever_arrives_first() {
        let (table, mut sync) = shown_game();
        let [earlier, later] = [(); 2].map(|()| {
            sync.want_board();
            sync.begin(&table)
        });
        let mut post = |attempt, message| {
            let outdated = sync.finish(
                attempt,
                DeliveryOutcome::Posted(board(message, &table)),
                &table,
                Timestamp(0),
            );
            outdated.unwrap().message
        };
        assert_eq!([post(&later, 3), post(&earlier, 2)], [Some(1), Some(2)]);
        assert_eq!(sync.mark().unwrap().message, 3);
    }

    #[test]
    fn a_call_that_fails_behind_a_later_board_is_made_again() {
        let table = started_table(ghost_options(), 2);
        let mut sync = BoardSync::new(Timestamp(0));
        let with_pings = sync.begin(&table);
        sync.want_repost();
        let silent = sync.begin(&table);
        sync.finish(&silent, DeliveryOutcome::Posted(board(1, &table)), &table, Timestamp(0));
        sync.finish(&with_pings, DeliveryOutcome::Missed, &table, Timestamp(0));
        assert_eq!(sync.next_task(&table), Some((Timestamp(0), DueTask::Post)));
        assert!(sync.begin(&table).pings);
    }

    #[test]
    fn edits_that_cross_are_followed_by_one_more() {
        let (table, mut sync) = shown_game();
        let tickets = [(); 2].map(|()| {
            sync.want_board();
            sync.begin(&table)
        });
        for attempt in &tickets {
            sync.finish(attempt, DeliveryOutcome::Edited(board(1, &table)), &table, Timestamp(0));
        }
        assert_eq!(sync.next_task(&table), Some((Timestamp(0), DueTask::Edit)));
    }
}
