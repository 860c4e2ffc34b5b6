//! What a person is told, in private, when nothing changes.

use crate::{
    basics::Language,
    discord::{
        handler::{APOLOGY, Call, CommandError, Response},
        ui::message::Message,
    },
    engine::GameId,
    games::GameKind,
    host::HostError,
    room::{self, Activity, Via, night, table::Refusal},
    text::{
        markdown::{escape, link, mention},
        tr,
    },
};

/// A tapped board that its room has left behind also loses its controls.
pub async fn refuse(call: Call<'_>, error: CommandError) -> Response {
    let why = match error {
        CommandError::Refused(text) => return Response::say(text.in_language(call)),
        CommandError::Host(HostError::Refused(room::Refusal::Repeated)) => {
            return Response::Nothing;
        }
        CommandError::Host(error) => explain(call, &error),
    };
    let room = call.control().into_iter().find_map(GameId::decode);
    if let (Some(room), Via::Board(tapped)) = (room, call.interaction.via())
        && let Ok(room) = call.bot.host.room(room).await
        && room.is_none_or(|room| room.is_stray(tapped))
    {
        return Response::Stale(Message::text(why));
    }
    Response::say(why)
}

fn explain(call @ Call { bot, interaction }: Call<'_>, error: &HostError) -> String {
    let (language, place) = (call.game_language(), interaction.place);
    match error {
        HostError::Refused(room::Refusal::Table(refusal)) => at_table(refusal, language),
        HostError::Refused(room::Refusal::Night(refusal)) => {
            let night = bot.host.rooms.night_in(place.parent.unwrap_or(place.channel));
            at_night(*refusal, night.map_or(call.language(), |it| it.room().activity.language()))
        }
        HostError::Refused(_) => tr!(language, move_outdated),
        HostError::Broken => APOLOGY.in_language(language),
        HostError::NoGame => match GameKind::named(&interaction.name) {
            Some(kind) => tr!(language, no_game, command = kind.name()),
            None => tr!(language, game_over),
        },
        HostError::NotSaved => tr!(language, not_saved),
        HostError::Unsolved(cause) => tr!(language, computer_cannot_play, cause = cause.cause()),
        HostError::Busy(room) => {
            let kind = room.activity.options().kind();
            let (game, link) = (kind.about().title, link(room.place, room.board()));
            match (&room.activity, place.guild) {
                (Activity::Night(_), _) => tr!(call, night_busy, link),
                (_, None) => tr!(call, chat_busy, game, link, command = kind.name()),
                (_, Some(_)) => tr!(call, channel_busy, game, link),
            }
        }
    }
}

fn at_night(refusal: night::Refusal, language: Language) -> String {
    use night::{PEOPLE, Refusal};
    match refusal {
        Refusal::Over => tr!(language, night_already_over),
        Refusal::AlreadyIn => tr!(language, night_already_in),
        Refusal::NotIn => tr!(language, night_not_in),
        Refusal::Full => tr!(language, night_full, most = *PEOPLE.end()),
        Refusal::LastRound => tr!(language, night_last_round),
        Refusal::CrownAtStake => tr!(language, night_crown_at_stake),
        Refusal::AlreadyBegun => tr!(language, night_already_begun),
        Refusal::NotHost(host) => tr!(language, night_not_host, host = mention(host)),
        Refusal::TooFew => tr!(language, night_too_few, needed = *PEOPLE.start()),
    }
}

fn at_table(refusal: &Refusal, language: Language) -> String {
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
        Refusal::NotRunningIt => tr!(language, not_running_it),
        Refusal::MayNotStop => tr!(language, may_not_stop),
        Refusal::AlreadyAskedToStop => tr!(language, already_asked_to_stop),
        Refusal::VoteInProgress => tr!(language, vote_in_progress),
        Refusal::NoVote => tr!(language, no_vote),
        Refusal::OwnWord => tr!(language, own_word),
        Refusal::AlreadyVoted => tr!(language, already_voted),
        Refusal::Full { seats } => tr!(language, game_full, seats),
        Refusal::OnlyInvited(guest) => tr!(language, only_invited, guest = mention(*guest)),
        Refusal::TooFewPlayers { needed } => tr!(language, too_few_players, needed),
        Refusal::NotYourTurn { on_turn } => {
            tr!(language, not_your_turn, name = escape(&on_turn.name_in(language)))
        }
        Refusal::Game(refusal) => refusal.explain().in_language(language),
    }
}
