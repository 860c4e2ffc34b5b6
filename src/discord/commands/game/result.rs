//! Draws how a table ended.

use std::collections::BTreeSet;

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use super::parts::{buttons, news, offer_to_add, paragraphs, series};
use crate::{
    discord::{
        commands::night::at_table,
        presenters::{self, STANDINGS_SHOWN},
        ui::{context::RenderContext, message::Message, table_control::Verb},
    },
    games::{AnyView, GameKind, Seat},
    lexicon::Word,
    ranking::{RANKED_GAMES_A_DAY, RankingOutcome, Unranked},
    table::{Ending, Placing, Table},
    text,
};

/// Bounds a message however many people win.
const WINNERS_SHOWN: usize = 20;
/// Unlisted words that a result offers to add to the dictionary.
const WORDS_OFFERED: usize = 3;

pub fn draw(
    table: &Table,
    context: RenderContext,
    view: Option<&AnyView>,
    ending: &Ending,
    ranking: Option<&RankingOutcome>,
    night_channel: Option<u64>,
) -> Message {
    let title = presenters::title(table.options());
    let closed = match ending {
        Ending::Finished(placings) => &verdict(context.mentioning(), placings),
        Ending::Stopped => "The game was stopped, with no result.",
        Ending::NobodyMoved => "Nobody played, so the game is closed with no result.",
        Ending::Declined => "The invitation was declined.",
        Ending::LobbyExpired if table.invitation().is_some() => "The invitation was not answered.",
        Ending::LobbyExpired => {
            &format!("The lobby closed after {} idle minutes.", table.idle_time().as_secs() / 60)
        }
        Ending::Deserted => "Everyone has left, so the game is closed with no result.",
        Ending::Unreachable => "I could not show the game here, so it is closed with no result.",
    };
    let Some(view) = view else {
        return Message::text(format!(
            "{title}: {closed} Start again with `/{} start`.",
            table.kind().name()
        ));
    };
    let (news, long_news) = news(view, context.mentioning());
    let mut message = Message::text(closed).line(&news);
    let mut offers = Vec::new();
    match night_channel {
        Some(channel) => {
            let onward = format!("The game night goes on in <#{channel}>, with the standings.");
            message = message.line(&onward).line(at_table::way_back(table));
        }
        None => offers.push((Verb::Rematch, "Rematch", ButtonStyle::Primary)),
    }
    if let Ending::Finished(placings) = ending {
        let note = ranking.map(|it| ranking_note(table.kind(), it)).unwrap_or_default();
        let body = paragraphs([
            long_news,
            presenters::epilogue(view, context),
            standings(context, view, placings, ranking),
            series(table, context),
            note,
        ]);
        message = message.card(format!("{title}: result"), body);
        offers.push((Verb::Review, "Review", ButtonStyle::Secondary));
    }
    let voted_in: BTreeSet<&Word> = table.voted_in().iter().rev().take(WORDS_OFFERED).collect();
    let mut rows = offer_to_add(buttons(table, &offers), voted_in, context);
    rows.retain(|row| !matches!(row, CreateActionRow::Buttons(buttons) if buttons.is_empty()));
    message.controls(rows)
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
        parts.extend(text::departure(context.player(seat)).map(str::to_owned));
        parts.extend(ranking.and_then(|ranking| rating_move(ranking, seat)));
        // Escaped, or Discord would renumber tied places.
        format!("{}\\. {}", placing.rank, parts.join(" · "))
    };
    let mut lines: Vec<String> = placings.iter().take(STANDINGS_SHOWN).map(line).collect();
    if placings.len() > STANDINGS_SHOWN {
        lines.push(format!("and {} more", placings.len() - STANDINGS_SHOWN));
    }
    lines.join("\n")
}

fn ranking_note(kind: GameKind, ranking: &RankingOutcome) -> String {
    let why = match ranking {
        RankingOutcome::Ranked(_) => {
            return "Saved to the hall of fame as a ranked game.".to_owned();
        }
        RankingOutcome::Unranked(Unranked::CasualOptions) => {
            &format!("{} move no ratings", text::listed(presenters::about(kind).unranked))
        }
        RankingOutcome::Unranked(Unranked::Computer) => "a computer played",
        RankingOutcome::Unranked(Unranked::TooFewMoved) => "fewer than two people moved",
        RankingOutcome::Unranked(Unranked::DailyLimit) => {
            &format!("these players have had their {RANKED_GAMES_A_DAY} ranked games of it today")
        }
    };
    format!("Saved to the hall of fame, unranked: {why}.")
}

fn rating_move(ranking: &RankingOutcome, seat: Seat) -> Option<String> {
    let RankingOutcome::Ranked(moves) = ranking else { return None };
    let moved = moves.iter().find(|moved| moved.seat == seat)?;
    Some(format!("rating {} ({:+})", moved.after, moved.after - moved.before))
}
