//! Answers a change with the board that shows it, or else acknowledges it and leaves the board to another route.

use std::{sync::Arc, time::Duration};

use reqwest::StatusCode;
use tokio::time::timeout_at;

use super::answer::Answer;
use crate::{
    discord::{
        api::{
            callback::Callback,
            rest::{RestError, code},
            snowflake,
        },
        boards::{self, DrawnBoard, tasks},
        handler::{APOLOGY, Call},
        ui::message::Message,
    },
    host::Accepted,
    room::{Failure, Outcome, Room, Sent, Show, Task, Via},
    text::tr,
};

/// One board is in flight at a time. An interaction waits for the one before its own until it is this old.
const WAIT_FOR_BOARD: Duration = Duration::from_millis(1500);

pub async fn answer(answer: &mut Answer<'_>, Accepted { room, board }: Accepted, via: Via) {
    let Call { bot, interaction } = answer.call;
    let waiting = async { board?.await.ok() };
    let job =
        timeout_at(interaction.responder.received + WAIT_FOR_BOARD, waiting).await.ok().flatten();
    let can_carry =
        |show: &Show| !answer.is_deferred && show.edits.map_or(Via::Command, Via::Board) == via;
    let show = match job.as_ref().map(|job| &job.task) {
        Some(Task::Show(show)) if can_carry(show) => Some(show.clone()),
        _ => None,
    };
    match (job, show) {
        (Some(job), Some(show)) => {
            let blame = Some(Arc::clone(&job.mailbox));
            let Some(sent) = bot.guard(carry(answer, &job.room, &show), blame).await else {
                return answer.say_privately(Message::text(APOLOGY.in_language(answer.call))).await;
            };
            bot.host.finish(job, sent.map_or(Outcome::Failed(Failure::NotSent), Outcome::Sent));
        }
        (job, _) => {
            acknowledge(answer, &room, via).await;
            if let Some(job) = job {
                Box::pin(tasks::carry_out(Arc::clone(bot), job)).await;
            }
        }
    }
}

async fn acknowledge(answer: &mut Answer<'_>, room: &Room, via: Via) {
    match via {
        Via::Command => {
            answer.say_privately(Message::text(tr!(room.activity.language(), done_late))).await
        }
        Via::Board(tapped) if !room.is_stray(tapped) => answer.defer().await,
        _ if answer.update(&Message::without_controls()).await => {}
        _ => answer.defer().await,
    }
}

/// Sends the board as the interaction's own answer.
async fn carry(answer: &mut Answer<'_>, room: &Room, show: &Show) -> Option<Sent> {
    let Call { bot, interaction } = answer.call;
    let DrawnBoard { message, recap } = boards::draw(bot, room, &show.to_ping);
    let kind = if show.edits.is_some() { Callback::Update } else { Callback::NewMessage };
    let mut id = match answer.try_callback(kind, &message).await {
        Ok(reply) => show.edits.or_else(|| reply.message_id()),
        // The board was turned down, by AutoMod perhaps, or is gone. The interaction is still open.
        Err(RestError::Refused { status, code, .. })
            if code == code::UNKNOWN_MESSAGE
                || (status == StatusCode::BAD_REQUEST && code != code::ALREADY_ACKNOWLEDGED) =>
        {
            let language = room.activity.language();
            match code {
                code::UNKNOWN_MESSAGE => answer.defer().await,
                _ => answer.say_privately(Message::text(tr!(language, board_rejected))).await,
            }
            return None;
        }
        Err(RestError::Limited(_) | RestError::Refused { code: code::UNKNOWN_INTERACTION, .. }) => {
            return None;
        }
        Err(_) => None,
    };
    // It may have landed, or Discord has not said where. An edit finds out, where a second post would be one too many.
    if id.is_none() {
        let (route, message) = (interaction.responder.original(), message.with_pings(&[]));
        let edited = bot.rest.send_with_retry(route, &message).await;
        let edited =
            edited.inspect_err(|it| tracing::warn!("a board missed its interaction: {it}"));
        id = edited.ok()?.message_id();
    }
    answer.keep_token(Some(id?));
    let at = snowflake::created_at(id?).filter(|_| show.edits.is_none());
    Some(Sent { message: id?, at, recap })
}
