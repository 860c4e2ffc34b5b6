//! `/night`: its commands and buttons. The host runs what they begin.

use std::{sync::Arc, time::Duration};

use serenity::{async_trait, builder::CreateCommand};

use crate::{
    basics::{Language, Place},
    clock,
    discord::{
        boards::night::{NightVerb, standings},
        handler::{
            APOLOGY, Call, ChannelKind, Command, CommandError, CommandResult, NOT_SAVED, Response,
            permissions,
        },
        locales, options,
        options::{declare, subcommand},
    },
    engine::{Arguments, GameId, LANGUAGE, OptionSpec, UNKNOWN, Venue},
    games::{AnyOptions, GameKind},
    host::{HostError, Mailbox},
    room,
    room::{
        Activity, Input, Via, night,
        night::{Action, Night, PEOPLE, Refusal},
    },
    text::{
        Text, keys,
        markdown::{link, mention},
        msg, tr,
    },
};

const GAME: OptionSpec = options::game(keys::night_game_description).required();
const ROUNDS: OptionSpec =
    OptionSpec::number("rounds", keys::night_rounds_description, night::ROUNDS).default("3");
const SECONDS: OptionSpec =
    OptionSpec::number("seconds", keys::night_seconds_description, night::TURN_SECONDS);
const STARTS_IN: OptionSpec =
    OptionSpec::number("starts_in", keys::night_starts_in_description, night::MINUTES_AHEAD);
const MIXED: &str = "mixed";

pub struct NightCommand;

#[async_trait]
impl Command for NightCommand {
    fn name(&self) -> &'static str {
        "night"
    }

    fn needs_server(&self) -> bool {
        true
    }

    fn description(&self) -> Text {
        msg!(night_description)
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let game =
            locales::add_choice(options::declare_game(&GAME), &msg!(night_mixed_choice), MIXED);
        let others = [ROUNDS, SECONDS, STARTS_IN, LANGUAGE].map(|option| declare(&option));
        let start = subcommand("start", msg!(night_start_description), &[])
            .set_sub_options([game].into_iter().chain(others));
        command.set_options(vec![
            start,
            subcommand("join", msg!(night_join_description), &[]),
            subcommand("leave", msg!(night_leave_description), &[]),
            subcommand("begin", msg!(night_begin_description), &[]),
            subcommand("standings", msg!(night_standings_description), &[]),
            subcommand("stop", msg!(night_stop_description), &[]),
        ])
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        call.interaction.guild()?;
        let place = call.interaction.place;
        let here = || night_at(call, place).ok_or(msg!(night_none_here));
        match subcommand {
            "start" => start(call, place, arguments).await,
            "standings" => {
                Ok(Response::Private(standings(here()?.room().activity.night().ok_or(UNKNOWN)?)))
            }
            "stop" => act(call, &here()?, Action::Stop(call.interaction.authority())).await,
            verb => act(call, &here()?, action(verb)?).await,
        }
    }

    fn controls(&self) -> &'static [&'static str] {
        &["night"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let [_, night, verb] = *id else { return Err(UNKNOWN.into()) };
        let (night, action) = (GameId::decode(night).ok_or(UNKNOWN)?, action(verb)?);
        match night_at(call, call.interaction.place).filter(|mailbox| mailbox.id == night) {
            Some(mailbox) => act(call, &mailbox, action).await,
            None => Ok(call.refuse(Some(night), explain(Refusal::Over).in_language(call)).await),
        }
    }
}

/// Its players spend the night in its threads, so its commands work there too.
fn night_at(call: Call<'_>, place: Place) -> Option<Arc<Mailbox>> {
    call.bot.host.rooms.night_in(place.parent.unwrap_or(place.channel))
}

fn action(verb: &str) -> Result<Action, CommandError> {
    Ok(match verb.parse().map_err(|_| UNKNOWN)? {
        NightVerb::Join => Action::Join,
        NightVerb::Leave => Action::Leave,
        NightVerb::Begin => Action::Begin,
    })
}

