//! Draws a table at whatever stage it has reached.

pub mod invitation;
pub mod lobby;
pub mod night;
pub mod parts;
pub mod result;

use self::parts::{buttons, news, offer_to_add, paragraphs, recap, series, stop_votes};
use crate::{
    discord::{
        bot::Bot,
        ui::{
            countdown,
            message::{DrawnBoard, Message},
        },
    },
    engine::{RenderContext, Style, Verb, Verdict, button_rows},
    games::AnyView,
    host::PendingBoard,
    ranking::RankingOutcome,
    room::table::{News, Stage, Table, Vote},
    text::{List, msg, sentences, tr},
};

pub fn draw(
    bot: &Bot,
    pending: &PendingBoard,
    table: &Table,
    ranking: Option<&RankingOutcome>,
) -> DrawnBoard {
    let settings = &bot.host.guild_config(pending.place.guild).settings;
    let context = RenderContext { redacted: pending.attempt.redacted, ..table.context(settings) };
    let title = &table.options().title().in_language(context);
    // A table's players are in its thread, and the night goes on in the channel above.
    let night = pending.place.parent.filter(|_| bot.host.is_night_thread(pending.place));
    let (message, recap) = match table.stage() {
        Stage::Lobby(gathering) => match table.invitation() {
            Some(invited) => (invitation::draw(table, context, invited, title), None),
            None => (lobby::draw(table, context, gathering, title, pending.place), None),
        },
        Stage::Playing { view, vote: None } => {
            let recap = recap(table, &view, context).or_else(|| night::welcome(table, context));
            (turn(table, context, &view, title), recap)
        }
        Stage::Playing { view, vote: Some(vote) } => {
            (ballot(table, context, &view, vote, title), None)
        }
        Stage::Over { view, ending } => {
            (result::draw(table, context, view.as_ref(), ending, ranking, night, title), None)
        }
    };

    let may_stall = pending.place.answers_only && table.deadline().is_some() && !table.is_lobby();
    let note = if may_stall { format!("-# {}", tr!(context, may_stall)) } else { String::new() };
    DrawnBoard { message: message.line(&note), to_ping: table.to_ping(), recap }
}

pub fn reminder(board: DrawnBoard, table: &Table) -> DrawnBoard {
    let to_ping = table.awaited_people();
    let line = format!("⏰ {}", tr!(table.language(), time_nearly_up, count = to_ping.len()));
    DrawnBoard { message: board.message.line(&line), to_ping, ..board }
}

/// A computer is named only if no person is awaited with it.
fn awaited(table: &Table, context: RenderContext) -> List {
    let (people, computers): (Vec<_>, Vec<_>) =
        table.awaited().into_iter().partition(|&seat| table.player(seat).person_id().is_some());
    let seats = if people.is_empty() { computers } else { people };
    List(seats.into_iter().map(|seat| context.mentioning().name(seat)).collect())
}

fn time_left(table: &Table) -> Option<String> {
    table.deadline().map(|at| tr!(table.language(), time_runs_out, when = countdown(at)))
}

fn turn(table: &Table, context: RenderContext, view: &AnyView, title: &str) -> Message {
    let (panel, (news, long_news)) = (view.panel(context), news(table, view, context));
    let call = match awaited(table, context) {
        nobody if nobody.is_empty() => panel.invitation,
        names => tr!(context, your_turn, names, count = names.len()),
    };
    // The first turn can outlast its first move, when moves are secret.
    let goal = if table.a_person_has_moved() && table.stamp().turn > 1 {
        String::new()
    } else {
        format!("-# {}", view.goal(context.language))
    };
    let just_voted_in = table.news().iter().rev().find_map(|news| match news {
        News::VotedIn(word) => Some(word),
        _ => None,
    });
    let welcome = night::welcome(table, context).map(|line| line + "\n").unwrap_or_default();
    Message::text(welcome + &sentences([Some(call), Some(panel.position), time_left(table)]))
        .line(&news)
        .line(&goal)
        .line(&night::way_back(table))
        .line(&night::time_left(table))
        .card(title, paragraphs([long_news, panel.body, series(table, context), stop_votes(table)]))
        .controls(offer_to_add(panel.controls, just_voted_in, context))
}

fn ballot(
    table: &Table,
    context: RenderContext,
    view: &AnyView,
    vote: &Vote,
    title: &str,
) -> Message {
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
    Message::text(sentences([Some(call), time_left(table)]))
        .line(&news)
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
