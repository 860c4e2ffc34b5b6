//! What the bot must be allowed to do, and where a server allows games.

use serenity::model::Permissions;

use super::{Call, ChannelKind, Interaction};
use crate::{guild_settings::GuildSettings, place::Place, text};

type Named = (Permissions, &'static str);

/// Answers need none of these, but a timeout or a restart has to post in the channel.
const VIEW: Named = (Permissions::VIEW_CHANNEL, "View Channel");
const SEND: Named = (Permissions::SEND_MESSAGES, "Send Messages");
const SEND_IN_THREADS: Named = (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");
const EMBED: Named = (Permissions::EMBED_LINKS, "Embed Links");
const CREATE_THREADS: Named = (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads");
const FOR_A_NIGHT: [Named; 5] = [VIEW, SEND, EMBED, CREATE_THREADS, SEND_IN_THREADS];

/// Why a game may not start where `interaction` came from.
pub fn against_game(Call { bot, interaction }: Call<'_>) -> Option<String> {
    if interaction.bot_is_absent {
        return Some(format!(
            "I need to be in this server to host games here. Someone with Manage Server can [invite me](<{}>). You can play in any direct message without that.",
            invite_link(bot.rest.application())
        ));
    }
    let settings = &bot.host.guild_config(interaction.place.guild?).settings;
    let send = if interaction.channel_kind == ChannelKind::Thread { SEND_IN_THREADS } else { SEND };
    wrong_channel(interaction.place, settings)
        .or_else(|| missing(interaction, "a game", &[VIEW, send, EMBED]))
}

pub fn may_open_thread(interaction: &Interaction) -> bool {
    interaction.place.guild.is_some()
        && interaction.channel_kind == ChannelKind::Text
        && missing_for_night(interaction).is_none()
}

pub fn against_night(
    interaction: &Interaction,
    place: Place,
    settings: &GuildSettings,
) -> Option<String> {
    wrong_channel(place, settings).or_else(|| missing_for_night(interaction))
}

pub fn missing_for_night(interaction: &Interaction) -> Option<String> {
    missing(interaction, "a game night", &FOR_A_NIGHT)
}

fn wrong_channel(place: Place, settings: &GuildSettings) -> Option<String> {
    let channels = settings.channels.iter().map(|channel| format!("<#{channel}>"));
    (!settings.allows_games_in(place))
        .then(|| format!("In this server, games start only in {}.", text::listed(channels)))
}

fn missing(interaction: &Interaction, what: &str, needed: &[Named]) -> Option<String> {
    let missing = needed.iter().filter(|&&(permission, _)| !interaction.bot_may(permission));
    let missing: Vec<String> = missing.map(|(_, name)| format!("**{name}**")).collect();
    (!missing.is_empty()).then(|| {
        format!(
            "I can't host {what} here without {}. Someone who manages this channel can allow it.",
            text::listed(missing)
        )
    })
}

pub fn invite_link(application: u64) -> String {
    let needed: Permissions = FOR_A_NIGHT.into_iter().map(|(permission, _)| permission).collect();
    let permissions = (needed | Permissions::ATTACH_FILES).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={permissions}"
    )
}

pub const HOW_TO_ALLOW_USER_INSTALLS: &str =
    "turn on User Install in the Developer Portal, under Installation, and restart the bot";

/// Adds the app to one person's account.
pub fn user_install_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    )
}