async fn start(
    call @ Call { bot, interaction }: Call<'_>,
    place: Place,
    arguments: &Arguments,
) -> CommandResult {
    let rounds: u32 = arguments.get(&ROUNDS)?;
    let kinds = match arguments.text(&GAME) {
        Some(MIXED) => GameKind::ALL.iter().copied().take(rounds as usize).collect(),
        _ => Vec::from_iter(options::chosen_game(arguments, &GAME)?),
    };
    let mut games = kinds.into_iter().map(|kind| game_options(call, kind, arguments));
    let (first, other_games) = (games.next().ok_or(UNKNOWN)??, games.collect::<Result<_, _>>()?);
    let wait = arguments.find::<u32>(&STARTS_IN)?.map(|minutes| Duration::from_secs(60) * minutes);
    if interaction.channel_kind != ChannelKind::Text {
        return Err(msg!(night_needs_text_channel).into());
    }
    if let Some(problem) = permissions::why_night_cannot_start(call) {
        return Err(Text::Fixed(problem).into());
    }
    let (id, host, now) = (GameId(rand::random()), interaction.person.clone(), clock::now());
    let mut night = Night::open(id, first, rounds, host, now);
    (night.other_games, night.starts_at) = (other_games, wait.map(|wait| now + wait));
    let opened =
        bot.host.open(place, Activity::Night(Arc::new(night)), interaction.responder.id).await;
    opened.map_or_else(
        |error| failure(error, call.language()),
        |accepted| Ok(Response::Board(accepted, Via::Command)),
    )
}

fn game_options(call: Call<'_>, kind: GameKind, night: &Arguments) -> Result<AnyOptions, Text> {
    let (mut arguments, clock) =
        (Arguments { venue: Venue::Night, ..call.defaults(kind) }, kind.about().clock);
    if let Some(seconds) = night.find::<u32>(&SECONDS)? {
        arguments = arguments.with_default(&clock, seconds);
    } else if arguments.find(&clock)? > Some(*night::TURN_SECONDS.end()) {
        arguments.defaults.remove(clock.name);
    }
    kind.read_options(&arguments.with_default(&LANGUAGE, call.chosen_language(night)?))
}

async fn act(
    Call { bot, interaction }: Call<'_>,
    mailbox: &Arc<Mailbox>,
    action: Action,
) -> CommandResult {
    let language = mailbox.room().activity.language();
    // Permissions may have changed since the lobby opened.
    if action == Action::Begin
        && let Some(problem) = permissions::missing_for_night(interaction, language)
    {
        return Err(Text::Fixed(problem).into());
    }
    let (input, via) =
        (Input::Night { person: interaction.person.clone(), action }, interaction.via());
    let room = match bot.host.request(mailbox, input, Some(interaction.origin(via))).await {
        Ok(accepted) if accepted.board.is_some() => return Ok(Response::Board(accepted, via)),
        Ok(accepted) => accepted.room,
        Err(error) => return failure(error, language),
    };
    let night = room.activity.night().ok_or(UNKNOWN)?;
    let thread = night.table_of(interaction.person.id).and_then(|table| table.thread);
    Ok(Response::say(match action {
        Action::Join if night.round == 0 => tr!(language, night_joined),
        Action::Join => match thread {
            Some(thread) => {
                tr!(language, night_joined_while_seated, thread = format!("<#{thread}>"))
            }
            None => tr!(language, night_joined_later),
        },
        Action::Leave if night.round == 0 => tr!(language, night_left_lobby),
        Action::Leave => tr!(language, night_left),
        Action::Begin => tr!(language, night_opening_tables),
        Action::Stop(_) => tr!(language, night_stop_received),
    }))
}

fn failure(error: HostError, language: Language) -> CommandResult {
    let why = match error {
        HostError::Refused(room::Refusal::Repeated) => return Ok(Response::Nothing),
        HostError::Refused(room::Refusal::Night(refusal)) => explain(refusal),
        HostError::Busy(room) => msg!(night_busy, link = link(room.place, room.board())),
        HostError::NoGame => explain(Refusal::Over),
        HostError::NotSaved => NOT_SAVED,
        _ => APOLOGY,
    };
    Err(why.fixed_in(language).into())
}

fn explain(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Over => msg!(night_already_over),
        Refusal::AlreadyIn => msg!(night_already_in),
        Refusal::NotIn => msg!(night_not_in),
        Refusal::Full => msg!(night_full, most = *PEOPLE.end()),
        Refusal::LastRound => msg!(night_last_round),
        Refusal::AlreadyBegun => msg!(night_already_begun),
        Refusal::NotHost(host) => msg!(night_not_host, host = mention(host)),
        Refusal::TooFew => msg!(night_too_few, needed = *PEOPLE.start()),
    }
}
