//! What a channel has been shown of its game, and so what must happen next.
//!
//! A table's deadline binds only once a board showing it has arrived. Whenever players may have
//! been kept from moving, they are owed a fresh clock.

use std::time::Duration;

use crate::{
    store::BoardMark,
    table::{Table, Timestamp},
};

/// How long a board may keep failing before its game is closed.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// A board later than this shows a deadline that is no longer fair.
const LATE: Duration = Duration::from_secs(1);

/// A message that shows a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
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
pub enum Delivery {
    Posted(Board),
    Edited(Board),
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
pub enum Chore {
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

/// The part of a [`Display`] that travels with one delivery.
#[derive(Clone, Debug)]
pub struct Ticket {
    edition: u64,
    turn: u32,
    deadline: Option<Timestamp>,
    /// Whether this delivery is the one that notifies the turn's players.
    pub calls: bool,
    /// The board that can be edited to show this turn.
    pub editable: Option<Board>,
    /// The last message known to have shown the game, there or not.
    pub last_message: Option<u64>,
    /// Discord has turned down this game's text, so nothing that people have written may be shown.
    pub bare: bool,
}

#[derive(Debug)]
pub(super) struct Display {
    board: Option<Board>,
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
    called_turn: Option<u32>,
    /// The turn, and the message that first showed it.
    first_shown: Option<(u32, u64)>,
    bare: bool,
    clock: Clock,
    trouble: Option<Trouble>,
    doomed: bool,
}

impl Display {
    pub(super) fn new(now: Timestamp) -> Self {
        Self { maybe_posted: false, clock: Clock::Unseen { since: now }, ..Self::restored(None) }
    }

    pub(super) fn restored(mark: Option<BoardMark>) -> Self {
        Self {
            board: mark.map(|mark| Board {
                message: Some(mark.message),
                turn: mark.turn,
                ..Board::default()
            }),
            board_gone: false,
            repost: false,
            wanted: 1,
            shown: 0,
            in_flight: 0,
            crossed: false,
            maybe_posted: true,
            called_turn: mark.map(|mark| mark.turn),
            first_shown: None,
            bare: false,
            clock: Clock::Owed,
            trouble: None,
            doomed: false,
        }
    }

    pub(super) fn mark(&self) -> Option<BoardMark> {
        let board = self.live_board()?;
        Some(BoardMark { message: board.message?, turn: board.turn })
    }

    pub(super) fn first_message_of(&self, table: &Table) -> Option<u64> {
        self.first_shown.filter(|&(turn, _)| turn == table.stamp().turn).map(|(_, message)| message)
    }

    pub(super) fn lose_board(&mut self) {
        self.board_gone = true;
    }

