//! What a person is told, in private, when nothing changes.

use crate::{
    basics::{Language, Place},
    discord::handler::{APOLOGY, NOT_SAVED},
    engine::UNKNOWN,
    games::GameKind,
    host::HostError,
    room,
    room::table::Refusal,
    text::{
        markdown::{escape, link, mention},
        tr,
    },
};

/// `commanded` is the game whose command was used. `None` if there is nothing to say.
pub fn explain(
    error: &HostError,
    commanded: Option<GameKind>,
    place: Place,
    language: Language,
) -> Option<String> {
    Some(match (error, commanded) {
        (HostError::Refused(room::Refusal::Repeated), _) => return None,
        (HostError::Refused(room::Refusal::Table(refusal)), _) => refused(refusal, language),
        (HostError::Refused(_), _) => tr!(language, move_outdated),
        (HostError::Broken, _) => APOLOGY.in_language(language),
        (HostError::NoGame, Some(kind)) => tr!(language, no_game, command = kind.name()),
        (HostError::NoGame, _) => tr!(language, game_over),
        (HostError::NotSaved, _) => NOT_SAVED.in_language(language),
        (HostError::Unsolved(cause), _) => {
            tr!(language, computer_cannot_play, cause = cause.cause())
        }
        (HostError::Busy(room), _) => {
            let kind = room.activity.options().kind();
            let (game, link) = (kind.about().title, link(place, room.board()));
            match place.guild {
                None => tr!(language, chat_busy, game, link, command = kind.name()),
                Some(_) => tr!(language, channel_busy, game, link),
            }
        }
    })
}

fn refused(refusal: &Refusal, language: Language) -> String {
    match refusal {
        Refusal::GameOver => tr!(language, game_over),
        Refusal::Stale => tr!(language, stale_control),
        Refusal::NotSeated => tr!(language, not_seated),
        Refusal::HasLeft => tr!(language, already_left),
        Refusal::AlreadyOut => tr!(language, already_out),
        Refusal::AlreadySeated => tr!(language, already_seated),
        Refusal::NoLobby => tr!(language, no_lobby),
        Refusal::OpenToAll => tr!(language, open_to_all),
        Refusal::NoComputer => tr!(language, no_computer),
        Refusal::HintAmongPeople => tr!(language, hint_among_people),
        Refusal::AlreadyBegun => tr!(language, already_begun),
        Refusal::NotBegun => tr!(language, not_begun),
        Refusal::AlreadyMoved => tr!(language, already_moved),
        Refusal::MayNotStop => tr!(language, may_not_stop),
        Refusal::AlreadyAskedToStop => tr!(language, already_asked_to_stop),
        Refusal::VoteInProgress => tr!(language, vote_in_progress),
        Refusal::NoVote => tr!(language, no_vote),
        Refusal::OwnWord => tr!(language, own_word),
        Refusal::AlreadyVoted => tr!(language, already_voted),
        Refusal::Full { seats } => tr!(language, game_full, seats),
        Refusal::OnlyInvited(guest) => tr!(language, only_invited, guest = mention(*guest)),
        Refusal::NotHost(host) => tr!(language, not_host, host = mention(*host)),
        Refusal::TooFewPlayers { needed } => tr!(language, too_few_players, needed),
        Refusal::OnlyAlternative { kind, seats } => {
            tr!(
                language,
                only_alternative,
                seats,
                button = kind.about().alternative.map_or(UNKNOWN, |it| it.label)
            )
        }
        Refusal::NotYourTurn { on_turn } => {
            tr!(language, not_your_turn, name = escape(&on_turn.name_in(language)))
        }
        Refusal::Game(refusal) => refusal.explain().in_language(language),
    }
}
