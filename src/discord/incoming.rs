//! An interaction of any kind, reduced to what the bot needs of it.

use std::time::Duration;

use serenity::model::prelude::*;
use tokio::time::Instant;

use super::arguments::Arguments;
use crate::{
    clock,
    host::Token,
    store::Place,
    table::{Person, PersonId},
};

/// Discord gives 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// Discord's own limit for names.
const NAME_LENGTH: usize = 32;

pub struct Incoming {
    pub id: u64,
    pub token: Token,
    pub received: Instant,
    /// `None` outside a server.
    pub place: Option<Place>,
    pub in_thread: bool,
    pub person: Person,
    pub member_permissions: Permissions,
    pub bot_permissions: Option<Permissions>,
    pub source: Source,
}

pub enum Source {
    Command {
        name: String,
        subcommand: Option<String>,
        arguments: Arguments,
    },
    /// A button, or a menu with its choice.
    Tap {
        custom_id: String,
        value: Option<String>,
        message: u64,
    },
    Form {
        custom_id: String,
        value: Option<String>,
    },
}

impl Incoming {
    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn new(interaction: Interaction) -> Option<Self> {
        // serenity's three types have these fields in common, but no trait.
        macro_rules! incoming {
            ($of:ident, $source:expr) => {{
                let thread = $of.channel.filter(|channel| is_thread(channel.kind));
                Self {
                    id: $of.id.get(),
                    token: Token { secret: $of.token, expires: clock::now() + TOKEN_LIFE },
                    received: Instant::now(),
                    place: $of.guild_id.map(|guild| Place {
                        guild: guild.get(),
                        channel: $of.channel_id.get(),
                        parent: thread
                            .as_ref()
                            .and_then(|thread| thread.parent_id)
                            .map(ChannelId::get),
                    }),
                    in_thread: thread.is_some(),
                    person: person(
                        &$of.user,
                        $of.member.as_ref().and_then(|member| member.nick.as_deref()),
                    ),
                    member_permissions: $of
                        .member
                        .and_then(|member| member.permissions)
                        .unwrap_or_default(),
                    bot_permissions: $of.app_permissions,
                    source: $source,
                }
            }};
        }
        match interaction {
            Interaction::Command(command) => Some(incoming!(command, command_source(command.data))),
            Interaction::Component(tap) => {
                Some(incoming!(tap, tap_source(tap.data, tap.message.id)))
            }
            Interaction::Modal(form) => Some(incoming!(form, form_source(form.data))),
            _ => None,
        }
    }
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname.or(user.global_name.as_deref()).unwrap_or(&user.name);
    Person { id: PersonId(user.id.get()), name: name.chars().take(NAME_LENGTH).collect() }
}

fn command_source(data: CommandData) -> Source {
    let (subcommand, options) = match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (Some(name.clone()), options.clone()),
        _ => (None, data.options),
    };
    Source::Command {
        name: data.name,
        subcommand,
        arguments: Arguments::new(options, data.resolved),
    }
}

fn tap_source(data: ComponentInteractionData, message: MessageId) -> Source {
    let value = match data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.into_iter().next(),
        _ => None,
    };
    Source::Tap { custom_id: data.custom_id, value, message: message.get() }
}

fn form_source(data: ModalInteractionData) -> Source {
    let value =
        data.components.into_iter().flat_map(|row| row.components).find_map(|field| match field {
            ActionRowComponent::InputText(input) => input.value,
            _ => None,
        });
    Source::Form { custom_id: data.custom_id, value }
}
