//! What a person is told, in private, when nothing changes.

use crate::{
    discord::{
        handler::NOT_SAVED,
        presenters,
        ui::markdown::{escape, link, mention},
    },
    games::GameKind,
    host::HostError,
    place::Place,
    table::Refusal,
};

const GAME_OVER: &str = "That game is over.";
const OUTDATED: &str =
    "The game moved on before that reached me, so it did not count. Look at the latest board.";

/// `commanded` is the game whose command was used. `None` if there is nothing to say.
pub fn explain(error: &HostError, commanded: Option<GameKind>, place: Place) -> Option<String> {
    Some(match (error, commanded) {
        (HostError::Repeated, _) => return None,
        (HostError::Refused(refusal), _) => refused(refusal),
        (HostError::NoGame, Some(kind)) => {
            format!("There is no game in this channel. Start one with `/{} start`.", kind.name())
        }
        (HostError::NoGame, _) => GAME_OVER.to_owned(),
        (HostError::Outdated, _) => OUTDATED.to_owned(),
        (HostError::NotSaved, _) => NOT_SAVED.to_owned(),
        (HostError::Unsolved(why), _) => format!("A computer can't play this game, because {why}."),
        (HostError::Busy { table, board }, _) if place.guild.is_none() => format!(
            "This chat already has a game of {}: {}\nFinish it first, or end it with `/{} stop`.",
            presenters::about(table.kind()).title,
            link(place, *board),
            table.kind().name()
        ),
        (HostError::Busy { table, board }, _) => format!(
            "This channel already has a game of {}: {}\nYou can start another in a thread or in another channel.",
            presenters::about(table.kind()).title,
            link(place, *board)
        ),
    })
}

fn refused(refusal: &Refusal) -> String {
    let text = match refusal {
        Refusal::GameOver => GAME_OVER,
        Refusal::Stale => {
            "That was for an earlier turn, and the game has moved on. Use the latest board."
        }
        Refusal::NotSeated => "You don't have a seat in this game.",
        Refusal::HasLeft => "You have left this game, so you have no say in it.",
        Refusal::AlreadyOut => "You are out of this game, and your place stands.",
        Refusal::AlreadySeated => "You already have a seat.",
        Refusal::Full { seats } => &format!("This game is full: it seats {seats}."),
        Refusal::NoLobby => "There is no need to join this game. Just answer!",
        Refusal::OnlyInvited(guest) => {
            &format!("This invitation is for {}, and only they can accept it.", mention(*guest))
        }
        Refusal::OpenToAll => "That game is open to the whole channel, so it takes no `opponent`.",
        Refusal::NoComputer => "There is no computer to remove.",
        Refusal::HintAmongPeople => "Hints are only for playing alone against computers.",
        Refusal::AlreadyBegun => "This game has already begun.",
        Refusal::NotBegun => {
            "This game has not begun yet. Tap **Join** for a seat; the host then taps **Begin**."
        }
        Refusal::NotHost(host) => {
            &format!("Only the host, {}, can begin the game.", mention(*host))
        }
        Refusal::TooFewPlayers { needed } => &format!(
            "It takes at least {needed} players. Ask a friend to tap **Join**, or add a computer."
        ),
        Refusal::OnlyAlternative { kind, seats } => &format!(
            "**Begin** is for up to {seats} players. Tap **{}** instead.",
            presenters::alternative(*kind).label
        ),
        Refusal::NotYourTurn { on_turn } => {
            &format!("It's not your turn. It's {}'s.", escape(&on_turn.name()))
        }
        Refusal::AlreadyMoved => "Your move for this turn is already in, and it stands.",
        Refusal::MayNotStop => {
            "Only its players, or a member with Manage Messages, can stop this game."
        }
        Refusal::AlreadyAskedToStop => "You have already voted to stop.",
        Refusal::VoteInProgress => "A word is being voted on. Play goes on after the vote.",
        Refusal::NoVote => "No word is being voted on.",
        Refusal::OwnWord => "You can't vote on your own word.",
        Refusal::AlreadyVoted => "You have already voted on this word.",
        Refusal::Game(refusal) => &presenters::explain(refusal),
    };
    text.to_owned()
}
