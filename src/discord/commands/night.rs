//! `/night`: its commands and buttons. The host runs what they begin.

use std::{sync::Arc, time::Duration};

use futures_util::FutureExt;
use serenity::{builder::CreateCommandOption, model::Permissions};

use crate::{
    basics::Place,
    clock,
    discord::{
        boards::night::{NightVerb, standings},
        handler::{Call, ChannelKind, Command, CommandResult, Response, permissions},
        locales,
        options::{self, declare, subcommand},
        schedules::pings,
    },
    engine::{Arguments, GameId, LANGUAGE, OptionSpec, UNKNOWN, Venue},
    games::{AnyOptions, GameKind},
    host::{HostError, Mailbox},
    room::{
        self, Activity, Input, Via,
        night::{self, Action, Night, NightPlan, Refusal},
    },
    text::{Text, keys, msg, tr},
};

const GAME: OptionSpec = options::game(keys::night_game_description).default("ghost");
const ROUNDS: OptionSpec =
    OptionSpec::number("rounds", keys::night_rounds_description, night::ROUNDS)
        .default(night::DEFAULT_ROUNDS);
const SECONDS: OptionSpec =
    OptionSpec::number("seconds", keys::night_seconds_description, night::TURN_SECONDS);
const STARTS_IN: OptionSpec =
    OptionSpec::number("starts_in", keys::night_starts_in_description, night::MINUTES_AHEAD);
const MIXED: &str = "mixed";

/// Those of `/night start`.
pub fn start_options() -> impl Iterator<Item = CreateCommandOption> {
    let game = locales::add_choice(
        options::declare_game(&GAME, GameKind::ALL),
        &msg!(night_mixed_choice),
        MIXED,
    );
    [game].into_iter().chain([ROUNDS, SECONDS, STARTS_IN, LANGUAGE].map(|option| declare(&option)))
}

