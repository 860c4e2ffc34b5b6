//! What a command answers with.

use serenity::builder::CreateModal;

use crate::{
    discord::ui::message::Message,
    host::Accepted,
    room::Via,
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
    Form(CreateModal),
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
pub struct CommandError(pub Text);

pub type CommandResult = Result<Response, CommandError>;

impl From<Text> for CommandError {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

impl From<StoreError> for CommandError {
    fn from(error: StoreError) -> Self {
        tracing::warn!("a request could not be answered: {error}");
        Self(msg!(database_unreachable))
    }
}

pub const NOT_SAVED: Text = msg!(not_saved);
pub const APOLOGY: Text = msg!(apology);
