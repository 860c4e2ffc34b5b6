//! Draws a table at whatever stage it has reached.

pub mod lobby;
mod night;
mod parts;
mod result;

use self::parts::{buttons, news, offer_to_add, paragraphs, series, stop_votes};
use super::DrawnBoard;
use crate::{
    basics::GuildSettings,
    clock,
    discord::{
        bot::Bot,
        ui::{countdown, message::Message},
    },
    engine::{Prompt, RenderContext, Row, Style, Verb, Verdict, button_rows},
    games::AnyView,
    room::{
        Room,
        table::{News, Stage, Table, Vote},
    },
    text::{List, markdown::span, msg, sentences, tr},
};

/// A table, with all that it takes to draw it.
#[derive(Clone, Copy)]
struct Board<'a> {
    room: &'a Room,
    table: &'a Table,
    context: RenderContext<'a>,
    title: &'a str,
}

pub fn draw(bot: &Bot, room: &Room, table: &Table) -> DrawnBoard {
    let (place, settings) = (room.place, &bot.host.guild_config(room.place.guild).settings);
    let context = context(room, table, settings);
    let board =
        Board { room, table, context, title: &table.options().title().in_language(context) };
    let mut recap = None;
    let message = match table.stage() {
        Stage::Lobby(_) if let Some(invited) = table.invitation() => {
            lobby::invitation(board, invited.to)
        }
        Stage::Lobby(gathering) => lobby::draw(board, gathering),
        Stage::Playing { view, vote: None } => {
            recap = parts::recap(table, &view, context).or_else(|| night::welcome(table, context));
            turn(board, &view)
        }
        Stage::Playing { view, vote: Some(vote) } => ballot(board, &view, vote),
        Stage::Over { view, ending } => {
            let night = place.parent.filter(|&parent| is_nights_thread(bot, parent, place.channel));
            result::draw(board, view.as_ref(), ending, night)
        }
    };
    let may_stall = place.answers_only && table.deadline().is_some() && !table.is_lobby();
    DrawnBoard { message: message.note(may_stall.then(|| tr!(context, may_stall))), recap }
}

/// The head of a turn's board, which costs much less than the whole. `None` at any other stage.
pub fn draw_head(bot: &Bot, room: &Room) -> Option<Message> {
    let (table, config) = (room.activity.table()?, bot.host.guild_config(room.place.guild));
    let Stage::Playing { view, vote: None } = table.stage() else { return None };
    Some(head(room, table, &view, context(room, table, &config.settings)))
}

fn context<'a>(room: &Room, table: &'a Table, settings: &'a GuildSettings) -> RenderContext<'a> {
    RenderContext { redacted: room.is_redacted, ..table.context(settings) }
}

/// Whether a night goes on in `channel`, with a table in `thread`.
fn is_nights_thread(bot: &Bot, channel: u64, thread: u64) -> bool {
    let room = bot.host.rooms.night_in(channel).map(|mailbox| mailbox.room());
    let night = room.as_ref().and_then(|room| room.activity.night());
    night.is_some_and(|night| night.tables.iter().any(|table| table.thread == Some(thread)))
}

/// A computer is named only if no person is awaited with it.
fn awaited(table: &Table, context: RenderContext) -> List {
    let (people, computers): (Vec<_>, Vec<_>) =
        table.awaited().into_iter().partition(|&seat| table.player(seat).person_id().is_some());
    let seats = if people.is_empty() { computers } else { people };
    List(seats.into_iter().map(|seat| context.mentioning().name(seat)).collect())
}

/// A countdown stands still on a phone, so the turn's length is given in words too.
fn clock_line(room: &Room, table: &Table) -> Option<String> {
    if table.is_paused() {
        return Some(tr!(table.language(), turn_paused, when = countdown(room, table.deadline()?)));
    }
    let time = span(table.turn_length()?.as_secs() as u32, table.language());
    Some(tr!(table.language(), turn_clock, time, when = countdown(room, table.deadline()?)))
}

