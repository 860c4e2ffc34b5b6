//! What a failed request means for the game that made it.

use crate::{
    basics::Place,
    discord::{
        api::rest::{RestError, code},
        bot::Bot,
    },
    host::DeliveryOutcome,
};

pub fn failed(bot: &Bot, place: Place, error: &RestError) -> DeliveryOutcome {
    let Place { guild, channel, .. } = place;
    tracing::warn!(channel, "a post was not delivered: {error}");
    match error {
        RestError::Failing(_) | RestError::Refused { code: code::UNKNOWN_GUILD, .. }
            if guild.is_some_and(|guild| bot.unconfirmed.contains(&guild)) =>
        {
            DeliveryOutcome::Outage
        }
        RestError::Refused {
            code:
                code::MISSING_ACCESS
                | code::MISSING_PERMISSIONS
                | code::UNKNOWN_CHANNEL
                | code::UNKNOWN_GUILD
                | code::THREAD_LOCKED
                | code::CANNOT_MESSAGE_USER
                | code::NO_MUTUAL_SERVER
                | code::UNKNOWN_WEBHOOK
                | code::INVALID_WEBHOOK_TOKEN
                | code::TOO_MANY_FOLLOW_UPS,
            ..
        } => DeliveryOutcome::ChannelLost,
        RestError::Refused { .. } => DeliveryOutcome::Rejected,
        RestError::Limited(wait) => DeliveryOutcome::RateLimited(*wait),
        RestError::Failing(_) | RestError::Unavailable(_) => DeliveryOutcome::Failed,
    }
}
