//! What lobbies, live boards and results have in common.

use std::cmp::Reverse;

use super::Board;
use crate::{
    basics::Language,
    engine::{BUTTONS_A_ROW, CustomId, RenderContext, Row, Seat, Style, TableControl, Verb},
    games::{AnyOptions, AnyView},
    lexicon::Word,
    room::table::{News, Table},
    text::{List, Text, tr},
};

/// Bounds a message however many people play.
const NEWS_SHOWN: usize = 6;
const SERIES_SHOWN: usize = 5;
/// A message's text holds 2,000 characters, and the rest of it may take 1,000.
const NEWS_IN_TEXT: usize = 1000;

pub fn buttons(table: &Table, buttons: &[(Verb, Text, Style)]) -> Vec<Row> {
    let buttons = buttons.iter().map(|(verb, label, style)| {
        TableControl::Shared(*verb)
            .id(table.stamp())
            .button(label.in_language(table.language()), *style)
    });
    vec![Row::Buttons(buttons.collect())]
}

/// What the game is, and the options in force.
pub fn introduction(options: &AnyOptions, language: Language) -> String {
    let summary = options.kind().about().summary.in_language(language);
    format!("{summary}.\n{}", options.describe(language))
}

/// Joins the parts that have anything to say.
pub fn paragraphs<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Puts a button for each word, for a manager to tap, beside the last row's as far as they fit.
/// Only a server has a dictionary of its own.
pub(super) fn offer_to_add<'a>(
    Board { room, context, .. }: Board,
    mut rows: Vec<Row>,
    words: impl IntoIterator<Item = &'a Word>,
) -> Vec<Row> {
    if let Some(Row::Buttons(buttons)) = rows.last_mut().filter(|_| room.place.guild.is_some()) {
        let free = BUTTONS_A_ROW - buttons.len();
        buttons.extend(words.into_iter().take(free).map(|word| {
            let label = tr!(context, add_to_dictionary_label, word = context.plain(word));
            let id =
                CustomId::new(format_args!("add:{}", word.lower())).in_language(word.language());
            id.button(label.chars().take(80).collect(), Style::Secondary)
        }));
    }
    rows
}

pub fn stop_votes(table: &Table) -> String {
    match table.stop_votes() {
        (0, _) => String::new(),
        (count, needed) => {
            tr!(table.language(), stop_votes, count, needed, command = table.kind().name())
        }
    }
}

/// What has just happened: for the message's plain text or, if it is too long for that, for the card.
pub fn news(table: &Table, view: &AnyView, context: RenderContext) -> (String, String) {
    let news = Vec::from_iter(table.news());
    // One clock can cost many their seats, and they must not crowd out the rest of the news.
    let items: Vec<&[&News]> =
        news.chunk_by(|a, b| matches!((a, b), (News::Dropped(_), News::Dropped(_)))).collect();
    let latest = &items[items.len().saturating_sub(NEWS_SHOWN)..];
    let line = |item: &&[&News]| match item[0] {
        News::Game(event) => view.narrate(event, context),
        News::Left(seat) => tr!(context, player_left, name = context.name(*seat)),
        News::Dropped(_) => {
            let names = List::of(item.iter().filter_map(|news| match news {
                News::Dropped(seat) => Some(context.name(*seat)),
                _ => None,
            }));
            tr!(context, players_dropped, names, count = names.len())
        }
        News::NotListed(word) => tr!(context, not_listed, word = context.typed(word)),
        News::ListDecided { .. } => tr!(context, list_decided),
        News::VotedIn(word) => tr!(context, voted_in, word = context.typed(word)),
        News::VoteCalledOff => tr!(context, vote_called_off),
    };
    let news = latest.iter().map(line).collect::<Vec<_>>().join("\n");
    if news.chars().count() <= NEWS_IN_TEXT { (news, String::new()) } else { (String::new(), news) }
}

/// How the latest round ended, if this board is the one that tells of it.
pub fn recap(table: &Table, view: &AnyView, context: RenderContext) -> Option<String> {
    let ends_round = |news: &News| matches!(news, News::Game(event) if event.ends_round());
    let [News::Game(event), rest @ ..] =
        &table.news()[table.news().iter().rposition(ends_round)?..]
    else {
        return None;
    };
    let has_dropout = rest.iter().any(|news| matches!(news, News::Dropped(_)));
    Some(if has_dropout { news(table, view, context).0 } else { view.narrate(event, context) })
}

/// The score of a run of rematches, leaders first.
pub fn series(table: &Table, context: RenderContext) -> String {
    let mut scores = table.series();
    scores.sort_by_key(|&(_, wins)| Reverse(wins));
    let score = |&(seat, wins): &(Seat, u32)| format!("{} **{wins}**", context.name(seat));
    let scores = Vec::from_iter(scores.iter().take(SERIES_SHOWN).map(score)).join(" · ");
    if scores.is_empty() { scores } else { tr!(context, series, scores) }
}
