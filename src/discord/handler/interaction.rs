//! An interaction of any kind, reduced to what the bot needs of it.

use std::time::Duration;

use serde_json::Value;
use serenity::model::prelude::{
    ChannelId, ChannelType, CommandOptionType, GuildId, InteractionType, Permissions, UserId,
};
use tokio::time::Instant;

use crate::{
    basics::{Language, Person, PersonId, Place, Timestamp, printable},
    clock,
    discord::{
        api::{
            application::{GUILD_INSTALL, USER_INSTALL},
            callback::Responder,
            model::{CommandOption, Field, InteractionPayload, Resolved, User},
        },
        locales,
    },
    engine::Arguments,
    host::Token,
    room::table::Authority,
    text::{Text, msg, tr},
};

/// Discord gives 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// Discord gives a person's app five, and a private answer may take one.
const FOLLOW_UPS: u8 = 4;
/// Discord's own limit for names.
const NAME_LENGTH: usize = 32;
const CHAT_WITH_BOT: u8 = 1;

pub struct Interaction {
    pub responder: Responder,
    /// When it arrived or, if it was replayed after an outage, when that ended.
    pub latest_sent_at: Timestamp,
    pub place: Place,
    /// It comes from a server that lacks the bot, through a member who has the app.
    pub bot_is_absent: bool,
    pub channel_kind: ChannelKind,
    pub person: Person,
    /// That of the person's Discord, if the bot has it.
    pub language: Option<Language>,
    member_permissions: Permissions,
    bot_permissions: Option<Permissions>,
    /// The people whom its options name.
    resolved: Resolved,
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
        /// Empty if it has none.
        subcommand: String,
        arguments: Arguments,
    },
    /// A command that is still being typed. It can be answered only with suggestions.
    Autocomplete { name: String, option: String, typed: String },
    /// A button, or a menu with its choices.
    Tap { custom_id: String, values: Vec<String>, message: u64 },
    Form {
        custom_id: String,
        values: Vec<String>,
        /// The message whose control opened it.
        message: Option<u64>,
    },
}

