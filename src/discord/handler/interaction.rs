//! An interaction of any kind, reduced to what the bot needs of it.

use serde_json::Value;
use serenity::model::prelude::{
    ChannelId, ChannelType, CommandOptionType, GuildId, InteractionType, Permissions, UserId,
};
use tokio::time::Instant;

use crate::{
    basics::{Language, Person, PersonId, Place, Timestamp, printable},
    discord::{
        api::{
            callback::Responder,
            model::{
                Field, GUILD_INSTALL, InteractionPayload, Resolved, USER_INSTALL, Upload, User,
            },
            snowflake,
        },
        locales,
        ui::message::Message,
    },
    engine::Arguments,
    room::{MessageId, Origin, Via, table::Authority},
    text::{Text, msg, tr},
};

/// Discord's own limit for names.
const NAME_LENGTH: usize = 32;
const UNSET_LOCALE: &str = "en-US";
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
    /// The same for the server's, unless it has never been set.
    pub guild_language: Option<Language>,
    member_permissions: Permissions,
    bot_permissions: Option<Permissions>,
    /// The people and files that its options name.
    resolved: Resolved,
    pub source: Source,
    /// A command's name, or a control's id.
    pub name: String,
    /// Empty if it has none.
    pub subcommand: String,
    pub arguments: Arguments,
    /// A menu's choices, a form's texts, or what has been typed toward a suggestion.
    pub values: Vec<String>,
    pub tapped: Option<Tapped>,
    /// The channel's, when it was sent.
    last_message: Option<MessageId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChannelKind {
    Text,
    Thread,
    PrivateThread,
    Other,
}

impl ChannelKind {
    pub fn is_thread(self) -> bool {
        matches!(self, Self::Thread | Self::PrivateThread)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    /// A command that is still being typed. It can be answered only with suggestions.
    Autocomplete,
    /// A button or a menu.
    Tap,
    Form,
}

/// The message that was tapped, or whose control opened a form.
#[derive(Clone, Copy)]
pub struct Tapped {
    pub id: MessageId,
    pub is_private: bool,
}

impl Interaction {
    fn may(&self, permission: Permissions) -> bool {
        self.member_permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub fn authority(&self) -> Authority {
        let is_moderator = self.may(Permissions::MANAGE_MESSAGES);
        if is_moderator { Authority::Moderator } else { Authority::Member }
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

    /// The server, if this person has Manage Messages in it.
    pub fn moderated_guild(&self) -> Result<u64, Text> {
        let guild = self.guild()?;
        (self.authority() == Authority::Moderator)
            .then_some(guild)
            .ok_or(msg!(needs_manage_messages))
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

    pub fn upload(&self, id: &str) -> Option<&Upload> {
        self.resolved.attachments.get(id)
    }

    pub fn is_bot(&self, person: PersonId) -> bool {
        self.resolved.users.values().any(|user| user.id.get() == person.0 && user.bot)
    }

    /// As far as Discord says. In a server, it gives the permissions of each member whom an option names.
    pub fn is_visible_to(&self, person: PersonId) -> bool {
        let member = self.resolved.members.iter().find(|(id, _)| id.get() == person.0);
        let may_view = |granted: Permissions| granted.view_channel() || granted.administrator();
        self.place.guild.is_none()
            || member.is_some_and(|(_, member)| member.permissions.is_none_or(may_view))
    }

    pub fn is_menu_pick(&self) -> bool {
        self.source == Source::Tap && !self.values.is_empty()
    }

    /// How it reaches a room, if it is a tap on one of the room's controls.
    pub fn via(&self) -> Via {
        match self.tapped {
            None => Via::Command,
            Some(Tapped { is_private: true, .. }) => Via::Aside,
            Some(Tapped { id, .. }) => Via::Board(id),
        }
    }

    pub fn origin(&self, via: Via) -> Origin {
        let id = self.responder.id;
        Origin {
            id,
            sent_at: snowflake::created_at(id),
            latest_sent_at: self.latest_sent_at,
            via,
            last_message: self.last_message,
        }
    }

    pub fn value(&self) -> &str {
        self.values.first().map_or("", String::as_str)
    }

    /// `None` for the kinds of interaction that the bot never asks for.
    pub fn new(payload: InteractionPayload, latest_sent_at: Timestamp) -> Option<Self> {
        let InteractionPayload { channel, channel_id, token, mut data, .. } = payload;
        let (subcommand, options) =
            match data.options.pop_if(|only| only.kind == CommandOptionType::SubCommand) {
                Some(subcommand) => (subcommand.name, subcommand.options),
                None => (String::new(), data.options),
            };
        let typed =
            options.iter().filter(|option| option.focused).map(|it| as_text(&it.value)).collect();
        let given =
            options.into_iter().map(|option| (option.name, as_text(&option.value))).collect();
        let texts = data.components.into_iter().flat_map(Field::texts).collect();
        let (source, name, values) = match payload.kind {
            InteractionType::Command => (Source::Command, data.name, Vec::new()),
            InteractionType::Autocomplete => (Source::Autocomplete, data.name, typed),
            InteractionType::Component => {
                (Source::Tap, data.custom_id, data.values.unwrap_or_default())
            }
            InteractionType::Modal => (Source::Form, data.custom_id, texts),
            _ => return None,
        };
        let channel_kind =
            channel.as_ref().and_then(|channel| channel.kind).map_or(ChannelKind::Text, kind_of);
        let channel_id = channel.as_ref().and_then(|channel| channel.id).or(channel_id);
        let last_message =
            channel.as_ref().and_then(|channel| Some(channel.last_message_id?.get()));
        // Outside a thread, the parent is only a category.
        let thread = channel.filter(|_| channel_kind.is_thread());
        let (member, installs) =
            (payload.member.unwrap_or_default(), payload.authorizing_integration_owners);
        Some(Self {
            responder: Responder { id: payload.id.get(), token, received: Instant::now() },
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
            guild_language: payload
                .guild_locale
                .filter(|it| it != UNSET_LOCALE)
                .and_then(|it| locales::language_of(&it)),
            member_permissions: member.permissions.unwrap_or_default(),
            bot_permissions: payload.app_permissions,
            resolved: data.resolved,
            source,
            name,
            subcommand,
            arguments: Arguments { given, ..Arguments::default() },
            values,
            tapped: payload.message.map(|message| Tapped {
                id: message.id.get(),
                is_private: message.flags.unwrap_or(0) & Message::PRIVATE != 0,
            }),
            last_message,
        })
    }
}

fn kind_of(kind: ChannelType) -> ChannelKind {
    match kind {
        ChannelType::Text => ChannelKind::Text,
        ChannelType::PublicThread | ChannelType::NewsThread => ChannelKind::Thread,
        ChannelType::PrivateThread => ChannelKind::PrivateThread,
        _ => ChannelKind::Other,
    }
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: PersonId(user.id.get()),
        name: printable(user.display_name(nickname)).chars().take(NAME_LENGTH).collect(),
    }
}
