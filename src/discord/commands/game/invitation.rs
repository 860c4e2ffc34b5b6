//! Asking one person to play: the option that names them, and the message that asks.

use serenity::{
    builder::CreateCommandOption,
    model::application::{ButtonStyle, CommandOptionType},
};

use super::parts::buttons;
use crate::{
    discord::{
        handler::Interaction,
        options::{Arguments, COMPUTER, UserError},
        presenters,
        ui::{
            context::RenderContext,
            markdown::{countdown, mention},
            message::Message,
            table_control::Verb,
        },
    },
    games::Seat,
    table::{Invitation, Person, Table},
};

const OPPONENT: &str = "opponent";

pub fn option() -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::User, OPPONENT, "Invite one person to play you")
}

pub fn opponent(
    interaction: &Interaction,
    arguments: &Arguments,
) -> Result<Option<Person>, UserError> {
    let Some(opponent) = arguments.member(OPPONENT) else { return Ok(None) };
    let problem = if opponent.id == interaction.person.id {
        "You can't invite yourself. To play alone, choose a `computer` instead."
    } else if arguments.is_bot(opponent.id) {
        "A bot can't be invited. To play against me, choose a `computer` instead."
    } else if COMPUTER.read(arguments)?.is_some() {
        "Choose an `opponent` or a `computer`, not both."
    } else if interaction.place.is_chat_with_bot() {
        "Nobody else can see this chat. Invite them in a server, or in your own chat with them."
    } else {
        return Ok(Some(opponent));
    };
    Err(problem.to_owned())
}

pub fn draw(
    table: &Table,
    context: RenderContext,
    Invitation { to, .. }: Invitation,
    title: &str,
) -> Message {
    let what = if table.rematch_of().is_some() {
        format!("a rematch of {title}")
    } else {
        title.to_owned()
    };
    let ends = table
        .deadline()
        .map(|at| format!(" The invitation ends {}.", countdown(at)))
        .unwrap_or_default();
    let unpinged = if table.to_ping().is_empty() {
        "-# Sent without a ping, since it was asked before."
    } else {
        ""
    };
    let answers = [
        (Verb::Join, "Accept", ButtonStyle::Success),
        (Verb::Leave, "Decline", ButtonStyle::Secondary),
        (Verb::Rules, "Rules", ButtonStyle::Secondary),
    ];
    Message::text(format!(
        "{}, {} invites you to {what}.{ends}",
        mention(to),
        context.name(Seat(0))
    ))
    .line(unpinged)
    .card(
        title,
        format!(
            "{}.\n{}",
            presenters::about(table.kind()).summary,
            presenters::describe(table.options())
        ),
    )
    .controls(buttons(table, &answers))
}
