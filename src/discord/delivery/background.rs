//! Everything the bot sends unasked: boards after a timeout, a restart or a failed answer.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::StatusCode;

use crate::{
    clock,
    discord::{
        Bot,
        api::rest::{RateLimiter, RestError, Route, code},
        boards::table::{self, Drawn},
        ui::message::Message,
    },
    host::{BoardMessage, DeliveryOutcome, DueTask, HostedTable, Outgoing, PendingBoard},
    place::Place,
};

/// A restart edits every board. The rest of the rate limit is kept for games that are moving.
const EDITS_A_SECOND: f64 = 30.0;

/// Discord limits edits to old messages for a long time, and a new message serves as well.
const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(60);

pub async fn run(bot: Arc<Bot>) {
    let edits = Arc::new(RateLimiter::per_second(EDITS_A_SECOND * bot.shards.share()));
    while let Some(game) = bot.stopping.run_until_cancelled(bot.host.next_due()).await {
        let (bot, edits) = (Arc::clone(&bot), Arc::clone(&edits));
        bot.tasks.clone().spawn(async move {
            if AssertUnwindSafe(attend(&bot, &game, &edits)).catch_unwind().await.is_err() {
                give_up_on_broken(&bot, &game).await;
            }
        });
    }
}

async fn attend(bot: &Bot, game: &Arc<HostedTable>, edits: &RateLimiter) {
    // A shard wakes its games when it first connects.
    let Some(health) = bot.health(game.place.guild).filter(|health| health.has_ever_connected())
    else {
        return;
    };
    let Some(task) = bot.host.due_task(game).await else { return };
    let ready = async {
        match task {
            DueTask::Edit => edits.wait().await,
            DueTask::RunOutClock => health.confirm().await,
            DueTask::Post | DueTask::Close => {}
        }
    };
    // The end of a server's outage wakes its games again.
    if bot.stopping.run_until_cancelled(ready).await.is_none()
        || bot.unavailable.contains(&game.place.guild)
    {
        return;
    }
    // Boxed, because after a restart every game waits above at once.
    Box::pin(async {
        match bot.host.do_task(game, task).await {
            Some(Outgoing::Deliver(pending)) => {
                let delivery = deliver(bot, &pending).await;
                conclude(bot, pending, delivery).await;
            }
            // A token needs no permission in the channel, so it may get through where nothing else does.
            Some(Outgoing::Farewell(board)) => {
                let notice =
                    Message::text("I can no longer post in this channel, so this game has ended.");
                let _ = edit(
                    bot,
                    game.place.channel,
                    &BoardMessage { message: None, ..board },
                    &notice,
                    Effort::Once,
                )
                .await;
            }
            None => {}
        }
    })
    .await;
}

/// One attempt. The host schedules the next, so that each is drawn with a fresh clock.
async fn deliver(bot: &Bot, pending: &PendingBoard) -> DeliveryOutcome {
    let channel = pending.game.place.channel;
    let Drawn { message, to_ping, board } = table::draw(bot, pending);
    if let Some(live) = &pending.attempt.editable {
        return match edit(bot, channel, live, &message, Effort::Once).await {
            Ok(()) => DeliveryOutcome::Edited(BoardMessage { recap: board.recap, ..live.clone() }),
            Err(RestError::Refused { code: code::UNKNOWN_MESSAGE, .. }) => {
                DeliveryOutcome::BoardGone
            }
            Err(error) if error.is_transient() && error.wait() < LONGEST_WAIT_TO_EDIT => {
                failed(bot, pending, &error)
            }
            // Whatever is wrong with the old message, a post tells whether the channel still works.
            Err(_) => DeliveryOutcome::BoardFrozen,
        };
    }

    // The same for every try at this board, across restarts too, so Discord posts it only once.
    let nonce = format!(
        "{:016x}{:x}",
        pending.game.id.0 ^ pending.attempt.last_message.unwrap_or(0),
        board.turn
    );
    match bot.rest.send(Route::Post { channel }, &message.with_pings(&to_ping).once(nonce)).await {
        Ok(reply) => DeliveryOutcome::Posted(BoardMessage { message: reply.message_id(), ..board }),
        Err(error) => failed(bot, pending, &error),
    }
}

fn failed(bot: &Bot, pending: &PendingBoard, error: &RestError) -> DeliveryOutcome {
    let Place { guild, channel, .. } = pending.game.place;
    tracing::warn!(channel, "a board was not delivered: {error}");
    match error {
        RestError::Failing(_) | RestError::Refused { code: code::UNKNOWN_GUILD, .. }
            if bot.unconfirmed.contains(&guild) =>
        {
            DeliveryOutcome::Outage
        }
        RestError::Refused { status: StatusCode::FORBIDDEN, .. }
        | RestError::Refused {
            code: code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD | code::THREAD_LOCKED,
            ..
        } => DeliveryOutcome::ChannelLost,
        RestError::Refused { .. } => DeliveryOutcome::Rejected,
        passing => DeliveryOutcome::Failed { wait: passing.wait() },
    }
}

/// Tells the host what became of a draft, and shrinks the board that it replaced.
pub async fn conclude(bot: &Bot, pending: PendingBoard, delivery: DeliveryOutcome) {
    let (channel, kind) = (pending.game.place.channel, pending.table.kind());
    if matches!(delivery, DeliveryOutcome::Posted(_) | DeliveryOutcome::Edited(_)) {
        bot.unconfirmed.remove(&pending.game.place.guild);
    }
    if let Some(outdated) = bot.host.delivered(pending, delivery).await
        && let Err(error) =
            edit(bot, channel, &outdated, &table::collapsed(&outdated, kind), Effort::Persist).await
    {
        tracing::debug!(channel, "an old board keeps its controls: {error}");
    }
}

#[derive(Clone, Copy)]
enum Effort {
    Once,
    Persist,
}

/// Edits through the board's token while that lasts, and otherwise through the channel.
async fn edit(
    bot: &Bot,
    channel: u64,
    board: &BoardMessage,
    message: &Message,
    effort: Effort,
) -> Result<(), RestError> {
    let token = board.token.as_ref().filter(|token| clock::now() < token.expires);
    let by_token = token.map(|token| Route::Original { token: &token.secret });
    let by_channel = board.message.map(|message| Route::Edit { channel, message });
    let mut outcome = Err(RestError::Refused {
        status: StatusCode::NOT_FOUND,
        code: 0,
        message: "no way to edit it".to_owned(),
    });
    for route in [by_token, by_channel].into_iter().flatten() {
        outcome = match effort {
            Effort::Once => bot.rest.send(route, message).await.map(drop),
            Effort::Persist => bot.rest.send_with_retry(route, message).await.map(drop),
        };
        if !matches!(outcome, Err(RestError::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE)
        {
            break;
        }
    }
    outcome
}

/// Frees the channel of a game that has panicked, and tells its players.
pub async fn give_up_on_broken(bot: &Bot, game: &HostedTable) {
    bot.host.quarantine(game).await;
    let notice = Message::text(
        "Sorry, this game broke and is closed with no result. The channel is free for a new one.",
    );
    let notice = notice.once(format!("{:016x}broken", game.id.0));
    if let Err(error) =
        bot.rest.send_with_retry(Route::Post { channel: game.place.channel }, &notice).await
    {
        tracing::warn!("players were not told of their broken game: {error}");
    }
}
