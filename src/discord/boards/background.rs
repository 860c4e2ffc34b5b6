//! Does what timers bring: boards after a timeout, a restart or a failed answer, and game nights.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{board::deliver, edit::edit};
use crate::{
    clock,
    discord::{api::rest::RateLimiter, bot::Bot, quarantine, ui::message::Message},
    host::{BoardMessage, Due, DueTask, HostedNight, HostedTable, Outgoing},
    text::tr,
};

/// A restart edits every board. The rest of the rate limit is kept for games that are moving.
const EDITS_A_SECOND: f64 = 30.0;
/// A stream of taps must not hold a clock for ever.
const LONGEST_WAIT_FOR_ANSWERS: Duration = Duration::from_secs(12);

pub async fn run(bot: Arc<Bot>) {
    let edits = Arc::new(RateLimiter::per_second(EDITS_A_SECOND * bot.shards.share()));
    while let Some(due) = bot.stopping.run_until_cancelled(bot.host.next_due()).await {
        let (bot, edits) = (Arc::clone(&bot), Arc::clone(&edits));
        bot.tasks.clone().spawn(async move {
            match due {
                Due::Table(game) => drop(
                    quarantine::guard(&bot, run_table(&bot, &game, &edits), || {
                        Some(Arc::clone(&game))
                    })
                    .await,
                ),
                // Boxed, so that a table's task is not as large as a night's.
                Due::Night(night) => Box::pin(run_night(&bot, &night)).await,
            }
        });
    }
}

async fn run_night(bot: &Arc<Bot>, night: &Arc<HostedNight>) {
    if quarantine::guard(bot, bot.host.run_night(night, bot), || None).await.is_none() {
        bot.host.quarantine_night(night).await;
    }
}

async fn run_table(bot: &Arc<Bot>, game: &Arc<HostedTable>, edits: &RateLimiter) {
    // A shard wakes its games when it first connects.
    let Some(health) = bot.health(game.place.guild).filter(|health| health.has_ever_connected())
    else {
        return;
    };
    let Some(task) = bot.host.due_task(game).await else { return };
    let noticed = clock::now();
    let ready = async {
        match task {
            DueTask::RenewClock => edits.wait().await,
            DueTask::RunOutClock => {
                health.catch_up().await;
                // One of them may be a move, or may fail and so earn a fresh clock.
                let _ = timeout(LONGEST_WAIT_FOR_ANSWERS, game.answers.wait()).await;
            }
            DueTask::Post | DueTask::Edit | DueTask::Remind | DueTask::Close => {}
        }
    };
    // The end of a server's outage wakes its games again.
    if bot.stopping.run_until_cancelled(ready).await.is_none() || bot.is_in_outage(game.place) {
        return;
    }
    // Boxed, because after a restart every game waits above at once.
    Box::pin(async {
        match bot.host.do_task(game, task, noticed).await {
            Some(Outgoing::Deliver(pending)) => deliver(bot, pending, None).await,
            // A token needs no permission in the channel, so it may get through where nothing else does.
            Some(Outgoing::ClosingNotice(board)) => {
                let notice = Message::text(tr!(game.language, channel_lost));
                let _ = edit(bot, game.place, &BoardMessage { id: None, ..board }, &notice).await;
            }
            None => {}
        }
    })
    .await;
}
