//! A request to change a table, and why it may change nothing.

use std::sync::Arc;

use tokio::sync::oneshot;

use crate::{
    basics::{Person, Timestamp},
    engine::Unsolved,
    games::AnyMove,
    room::table::{Address, Refusal, Table},
};

/// The request that asks for a change.
#[derive(Clone, Copy)]
pub struct RequestId {
    pub id: u64,
    /// It was sent no later than this, by our clock.
    pub latest_sent_at: Timestamp,
    /// When it was sent by the front end's clock, which also dates the boards.
    pub sent_at: Option<Timestamp>,
}

/// Why nothing changed.
#[derive(Debug)]
pub enum HostError {
    NoGame,
    Busy {
        table: Arc<Table>,
        board: Option<u64>,
    },
    Refused(Refusal),
    NotSaved,
    /// The move was made before its player could have seen this turn.
    Outdated,
    /// This very request has been acted on before.
    Repeated,
    /// No computer can be seated.
    Unsolved(Unsolved),
}

impl From<Refusal> for HostError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(super) struct WaitingMove {
    pub(super) person: Person,
    pub(super) address: Address,
    pub(super) action: AnyMove,
    pub(super) request: RequestId,
    pub(super) done: oneshot::Sender<Result<(), HostError>>,
}
