//! Asking one person to play: the option that names them, and the message that asks.

use serenity::{
    builder::CreateCommandOption,
    model::application::{ButtonStyle, CommandOptionType},
};

use super::parts::{buttons, introduction};
use crate::{
    discord::{
        handler::Call,
        locales,
        options::{Arguments, COMPUTER, UserError},
        ui::{
            markdown::{countdown, mention},
            message::Message,
            table_control::Verb,
        },
    },
    engine::{Person, RenderContext, Seat},
    room::table::{Invitation, Table},
    text::{msg, sentences, tr},
};

const OPPONENT: &str = "opponent";

pub fn option() -> CreateCommandOption {
    locales::option(CommandOptionType::User, OPPONENT, &msg!(opponent_description))
}

pub fn opponent(
    call @ Call { interaction, .. }: Call<'_>,
    arguments: &Arguments,
) -> Result<Option<Person>, UserError> {
    let Some(opponent) = arguments.member(OPPONENT, call.language()) else { return Ok(None) };
    let problem = if opponent.id == interaction.person.id {
        msg!(invite_yourself)
    } else if arguments.is_bot(opponent.id) {
        msg!(invite_bot)
    } else if COMPUTER.read(arguments)?.is_some() {
        msg!(invite_and_computer)
    } else if interaction.place.is_chat_with_bot() {
        msg!(invite_in_bot_chat)
    } else {
        return Ok(Some(opponent));
    };
    Err(problem)
}

pub fn draw(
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
    let ends = table.deadline().map(|at| tr!(context, invitation_ends, when = countdown(at)));
    let unpinged =
        table.to_ping().is_empty().then(|| format!("-# {}", tr!(context, invitation_unpinged)));
    let answers = [
        (Verb::Join, msg!(accept_invitation_label), ButtonStyle::Success),
        (Verb::Leave, msg!(decline_label), ButtonStyle::Secondary),
        (Verb::Rules, msg!(rules_label), ButtonStyle::Secondary),
    ];
    Message::text(sentences([Some(call), ends]))
        .line(&unpinged.unwrap_or_default())
        .card(title, introduction(table.options(), context.language()))
        .controls(buttons(table, &answers))
}
