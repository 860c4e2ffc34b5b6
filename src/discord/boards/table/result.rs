//! Draws how a table ended.

use std::collections::BTreeSet;

use super::{
    Board, night,
    parts::{buttons, news, offer_to_add, paragraphs, series},
};
use crate::{
    basics::Language,
    discord::ui::message::Message,
    engine::{RenderContext, Row, STANDINGS_SHOWN, Seat, Style, Verb},
    games::{AnyView, GameKind},
    lexicon::Word,
    ranking::RANKED_GAMES_A_DAY,
    room::table::{Ending, Placing, RankingOutcome, Unranked},
    text::{self, Text, msg, tr},
};

/// Bounds a message however many people win.
const WINNERS_SHOWN: usize = 20;
/// Unlisted words that a result offers to add to the dictionary.
const WORDS_OFFERED: usize = 3;

pub(super) fn draw(
    board: Board,
    view: Option<&AnyView>,
    ending: &Ending,
    night: Option<u64>,
) -> Message {
    let (Board { table, context, title, .. }, ranking) = (board, board.room.ranking.as_ref());
    let closed = match ending {
        Ending::Finished(_) if table.config().is_private => tr!(context, test_over),
        Ending::Finished(placings) => verdict(context.mentioning(), placings),
        Ending::Stopped => tr!(context, game_stopped),
        Ending::NobodyMoved => tr!(context, nobody_played),
        Ending::Declined => tr!(context, invitation_declined),
        Ending::LobbyExpired if table.invitation().is_some() => tr!(context, invitation_unanswered),
        Ending::LobbyExpired => {
            tr!(context, lobby_expired, minutes = table.idle_time().as_secs() / 60)
        }
        Ending::Deserted => tr!(context, game_deserted),
        Ending::Unreachable => tr!(context, game_unreachable),
    };
    let Some(view) = view else {
        let command = table.kind().name();
        return Message::text(tr!(context, lobby_closed, game = title, reason = closed, command));
    };
    let (news, long_news) = news(table, view, context.mentioning());
    let mut message = Message::text(closed).line(&news);
    let mut offers = Vec::new();
    let is_last_round = table.night().is_some_and(|round| round.number >= round.rounds);
    match night.or(board.room.place.parent.filter(|_| is_last_round)) {
        Some(channel) if is_last_round => {
            message =
                message.line(&tr!(context, night_last_table, channel = format!("<#{channel}>")))
        }
        Some(channel) => {
            let onward = tr!(context, night_goes_on, channel = format!("<#{channel}>"));
            message = message.line(&onward).note(night::way_back(table));
        }
        None if table.config().is_private => {}
        None => offers.push((Verb::Rematch, msg!(rematch_label), Style::Primary)),
    }
    if let Ending::Finished(placings) = ending {
        let note = ranking
            .map(|it| ranking_note(table.kind(), it).in_language(context))
            .unwrap_or_default();
        let body = paragraphs([
            long_news,
            view.epilogue(table.events(), context),
            standings(board, view, placings),
            series(table, context),
            note,
        ]);
        if !body.is_empty() {
            message = message.card(tr!(context, result_card, game = title), body);
        }
        offers.push((Verb::Review, msg!(review_label), Style::Secondary));
        let has_practice = table.kind() == GameKind::Spelling
            && !table.config().is_private
            && table.night().is_none();
        offers.extend(has_practice.then_some((
            Verb::Practise,
            msg!(practise_label),
            Style::Secondary,
        )));
    }
    let voted_in: BTreeSet<&Word> = table.voted_in().iter().rev().take(WORDS_OFFERED).collect();
    let mut rows = offer_to_add(board, buttons(table, &offers), voted_in);
    rows.retain(|row| !matches!(row, Row::Buttons(buttons) if buttons.is_empty()));
    message.controls(rows)
}

fn verdict(context: RenderContext, placings: &[Placing]) -> String {
    let winners =
        placings.iter().filter(|placing| placing.won).map(|placing| context.name(placing.seat));
    let mut winners: Vec<String> = winners.collect();
    if winners.len() > WINNERS_SHOWN {
        let others = winners.split_off(WINNERS_SHOWN - 1).len();
        winners.push(tr!(context, other_people, count = others));
    }
    match text::winners(&winners, context.language) {
        Some(won) => format!("🏆 {won}"),
        None if placings.get(1).is_some_and(|second| second.rank == 1) => {
            tr!(context, game_tied)
        }
        None => tr!(context, nobody_wins),
    }
}

fn standings(Board { room, context, .. }: Board, view: &AnyView, placings: &[Placing]) -> String {
    let ranking = room.ranking.as_ref();
    let line = |placing: &Placing| {
        let (seat, language) = (placing.seat, context.language);
        let mut parts = vec![context.name(seat), view.standing(seat, language)];
        parts.extend(context.player(seat).departure(language));
        parts.extend(ranking.and_then(|ranking| rating_move(ranking, seat, language)));
        // Escaped, or Discord would renumber tied places.
        format!("{}\\. {}", placing.rank, parts.join(" · "))
    };
    let mut lines: Vec<String> = placings.iter().take(STANDINGS_SHOWN).map(line).collect();
    if placings.len() > STANDINGS_SHOWN {
        lines.push(tr!(context, and_more, count = placings.len() - STANDINGS_SHOWN));
    }
    lines.join("\n")
}

fn ranking_note(kind: GameKind, ranking: &RankingOutcome) -> Text {
    match ranking {
        RankingOutcome::Ranked(_) => msg!(ranked),
        RankingOutcome::Unranked(Unranked::CasualOptions) => kind.about().unranked,
        RankingOutcome::Unranked(Unranked::Computer) => msg!(unranked_computer),
        RankingOutcome::Unranked(Unranked::TooFewMoved) => msg!(unranked_too_few),
        RankingOutcome::Unranked(Unranked::NobodyScored) => msg!(unranked_nobody_scored),
        RankingOutcome::Unranked(Unranked::DailyLimit) => {
            msg!(unranked_daily_limit, games = RANKED_GAMES_A_DAY)
        }
    }
}

fn rating_move(ranking: &RankingOutcome, seat: Seat, language: Language) -> Option<String> {
    let RankingOutcome::Ranked(moves) = ranking else { return None };
    let moved = moves.iter().find(|moved| moved.seat == seat)?;
    let change = format!("{:+}", moved.after - moved.before);
    Some(tr!(language, rating_change, rating = moved.after, change))
}
