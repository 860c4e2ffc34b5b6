//! An interaction of any kind, reduced to what the bot needs of it.

use std::time::Duration;

use serenity::model::prelude::{
    ChannelId, ChannelType, CommandOptionType, InteractionType, Permissions,
};
use tokio::time::Instant;

use crate::{
    clock,
    discord::{
        api::model::{Data, Field, InteractionPayload},
        options::Arguments,
    },
    host::Token,
    place::Place,
    table::Person,
    time::Timestamp,
};

/// Discord gives 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

pub struct Interaction {
    pub id: u64,
    pub token: Token,
    pub received: Instant,
    /// When it arrived or, if it was replayed after an outage, when that ended.
    pub latest_sent_at: Timestamp,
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

impl Interaction {
    pub fn may(&self, permission: Permissions) -> bool {
        self.member_permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn new(interaction: InteractionPayload, latest_sent_at: Timestamp) -> Option<Self> {
        let InteractionPayload { channel, channel_id, data, .. } = interaction;
        let source = match interaction.kind {
            InteractionType::Command => command_source(data),
            InteractionType::Component => Source::Tap {
                custom_id: data.custom_id,
                values: data.values.unwrap_or_default(),
                message: interaction.message?.id.get(),
            },
            InteractionType::Modal => Source::Form {
                custom_id: data.custom_id,
                values: data.components.into_iter().flat_map(Field::texts).collect(),
            },
            _ => return None,
        };
        let channel_kind =
            channel.as_ref().map_or(ChannelKind::Text, |channel| kind_of(channel.kind));
        // Outside a thread, the parent is only a category.
        let thread = channel.filter(|_| channel_kind == ChannelKind::Thread);
        let member = interaction.member.unwrap_or_default();
        Some(Self {
            id: interaction.id.get(),
            token: Token { secret: interaction.token, expires: clock::now() + TOKEN_LIFE },
            received: Instant::now(),
            latest_sent_at,
            place: interaction.guild_id.map(|guild| Place {
                guild: guild.get(),
                channel: channel_id.get(),
                parent: thread.and_then(|thread| thread.parent_id).map(ChannelId::get),
            }),
            channel_kind,
            person: member.user.or(interaction.user)?.known_as(member.nick.as_deref()),
            member_permissions: member.permissions.unwrap_or_default(),
            bot_permissions: interaction.app_permissions,
            source,
        })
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

fn command_source(Data { name, mut options, resolved, .. }: Data) -> Source {
    let (subcommand, options) =
        match options.pop_if(|only| only.kind == CommandOptionType::SubCommand) {
            Some(subcommand) => (Some(subcommand.name), subcommand.options),
            None => (None, options),
        };
    Source::Command { name, subcommand, arguments: Arguments::new(options, resolved) }
}
