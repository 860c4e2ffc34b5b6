//! Opening a table, by `start` or by Rematch.

use std::sync::Arc;

use serenity::model::channel::AutoArchiveDuration;

use super::play;
use crate::{
    basics::Person,
    clock,
    discord::{
        api::thread,
        commands::wordlist,
        handler::{Call, CommandError, CommandResult, Response, permissions},
    },
    engine::{Arguments, COMPUTER, GameId, LIST, OptionSpec, Skill, UNKNOWN, Values},
    games::{AnyOptions, GameKind},
    host::HostError,
    room::{
        Activity, Via,
        table::{Action, Address, Table},
    },
    text::{Text, keys, markdown::mention, msg, tr},
};

pub const OPPONENT: OptionSpec =
    OptionSpec::new("opponent", keys::opponent_description, Values::Person);
/// Nobody is kept waiting by someone who plays alone.
const SOLO_SECONDS: u32 = 600;

pub async fn start(call: Call<'_>, kind: GameKind) -> CommandResult {
    call.load_language().await?;
    let (about, given) = (kind.about(), call.interaction.arguments.given.clone());
    let arguments = &mut Arguments { given, ..call.defaults(kind) };
    if let Some(name) = arguments.text(&LIST) {
        arguments.list = Some(wordlist::load(call, name).await?);
    }
    let (options, opponent) = (kind.read_options(arguments)?, opponent(call)?);
    let mut table = new_table(call, options, arguments.find(&COMPUTER)?).await?;
    table.offer_alternative(kind.alternative_options(arguments)?);
    let is_relaxed = about.relaxed_alone && arguments.text(&about.clock).is_none();
    table.set_solo_clock(is_relaxed.then_some(SOLO_SECONDS), clock::now());
    opponent.iter().try_for_each(|opponent| table.invite(opponent.id))?;
    open(call, table, opponent).await
}

pub async fn rematch(call: Call<'_>, last: GameId) -> CommandResult {
    let last = call.bot.host.room(last).await?.ok_or(msg!(rematch_too_old))?;
    let last = last.activity.table().ok_or(UNKNOWN)?;
    let mut table = new_table(call, last.options().clone(), None).await?;
    table.follow_on_from(last);
    let opened = open(call, table, None).await;
    // The second person to tap Rematch wants a seat in the lobby that the first has opened.
    if let Err(CommandError::Host(HostError::Busy(room))) = &opened
        && let Some(table) = room.activity.table()
        && table.rematch_of() == Some(last.id())
    {
        return play::act(call, Address::Stamp(table.stamp()), Action::Join, Via::Command).await;
    }
    opened
}

fn opponent(call @ Call { interaction, .. }: Call<'_>) -> Result<Option<Person>, Text> {
    let named = interaction.arguments.text(&OPPONENT);
    let Some(opponent) = named.and_then(|id| interaction.member(id, call.language())) else {
        return Ok(None);
    };
    Err(if opponent.id == interaction.person.id {
        msg!(invite_yourself)
    } else if interaction.is_bot(opponent.id) {
        msg!(invite_bot)
    } else if interaction.arguments.text(&COMPUTER).is_some() {
        msg!(invite_and_computer)
    } else if interaction.place.is_chat_with_bot() {
        msg!(invite_in_bot_chat)
    } else if !interaction.is_visible_to(opponent.id) {
        msg!(invite_unseen, guest = mention(opponent.id))
    } else {
        return Ok(Some(opponent));
    })
}

/// Against a computer, the game begins at once.
async fn new_table(
    Call { bot, interaction }: Call<'_>,
    options: AnyOptions,
    computer: Option<Skill>,
) -> Result<Table, HostError> {
    let (id, seed, person) = (GameId(rand::random()), rand::random(), interaction.person.clone());
    let lexicon = &bot.host.words_at(interaction.place, &options, None).await?.lexicon;
    Ok(match computer {
        Some(_) => Table::begun(id, seed, options, &[person], computer, clock::now(), lexicon)?,
        None => Table::open(id, seed, options, person, clock::now(), lexicon)?,
    })
}

/// A slow game against an `opponent` gets a thread, so that the channel stays free.
async fn open(call: Call<'_>, mut table: Table, opponent: Option<Person>) -> CommandResult {
    let Call { bot, interaction } = call;
    if let Some(problem) = permissions::why_game_cannot_start(call).await {
        return Ok(Response::say(problem));
    }
    if opponent.is_some() {
        permissions::spend_allowance(call).await?;
    }
    if !table.asked().is_empty() && bot.host.store.may_ping(&table, clock::calendar_now()).await? {
        table.ping_those_asked();
    }
    let (mut place, language) = (interaction.place, table.language());
    if let Some(opponent) =
        opponent.filter(|_| table.is_slow() && permissions::may_open_thread(interaction))
    {
        let (game, host, guest) =
            (table.options().title(), &interaction.person.name, opponent.name);
        let name = tr!(language, invitation_thread, game, host, guest);
        match thread::open(&bot.rest, place.channel, &name, AutoArchiveDuration::OneWeek).await {
            Ok(thread) => place = place.thread(thread),
            Err(error) => tracing::warn!("a slow game stays in its channel: {error}"),
        }
    }
    let accepted =
        bot.host.open(place, Activity::Table(Arc::new(table)), interaction.responder.id).await?;
    if place == interaction.place {
        return Ok(Response::Board(accepted, Via::Command));
    }
    bot.host.show_unasked(accepted);
    Ok(Response::say(tr!(language, invitation_in_thread, thread = format!("<#{}>", place.channel))))
}
