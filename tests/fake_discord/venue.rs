//! The kinds of place where the bot is used, and what Discord sends and allows in each.

use serde_json::{Value, json};

use super::{CATEGORY, DiscordState, User};

pub const ATTACH_FILES: u64 = 1 << 15;
/// Embed Links, Attach Files and Mention Everyone, but neither View Channel nor Send Messages.
const PERMISSIONS_WITHOUT_A_ROLE: u64 = 1 << 14 | ATTACH_FILES | 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Server,
    ServerWithoutBot,
    BotDm,
    /// Between two people.
    Dm,
    GroupDm,
}

impl Venue {
    /// Elsewhere the bot has only the tokens of interactions.
    pub fn has_bot(self) -> bool {
        matches!(self, Self::Server | Self::BotDm)
    }

    fn context(self) -> u8 {
        match self {
            Self::Server | Self::ServerWithoutBot => 0,
            Self::BotDm => 1,
            Self::Dm | Self::GroupDm => 2,
        }
    }
}

impl DiscordState {
    /// The fields of an interaction that say who acts, and where.
    pub(super) fn whereabouts(&self, user: User) -> Value {
        let (id, channel) = (user.id.to_string(), user.channel.to_string());
        let kind = match user.parent {
            Some(_) if self.private_threads.contains_key(&user.channel) => 12,
            Some(_) => 11,
            None => 0,
        };
        let mut fields = match user.venue {
            Venue::Server | Venue::ServerWithoutBot => json!({
                "guild_id": user.guild.to_string(),
                "channel": {
                    "id": channel, "type": kind,
                    // Outside a thread, the parent is a category.
                    "parent_id": user.parent.unwrap_or(CATEGORY).to_string(),
                },
                "member": {
                    "user": { "id": id, "username": "user" }, "nick": user.name,
                    "roles": [], "deaf": false, "mute": false, "flags": 0,
                    "permissions": user.permissions.to_string(),
                },
            }),
            venue => json!({
                "channel": { "id": channel, "type": if venue == Venue::GroupDm { 3 } else { 1 } },
                "user": { "id": id, "username": "user", "global_name": user.name },
            }),
        };
        let has_app = self.installed_by.contains(&user.id);
        fields["authorizing_integration_owners"] = match (user.venue, has_app) {
            (Venue::Server, false) => json!({ "0": user.guild.to_string() }),
            (Venue::Server, true) => json!({ "0": user.guild.to_string(), "1": id }),
            (Venue::BotDm, false) => json!({ "0": "0" }),
            (_, true) => json!({ "1": id }),
            (_, false) => json!({ "1": self.installed_by[0].to_string() }),
        };
        let permissions = match user.venue {
            Venue::Server => user.bot_permissions,
            _ => PERMISSIONS_WITHOUT_A_ROLE,
        };
        fields["app_permissions"] = json!(permissions.to_string());
        fields["context"] = json!(user.venue.context());
        fields["channel"]["last_message_id"] =
            json!(self.last_messages.get(&user.channel).map(u64::to_string));
        fields["channel_id"] = json!(channel);
        fields
    }

    /// The commands that Discord lists for this person, where they are.
    pub fn commands_for(&self, user: User) -> Vec<Value> {
        let registered = match user.venue {
            Venue::Server => Some(&self.commands),
            _ => self.commands_by_path.get("applications/900/commands"),
        };
        let is_listed = |command: &&Value| {
            let lists = |field: &str, number: u8| {
                command[field].as_array().map(|numbers| numbers.contains(&json!(number)))
            };
            let by_server = user.venue.has_bot() && lists("integration_types", 0).unwrap_or(true);
            let by_account =
                self.installed_by.contains(&user.id) && lists("integration_types", 1) == Some(true);
            (by_server || by_account) && lists("contexts", user.venue.context()).unwrap_or(true)
        };
        let commands = registered.and_then(Value::as_array).into_iter().flatten();
        commands.filter(is_listed).cloned().collect()
    }
}
