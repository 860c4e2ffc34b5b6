//! What a command answers with.

use crate::{
    discord::ui::{clip::Clip, message::Message},
    host::{Accepted, HostError},
    room::{Via, table},
    store::StoreError,
    text::{Text, msg},
};

pub enum Response {
    /// A change that the board answers for.
    Board(Accepted, Via),
    Private(Message),
    /// The same, for a tap on a board that is out of date, which loses its controls.
    Stale(Message),
    Public(Message),
    /// Takes the place of the message that was tapped.
    Replace(Message),
    /// A public answer, and then a private one.
    Both(Message, Message),
    /// A clip and then a card, both private. The card that was tapped shrinks.
    Spoken(Box<Clip>, Message),
    Form(serde_json::Value),
    /// The only answer to an autocomplete.
    Suggestions(Vec<String>),
    /// The request has been answered before.
    Nothing,
}

impl Response {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Private(Message::text(text))
    }
}

/// Why a command did nothing. The person is told in private.
pub enum CommandError {
    Refused(Text),
    Host(HostError),
}

pub type CommandResult = Result<Response, CommandError>;

impl From<Text> for CommandError {
    fn from(text: Text) -> Self {
        Self::Refused(text)
    }
}

impl From<HostError> for CommandError {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}

impl From<table::Refusal> for CommandError {
    fn from(refusal: table::Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<StoreError> for CommandError {
    fn from(error: StoreError) -> Self {
        tracing::warn!("a request could not be answered: {error}");
        Self::Refused(msg!(database_unreachable))
    }
}

pub const APOLOGY: Text = msg!(apology);
