//! What the host and a front end tell each other about getting a board to its channel.

use std::time::Duration;

use crate::basics::Timestamp;

/// A message that shows a table or a game night.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardMessage {
    pub id: Option<u64>,
    /// By the front end's clock, if it can tell.
    pub posted_at: Option<Timestamp>,
    /// Edits the message without the channel's rate limit, for a while. Never stored.
    pub token: Option<Token>,
    pub turn: u32,
    /// What stays of it when another board takes over. With none, it is deleted.
    pub recap: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Token {
    pub secret: String,
    pub expires: Timestamp,
    /// Whether the board is one of its follow-ups, rather than the message that it answered with.
    pub is_of_follow_up: bool,
    pub follow_ups_left: u8,
}

impl Token {
    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.expires
    }
}

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Token").field("expires", &self.expires).finish_non_exhaustive()
    }
}

/// The turn that a board should show. For a game night, each stage is a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurrentTurn {
    pub number: u32,
    pub deadline: Option<Timestamp>,
}

/// How to deliver one board.
#[derive(Clone, Debug)]
pub struct DeliveryAttempt {
    pub(super) version: u64,
    pub turn: CurrentTurn,
    /// Whether this delivery is the one that notifies the turn's players.
    pub pings: bool,
    /// The board that can be edited to show this turn.
    pub editable: Option<BoardMessage>,
    /// The last message known to have shown the game, deleted or not.
    pub last_message: Option<u64>,
    /// The game's text has been rejected, so nothing that people have written may be shown.
    pub redacted: bool,
    /// The token of the latest interaction in a direct message.
    pub spare_token: Option<Token>,
}

/// What became of an attempt to show a board.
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
    /// It may or may not have landed, and is worth trying again.
    Failed,
    RateLimited(Duration),
    /// The same message would be turned down again.
    Rejected,
    /// Nothing can be shown in this channel any more.
    ChannelLost,
}
