//! Opening a table, by `start` or by Rematch.

use std::{collections::BTreeMap, sync::Arc};

use serenity::model::channel::AutoArchiveDuration;

use super::{play, taken};
use crate::{
    basics::Person,
    clock,
    discord::{
        api::thread,
        commands::wordlist,
        handler::{Call, CommandResult, Response, permissions},
        schedules::pings,
    },
    engine::{
        Arguments, COMPUTER, GameId, LANGUAGE, LIST, OptionSpec, Skill, UNKNOWN, Values, Venue,
    },
    games::{AnyOptions, GameKind},
    host::{HostError, Mailbox, in_background},
    lexicon::MAX_LETTERS,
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

pub async fn start(
    call: Call<'_>,
    kind: GameKind,
    given: BTreeMap<String, String>,
) -> CommandResult {
    let names_rival = [OPPONENT, COMPUTER].iter().any(|it| given.contains_key(it.name));
    match taken::offer_lobby(call, kind, &given).filter(|_| !names_rival) {
        Some(offer) => Ok(offer),
        None => start_with(call, kind, given).await,
    }
}

pub async fn start_with(
    call: Call<'_>,
    kind: GameKind,
    given: BTreeMap<String, String>,
) -> CommandResult {
    let is_direct = call.interaction.place.guild.is_none() || given.contains_key(OPPONENT.name);
    let (about, venue) = (kind.about(), if is_direct { Venue::Direct } else { Venue::Server });
    let arguments = &mut Arguments { venue, given, ..call.defaults(kind) };
    // Reading a pasted list would otherwise load the language's words on this thread.
    call.bot.host.shared_lexicon(arguments.get(&LANGUAGE)?).await;
    if let Some(name) = arguments.text(&LIST) {
        arguments.list = Some(wordlist::load(call, name).await?);
    }
    let (options, opponent) = (read_options(kind, arguments).await?, opponent(call)?);
    let mut table = new_table(call, options, arguments.find(&COMPUTER)?).await?;
    let is_relaxed = about.relaxed_alone && arguments.text(&about.clock).is_none();
    table.set_solo_clock(is_relaxed.then_some(SOLO_SECONDS), clock::now());
    opponent.iter().try_for_each(|opponent| table.invite(opponent.id))?;
    open(call, table, opponent).await
}

/// Proofreading a long paste takes tenths of a second, for which no other game should wait.
async fn read_options(kind: GameKind, arguments: &Arguments) -> Result<AnyOptions, Text> {
    if arguments.given.values().all(|value| value.len() <= MAX_LETTERS) {
        return kind.read_options(arguments);
    }
    let arguments = arguments.clone();
    in_background(move || kind.read_options(&arguments)).await
}

pub async fn rematch(call: Call<'_>, last: GameId) -> CommandResult {
    let last = call.bot.host.room(last).await?.ok_or(msg!(rematch_too_old))?;
    let last = last.activity.table().ok_or(UNKNOWN)?;
    // The second person to tap Rematch wants a seat in the lobby that the first has opened.
    let lobbies = call.bot.host.rooms.under(call.interaction.place.channel);
    let is_rematch = |it: &&Arc<Mailbox>| {
        it.room().activity.table().is_some_and(|table| table.rematch_of() == Some(last.id()))
    };
    if let Some(lobby) = lobbies.iter().find(is_rematch) {
        return match lobby.place == call.interaction.place {
            true => play::act(call, Address::Game(last.kind()), Action::Join, Via::Command).await,
            false => Ok(taken::point_to_thread(lobby.place, last.language())),
        };
    }
    let mut table =
        new_table(call, wordlist::as_saved_now(call, last.options()).await?, None).await?;
    let words = call.bot.host.words_at(call.interaction.place, table.options(), None).await?;
    table.follow_on_from(last, clock::now(), &words.lexicon);
    open(call, table, None).await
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

/// A game gets a thread if its channel is taken, and a slow invitation does so that the channel stays free.
async fn open(call: Call<'_>, mut table: Table, opponent: Option<Person>) -> CommandResult {
    let Call { bot, interaction } = call;
    if let Some(problem) = permissions::why_game_cannot_start(call).await {
        return Ok(Response::say(problem));
    }
    if table.config().speaks && !permissions::may_speak(interaction) {
        return Err(msg!(spelling_needs_voice).into());
    }
    let (mut place, language, request) =
        (interaction.place, table.language(), interaction.responder.id);
    // A request that has opened the channel's game is a repeat, which the host will turn away.
    let rival = bot
        .host
        .rooms
        .table_in(place.channel)
        .map(|it| it.room())
        .filter(|it| !it.has_taken(request));
    let wants_thread = (rival.is_some() || opponent.is_some() && table.is_slow())
        && permissions::may_open_thread(interaction);
    if let Some(rival) = rival.filter(|_| !wants_thread) {
        return Err(HostError::Busy(rival).into());
    }
    if wants_thread || opponent.is_some() {
        permissions::spend_allowance(call).await?;
    }
    if !table.asked().is_empty() && bot.host.store.may_ping(&table, clock::calendar_now()).await? {
        table.ping_those_asked();
    }
    if wants_thread {
        let (game, host) = (table.options().title(), &interaction.person.name);
        let name = match opponent {
            Some(guest) => tr!(language, invitation_thread, game, host, guest = guest.name),
            None => tr!(language, own_game_thread, game, host),
        };
        let archive_after = if table.is_slow() {
            AutoArchiveDuration::OneWeek
        } else {
            AutoArchiveDuration::OneHour
        };
        match thread::open(&bot.rest, place.channel, &name, archive_after).await {
            Ok(thread) => place = place.thread(thread),
            Err(error) => tracing::warn!("a game could not have a thread: {error}"),
        }
    }
    let is_open_to_all =
        table.is_lobby() && table.invitation().is_none() && table.rematch_of().is_none();
    let accepted = bot.host.open(place, Activity::Table(Arc::new(table)), request).await?;
    if is_open_to_all {
        pings::call_to_lobby(bot, interaction.place, &accepted.room);
    }
    if place == interaction.place {
        return Ok(Response::Board(accepted, Via::Command));
    }
    bot.host.show_unasked(accepted);
    Ok(taken::point_to_thread(place, language))
}
