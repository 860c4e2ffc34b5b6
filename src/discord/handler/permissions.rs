//! What the bot must be allowed to do, and where a server allows games.

use std::{sync::atomic::Ordering, time::Duration};

use serenity::model::Permissions;

use super::{Call, ChannelKind, CommandError, Interaction};
use crate::{
    basics::{Language, PersonId},
    clock,
    discord::api::rest::{RestError, Route, code},
    text::{List, Text, markdown::mention, msg, tr},
};

type Named = (Permissions, Text);

/// Answers need none of these, but a timeout or a restart has to post in the channel.
const VIEW: Named = (Permissions::VIEW_CHANNEL, msg!(permission_view_channel));
const SEND: Named = (Permissions::SEND_MESSAGES, msg!(permission_send_messages));
const SEND_IN_THREADS: Named =
    (Permissions::SEND_MESSAGES_IN_THREADS, msg!(permission_send_in_threads));
const EMBED: Named = (Permissions::EMBED_LINKS, msg!(permission_embed_links));
const CREATE_THREADS: Named = (Permissions::CREATE_PUBLIC_THREADS, msg!(permission_create_threads));
const FOR_A_NIGHT: [Named; 5] = [VIEW, SEND, EMBED, CREATE_THREADS, SEND_IN_THREADS];

/// Each shares the rate limit, so a crowd of starts must not wait for one apiece.
const PRESENCE_CHECKS_APART: Duration = Duration::from_secs(1);

/// Why a game may not start where `call` came from.
pub async fn why_game_cannot_start(call: Call<'_>) -> Option<String> {
    let send = if call.interaction.channel_kind.is_thread() { SEND_IN_THREADS } else { SEND };
    let lacking =
        missing(call.interaction, &[VIEW, send, EMBED], call.language()).map(|permissions| {
            tr!(call, game_lacks_permissions, permissions, count = permissions.len())
        });
    why_cannot_start(call, lacking).await
}

pub async fn why_night_cannot_start(call: Call<'_>) -> Option<String> {
    why_cannot_start(call, missing_for_night(call.interaction, call.language())).await
}

async fn why_cannot_start(
    call @ Call { bot, interaction }: Call<'_>,
    lacking: Option<String>,
) -> Option<String> {
    let guild = interaction.place.guild?;
    // A server that the gateway has not named may have installed the commands without the bot.
    let is_unknown = !bot.guilds.borrow().contains(&guild);
    let absent = || tr!(call, bot_is_absent, link = invite_link(bot.rest.application()));
    if interaction.bot_is_absent || is_unknown && lacking.is_some() {
        return Some(absent());
    }
    let problem = wrong_channel(call).or(lacking);
    let may_ask = is_unknown && clock::now().0 >= bot.next_presence_check.load(Ordering::Relaxed);
    if problem.is_some() || !(may_ask || interaction.channel_kind == ChannelKind::PrivateThread) {
        return problem;
    }
    // Set before asking, so that a burst of starts does not queue behind the rate limit.
    bot.next_presence_check.store((clock::now() + PRESENCE_CHECKS_APART).0, Ordering::Relaxed);
    // Its permissions do not show whether the bot is a member, and it cannot join by itself.
    let channel = bot.rest.send(Route::Channel { channel: interaction.place.channel }, &()).await;
    let is_outside = matches!(channel, Err(RestError::Refused { code: code::MISSING_ACCESS, .. }));
    if is_outside {
        bot.next_presence_check.store(0, Ordering::Relaxed);
    }
    is_outside.then(|| match is_unknown {
        true => absent(),
        false => tr!(call, thread_is_private, bot = mention(PersonId(bot.rest.application()))),
    })
}

pub fn may_speak(interaction: &Interaction) -> bool {
    interaction.bot_may(Permissions::SEND_VOICE_MESSAGES | Permissions::ATTACH_FILES)
}

pub fn may_open_thread(interaction: &Interaction) -> bool {
    interaction.place.guild.is_some()
        && interaction.channel_kind == ChannelKind::Text
        && FOR_A_NIGHT.iter().all(|(permission, _)| interaction.bot_may(*permission))
}

/// For whatever pings someone unasked or opens a thread, of which Discord allows the whole bot few.
pub async fn spend_allowance(Call { bot, interaction }: Call<'_>) -> Result<(), CommandError> {
    let had_some =
        bot.host.store.spend_allowance(interaction.person.id, clock::calendar_now()).await?;
    had_some.then_some(()).ok_or(msg!(allowance_spent).into())
}

pub fn missing_for_night(interaction: &Interaction, language: Language) -> Option<String> {
    let permissions = missing(interaction, &FOR_A_NIGHT, language)?;
    Some(tr!(language, night_lacks_permissions, permissions, count = permissions.len()))
}

fn wrong_channel(call: Call<'_>) -> Option<String> {
    let place = call.interaction.place;
    let settings = &call.bot.host.guild_config(place.guild).settings;
    let channels = settings.channels.iter().map(|channel| format!("<#{channel}>"));
    (!settings.allows_games_in(place))
        .then(|| tr!(call, wrong_channel, channels = List::of(channels)))
}

fn missing(interaction: &Interaction, needed: &[Named], language: Language) -> Option<List> {
    let missing = needed.iter().filter(|(permission, _)| !interaction.bot_may(*permission));
    let names = missing.map(|(_, name)| format!("**{}**", name.in_language(language)));
    Some(List::of(names)).filter(|names| !names.is_empty())
}

pub fn invite_link(application: u64) -> String {
    let needed: Permissions = FOR_A_NIGHT.into_iter().map(|(permission, _)| permission).collect();
    let permissions =
        (needed | Permissions::ATTACH_FILES | Permissions::SEND_VOICE_MESSAGES).bits();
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
