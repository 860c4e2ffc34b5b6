//! Draws a table: what every game's lobby, board, vote and result have in common.

use std::collections::BTreeSet;

use clap::ValueEnum;
use serenity::{
    builder::{CreateActionRow, CreateSelectMenuOption},
    model::application::ButtonStyle,
};

use crate::{
    discord::{
        Bot,
        commands::hall_of_fame,
        interactions::parse::REMOVE_COMPUTER,
        presenters,
        ui::{
            context::RenderContext,
            custom_id::{Control, Verb},
            markdown::{self, countdown},
            message::Message,
        },
    },
    games::{AnyView, GameKind, Seating, Verdict},
    host::{BoardMessage, PendingBoard},
    lexicon::Word,
    ranking::RankingOutcome,
    solver::Skill,
    table::{Ending, Lobby, News, PersonId, Placing, Stage, Table, Vote},
    text,
};

/// These bound a message however many people play.
const NEWS_SHOWN: usize = 6;
const WINNERS_SHOWN: usize = 20;
pub const STANDINGS_SHOWN: usize = 20;

/// Unlisted words that a result offers to add to the dictionary.
const WORDS_OFFERED: usize = 3;

pub struct Drawn {
    pub message: Message,
    /// Whom it pings if it is posted.
    pub to_ping: Vec<PersonId>,
    /// What is known of it as a board before it is sent.
    pub board: BoardMessage,
}

pub fn draw(bot: &Bot, pending: &PendingBoard) -> Drawn {
    let (table, guild_config) = (&*pending.table, bot.host.guild_config(pending.game.place.guild));
    let context = RenderContext::new(table, &guild_config.settings);
    let context = if pending.attempt.redacted { context.redacted() } else { context };
    let title = presenters::about(table.kind()).title;
    let (mut message, recap) = match table.stage() {
        Stage::Lobby(gathering) => (lobby(context, gathering, title), format!("{title} lobby")),
        Stage::Playing { view, vote } => playing(context, &view, vote, title),
        Stage::Over { view, ending } => (
            result(context, view.as_ref(), ending, pending.ranking.as_ref(), title),
            format!("{title} ended"),
        ),
    };
    // A table's players are in its thread, and the night goes on in the channel above.
    if let Some(channel) = pending.game.place.parent
        && table.is_over()
        && bot.host.night_in(channel).is_some()
    {
        message = message.line(&format!("The game night goes on in <#{channel}>."));
    }
    let to_ping = if pending.attempt.pings && guild_config.settings.pings {
        table.to_ping()
    } else {
        Vec::new()
    };
    Drawn {
        message,
        to_ping,
        board: BoardMessage {
            turn: table.stamp().turn,
            recap: Some(recap),
            ..BoardMessage::default()
        },
    }
}

/// The one small line that an earlier board becomes.
pub fn collapsed(board: &BoardMessage, kind: GameKind) -> Message {
    Message::text(format!("-# {}", board.recap.as_deref().unwrap_or(presenters::about(kind).title)))
}

fn buttons(table: &Table, buttons: &[(Verb, &str, ButtonStyle)]) -> Vec<CreateActionRow> {
    let buttons = buttons
        .iter()
        .map(|&(verb, label, style)| Control::Table(table.stamp(), verb).button(label, style));
    vec![CreateActionRow::Buttons(buttons.collect())]
}

/// Joins the parts that have anything to say.
fn paragraphs<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn lobby(context: RenderContext, lobby: &Lobby, title: &str) -> Message {
    let table = context.table;
    let about = presenters::about(table.kind());
    let mut seats: Vec<String> = (table.players())
        .map(|(seat, player)| {
            let role = if player.person_id() == Some(lobby.host) { " (host)" } else { "" };
            format!("{}. {}{role}", seat.0 + 1, context.name(seat))
        })
        .collect();
    if let Seating::Lobby(limits) = table.config().seating {
        seats.insert(0, format!("**Players** ({} of up to {})", seats.len(), limits.end()));
    }
    let closes = table
        .deadline()
        .map(|at| format!(" The lobby closes {}.", countdown(at)))
        .unwrap_or_default();
    let body = paragraphs([
        format!("{}.\n{}", about.summary, presenters::describe(table.options())),
        seats.join("\n"),
        stop_votes(table),
    ]);
    let mut controls = buttons(
        table,
        &[
            (Verb::Join, "Join", ButtonStyle::Success),
            (Verb::Leave, "Leave", ButtonStyle::Secondary),
            (Verb::Begin, "Begin", ButtonStyle::Primary),
        ],
    );
    controls.push(computer_menu(table));
    Message::text(format!(
        "Tap **Join** to play. {} taps **Begin** when everyone is in.{closes}",
        markdown::mention(lobby.host)
    ))
    .card(
        if lobby.rematch_of.is_some() { format!("{title} rematch") } else { title.to_owned() },
        body,
    )
    .controls(controls)
}

