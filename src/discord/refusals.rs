//! What a person is told, in private, when nothing changes.

use super::{
    markdown::{escape, mention},
    presenters,
};
use crate::{
    host::Declined,
    store::Place,
    table::{Address, Refusal},
};

const GAME_OVER: &str = "That game is over.";

/// `None` if there is nothing to say.
pub fn explain(declined: &Declined, address: Option<Address>, place: Place) -> Option<String> {
    Some(match (declined, address) {
        (Declined::Repeated, _) => return None,
        (Declined::Refused(refusal), _) => refused(refusal),
        (Declined::NoGame, Some(Address::Game(kind))) => {
            format!("There is no game in this channel. Start one with `/{} start`.", kind.name())
        }
        (Declined::NoGame, _) => GAME_OVER.to_owned(),
        (Declined::NotSaved, _) => {
            "That was not saved, because my database is in trouble. Nothing has changed. Try again in a moment.".to_owned()
        }
        (Declined::Busy { table, board }, _) => format!(
            "This channel already has a game of {}: https://discord.com/channels/{}/{}{}\n\
             You can start another in a thread or in another channel.",
            presenters::about(table.kind()).title,
            place.guild,
            place.channel,
            board.map(|message| format!("/{message}")).unwrap_or_default(),
        ),
    })
}

fn refused(refusal: &Refusal) -> String {
    let text = match refusal {
        Refusal::GameOver => GAME_OVER,
        Refusal::Stale => {
            "That control is from an earlier turn, and the game has moved on. Use the latest board."
        }
        Refusal::NotSeated => "You don't have a seat in this game.",
        Refusal::HasLeft => "You have left this game.",
        Refusal::AlreadyOut => "You are out of this game, and your place stands.",
        Refusal::AlreadySeated => "You already have a seat.",
        Refusal::Full { seats } => &format!("This game is full: it seats {seats}."),
        Refusal::NoLobby => "There is no need to join this game. Just answer!",
        Refusal::NoComputer => "There is no computer to remove.",
        Refusal::AlreadyBegun => "This game has already begun.",
        Refusal::NotBegun => {
            "This game has not begun yet. The host taps **Begin** when everyone has joined."
        }
        Refusal::NotHost(host) => {
            &format!("Only the host, {}, can begin the game.", mention(*host))
        }
        Refusal::TooFewPlayers { needed } => &format!(
            "It takes at least {needed} players. Ask a friend to tap **Join**, or add a computer."
        ),
        Refusal::NotYourTurn { on_turn } => {
            &format!("It's not your turn. It's {}'s.", escape(&on_turn.name()))
        }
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
