//! What a channel has been shown of its room, and what it is still owed.

use serde::{Deserialize, Serialize};

use super::{Kind, MessageId, Ping, Retire, Sent, Show};
use crate::basics::PersonId;

/// Each change that the channel should see has a version, and a debt is paid by showing its version or a later one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbox {
    wanted: u64,
    shown: u64,
    /// The latest version that needs a new message.
    post_at: u64,
    /// The latest version that notifies anyone, and whom it has yet to.
    ping_at: u64,
    to_ping: Vec<PersonId>,
    board: Option<Board>,
    /// The line below the board, which is a ping or the turn's clip.
    ping_line: Option<MessageId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clip: Option<Clip>,
    /// The latest message that the room has posted, deleted or not.
    newest: MessageId,
    /// In order, so that a reply goes before the message that it replies to.
    retiring: Vec<Retire>,
}

/// A turn's spoken word, which follows its board wherever that goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Clip {
    Owed,
    Sent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Board {
    turn: u32,
    remains: Retire,
}

impl Outbox {
    pub fn board(&self) -> Option<MessageId> {
        Some(self.board.as_ref()?.remains.message)
    }

    pub fn shows_turn(&self, turn: u32) -> bool {
        self.board.as_ref().is_some_and(|board| board.turn == turn)
    }

    pub fn has_shown(&self, version: u64) -> bool {
        self.shown >= version
    }

    pub fn owes_board(&self) -> bool {
        self.shown < self.wanted
    }

    pub fn is_empty(&self) -> bool {
        !self.owes_board()
            && self.to_ping.is_empty()
            && !self.owes_clip()
            && self.retiring.is_empty()
    }

    /// Whether `message` lies below all that the room knows it has posted.
    pub fn is_newer(&self, message: MessageId) -> bool {
        message > self.newest
    }

    /// Returns the new version.
    pub fn want_board(&mut self) -> u64 {
        self.wanted += 1;
        self.wanted
    }

    pub fn want_post(&mut self) {
        self.post_at = self.want_board();
    }

    /// Calls off the last ping, whether or not it was sent.
    pub fn want_ping(&mut self, people: Vec<PersonId>) {
        self.retire_ping_line();
        (self.ping_at, self.to_ping) = (self.want_board(), people);
    }

    /// A clip takes the place of a ping, so only a new board can notify anyone.
    pub fn want_clip(&mut self, is_wanted: bool) {
        self.clip = is_wanted.then_some(Clip::Owed);
        if is_wanted && !self.to_ping.is_empty() {
            self.want_post();
        }
    }

    pub fn owes_clip(&self) -> bool {
        self.clip == Some(Clip::Owed)
    }

    /// Makes do with the board that is there, when no new one can be posted.
    pub fn settle_for_edit(&mut self) {
        self.post_at = 0;
        self.board.iter_mut().for_each(|board| board.remains.recap = None);
    }

    pub fn give_up(&mut self, show: &Show) {
        self.shown = self.shown.max(show.version);
    }

    pub fn clear(&mut self) {
        *self = Self { wanted: self.wanted, shown: self.wanted, ..Self::default() };
    }

    pub fn forget(&mut self, person: PersonId) {
        self.to_ping.retain(|&other| other != person);
        // A recap may name anyone.
        self.messages().for_each(|message| message.recap = None);
    }

    fn nonce(&self, room: u64, kind: u64) -> u64 {
        room ^ self.newest ^ (self.ping_at << 1 | kind).rotate_right(20)
    }

    pub fn next_show(&self, room: u64, turn: u32) -> Option<Show> {
        // A board that tells how a round ended is left to tell it.
        let is_editable = |board: &&Board| {
            self.has_shown(self.post_at) && (board.turn == turn || board.remains.recap.is_none())
        };
        let edits = self.board.as_ref().filter(is_editable).map(|board| board.remains.message);
        let to_ping = if edits.is_none() { self.to_ping.clone() } else { Vec::new() };
        let (version, nonce) = (self.wanted, self.nonce(room, 0));
        self.owes_board().then_some(Show { version, turn, edits, to_ping, nonce })
    }