fn warning(room: &Room, table: &Table) -> Option<String> {
    let left = table.deadline().filter(|_| room.is_warned)?.since(room.time(clock::now()));
    let seconds = (left.as_secs_f32().round() as u32).max(1);
    let unit = [3600, 60].into_iter().find(|unit| seconds >= 2 * unit).unwrap_or(1);
    let time = span(seconds / unit * unit, table.language());
    Some(format!("⏰ {}", tr!(table.language(), time_left, time)))
}

fn head(room: &Room, table: &Table, view: &AnyView, context: RenderContext) -> Message {
    let Prompt { invitation, lead, position } = view.prompt(context);
    let call = match awaited(table, context) {
        nobody if nobody.is_empty() => invitation,
        names => tr!(context, your_turn, names, count = names.len()),
    };
    let welcome = night::welcome(table, context).map(|line| line + "\n").unwrap_or_default();
    Message::text(welcome + &sentences([Some(call), warning(room, table), Some(lead)]))
        .heading(&position)
}

fn turn(board @ Board { room, table, context, title }: Board, view: &AnyView) -> Message {
    let (panel, (news, long_news)) = (view.panel(context), news(table, view, context));
    // The first turn can outlast its first move, when moves are secret.
    let is_first = !table.a_person_has_moved() || table.stamp().turn <= 1;
    let just_voted_in = table.news().iter().rev().find_map(|news| match news {
        News::VotedIn(word) => Some(word),
        _ => None,
    });
    head(room, table, view, context)
        .line(&news)
        .note(clock_line(room, table))
        .note(
            table
                .awaited()
                .iter()
                .any(|&seat| table.player(seat).missed > 0)
                .then(|| tr!(context, last_chance)),
        )
        .note(is_first.then(|| view.goal(context.language)))
        .note(night::way_back(table))
        .note(night::time_left(room, table))
        .card(title, paragraphs([long_news, panel.body, series(table, context), stop_votes(table)]))
        .controls(offer_to_add(board, panel.controls, just_voted_in))
        .controls(pace_buttons(table))
}

fn pace_buttons(table: &Table) -> Vec<Row> {
    let pause = match table.is_paused() {
        true => (Verb::Resume, msg!(resume_label), Style::Success),
        false => (Verb::Pause, msg!(pause_label), Style::Secondary),
    };
    let both = [pause, (Verb::MoveOn, msg!(move_on_label), Style::Secondary)];
    if table.can_be_paced() { buttons(table, &both) } else { Vec::new() }
}

fn ballot(Board { room, table, context, title }: Board, view: &AnyView, vote: &Vote) -> Message {
    let (name, word) = (context.name(vote.author), context.typed(&vote.word));
    let played = match vote.listed {
        true => tr!(context, vote_on_listed, name),
        false => tr!(context, vote_on_unlisted, name),
    };
    let (accepting, rejecting) = (vote.count(Verdict::Accept), vote.count(Verdict::Reject));
    let tally = tr!(context, vote_tally, accepting, rejecting, needed = vote.needed());
    let question = format!("# {word}\n{played}\n{tally}");
    let names = awaited(table, context);
    let call = tr!(context, vote_call, names, count = names.len(), word);
    let ballots = [
        (Verb::Accept, msg!(accept_word_label), Style::Success),
        (Verb::Reject, msg!(reject_label), Style::Danger),
    ];
    let (news, long_news) = news(table, view, context);
    Message::text(sentences([Some(call), warning(room, table)]))
        .line(&news)
        .note(clock_line(room, table))
        .card(title, paragraphs([long_news, question, stop_votes(table)]))
        .controls(buttons(table, &ballots))
}

/// What a board has no room for.
pub fn more(table: &Table, context: RenderContext, view: &AnyView) -> Message {
    let own = view.more(context);
    let text =
        if own.is_empty() { tr!(context, more_about_game) } else { tr!(context, more_letters) };
    let mut shared = vec![context.button(Verb::Rules, tr!(context, rules_label), Style::Primary)];
    if table.is_solo() && table.kind().about().has_hints {
        shared.push(context.button(Verb::Hint, tr!(context, hint_label), Style::Success));
    }
    let rows = [own, shared].into_iter().flat_map(button_rows);
    Message::text(text).controls(rows.collect())
}