pub fn command() -> Command {
    let start = subcommand("start", msg!(night_start_description), &[]);
    Command::new("night", msg!(night_description), |call| run(call).boxed())
        .options([
            start.set_sub_options(start_options()),
            subcommand("join", msg!(night_join_description), &[]),
            subcommand("leave", msg!(night_leave_description), &[]),
            subcommand("begin", msg!(night_begin_description), &[]),
            subcommand("standings", msg!(night_standings_description), &[]),
            subcommand("stop", msg!(night_stop_description), &[]),
        ])
        .in_servers_for(Permissions::empty())
        .controls(&["night"], |call| on_control(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    call.interaction.guild()?;
    let place = call.interaction.place;
    let here = || night_at(call, place).ok_or(msg!(night_none_here));
    match call.interaction.subcommand.as_str() {
        "start" => open(call, read_plan(call)?).await,
        "standings" => {
            let room = match night_at(call, place) {
                Some(mailbox) => mailbox.room(),
                None => {
                    let last = call
                        .bot
                        .host
                        .store
                        .last_night(place.parent.unwrap_or(place.channel))
                        .await?;
                    Arc::new(last.ok_or(msg!(night_none_here))?)
                }
            };
            Ok(Response::Private(standings(room.activity.night().ok_or(UNKNOWN)?)))
        }
        "stop" => {
            act(call, &here()?, Action::Stop(call.interaction.authority()), Via::Command).await
        }
        "join" => act(call, &here()?, Action::Join, Via::Command).await,
        "leave" => act(call, &here()?, Action::Leave, Via::Command).await,
        "begin" => act(call, &here()?, Action::Begin, Via::Command).await,
        _ => Err(UNKNOWN.into()),
    }
}

async fn on_control(call: Call<'_>) -> CommandResult {
    let [_, night, verb] = call.control()[..] else { return Err(UNKNOWN.into()) };
    let (night, verb) = (GameId::decode(night).ok_or(UNKNOWN)?, verb.parse().map_err(|_| UNKNOWN)?);
    let action = match verb {
        NightVerb::Join => Action::Join,
        NightVerb::Leave => Action::Leave,
        NightVerb::Begin => Action::Begin,
        NightVerb::Again => return play_again(call, night).await,
    };
    match night_at(call, call.interaction.place).filter(|mailbox| mailbox.id == night) {
        Some(mailbox) => act(call, &mailbox, action, call.interaction.via()).await,
        None => Err(HostError::Refused(room::Refusal::Night(Refusal::Over)).into()),
    }
}

/// Its players spend the night in its threads, so its commands work there too.
fn night_at(call: Call<'_>, place: Place) -> Option<Arc<Mailbox>> {
    call.bot.host.rooms.night_in(place.parent.unwrap_or(place.channel))
}

/// The second person to tap wants a place in the night that the first has opened.
async fn play_again(call: Call<'_>, last: GameId) -> CommandResult {
    if let Some(mailbox) = night_at(call, call.interaction.place) {
        return act(call, &mailbox, Action::Join, Via::Command).await;
    }
    let last = call.bot.host.room(last).await?.ok_or(msg!(rematch_too_old))?;
    let Night { options, other_games, rounds, .. } = last.activity.night().ok_or(UNKNOWN)?.clone();
    open(call, NightPlan { options, other_games, rounds, wait: None }).await
}

pub fn read_plan(call: Call<'_>) -> Result<NightPlan, Text> {
    let arguments = &call.interaction.arguments;
    let rounds: u32 = arguments.get(&ROUNDS)?;
    let kinds = match arguments.text(&GAME) {
        Some(MIXED) => GameKind::ALL.iter().copied().take(rounds as usize).collect(),
        _ => vec![GameKind::named(&arguments.get::<String>(&GAME)?).ok_or(msg!(unknown_game))?],
    };
    let mut games = kinds.into_iter().map(|kind| game_options(call, kind, arguments));
    let (options, other_games) = (games.next().ok_or(UNKNOWN)??, games.collect::<Result<_, _>>()?);
    let wait = arguments.find::<u32>(&STARTS_IN)?.map(|minutes| Duration::from_secs(60) * minutes);
    Ok(NightPlan { options, other_games, rounds, wait })
}

pub async fn check_channel(call: Call<'_>) -> Result<(), Text> {
    if call.interaction.channel_kind != ChannelKind::Text {
        return Err(msg!(night_needs_text_channel));
    }
    permissions::why_night_cannot_start(call)
        .await
        .map_or(Ok(()), |problem| Err(Text::Fixed(problem)))
}

async fn open(call @ Call { bot, interaction }: Call<'_>, plan: NightPlan) -> CommandResult {
    check_channel(call).await?;
    permissions::spend_allowance(call).await?;
    let night =
        Night::open(GameId(rand::random()), plan, Some(interaction.person.clone()), clock::now());
    let opened = bot
        .host
        .open(interaction.place, Activity::Night(Arc::new(night)), interaction.responder.id)
        .await?;
    pings::call_to_lobby(bot, interaction.place, &opened.room);
    Ok(Response::Board(opened, Via::Command))
}

fn game_options(call: Call<'_>, kind: GameKind, night: &Arguments) -> Result<AnyOptions, Text> {
    let (mut arguments, clock) =
        (Arguments { venue: Venue::Night, ..call.defaults(kind) }, kind.about().clock);
    if let Some(seconds) = night.find::<u32>(&SECONDS)? {
        arguments = arguments.with_default(&clock, seconds);
    } else if arguments.find(&clock)? > Some(*night::TURN_SECONDS.end()) {
        arguments.defaults.remove(clock.name);
    }
    kind.read_options(&arguments.with_default(&LANGUAGE, call.chosen_language()?))
}

async fn act(call: Call<'_>, mailbox: &Arc<Mailbox>, action: Action, via: Via) -> CommandResult {
    let Call { bot, interaction } = call;
    let language = mailbox.room().activity.language();
    // Permissions may have changed since the lobby opened.
    if action == Action::Begin
        && let Some(problem) = permissions::missing_for_night(interaction, language)
    {
        return Err(Text::Fixed(problem).into());
    }
    let input = Input::Night { person: interaction.person.clone(), action };
    let accepted = bot.host.request(mailbox, input, Some(interaction.origin(via))).await?;
    if accepted.board.is_some() {
        return Ok(Response::Board(accepted, via));
    }
    let night = accepted.room.activity.night().ok_or(UNKNOWN)?;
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
