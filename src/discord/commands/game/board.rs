//! Draws a table at whatever stage it has reached.

use serenity::model::application::ButtonStyle;

use super::{
    lobby,
    parts::{buttons, news, offer_to_add, paragraphs, stop_votes},
    result,
};
use crate::{
    discord::{
        bot::Bot,
        presenters,
        ui::{
            context::RenderContext,
            markdown::countdown,
            message::{DrawnBoard, Message},
            table_control::Verb,
        },
    },
    games::{AnyView, Verdict},
    host::PendingBoard,
    ranking::RankingOutcome,
    table::{News, Stage, Table, Vote},
    text,
};

pub fn draw(
    bot: &Bot,
    pending: &PendingBoard,
    table: &Table,
    ranking: Option<&RankingOutcome>,
) -> DrawnBoard {
    let settings = &bot.host.guild_config(pending.place.guild).settings;
    let context = RenderContext::new(table, settings);
    let context = if pending.attempt.redacted { context.redacted() } else { context };
    let title = presenters::about(table.kind()).title;
    let (mut message, recap) = match table.stage() {
        Stage::Lobby(gathering) => {
            (lobby::draw(table, context, gathering, title), format!("{title} lobby"))
        }
        Stage::Playing { view, vote } => playing(table, context, &view, vote, title),
        Stage::Over { view, ending } => (
            result::draw(table, context, view.as_ref(), ending, ranking, title),
            format!("{title} ended"),
        ),
    };
    // A table's players are in its thread, and the night goes on in the channel above.
    if let Some(channel) = pending.place.parent
        && table.is_over()
        && bot.host.night_in(channel).is_some()
    {
        message = message.line(&format!("The game night goes on in <#{channel}>."));
    }
    DrawnBoard { message, to_ping: table.to_ping(), recap }
}

fn playing(
    table: &Table,
    context: RenderContext,
    view: &AnyView,
    vote: Option<&Vote>,
    title: &str,
) -> (Message, String) {
    let panel = presenters::panel(view, context);
    let news = news(view, context);
    let awaited =
        text::listed(table.awaited().into_iter().map(|seat| context.mentioning().name(seat)));
    let time =
        table.deadline().map(|at| format!(" Time runs out {}.", countdown(at))).unwrap_or_default();

    let Some(vote) = vote else {
        let call = if awaited.is_empty() {
            panel.invitation.to_owned()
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