impl Interaction {
    fn may(&self, permission: Permissions) -> bool {
        self.member_permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub fn authority(&self) -> Authority {
        if self.may(Permissions::MANAGE_MESSAGES) {
            Authority::Moderator
        } else {
            Authority::Member
        }
    }

    /// Its server, which it must have.
    pub fn guild(&self) -> Result<u64, Text> {
        self.place.guild.ok_or(msg!(only_in_server))
    }

    pub fn bot_may(&self, permission: Permissions) -> bool {
        self.bot_permissions
            .is_none_or(|granted| granted.intersects(permission | Permissions::ADMINISTRATOR))
    }

    /// The server, if this person manages it. A server can hand a command to anyone, so Discord's own check is not enough.
    pub fn managed_guild(&self) -> Result<u64, Text> {
        let guild = self.guild()?;
        self.may(Permissions::MANAGE_GUILD).then_some(guild).ok_or(msg!(needs_manage_server))
    }

    /// The person whose id an option holds.
    pub fn member(&self, id: &str, language: Language) -> Option<Person> {
        let id: UserId = id.parse().ok()?;
        let nickname = self.resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        Some(match self.resolved.users.get(&id) {
            Some(user) => person(user, nickname),
            None => Person { id: PersonId(id.get()), name: tr!(language, unknown_name) },
        })
    }

    pub fn is_bot(&self, person: PersonId) -> bool {
        self.resolved.users.values().any(|user| user.id.get() == person.0 && user.bot)
    }

    pub fn is_menu_pick(&self) -> bool {
        matches!(&self.source, Source::Tap { values, .. } if !values.is_empty())
    }

    pub fn tapped_message(&self) -> Option<u64> {
        match self.source {
            Source::Tap { message, .. } => Some(message),
            _ => None,
        }
    }

    /// The message that its token can edit after a deferral. A form uses this only where nothing else can reach the board.
    pub fn message_to_update(&self) -> Option<u64> {
        match self.source {
            Source::Form { message, .. } if self.place.answers_only => message,
            _ => self.tapped_message(),
        }
    }

    pub fn token(&self) -> Token {
        Token {
            secret: self.responder.token.clone(),
            expires: clock::now() + TOKEN_LIFE,
            is_of_follow_up: false,
            follow_ups_left: FOLLOW_UPS,
        }
    }

    /// A menu's choices, or a form's texts.
    pub fn values(&self) -> &[String] {
        match &self.source {
            Source::Tap { values, .. } | Source::Form { values, .. } => values,
            Source::Command { .. } | Source::Autocomplete { .. } => &[],
        }
    }

    pub fn value(&self) -> &str {
        self.values().first().map_or("", String::as_str)
    }

    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn new(payload: InteractionPayload, latest_sent_at: Timestamp) -> Option<Self> {
        let InteractionPayload { channel, channel_id, mut data, .. } = payload;
        let resolved = std::mem::take(&mut data.resolved);
        let source = match payload.kind {
            InteractionType::Command => {
                let (subcommand, options) = command_parts(data.options);
                let given = options
                    .into_iter()
                    .map(|option| (option.name, as_text(option.value)))
                    .collect();
                Source::Command {
                    name: data.name,
                    subcommand,
                    arguments: Arguments { given, ..Arguments::default() },
                }
            }
            InteractionType::Autocomplete => {
                let focused =
                    command_parts(data.options).1.into_iter().find(|option| option.focused);
                let (option, typed) =
                    focused.map(|it| (it.name, as_text(it.value))).unwrap_or_default();
                Source::Autocomplete { name: data.name, option, typed }
            }
            InteractionType::Component => Source::Tap {
                custom_id: data.custom_id,
                values: data.values.unwrap_or_default(),
                message: payload.message?.id.get(),
            },
            InteractionType::Modal => Source::Form {
                custom_id: data.custom_id,
                values: data.components.into_iter().flat_map(Field::texts).collect(),
                message: payload.message.map(|message| message.id.get()),
            },
            _ => return None,
        };
        let channel_kind =
            channel.as_ref().and_then(|channel| channel.kind).map_or(ChannelKind::Text, kind_of);
        let channel_id = channel.as_ref().and_then(|channel| channel.id).or(channel_id);
        // Outside a thread, the parent is only a category.
        let thread = channel.filter(|_| channel_kind == ChannelKind::Thread);
        let (member, installs) =
            (payload.member.unwrap_or_default(), payload.authorizing_integration_owners);
        Some(Self {
            responder: Responder {
                id: payload.id.get(),
                token: payload.token,
                received: Instant::now(),
            },
            latest_sent_at,
            place: Place {
                guild: payload.guild_id.map(GuildId::get),
                channel: channel_id?.get(),
                parent: thread.and_then(|thread| thread.parent_id).map(ChannelId::get),
                answers_only: payload.guild_id.is_none() && payload.context != Some(CHAT_WITH_BOT),
            },
            bot_is_absent: payload.guild_id.is_some()
                && installs.contains_key(USER_INSTALL)
                && !installs.contains_key(GUILD_INSTALL),
            channel_kind,
            person: person(&member.user.or(payload.user)?, member.nick.as_deref()),
            language: payload.locale.as_deref().and_then(locales::language_of),
            member_permissions: member.permissions.unwrap_or_default(),
            bot_permissions: payload.app_permissions,
            resolved,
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

/// The subcommand, if there is one, and the options.
fn command_parts(mut options: Vec<CommandOption>) -> (String, Vec<CommandOption>) {
    match options.pop_if(|only| only.kind == CommandOptionType::SubCommand) {
        Some(subcommand) => (subcommand.name, subcommand.options),
        None => (String::new(), options),
    }
}

fn as_text(value: Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: PersonId(user.id.get()),
        name: printable(user.display_name(nickname)).chars().take(NAME_LENGTH).collect(),
    }
}
