//! The states that a channel's view of its game can be in. Each varies apart from the others.

use crate::{
    basics::Timestamp,
    host::{backoff::Backoff, delivery::BoardMessage},
};

/// The message that the channel has.
#[derive(Debug)]
pub(super) enum Board {
    /// None has been posted yet, or the one with this id has been deleted.
    Missing(Option<u64>),
    Editable(BoardMessage),
    /// It is still there, but the next board must be a new message.
    ToRepost(BoardMessage),
}

/// A deadline binds only once a board that shows it has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// Players may have been kept from moving, so they get their whole time again.
    Stale,
    Unseen {
        since: Timestamp,
    },
    Running {
        expires: Option<Timestamp>,
    },
}

/// Whether boards are getting through.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reachability {
    Working,
    Failing(Backoff),
    /// The game is to be closed at this time.
    Unreachable(Timestamp),
    /// Nothing can be shown until someone taps or sends a command.
    AwaitingInteraction,
}

/// The deliveries that have begun and not yet finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InFlight {
    None,
    Some(u32),
    /// An edit overlapped these, so nobody knows which will have landed last.
    Crossed(u32),
}

impl InFlight {
    pub(super) fn plus_one(self) -> Self {
        match self {
            Self::None => Self::Some(1),
            Self::Some(count) => Self::Some(count + 1),
            Self::Crossed(count) => Self::Crossed(count + 1),
        }
    }

    pub(super) fn minus_one(self) -> Self {
        match self {
            Self::Some(count @ 2..) => Self::Some(count - 1),
            Self::Crossed(count @ 2..) => Self::Crossed(count - 1),
            _ => Self::None,
        }
    }
}

/// Each turn notifies its players once.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ping {
    Owed,
    /// Sent or on its way, with the time of its message once that is known.
    Sent {
        turn: u32,
        posted_at: Option<Timestamp>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LastPost {
    Known,
    /// If it did land, posting again brings back that message, with its old text.
    MayHaveLanded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Text {
    Full,
    Redacted,
}
