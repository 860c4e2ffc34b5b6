//! The routes to a channel: through a token while one lasts, and otherwise through the channel itself.
//! Each tries once, since the room decides when to try again.

use std::time::Duration;

use crate::{
    basics::Place,
    discord::{
        api::{
            rest::{Body, MessageRef, Reply, RestError, Route, code},
            snowflake,
        },
        bot::Bot,
        tokens::Token,
        ui::message::Message,
    },
    room::{Failure, MessageId, Sent},
};

/// How many nonces one message may use up.
const NONCES: u64 = 4;
/// Discord limits edits to old messages for a long time, and a new message serves as well.
const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(60);

pub fn failure(place: Place, error: &RestError) -> Failure {
    tracing::warn!(channel = place.channel, "a message was not delivered: {error}");
    match *error {
        RestError::Limited(wait) => Failure::RateLimited(wait),
        RestError::Failing(_) | RestError::Unavailable(_) => Failure::Outage,
        RestError::Refused { code, status, .. } => match code {
            code::UNKNOWN_CHANNEL => Failure::ChannelGone,
            code::UNKNOWN_MESSAGE => Failure::MessageGone,
            code::THREAD_LOCKED => Failure::ThreadLocked,
            // A server is unknown while it is down, too.
            code::UNKNOWN_GUILD => Failure::Denied,
            code::CANNOT_MESSAGE_USER
            | code::NO_MUTUAL_SERVER
            | code::UNKNOWN_WEBHOOK
            | code::TOO_MANY_FOLLOW_UPS => Failure::Denied,
            _ if matches!(status.as_u16(), 401 | 403) => Failure::Denied,
            _ => Failure::Rejected,
        },
    }
}

fn sent(reply: &Reply) -> Result<Sent, Failure> {
    let message = reply.message_id().ok_or(Failure::Outage)?;
    Ok(Sent { message, at: snowflake::created_at(message), recap: None })
}

/// Edits a message to `new`, or deletes it if there is none.
pub async fn change(
    bot: &Bot,
    place: Place,
    message: MessageId,
    new: Option<&impl Body>,
) -> Result<(), Failure> {
    let (channel, token) = (place.channel, bot.tokens.reaching(place.channel, message));
    let by_channel = (!place.answers_only).then_some(MessageRef::InChannel { channel, message });
    for way in [token.as_ref().map(|token| token.route(message)), by_channel] {
        let Some(way) = way else { continue };
        let changed = match new {
            Some(new) => bot.rest.send(Route::Edit(way), new).await,
            None => bot.rest.send(Route::Delete(way), &()).await,
        };
        match changed.map_err(|error| failure(place, &error)) {
            Ok(_) => return Ok(()),
            Err(Failure::RateLimited(wait)) if wait >= LONGEST_WAIT_TO_EDIT && new.is_some() => {}
            // A token that is refused has only expired.
            Err(Failure::Denied) if !matches!(way, MessageRef::InChannel { .. }) => {}
            Err(Failure::Rejected) => {}
            Err(failure) => return Err(failure),
        }
    }
    Err(Failure::Uneditable)
}

/// Discord drops a repeat of the same `nonce`.
pub async fn post(bot: &Bot, place: Place, message: &Message, nonce: u64) -> Result<Sent, Failure> {
    let posted = if place.answers_only {
        Err(Failure::Denied)
    } else {
        post_in_channel(bot, place, message, nonce).await
    };
    // Someone whom the bot may not message can still be answered. A reply to a private answer looks broken.
    let spare = || {
        bot.tokens
            .take_follow_up(place.channel, |original| original.is_some())
            .or_else(|| bot.tokens.take_follow_up(place.channel, |_| true))
    };
    match posted {
        Err(Failure::Denied) if place.guild.is_none() => {
            let token = spare().ok_or(Failure::Denied)?;
            bot.host.announce_reply(place.channel, token.original);
            follow_up(bot, place, &token, message).await
        }
        posted => posted,
    }
}

async fn post_in_channel(
    bot: &Bot,
    place: Place,
    message: &Message,
    nonce: u64,
) -> Result<Sent, Failure> {
    for salt in 0..NONCES {
        let message = message.clone().once(format!("{nonce:016x}{salt}"));
        let posted = bot.rest.send(Route::Post { channel: place.channel }, &message).await;
        match posted.map_err(|error| failure(place, &error)) {
            // An earlier try did land, and its message has been deleted since.
            Err(Failure::MessageGone) => {}
            reply => return sent(&reply?),
        }
    }
    Err(Failure::Outage)
}

pub async fn follow_up(
    bot: &Bot,
    place: Place,
    token: &Token,
    message: &Message,
) -> Result<Sent, Failure> {
    let reply = bot.rest.send(Route::FollowUp { token: &token.secret }, message).await;
    let sent = sent(&reply.map_err(|error| failure(place, &error))?)?;
    bot.tokens.note_follow_up(place.channel, token, sent.message);
    Ok(sent)
}
