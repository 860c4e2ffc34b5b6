//! An interaction of any kind, reduced to what the bot needs of it.

use std::time::Duration;

use serenity::model::prelude::*;
use tokio::time::Instant;

use super::arguments::Arguments;
use crate::{
    clock,
    host::Token,
    prose,
    store::Place,
    table::{Person, PersonId, Timestamp},
};

/// Discord gives 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// Discord's own limit for names.
const NAME_LENGTH: usize = 32;

pub struct Incoming {
    pub id: u64,
    pub token: Token,
    pub received: Instant,
    /// When it arrived or, if it was replayed after an outage, when that ended.
    pub made_by: Timestamp,
    /// `None` outside a server.
    pub place: Option<Place>,
    pub channel_kind: ChannelKind,
    pub person: Person,
    member_permissions: Permissions,
    pub bot_permissions: Option<Permissions>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChannelKind {
    Text,
    Thread,
    Other,
}

pub enum Source {
    Command {
        name: String,
        subcommand: Option<String>,
        arguments: Arguments,
    },
    /// A button, or a menu with its choices.
    Tap {
        custom_id: String,
        values: Vec<String>,
        message: u64,
    },
    Form {
        custom_id: String,
        values: Vec<String>,
    },
}

impl Incoming {
    pub fn may(&self, permission: Permissions) -> bool {
        self.member_permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn new(interaction: Interaction, made_by: Timestamp) -> Option<Self> {
        // serenity's three types have these fields in common, but no trait.
        macro_rules! incoming {
            ($of:ident, $source:expr) => {{
                let channel_kind =
                    $of.channel.as_ref().map_or(ChannelKind::Text, |channel| kind_of(channel.kind));
                // Outside a thread, the parent is only a category.
                let thread = $of.channel.filter(|_| channel_kind == ChannelKind::Thread);
                Self {
                    id: $of.id.get(),
                    token: Token { secret: $of.token, expires: clock::now() + TOKEN_LIFE },
                    received: Instant::now(),
                    made_by,
                    place: $of.guild_id.map(|guild| Place {
                        guild: guild.get(),
                        channel: $of.channel_id.get(),
                        parent: thread
                            .as_ref()
                            .and_then(|thread| thread.parent_id)
                            .map(ChannelId::get),
                    }),
                    channel_kind,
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

fn kind_of(kind: ChannelType) -> ChannelKind {
    match kind {
        ChannelType::Text => ChannelKind::Text,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
            ChannelKind::Thread
        }
        _ => ChannelKind::Other,
    }
}

pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname.or(user.global_name.as_deref()).unwrap_or(&user.name);
    Person {
        id: PersonId(user.id.get()),
        name: prose::printable(name).chars().take(NAME_LENGTH).collect(),
    }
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
    let values = match data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values,
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.iter().map(ToString::to_string).collect()
        }
        _ => Vec::new(),
    };
    Source::Tap { custom_id: data.custom_id, values, message: message.get() }
}

fn form_source(data: ModalInteractionData) -> Source {
    let values =
        data.components.into_iter().flat_map(|row| row.components).filter_map(
            |field| match field {
                ActionRowComponent::InputText(input) => input.value,
                _ => None,
            },
        );
    Source::Form { custom_id: data.custom_id, values: values.collect() }
}
