//! The least that the bot must be allowed to do.

use serenity::model::Permissions;

use super::incoming::Incoming;
use crate::prose;

/// Answers need none of these, but a timeout or a restart has to post in the channel.
const VIEW: (Permissions, &str) = (Permissions::VIEW_CHANNEL, "View Channel");
const SEND: (Permissions, &str) = (Permissions::SEND_MESSAGES, "Send Messages");
const SEND_IN_THREADS: (Permissions, &str) =
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");
const EMBED: (Permissions, &str) = (Permissions::EMBED_LINKS, "Embed Links");

/// Names what the bot lacks to host a game where `incoming` came from.
pub fn complaint(incoming: &Incoming) -> Option<String> {
    let granted =
        incoming.bot_permissions.filter(|granted| !granted.contains(Permissions::ADMINISTRATOR))?;
    let needed = [VIEW, if incoming.in_thread { SEND_IN_THREADS } else { SEND }, EMBED];
    let missing: Vec<String> =
        (needed.into_iter().filter(|&(permission, _)| !granted.contains(permission)))
            .map(|(_, name)| format!("**{name}**"))
            .collect();
    (!missing.is_empty()).then(|| {
        format!(
            "I can't host a game here without {}. Someone who manages this channel can allow it.",
            prose::listed(missing)
        )
    })
}

pub fn invite_link(application: u64) -> String {
    let permissions = (VIEW.0 | SEND.0 | SEND_IN_THREADS.0 | EMBED.0).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={permissions}"
    )
}
