//! `/night`: its commands and buttons. The host runs what they begin.

pub mod at_table;
pub mod board;

use std::{sync::Arc, time::Duration};

use clap::ValueEnum;
use serenity::{async_trait, builder::CreateCommand};

use self::board::NightVerb;
use crate::{
    clock,
    discord::{
        handler::{
            Call, ChannelKind, Command, CommandError, CommandResult, NOT_SAVED, Response,
            permissions,
        },
        options::{Arguments, DefaultableOption, Number, UNKNOWN, UserError, subcommand},
        presenters,
        ui::{
            markdown::{link, mention},
            table_control::game_id,
        },
    },
    game_night::{self, Action, Edition, Night, PEOPLE, Refusal},
    games::{AnyOptions, GameKind},
    guild_settings::GuildSettings,
    host::{HostedNight, NightError},
    place::Place,
    table::GameId,
};

const ROUNDS: Number = Number {
    name: "rounds",
    description: "How many rounds (default: 3)",
    limits: game_night::ROUNDS,
};
const SECONDS: Number = Number {
    name: "seconds",
    description: "Seconds for each turn (default: the game's own)",
    limits: game_night::TURN_SECONDS,
};
const STARTS_IN: Number = Number {
    name: "starts_in",
    description: "Take sign-ups now, and start in this many minutes (a day is 1440)",
    limits: game_night::MINUTES_AHEAD,
};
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

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let start = subcommand("start", "Open a game night in this channel").set_sub_options([
            presenters::game_option("What to play")
                .add_string_choice("Mixed: each game in turn", MIXED)
                .required(true),
            ROUNDS.declare(),
            SECONDS.declare(),
            STARTS_IN.declare(),
        ]);
        command.description("Rounds of small tables, for up to 60 people").set_options(vec![
            start,
            subcommand("join", "Play from the next round"),
            subcommand("leave", "Leave the night and your table"),
            subcommand("begin", "Begin the night that you are hosting, or skip its break"),
            subcommand("standings", "Show the points so far"),
            subcommand("stop", "End the night and its tables, crowning nobody"),
        ])
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        call.interaction.guild()?;
        let place = call.interaction.place;
        let here = || {
            night_at(call, place)
                .ok_or("There is no game night here. Start one with `/night start`.")
        };
        match subcommand {
            "start" => start(call, place, arguments).await,
            "standings" => Ok(Response::Private(board::standings(&here()?.current().await))),
            "stop" => act(call, &here()?, Action::Stop(call.interaction.authority())).await,
            verb => act(call, &here()?, action(verb)?).await,
        }
    }

    fn controls(&self) -> &'static [&'static str] {
        &["night"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let [_, night, verb] = *id else { return Err(UNKNOWN.into()) };
        let (night, action) = (game_id(night).ok_or(UNKNOWN)?, action(verb)?);
        let hosted = night_at(call, call.interaction.place).filter(|hosted| hosted.id == night);
        let hosted = hosted.ok_or_else(|| explain(Refusal::Over))?;
        let receipt = act(call, &hosted, action).await?;
        Ok(call.bot.host.night_lobby(&hosted).await.map_or(receipt, Response::Board))
    }
}

/// Its players spend the night in its threads, so its commands work there too.
fn night_at(call: Call<'_>, place: Place) -> Option<Arc<HostedNight>> {
    call.bot.host.night_in(place.parent.unwrap_or(place.channel))
}

fn action(verb: &str) -> Result<Action, CommandError> {
    Ok(match NightVerb::from_str(verb, false).map_err(|_| UNKNOWN)? {
        NightVerb::Join => Action::Join,
        NightVerb::Leave => Action::Leave,
        NightVerb::Begin => Action::Begin,
    })
}

