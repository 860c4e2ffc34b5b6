//! Draws a table's lobby.

use clap::ValueEnum;
use serenity::{
    builder::{CreateActionRow, CreateSelectMenuOption},
    model::application::ButtonStyle,
};

use super::parts::{buttons, paragraphs, stop_votes};
use crate::{
    discord::{
        presenters,
        ui::{
            context::RenderContext,
            markdown::{self, countdown},
            message::Message,
            table_control::{TableControl, Verb},
        },
    },
    place::Place,
    solver::Skill,
    table::{Lobby, Table},
    text,
};

/// The value that stands beside the levels in the computer menu.
pub const REMOVE_COMPUTER: &str = "remove";

pub fn draw(
    table: &Table,
    context: RenderContext,
    lobby: &Lobby,
    title: &str,
    place: Place,
) -> Message {
    let about = presenters::about(table.kind());
    let mut seats: Vec<String> = (table.players())
        .map(|(seat, player)| {
            let role = if player.person_id() == Some(lobby.host) { " (host)" } else { "" };
            format!("{}. {}{role}", seat.0 + 1, context.name(seat))
        })
        .collect();
    seats.insert(0, format!("**Players** ({} of up to {})", seats.len(), table.capacity(lobby)));
    let alternative = lobby.alternative.as_ref().map(|_| presenters::alternative(table.kind()));
    let mut ways_to_begin = Vec::new();
    if !table.needs_alternative() {
        ways_to_begin.push((Verb::Begin, "Begin", ButtonStyle::Primary));
    }
    if let Some(alternative) = &alternative {
        ways_to_begin.push((Verb::BeginAlternative, alternative.label, ButtonStyle::Primary));
    }
    let options = lobby.alternative.as_ref().filter(|_| table.needs_alternative());
    let closes = table
        .deadline()
        .map(|at| format!(" The lobby closes {}.", countdown(at)))
        .unwrap_or_default();
    let body = paragraphs([
        format!("{}.\n{}", about.summary, presenters::describe(options.unwrap_or(table.options()))),
        seats.join("\n"),
        table
            .solo_clock()
            .map(|seconds| {
                format!("Alone against computers, you have {} a turn.", markdown::span(seconds))
            })
            .unwrap_or_default(),
        stop_votes(table),
    ]);
    let seating = [
        (Verb::Join, "Join", ButtonStyle::Success),
        (Verb::Leave, "Leave", ButtonStyle::Secondary),
    ];
    let rules = [(Verb::Rules, "Rules", ButtonStyle::Secondary)];
    let mut controls = buttons(table, &[&seating[..], &ways_to_begin, &rules].concat());
    controls.push(computer_menu(table));
    let labels: Vec<_> = ways_to_begin.iter().map(|(_, label, _)| format!("**{label}**")).collect();
    let asked = match text::listed(table.asked().into_iter().map(markdown::mention)) {
        nobody if nobody.is_empty() => nobody,
        asked => format!("{asked}: a rematch? "),
    };
    let (host, begin) = (markdown::mention(lobby.host), labels.join(" or "));
    Message::text(match place.is_chat_with_bot() {
true => format!("Nobody else can join here. Add a computer if you want a rival, and tap {begin}.{closes}"),
false => format!("{asked}Tap **Join** to play. {host} taps {begin} when everyone is in.{closes}"), })
    .line(alternative.map_or("", |alternative| alternative.advice))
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
    TableControl::Shared(Verb::Computer)
        .id(table.stamp())
        .menu("Add computer", levels.chain(removal))
}