    pub(super) fn live_board(&self) -> Option<&Board> {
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

    pub(super) fn owe_clock(&mut self) {
        self.clock = Clock::Owed;
    }

    /// Time spent in an outage does not count against the board either.
    pub(super) fn excuse(&mut self) {
        self.owe_clock();
        self.trouble = None;
    }

    pub(super) fn doom(&mut self) {
        self.doomed = true;
        self.trouble = None;
    }

    pub(super) fn needs_fresh_clock(&self, now: Timestamp) -> bool {
        match self.clock {
            Clock::Owed => true,
            Clock::Unseen { since } => now.since(since) > LATE,
            Clock::Running { .. } => false,
        }
    }

    fn editable(&self, table: &Table) -> Option<&Board> {
        self.live_board().filter(|board| !self.repost && board.turn == table.stamp().turn)
    }

    /// The next thing to do for `table`, and when.
    pub(super) fn next_chore(&self, table: &Table) -> Option<(Timestamp, Chore)> {
        let retry_at = self.trouble.map_or(Timestamp(0), |trouble| trouble.retry_at);
        if self.doomed {
            return Some((retry_at, Chore::Close));
        }
        let owed = !matches!(self.clock, Clock::Running { .. }) && table.deadline().is_some();
        if self.in_flight == 0 && (self.shown < self.wanted || owed) {
            let give_up_at = self.trouble.map(|trouble| trouble.since + PATIENCE);
            return Some(match give_up_at.filter(|&give_up_at| give_up_at <= retry_at) {
                Some(give_up_at) => (give_up_at, Chore::Close),
                None if self.editable(table).is_some() => (retry_at, Chore::Edit),
                None => (retry_at, Chore::Post),
            });
        }
        match self.clock {
            Clock::Running { expires } => Some((expires?, Chore::RunOutClock)),
            _ => None,
        }
    }

    /// Begins a delivery, which must be ended with [`Display::finish`].
    pub(super) fn begin(&mut self, table: &Table) -> Ticket {
        let turn = table.stamp().turn;
        self.in_flight += 1;
        Ticket {
            edition: self.wanted,
            turn,
            deadline: table.deadline(),
            calls: self.called_turn.replace(turn) != Some(turn),
            editable: self.editable(table).cloned(),
            bare: self.bare,
            last_message: self.board.as_ref().and_then(|board| board.message),
        }
    }

    /// Returns the board, if any, that is no longer the live one.
    pub(super) fn finish(
        &mut self,
        ticket: &Ticket,
        delivery: Delivery,
        table: &Table,
        now: Timestamp,
    ) -> Option<Board> {
        self.in_flight -= 1;
        let current = ticket.edition >= self.shown;
        let outdated = match delivery {
            Delivery::Posted(board) => {
                let maybe_old = std::mem::take(&mut self.maybe_posted) && board.token.is_none();
                let stale = maybe_old || self.needs_fresh_clock(now);
                self.repost = false;
                if ticket.calls {
                    self.first_shown = board.message.map(|message| (ticket.turn, message));
                }
                self.start_clock(ticket, table, now);
                if stale && ticket.deadline == table.deadline() {
                    self.owe_clock();
                }
                self.adopt(ticket, board)
            }
            Delivery::Edited(board) => {
                self.maybe_posted = false;
                self.crossed |= self.in_flight > 0;
                self.start_clock(ticket, table, now);
                self.adopt(ticket, board)
            }
            Delivery::ChannelLost => {
                self.doom();
                None
            }
            failure => {
                if ticket.calls && self.called_turn == Some(ticket.turn) {
                    self.called_turn = None;
                    // A later board has shown the turn, but it left the call to this one.
                    if !current {
                        self.want_repost();
                    }
                }
                if current {
                    self.note_failure(ticket, &failure, now);
                }
                None
            }
        };
        if self.in_flight == 0 && std::mem::take(&mut self.crossed) && ticket.editable.is_some() {
            self.want_board();
        }
        outdated
    }

    /// The time that the board spent on its way is added to the clock.
    fn start_clock(&mut self, ticket: &Ticket, table: &Table, now: Timestamp) {
        if let Clock::Unseen { since } = self.clock
            && (ticket.turn, ticket.deadline) == (table.stamp().turn, table.deadline())
        {
            self.clock =
                Clock::Running { expires: ticket.deadline.map(|at| at + now.since(since)) };
        }
    }

    fn adopt(&mut self, ticket: &Ticket, board: Board) -> Option<Board> {
        let same_message = |other: &Board| match board.message {
            Some(message) => other.message == Some(message),
            None => other.token == board.token,
        };
        let is_live_board = self.board.as_ref().is_some_and(same_message);
        if ticket.edition < self.shown {
            return Some(board).filter(|_| !is_live_board);
        }
        self.shown = ticket.edition;
        if !self.doomed {
            self.trouble = None;
        }
        let was_gone = std::mem::take(&mut self.board_gone);
        self.board.replace(board).filter(|_| !is_live_board && !was_gone)
    }

    fn note_failure(&mut self, ticket: &Ticket, failure: &Delivery, now: Timestamp) {
        match *failure {
            Delivery::BoardGone => self.lose_board(),
            Delivery::BoardFrozen => self.repost = true,
            Delivery::Outage => {
                self.maybe_posted = true;
                self.back_off(Duration::ZERO, now);
                self.trouble = self.trouble.map(|trouble| Trouble { since: now, ..trouble });
            }
            Delivery::Failed { wait } => {
                self.maybe_posted = true;
                self.back_off(wait, now);
            }
            Delivery::Rejected if ticket.bare => self.back_off(PATIENCE, now),
            Delivery::Rejected => self.bare = true,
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
        self.owe_clock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ghost_options, started_table};

    fn board(message: u64, table: &Table) -> Board {
        Board { message: Some(message), turn: table.stamp().turn, ..Board::default() }
    }

    /// A game of 60-second turns whose first board, message 1, arrived at once.
    fn shown_game() -> (Table, Display) {
        let table = started_table(ghost_options(), 2);
        let mut display = Display::new(Timestamp(0));
        let ticket = display.begin(&table);
        display.finish(&ticket, Delivery::Posted(board(1, &table)), &table, Timestamp(0));
        (table, display)
    }

    #[test]
    fn a_clock_waits_for_its_board_and_gains_the_delay() {
        let table = started_table(ghost_options(), 2);
        let mut display = Display::new(Timestamp(0));
        let ticket = display.begin(&table);
        assert_eq!(display.next_chore(&table), None);
        display.finish(&ticket, Delivery::Posted(board(1, &table)), &table, Timestamp(700));
        assert_eq!(display.next_chore(&table), Some((Timestamp(60_700), Chore::RunOutClock)));
    }

    #[test]
    fn of_two_boards_the_later_edition_stays_whichever_arrives_first() {
        let (table, mut display) = shown_game();
        let [earlier, later] = [(); 2].map(|()| {
            display.want_board();
            display.begin(&table)
        });
        let mut post = |ticket, message| {
            let outdated = display.finish(
                ticket,
                Delivery::Posted(board(message, &table)),
                &table,
                Timestamp(0),
            );
            outdated.unwrap().message
        };
        assert_eq!([post(&later, 3), post(&earlier, 2)], [Some(1), Some(2)]);
        assert_eq!(display.mark().unwrap().message, 3);
    }

    #[test]
    fn a_call_that_fails_behind_a_later_board_is_made_again() {
        let table = started_table(ghost_options(), 2);
        let mut display = Display::new(Timestamp(0));
        let calling = display.begin(&table);
        display.want_repost();
        let silent = display.begin(&table);
        display.finish(&silent, Delivery::Posted(board(1, &table)), &table, Timestamp(0));
        display.finish(&calling, Delivery::Missed, &table, Timestamp(0));
        assert_eq!(display.next_chore(&table), Some((Timestamp(0), Chore::Post)));
        assert!(display.begin(&table).calls);
    }

    #[test]
    fn edits_that_cross_are_followed_by_one_more() {
        let (table, mut display) = shown_game();
        let tickets = [(); 2].map(|()| {
            display.want_board();
            display.begin(&table)
        });
        for ticket in &tickets {
            display.finish(ticket, Delivery::Edited(board(1, &table)), &table, Timestamp(0));
        }
        assert_eq!(display.next_chore(&table), Some((Timestamp(0), Chore::Edit)));
    }
}