async fn start(
    Call { bot, interaction }: Call<'_>,
    place: Place,
    arguments: &Arguments,
) -> CommandResult {
    let settings = &bot.host.guild_config(place.guild).settings;
    let rounds = ROUNDS.read(arguments)?.unwrap_or(game_night::DEFAULT_ROUNDS);
    let kinds = match arguments.text("game") {
        Some(MIXED) => GameKind::ALL.iter().copied().take(rounds as usize).collect(),
        _ => Vec::from_iter(presenters::chosen_game(arguments)?),
    };
    let seconds = SECONDS.read(arguments)?;
    let mut games = kinds.into_iter().map(|kind| game_options(kind, seconds, settings));
    let (first, other_games) = (games.next().ok_or(UNKNOWN)??, games.collect::<Result<_, _>>()?);
    let wait = STARTS_IN.read(arguments)?.map(|minutes| Duration::from_secs(60) * minutes);
    if interaction.channel_kind != ChannelKind::Text {
        return Err(
            "Start a game night in a text channel, where I can open a thread for each table."
                .into(),
        );
    }
    if let Some(problem) = permissions::against_night(interaction, place, settings) {
        return Err(problem.into());
    }
    let (id, host, now) = (GameId(rand::random()), interaction.person.clone(), clock::now());
    let mut night = Night::open(id, first, rounds, host, now);
    (night.other_games, night.starts_at) = (other_games, wait.map(|wait| now + wait));
    Ok(Response::Board(
        bot.host.open_night(place, night).await.map_err(|error| failure(error, place))?,
    ))
}

fn game_options(
    kind: GameKind,
    seconds: Option<u32>,
    settings: &GuildSettings,
) -> Result<AnyOptions, UserError> {
    let (mut defaults, clock) =
        (Arguments::default().or_defaults(kind, settings), presenters::clock(kind));
    if let Some(seconds) = seconds {
        defaults = defaults.with_default(&clock, seconds);
    } else if clock.read(&defaults)? > Some(*game_night::TURN_SECONDS.end()) {
        defaults = defaults.without_default(&clock);
    }
    presenters::night_options(kind, &defaults)
}

async fn act(
    Call { bot, interaction }: Call<'_>,
    hosted: &Arc<HostedNight>,
    action: Action,
) -> CommandResult {
    // Permissions may have changed since the lobby opened.
    if action == Action::Begin
        && let Some(problem) = permissions::missing_for_night(interaction)
    {
        return Err(problem.into());
    }
    let act = |night: &mut Night| night.act(clock::now(), &interaction.person, action);
    let night =
        bot.host.change_night(hosted, act).await.map_err(|error| failure(error, hosted.place))?;
    let thread = night.table_of(interaction.person.id).and_then(|table| table.thread);
    let seated = thread
        .map(|thread| format!("You're in for the next round. Your table now is <#{thread}>."));
    Ok(Response::say(match action {
        Action::Join if night.round == 0 => "You're in.",
        Action::Join => seated.as_deref().unwrap_or("You're in, from the next round."),
        Action::Leave if night.round == 0 => "You have left the night.",
        Action::Leave if night.edition == Edition::First => {
            "You will not be seated again. Your points stand, and so does any game you are in."
        }
        Action::Leave => "You have left the night, and any game of it. Your points stand.",
        Action::Begin => "Opening the tables.",
        Action::Stop(_) => "The night is stopped.",
    }))
}

fn failure(error: NightError, place: Place) -> String {
    match error {
        NightError::NotSaved => NOT_SAVED.to_owned(),
        NightError::Refused(refusal) => explain(refusal),
        NightError::Busy(board) => {
            format!("This channel already has a game night: {}", link(place, board))
        }
    }
}

fn explain(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::Over => "That game night is over.",
        Refusal::AlreadyIn => "You are already in.",
        Refusal::NotIn => "You are not in this game night.",
        Refusal::Full => &format!("This game night is full: it takes {}.", PEOPLE.end()),
        Refusal::LastRound => "The last round has begun, so it is too late to join.",
        Refusal::AlreadyBegun => "This round has already begun.",
        Refusal::NotHost(host) => &format!(
            "Only the host, {}, can begin a round or stop the night. A member with Manage Messages can stop it too.",
            mention(host)
        ),
        Refusal::TooFew => {
            &format!("It takes at least {} people. Ask a friend to tap **Join**.", PEOPLE.start())
        }
    };
    text.to_owned()
}
