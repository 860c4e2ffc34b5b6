//! The gateway's events, as far as the bot cares about them.

use std::collections::HashSet;

use serde::Deserialize;
use serenity::model::id::{ApplicationId, GenericId};

use crate::{basics::Timestamp, discord::api::model::InteractionPayload};

pub(super) const INTERACTION: &str = "INTERACTION_CREATE";

pub enum Event {
    /// A new session has begun.
    Ready {
        application: u64,
        guilds: HashSet<u64>,
    },
    /// Players have not been able to reach us since then.
    Offline(Timestamp),
    /// Players can reach us, as they could not since then. With no time, this is the first connection.
    Online(Option<Timestamp>),
    /// With the latest time at which it can have been made.
    Interaction(Box<InteractionPayload>, Timestamp),
    GuildAvailable(u64),
    GuildUnavailable(u64),
    GuildRemoved(u64),
    /// A channel or a thread.
    ChannelDeleted(u64),
}

#[derive(Deserialize)]
pub(super) struct Ready {
    pub(super) session_id: String,
    pub(super) resume_gateway_url: String,
    application: Application,
    guilds: Vec<GuildOrChannel>,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}

/// The guild or channel that an event is about.
#[derive(Deserialize)]
struct GuildOrChannel {
    id: GenericId,
    unavailable: Option<bool>,
}

impl Ready {
    pub(super) fn event(&self) -> Event {
        let guilds = self.guilds.iter().map(|guild| guild.id.get()).collect();
        Event::Ready { application: self.application.id.get(), guilds }
    }
}

/// `None` for an event that does not concern us.
pub(super) fn parse(
    name: &str,
    data: &str,
    latest_sent_at: Timestamp,
) -> serde_json::Result<Option<Event>> {
    let subject = || serde_json::from_str::<GuildOrChannel>(data);
    Ok(Some(match name {
        // The connection reads these itself, and leaves here only one whose fault is to be named.
        INTERACTION => Event::Interaction(serde_json::from_str(data)?, latest_sent_at),
        "CHANNEL_DELETE" | "THREAD_DELETE" => Event::ChannelDeleted(subject()?.id.get()),
        "GUILD_CREATE" | "GUILD_DELETE" => match subject()? {
            GuildOrChannel { id, unavailable: Some(true) } => Event::GuildUnavailable(id.get()),
            GuildOrChannel { id, .. } if name == "GUILD_CREATE" => Event::GuildAvailable(id.get()),
            GuildOrChannel { id, .. } => Event::GuildRemoved(id.get()),
        },
        _ => return Ok(None),
    }))
}
