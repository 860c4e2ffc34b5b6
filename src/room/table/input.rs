//! What a table can be told, and why it may refuse.

use super::Ending;
use crate::{
    basics::{Person, PersonId},
    engine::{Occupant, Skill, Stamp, Verdict},
    games::{AnyMove, AnyRefusal, GameKind},
};

/// Which table a person means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// Whichever game of this kind is here, as a command says it.
    Game(GameKind),
    Stamp(Stamp),
}

#[derive(Clone, Debug)]
pub enum Input {
    Act {
        person: Person,
        address: Address,
        action: Action,
    },
    /// Harmless if early or repeated.
    TimeUp(Stamp),
    /// The person leaves, and the table keeps nothing of who they were.
    Forget(PersonId),
    /// Ends the game with no result, for a reason that lies outside it.
    Close(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Join,
    Leave,
    Begin,
    AddComputer(Skill),
    RemoveComputer,
    Stop(Authority),
    Move(AnyMove),
    Ballot(Verdict),
    /// Notes that the player on turn has had help.
    TakeHint,
    Pace(Pace, Authority),
}

/// What whoever runs a game that anyone may enter can do about its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Pause,
    Resume,
    MoveOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Member,
    Moderator,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    GameOver,
    Stale,
    NotSeated,
    HasLeft,
    AlreadyOut,
    AlreadySeated,
    Full {
        seats: usize,
    },
    NoLobby,
    NoComputer,
    /// An invitation waits for this person.
    OnlyInvited(PersonId),
    /// A game without a lobby takes no invitation.
    OpenToAll,
    HintAmongPeople,
    AlreadyBegun,
    NotBegun,
    TooFewPlayers {
        needed: usize,
    },
    NotYourTurn {
        on_turn: Occupant,
    },
    AlreadyMoved,
    MayNotStop,
    NotRunningIt,
    AlreadyAskedToStop,
    VoteInProgress,
    NoVote,
    OwnWord,
    AlreadyVoted,
    Game(AnyRefusal),
}
