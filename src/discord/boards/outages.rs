//! Tells the rooms when their players could not reach the bot, and when they can again.

use std::{sync::Arc, time::Duration};

use crate::{
    basics::{Place, Timestamp},
    clock,
    discord::bot::Bot,
    room::Event,
};

/// A crash gives players up to this much of their time twice.
const NOTE_HEARD_EVERY: Duration = Duration::from_secs(2);

pub fn pause(bot: &Bot, since: Timestamp, affected: impl Fn(Place) -> bool) {
    for mailbox in bot.host.rooms.search(affected) {
        bot.host.notify(&mailbox, Event::Offline(since));
    }
}

/// Those that owe their channel a turn go first. A room that is played in before then resumes by itself.
pub fn resume(bot: &Arc<Bot>, affected: impl Fn(Place) -> bool) {
    let (bot, mut rooms) = (Arc::clone(bot), bot.host.rooms.search(affected));
    rooms.sort_by_cached_key(|mailbox| !mailbox.room().is_unseen());
    tokio::spawn(async move {
        for mailbox in rooms {
            bot.resuming.wait().await;
            if bot.can_be_reached_from(mailbox.place) {
                bot.host.notify(&mailbox, Event::Online);
            }
        }
    });
}

/// Runs the timers. A freeze of the process is one more outage.
pub async fn run_timers(bot: Arc<Bot>) {
    while let Some(since) = bot.stopping.run_until_cancelled(bot.host.run_timers()).await {
        tracing::warn!("the process stood still, and so did every game's clock");
        pause(&bot, since, |_| true);
        resume(&bot, |_| true);
    }
}

/// So that a crash stops the clocks when it happened.
pub fn note_heard(bot: &Bot) {
    let connected =
        bot.shards.ids().zip(&bot.shard_health).filter(|(_, health)| health.is_connected());
    for (shard, _) in connected.filter(|_| bot.host.rooms.count() > 0) {
        bot.host.store.note_heard(bot.shards.only(shard), clock::now());
    }
}

pub async fn keep_noting_heard(bot: Arc<Bot>) {
    loop {
        tokio::time::sleep(NOTE_HEARD_EVERY).await;
        note_heard(&bot);
    }
}