fn computer_menu(table: &Table) -> CreateActionRow {
    let levels = Skill::value_variants().iter().filter_map(Skill::to_possible_value).map(|level| {
        let help = level.get_help().map(ToString::to_string).unwrap_or_default();
        CreateSelectMenuOption::new(level.get_name(), level.get_name()).description(help)
    });
    let removal = table
        .has_computer()
        .then(|| CreateSelectMenuOption::new("Remove the last computer", REMOVE_COMPUTER));
    Control::Table(table.stamp(), Verb::Computer).menu("Add computer", levels.chain(removal))
}

fn playing(
    context: RenderContext,
    view: &AnyView,
    vote: Option<&Vote>,
    title: &str,
) -> (Message, String) {
    let table = context.table;
    let panel = presenters::panel(view, context);
    let news = news(context);
    let awaited =
        text::listed(table.awaited().into_iter().map(|seat| context.mentioning().name(seat)));
    let time =
        table.deadline().map(|at| format!(" Time runs out {}.", countdown(at))).unwrap_or_default();

    let Some(vote) = vote else {
        let call = if awaited.is_empty() {
            "Anyone may answer, once and in secret.".to_owned()
        } else {
            format!("{awaited}, your turn.")
        };
        let recap = news
            .iter()
            .chain([&panel.recap])
            .filter(|part| !part.is_empty())
            .cloned()
            .collect::<Vec<_>>();
        let body = paragraphs([news.join("\n"), panel.body, stop_votes(table)]);
        let just_voted_in = table.news().iter().rev().find_map(|news| match news {
            News::VotedIn(word) => Some(word),
            _ => None,
        });
        let message = Message::text(call + &time).card(title, body).controls(offer_to_add(
            panel.controls,
            just_voted_in,
            context,
        ));
        return (
            message,
            if recap.is_empty() { format!("{title} began.") } else { recap.join(" ") },
        );
    };
    let (author, word) = (context.name(vote.author), context.typed(&vote.word));
    let question = format!(
        "# {word}\nPlayed by {author}. It is {}in the word list.\n\
         Accept: {} · Reject: {} · {} needed. If the vote is not settled, the list decides.",
        if vote.listed { "" } else { "**not** " },
        vote.count(Verdict::Accept),
        vote.count(Verdict::Reject),
        vote.needed(),
    );
    let ballots = [
        (Verb::Accept, "Accept", ButtonStyle::Success),
        (Verb::Reject, "Reject", ButtonStyle::Danger),
    ];
    let message = Message::text(format!("{awaited}, is this a word?{time}"))
        .card(title, paragraphs([news.join("\n"), question, stop_votes(table)]))
        .controls(buttons(table, &ballots));
    (message, format!("Vote on {word}."))
}

/// Puts a button for each word, for a manager to tap, beside the last row's.
fn offer_to_add<'a>(
    mut rows: Vec<CreateActionRow>,
    words: impl IntoIterator<Item = &'a Word>,
    context: RenderContext,
) -> Vec<CreateActionRow> {
    if let Some(CreateActionRow::Buttons(buttons)) = rows.last_mut() {
        buttons.extend(words.into_iter().map(|word| {
            let label: String =
                format!("Add to dictionary: {}", context.plain(word)).chars().take(80).collect();
            Control::AddWord(word.clone()).button(&label, ButtonStyle::Secondary)
        }));
    }
    rows
}

