//! An interaction and the application as Discord sends them, read only as far as the bot needs.
//!
//! serenity's model is not used because it drops the values of a form made of labels, and loses
//! the whole interaction if a row of the tapped message holds a component that is new to it.

use std::collections::HashMap;

use serde::{Deserialize, de::IgnoredAny};
use serenity::model::{
    id::ApplicationId,
    prelude::{
        ChannelId, ChannelType, CommandOptionType, GuildId, InteractionId, InteractionType,
        MessageId, Permissions, UserId,
    },
};

#[derive(Deserialize)]
pub struct InteractionPayload {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server.
    pub member: Option<Member>,
    /// Elsewhere.
    pub user: Option<User>,
    /// 1 in a direct message with the bot.
    pub context: Option<u8>,
    /// By the kind of install.
    #[serde(default)]
    pub authorizing_integration_owners: HashMap<String, IgnoredAny>,
    /// The language of the person's own Discord, such as `es-419`.
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub message: Option<Tapped>,
    pub data: Data,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Option<ChannelId>,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    pub last_message_id: Option<MessageId>,
}

#[derive(Clone, Default, Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Clone, Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

impl User {
    /// The name that others see, which a server's `nickname` replaces.
    pub fn display_name<'a>(&'a self, nickname: Option<&'a str>) -> &'a str {
        nickname.or(self.global_name.as_deref()).unwrap_or(&self.username)
    }
}

#[derive(Deserialize)]
pub struct Tapped {
    pub id: MessageId,
    pub flags: Option<u64>,
}

/// The fields of a command, a tap and a form together. Those of the other two are empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Vec<CommandOption>,
    pub resolved: Resolved,
    pub custom_id: String,
    pub values: Option<Vec<String>>,
    pub components: Vec<Field>,
}

/// An option with its value, or a subcommand with its options.
#[derive(Clone, Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: serde_json::Value,
    /// Whether suggestions are wanted for it.
    #[serde(default)]
    pub focused: bool,
    #[serde(default)]
    pub options: Vec<CommandOption>,
}

/// The people and files that options name.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<UserId, User>,
    pub members: HashMap<UserId, Member>,
    pub attachments: HashMap<String, Upload>,
}

#[derive(Clone, Deserialize)]
pub struct Upload {
    pub size: usize,
    pub url: String,
}

/// A form's text field, or the row or label that holds it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Field {
    /// Text, unless the field is of another kind.
    value: serde_json::Value,
    components: Vec<Field>,
    component: Option<Box<Field>>,
}

impl Field {
    pub fn texts(self) -> Vec<String> {
        let held = self.components.into_iter().chain(self.component.map(|field| *field));
        let own = self.value.as_str().map(str::to_owned);
        own.into_iter().chain(held.flat_map(Self::texts)).collect()
    }
}

/// The key of installs to a server, wherever Discord lists the kinds of install.
pub const GUILD_INSTALL: &str = "0";
pub const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub interactions_endpoint_url: Option<String>,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub fn has_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(USER_INSTALL))
    }
}
