//! What a room asks to have done, and how that went. Every task is safe to repeat.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::{
    basics::{PersonId, Timestamp},
    engine::GameId,
};

pub type MessageId = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Show(Show),
    /// Notifies a turn's players in a line of its own, since an edit notifies nobody.
    Ping(Ping),
    Retire(Retire),
    /// Makes sure that players could have been heard until now, and then sends `Input::TimeUp`.
    Expire,
    Night(NightStep),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    pub(super) version: u64,
    pub(super) turn: u32,
    /// The board to edit. With none, a new one is posted.
    pub edits: Option<MessageId>,
    /// Whom a new board notifies.
    pub to_ping: Vec<PersonId>,
    /// The same for every try at this message, across restarts too.
    pub nonce: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ping {
    pub(super) version: u64,
    pub board: MessageId,
    pub people: Vec<PersonId>,
    pub nonce: u64,
}

/// Takes away a message that is out of date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retire {
    pub message: MessageId,
    pub kind: Kind,
    /// What is left of it, if it tells something that is worth keeping.
    pub recap: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Ping,
    Board,
    /// A board that is only shrunk, since deleting it would head a reply with "Original message was deleted".
    RepliedTo,
}

/// What a night needs done about its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightStep {
    /// For the first table that lacks one.
    OpenThread,
    OpenTable(GameId),
    /// Waits for a table to end.
    AwaitTable(GameId),
    StopTable(GameId),
    /// Takes someone who has left the night out of their game.
    Unseat {
        game: GameId,
        entrant: usize,
    },
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Done,
    Sent(Sent),
    Thread(u64),
    /// Someone has started a game of their own in the thread.
    Taken,
    /// `None` if the table never opened, or cannot be read.
    Ended(Option<Arc<Table>>),
    Failed(Failure),
}

/// A message that has been posted or edited.
#[derive(Clone, Debug, Default)]
pub struct Sent {
    pub message: MessageId,
    /// When it was posted, by the front end's clock.
    pub at: Option<Timestamp>,
    /// What stays of it when another board takes over.
    pub recap: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// An interaction could not carry it. Another route should be tried at once.
    NotSent,
    /// It may or may not have landed.
    Outage,
    RateLimited(Duration),
    /// The same request would be turned down again.
    Rejected,
    MessageGone,
    /// The message is there, but cannot be edited for now.
    Uneditable,
    /// The bot may not post here, for now.
    Denied,
    ThreadLocked,
    ChannelGone,
}