fn stop_votes(table: &Table) -> String {
    match table.stop_votes() {
        (0, _) => String::new(),
        (wanting, needed) => format!(
            "Votes to stop: {wanting} of the {needed} needed (`/{} stop`).",
            table.kind().name()
        ),
    }
}

fn news(context: RenderContext) -> Vec<String> {
    let table = context.table;
    let latest = &table.news()[table.news().len().saturating_sub(NEWS_SHOWN)..];
    let line = |news: &News| match news {
        News::Game(event) => presenters::narrate(event, context),
        News::Left(seat) => format!("{} left the game.", context.name(*seat)),
        News::Dropped(seat) => {
            format!("{} ran out of time twice in a row and is out.", context.name(*seat))
        }
        News::ListDecided { .. } => "No vote settled it, so the word list decided.".to_owned(),
        News::VotedIn(word) => format!("{} was voted in.", context.typed(word)),
        News::VoteCalledOff => "The vote is off.".to_owned(),
    };
    latest.iter().map(line).collect()
}

fn result(
    context: RenderContext,
    view: Option<&AnyView>,
    ending: &Ending,
    ranking: Option<&RankingOutcome>,
    title: &str,
) -> Message {
    let table = context.table;
    let closed = match ending {
        Ending::Finished(placings) => &verdict(context.mentioning(), placings),
        Ending::Stopped => "The game was stopped, with no result.",
        Ending::NobodyMoved => "Nobody played, so the game is closed with no result.",
        Ending::LobbyExpired => "The lobby closed after 10 idle minutes.",
        Ending::Deserted => "Everyone has left, so the game is closed with no result.",
        Ending::Unreachable => "I could not show the game here, so it is closed with no result.",
    };
    let Some(view) = view else {
        return Message::text(format!(
            "{title}: {closed} Start again with `/{} start`.",
            table.kind().name()
        ));
    };
    let mut lines = news(context.mentioning());
    lines.push(closed.to_owned());
    let mut message = Message::text(lines.join("\n"));
    let mut offers = vec![(Verb::Rematch, "Rematch", ButtonStyle::Primary)];
    if let Ending::Finished(placings) = ending {
        let fame = ranking
            .map(|ranking| hall_of_fame::ranking_note(ranking).to_owned())
            .unwrap_or_default();
        let body = paragraphs([
            presenters::epilogue(view, context),
            standings(context, view, placings, ranking),
            fame,
        ]);
        message = message.card(format!("{title}: result"), body);
        offers.push((Verb::Review, "Review", ButtonStyle::Secondary));
    }
    let voted_in: BTreeSet<&Word> = table.voted_in().iter().rev().take(WORDS_OFFERED).collect();
    message.controls(offer_to_add(buttons(table, &offers), voted_in, context))
}

fn verdict(context: RenderContext, placings: &[Placing]) -> String {
    let winners =
        placings.iter().filter(|placing| placing.won).map(|placing| context.name(placing.seat));
    let mut winners: Vec<String> = winners.collect();
    if winners.len() > WINNERS_SHOWN {
        let others = winners.split_off(WINNERS_SHOWN - 1).len();
        winners.push(format!("{others} others"));
    }
    match text::winners(&winners) {
        Some(won) => format!("🏆 {won}"),
        None if placings.get(1).is_some_and(|second| second.rank == 1) => {
            "The game is tied.".to_owned()
        }
        None => "Nobody wins.".to_owned(),
    }
}

fn standings(
    context: RenderContext,
    view: &AnyView,
    placings: &[Placing],
    ranking: Option<&RankingOutcome>,
) -> String {
    let line = |placing: &Placing| {
        let seat = placing.seat;
        let mut parts = vec![context.name(seat), presenters::standing(view, seat)];
        parts.extend(context.table.player(seat).has_left().then(|| "left".to_owned()));
        parts.extend(ranking.and_then(|ranking| hall_of_fame::rating_move(ranking, seat)));
        // Escaped, or Discord would renumber tied places.
        format!("{}\\. {}", placing.rank, parts.join(" · "))
    };
    let mut lines: Vec<String> = placings.iter().take(STANDINGS_SHOWN).map(line).collect();
    if placings.len() > STANDINGS_SHOWN {
        lines.push(format!("and {} more", placings.len() - STANDINGS_SHOWN));
    }
    lines.join("\n")
}