    pub fn next_ping(&self, room: u64) -> Option<Ping> {
        let board = self
            .board()
            .filter(|_| (self.owes_clip() || !self.to_ping.is_empty()) && !self.owes_board())?;
        let (version, people) = (self.ping_at, self.to_ping.clone());
        Some(Ping { version, board, people, nonce: self.nonce(room, 1) })
    }

    pub fn next_retire(&self) -> Option<Retire> {
        self.retiring.first().cloned()
    }

    pub fn note_shown(&mut self, show: &Show, sent: Sent) {
        if show.edits.is_none() {
            self.adopt(sent.message, show.turn);
            if show.version >= self.ping_at {
                self.to_ping.clear();
            }
        }
        // A newer board may have come to light meanwhile.
        match &mut self.board {
            Some(board) if board.remains.message == sent.message => {
                (board.turn, board.remains.recap) = (show.turn, sent.recap);
                self.shown = self.shown.max(show.version);
            }
            _ => self.post_at = 0,
        }
    }

    /// Takes in a board of `turn`. Of it and the live one, the newer stays.
    pub fn adopt(&mut self, message: MessageId, turn: u32) {
        let board = Board { turn, remains: Retire { message, kind: Kind::Board, recap: None } };
        let replaced = match self.board() {
            Some(live) if live == message => None,
            Some(live) if live > message => Some(board),
            _ => {
                self.retire_ping_line();
                self.board.replace(board)
            }
        };
        self.newest = self.newest.max(message);
        if let Some(mut old) = replaced {
            // A board of the same turn tells the same news.
            old.remains.recap.take_if(|_| old.turn == turn);
            self.retiring.push(old.remains);
        }
    }

    /// `line` is `None` if the ping was not wanted after all.
    pub fn note_pinged(&mut self, ping: &Ping, line: Option<MessageId>) {
        self.newest = self.newest.max(line.unwrap_or(0));
        self.retire_ping_line();
        self.ping_line = line;
        if ping.version == self.ping_at {
            self.clip = self.clip.and(Some(Clip::Sent));
            self.to_ping.clear();
        }
        if ping.version != self.ping_at || self.board() != Some(ping.board) {
            self.retire_ping_line();
        }
    }

    fn retire_ping_line(&mut self) {
        if let Some(message) = self.ping_line.take() {
            self.clip = self.clip.and(Some(Clip::Owed));
            self.retiring.insert(0, Retire { message, kind: Kind::Ping, recap: None });
        }
    }

    pub fn note_retired(&mut self, message: MessageId) {
        self.retiring.retain(|retire| retire.message != message);
    }

    pub fn lose_board(&mut self, message: Option<MessageId>) {
        if self.board.take_if(|board| Some(board.remains.message) == message).is_some() {
            self.retire_ping_line();
        }
        self.want_board();
    }

    fn messages(&mut self) -> impl Iterator<Item = &mut Retire> {
        self.board.iter_mut().map(|board| &mut board.remains).chain(&mut self.retiring)
    }

    pub fn note_reply(&mut self, to: MessageId) {
        self.messages().filter(|it| it.message == to).for_each(|it| it.kind = Kind::RepliedTo);
    }

    /// For when a reply may be in the channel, and cannot be taken away.
    pub fn note_unknown_reply(&mut self) {
        let boards = self.messages().filter(|it| it.kind == Kind::Board);
        boards.for_each(|board| board.kind = Kind::RepliedTo);
    }

    /// Whether `message` would be deleted in its turn.
    pub fn would_delete(&self, message: MessageId) -> bool {
        let mut messages = self.board.iter().map(|board| &board.remains).chain(&self.retiring);
        messages.any(|it| it.message == message && it.kind == Kind::Board)
    }
}
