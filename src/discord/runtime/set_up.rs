//! Finds the slips in a set-up, for `serve` and `doctor` alike. Each error says how to mend it.

use std::time::Duration;

use anyhow::ensure;

use crate::{
    basics::Day,
    clock,
    discord::{
        api::model::Application,
        commands::Offered,
        handler::permissions::{self, HOW_TO_ALLOW_USER_INSTALLS, user_install_link},
    },
};

/// A clock that is further from Discord's makes nonsense of the countdowns.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(60);

pub fn check_endpoint(application: &Application) -> anyhow::Result<String> {
    ensure!(
        application.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
        "the application has an Interactions Endpoint URL, so no command would reach this bot. Clear it in the Developer Portal, under General Information"
    );
    Ok("come by the gateway".to_owned())
}

pub fn invite_link(application: &Application) -> anyhow::Result<String> {
    let link = permissions::invite_link(application.id.get());
    ensure!(
        application.bot_require_code_grant != Some(true),
        "Requires OAuth2 Code Grant is on, so {link} will not add the bot. Turn it off in the Developer Portal, under Bot"
    );
    Ok(match application.bot_public {
        Some(false) => format!(
            "{link} (the bot is private, so only its owner can; Public Bot is in the Developer Portal, under Bot)"
        ),
        _ => link,
    })
}

/// Another bot could show none of the games, and would take every server to have removed it.
pub fn check_owner(owner: Option<u64>, application: u64) -> anyhow::Result<()> {
    let owner = owner.unwrap_or(application);
    ensure!(
        owner == application,
        "the database holds the games of application {owner}, but this token is another bot's, of application {application}. \
         Give that bot a DATABASE_URL of its own or, to hand it this database for good, run `wordhaunt serve --adopt` once"
    );
    Ok(())
}

pub fn check_clock() -> anyhow::Result<String> {
    let (own, Some(discords)) = (clock::calendar_now(), clock::confirmed_now()) else {
        anyhow::bail!(
            "Discord's answer has no Date header, and old data is deleted only by Discord's clock"
        );
    };
    let gap = own.since(discords).max(discords.since(own));
    ensure!(
        gap <= CLOCK_TOLERANCE,
        "the system's clock is {} minutes from Discord's ({} here, {} there), so dates and countdowns will be wrong; set it",
        gap.as_secs() / 60,
        Day::of(own),
        Day::of(discords)
    );
    Ok("agrees with Discord's".to_owned())
}

pub fn describe_user_installs(offered: Offered, application: u64) -> String {
    match offered {
        Offered::InOneServer => {
            "off, as are direct messages, while DISCORD_GUILD_ID is set".to_owned()
        }
        Offered::WhereTheBotIs => {
            format!("off. For games in any direct message, {HOW_TO_ALLOW_USER_INSTALLS}")
        }
        Offered::Everywhere => format!("on, with {}", user_install_link(application)),
    }
}
