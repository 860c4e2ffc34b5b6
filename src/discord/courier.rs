//! Everything the bot sends unasked: boards after a timeout, a restart or a failed answer.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::StatusCode;

use super::{
    Bot,
    board::{self, Drawn},
    message::Message,
    rest::{Fault, Pacer, Route, code},
};
use crate::{
    clock,
    host::{Board, Chore, Delivery, Draft, Errand, Game},
    store::Place,
};

/// A restart edits every board. The rest of the rate limit is kept for games that are moving.
const EDITS_A_SECOND: f64 = 30.0;

/// Discord limits edits to old messages for a long time, and a new message serves as well.
const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(60);

pub async fn run(bot: Arc<Bot>) {
    let edits = Arc::new(Pacer::per_second(EDITS_A_SECOND * bot.shards.share()));
    while let Some(game) = bot.stopping.run_until_cancelled(bot.host.next_due()).await {
        let (bot, edits) = (Arc::clone(&bot), Arc::clone(&edits));
        bot.tasks.clone().spawn(async move {
            if AssertUnwindSafe(attend(&bot, &game, &edits)).catch_unwind().await.is_err() {
                give_up_on_broken(&bot, &game).await;
            }
        });
    }
}

async fn attend(bot: &Bot, game: &Arc<Game>, edits: &Pacer) {
    // A shard wakes its games when it first connects.
    let Some(link) = bot.link(game.place.guild).filter(|link| link.has_ever_connected()) else {
        return;
    };
    let Some(chore) = bot.host.due_chore(game).await else { return };
    let ready = async {
        match chore {
            Chore::Edit => edits.wait().await,
            Chore::RunOutClock => link.confirm().await,
            Chore::Post | Chore::Close => {}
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
        match bot.host.do_chore(game, chore).await {
            Some(Errand::Deliver(draft)) => {
                let delivery = deliver(bot, &draft).await;
                conclude(bot, draft, delivery).await;
            }
            // A token needs no permission in the channel, so it may get through where nothing else does.
            Some(Errand::Farewell(board)) => {
                let notice =
                    Message::text("I can no longer post in this channel, so this game has ended.");
                let _ = edit(
                    bot,
                    game.place.channel,
                    &Board { message: None, ..board },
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
async fn deliver(bot: &Bot, draft: &Draft) -> Delivery {
    let channel = draft.game.place.channel;
    let Drawn { message, called, board } = board::draw(bot, draft);
    if let Some(live) = &draft.ticket.editable {
        return match edit(bot, channel, live, &message, Effort::Once).await {
            Ok(()) => Delivery::Edited(Board { recap: board.recap, ..live.clone() }),
            Err(Fault::Refused { code: code::UNKNOWN_MESSAGE, .. }) => Delivery::BoardGone,
            Err(fault) if fault.is_passing() && fault.wait() < LONGEST_WAIT_TO_EDIT => {
                failed(bot, draft, &fault)
            }
            // Whatever is wrong with the old message, a post tells whether the channel still works.
            Err(_) => Delivery::BoardFrozen,
        };
    }

    // The same for every try at this board, across restarts too, so Discord posts it only once.
    let nonce = format!(
        "{:016x}{:x}",
        draft.game.id.0 ^ draft.ticket.last_message.unwrap_or(0),
        board.turn
    );
    match bot.rest.send(Route::Post { channel }, &message.calling(&called).once(nonce)).await {
        Ok(reply) => Delivery::Posted(Board { message: reply.message_id(), ..board }),
        Err(fault) => failed(bot, draft, &fault),
    }
}

fn failed(bot: &Bot, draft: &Draft, fault: &Fault) -> Delivery {
    let Place { guild, channel, .. } = draft.game.place;
    tracing::warn!(channel, "a board was not delivered: {fault}");
    match fault {
        Fault::Failing(_) | Fault::Refused { code: code::UNKNOWN_GUILD, .. }
            if bot.unconfirmed.contains(&guild) =>
        {
            Delivery::Outage
        }
        Fault::Refused { status: StatusCode::FORBIDDEN, .. }
        | Fault::Refused {
            code: code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD | code::THREAD_LOCKED,
            ..
        } => Delivery::ChannelLost,
        Fault::Refused { .. } => Delivery::Rejected,
        passing => Delivery::Failed { wait: passing.wait() },
    }
}

/// Tells the host what became of a draft, and shrinks the board that it replaced.
pub async fn conclude(bot: &Bot, draft: Draft, delivery: Delivery) {
    let (channel, kind) = (draft.game.place.channel, draft.table.kind());
    if matches!(delivery, Delivery::Posted(_) | Delivery::Edited(_)) {
        bot.unconfirmed.remove(&draft.game.place.guild);
    }
    if let Some(outdated) = bot.host.delivered(draft, delivery).await
        && let Err(fault) =
            edit(bot, channel, &outdated, &board::shrunk(&outdated, kind), Effort::Persist).await
    {
        tracing::debug!(channel, "an old board keeps its controls: {fault}");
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
    board: &Board,
    message: &Message,
    effort: Effort,
) -> Result<(), Fault> {
    let token = board.token.as_ref().filter(|token| clock::now() < token.expires);
    let by_token = token.map(|token| Route::Original { token: &token.secret });
    let by_channel = board.message.map(|message| Route::Edit { channel, message });
    let mut outcome = Err(Fault::Refused {
        status: StatusCode::NOT_FOUND,
        code: 0,
        message: "no way to edit it".to_owned(),
    });
    for route in [by_token, by_channel].into_iter().flatten() {
        outcome = match effort {
            Effort::Once => bot.rest.send(route, message).await.map(drop),
            Effort::Persist => bot.rest.persist(route, message).await.map(drop),
        };
        if !matches!(outcome, Err(Fault::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE) {
            break;
        }
    }
    outcome
}

/// Frees the channel of a game that has panicked, and tells its players.
pub async fn give_up_on_broken(bot: &Bot, game: &Game) {
    bot.host.set_aside(game).await;
    let notice = Message::text(
        "Sorry, this game broke and is closed with no result. The channel is free for a new one.",
    );
    let notice = notice.once(format!("{:016x}broken", game.id.0));
    if let Err(fault) = bot.rest.persist(Route::Post { channel: game.place.channel }, &notice).await
    {
        tracing::warn!("players were not told of their broken game: {fault}");
    }
}
