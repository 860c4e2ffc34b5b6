//! What the bot must be allowed to do, and where a server allows games.

use serenity::model::Permissions;

use super::{ChannelKind, Interaction};
use crate::{guild_settings::GuildSettings, place::Place, text};

type Named = (Permissions, &'static str);

/// Answers need none of these, but a timeout or a restart has to post in the channel.
const VIEW: Named = (Permissions::VIEW_CHANNEL, "View Channel");
const SEND: Named = (Permissions::SEND_MESSAGES, "Send Messages");
const SEND_IN_THREADS: Named = (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");
const EMBED: Named = (Permissions::EMBED_LINKS, "Embed Links");
const CREATE_THREADS: Named = (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads");
const FOR_A_NIGHT: [Named; 5] = [VIEW, SEND, EMBED, CREATE_THREADS, SEND_IN_THREADS];

/// Why a game may not start where `incoming` came from.
pub fn against_game(
    interaction: &Interaction,
    place: Place,
    settings: &GuildSettings,
) -> Option<String> {
    let send = if interaction.channel_kind == ChannelKind::Thread { SEND_IN_THREADS } else { SEND };
    wrong_channel(place, settings).or_else(|| missing(interaction, "a game", &[VIEW, send, EMBED]))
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
    let granted = interaction
        .bot_permissions
        .filter(|granted| !granted.contains(Permissions::ADMINISTRATOR))?;
    let missing = needed.iter().filter(|&&(permission, _)| !granted.contains(permission));
    let missing: Vec<String> = missing.map(|(_, name)| format!("**{name}**")).collect();
    (!missing.is_empty()).then(|| {
        format!(
            "I can't host {what} here without {}. Someone who manages this channel can allow it.",
            text::listed(missing)
        )
    })
}

pub fn invite_link(application: u64) -> String {
    let permissions =
        FOR_A_NIGHT.into_iter().map(|(permission, _)| permission).collect::<Permissions>().bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={permissions}"
    )
}
