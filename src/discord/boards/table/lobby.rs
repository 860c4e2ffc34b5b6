//! Draws a table's lobby, or the message that asks one person to play.

use strum::VariantArray;

use super::{
    Board,
    parts::{buttons, introduction, paragraphs, stop_votes},
};
use crate::{
    basics::{Language, PersonId},
    discord::ui::{countdown, message::Message},
    engine::{COMPUTER, Entry, Row, Seat, Skill, Style, TableControl, Verb, button_rows},
    room::table::{Lobby, Table},
    text::{
        List, Text,
        markdown::{self, mention},
        msg, sentences, tr,
    },
};

/// The value that stands beside the levels in the computer menu.
pub const REMOVE_COMPUTER: &str = "remove";

pub(super) fn draw(Board { room, table, context, title }: Board, lobby: &Lobby) -> Message {
    let language = context.language;
    let mut seats: Vec<String> = (table.players())
        .map(|(seat, player)| {
            let (name, is_host) = (context.name(seat), player.person_id() == Some(lobby.host));
            let name = if is_host { tr!(context, lobby_host, name) } else { name };
            format!("{}. {name}", seat.0 + 1)
        })
        .collect();
    seats.insert(0, tr!(context, lobby_players, count = seats.len(), most = table.capacity()));
    let solo_clock = table.solo_clock().map(|seconds| markdown::span(seconds, language));
    let body = paragraphs([
        introduction(table.options(), language),
        seats.join("\n"),
        solo_clock.map(|time| tr!(context, lobby_solo_clock, time)).unwrap_or_default(),
        stop_votes(table),
    ]);
    let has_room = table.players().count() < table.capacity();
    let button =
        |verb, label: Text, style| context.button(verb, label.in_language(language), style);
    // Join keeps its place in a full lobby, or the second tap of a double one would land on Leave.
    let join = button(Verb::Join, msg!(join_label), Style::Success).disabled(!has_room);
    let offered = (!room.place.is_chat_with_bot()).then_some(join).into_iter().chain([
        button(Verb::Leave, msg!(leave_label), Style::Secondary),
        button(Verb::Begin, msg!(begin_label), Style::Primary),
        button(Verb::Rules, msg!(rules_label), Style::Secondary),
    ]);
    let mut controls = button_rows(offered);
    controls.extend(computer_menu(table, has_room, language));
    let names = List::of(table.asked().into_iter().map(markdown::mention));
    let asked =
        (!names.is_empty()).then(|| tr!(context, lobby_rematch, names, count = names.len()));
    let closes = table.deadline().map(|at| tr!(context, lobby_closes, when = countdown(room, at)));
    let title = match lobby.rematch_of {
        Some(_) => tr!(context, lobby_rematch_card, game = title),
        None => title.to_owned(),
    };
    Message::text(match room.place.is_chat_with_bot() {
        true => sentences([Some(tr!(context, lobby_call_alone)), closes]),
        false => sentences([asked.or_else(|| Some(tr!(context, lobby_call))), closes]),
    })
    .card(title, body)
    .controls(controls)
}

fn computer_menu(table: &Table, has_room: bool, language: Language) -> Option<Row> {
    let levels = Skill::VARIANTS.iter().zip(COMPUTER.choices()).map(|(skill, (value, help))| {
        Entry::new(skill.name_in(language), value).description(help.in_language(language))
    });
    let removal = table
        .has_computer()
        .then(|| Entry::new(tr!(language, remove_computer_option), REMOVE_COMPUTER));
    let entries = Vec::from_iter(levels.filter(|_| has_room).chain(removal));
    let id = TableControl::Shared(Verb::Computer).id(table.stamp());
    (!entries.is_empty()).then(|| id.menu(tr!(language, add_computer_placeholder), entries))
}

pub(super) fn invitation(Board { room, table, context, title }: Board, to: PersonId) -> Message {
    let (guest, host) = (mention(to), context.name(Seat(0)));
    let call = match table.rematch_of() {
        Some(_) => tr!(context, invitation_to_rematch, guest, host, game = title),
        None => tr!(context, invitation, guest, host, game = title),
    };
    let ends = table.deadline().map(|at| tr!(context, invitation_ends, when = countdown(room, at)));
    let answers = [
        (Verb::Join, msg!(accept_invitation_label), Style::Success),
        (Verb::Leave, msg!(decline_label), Style::Secondary),
        (Verb::Rules, msg!(rules_label), Style::Secondary),
    ];
    Message::text(sentences([Some(call), ends]))
        .note(table.to_ping().is_empty().then(|| tr!(context, invitation_unpinged)))
        .card(title, introduction(table.options(), context.language))
        .controls(buttons(table, &answers))
}
