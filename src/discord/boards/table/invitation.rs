//! Draws the message that asks one person to play.

use super::parts::{buttons, introduction};
use crate::{
    discord::ui::{countdown, message::Message},
    engine::{RenderContext, Seat, Style, Verb},
    room::{
        Room,
        table::{Invitation, Table},
    },
    text::{markdown::mention, msg, sentences, tr},
};

pub fn draw(
    room: &Room,
    table: &Table,
    context: RenderContext,
    Invitation { to, .. }: Invitation,
    title: &str,
) -> Message {
    let (guest, host) = (mention(to), context.name(Seat(0)));
    let call = match table.rematch_of() {
        Some(_) => tr!(context, invitation_to_rematch, guest, host, game = title),
        None => tr!(context, invitation, guest, host, game = title),
    };
    let ends = table.deadline().map(|at| tr!(context, invitation_ends, when = countdown(room, at)));
    let unpinged =
        table.to_ping().is_empty().then(|| format!("-# {}", tr!(context, invitation_unpinged)));
    let answers = [
        (Verb::Join, msg!(accept_invitation_label), Style::Success),
        (Verb::Leave, msg!(decline_label), Style::Secondary),
        (Verb::Rules, msg!(rules_label), Style::Secondary),
    ];
    Message::text(sentences([Some(call), ends]))
        .line(&unpinged.unwrap_or_default())
        .card(title, introduction(table.options(), context.language))
        .controls(buttons(table, &answers))
}
