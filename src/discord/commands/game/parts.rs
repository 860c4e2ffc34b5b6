//! What lobbies, live boards and results have in common.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        commands::dictionary,
        presenters,
        ui::{
            context::RenderContext,
            table_control::{TableControl, Verb},
        },
    },
    games::AnyView,
    lexicon::Word,
    table::{News, Table},
};

/// Bounds a message however many people play.
const NEWS_SHOWN: usize = 6;

pub fn buttons(table: &Table, buttons: &[(Verb, &str, ButtonStyle)]) -> Vec<CreateActionRow> {
    let buttons = buttons.iter().map(|&(verb, label, style)| {
        TableControl::Shared(verb).id(table.stamp()).button(label, style)
    });
    vec![CreateActionRow::Buttons(buttons.collect())]
}

/// Joins the parts that have anything to say.
pub fn paragraphs<const N: usize>(parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Puts a button for each word, for a manager to tap, beside the last row's.
pub fn offer_to_add<'a>(
    mut rows: Vec<CreateActionRow>,
    words: impl IntoIterator<Item = &'a Word>,
    context: RenderContext,
) -> Vec<CreateActionRow> {
    if let Some(CreateActionRow::Buttons(buttons)) = rows.last_mut() {
        buttons.extend(words.into_iter().map(|word| {
            let label: String =
                format!("Add to dictionary: {}", context.plain(word)).chars().take(80).collect();
            dictionary::add_control(word).button(&label, ButtonStyle::Secondary)
        }));
    }
    rows
}

pub fn stop_votes(table: &Table) -> String {
    match table.stop_votes() {
        (0, _) => String::new(),
        (wanting, needed) => format!(
            "Votes to stop: {wanting} of the {needed} needed (`/{} stop`).",
            table.kind().name()
        ),
    }
}

pub fn news(view: &AnyView, context: RenderContext) -> Vec<String> {
    let latest = &context.news()[context.news().len().saturating_sub(NEWS_SHOWN)..];
    let line = |news: &News| match news {
        News::Game(event) => presenters::narrate(event, view, context),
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
