//! The work that goes on beside play: deleting old data, and finishing erasures.

use std::{sync::Arc, time::Duration};

use backon::{ConstantBuilder, Retryable};
use tokio::time::{sleep, timeout};

use crate::{
    basics::Shards,
    clock,
    discord::{api::gateway::ShardHealth, bot::Bot},
    store::{Fact, StoreError},
};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);
const SWEEP_TOKENS_EVERY: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(5);
const CHECK_ERASURES_EVERY: Duration = Duration::from_millis(500);

/// The servers that the bot is in are recorded before each sweep, which could otherwise delete one
/// that has come back. Unless it `is_owner` of the database, it must first be seen in most of them.
pub async fn sweep_for_ever(bot: Arc<Bot>, is_owner: bool) {
    let mut guilds = bot.guilds.subscribe();
    // Until then, the servers of a shard that has yet to connect would seem to have removed the bot.
    let all_known =
        guilds.wait_for(|_| bot.shard_health.iter().all(ShardHealth::has_ever_connected));
    if all_known.await.is_err() {
        return;
    }
    loop {
        guilds.mark_unchanged();
        let sweep = || async {
            let (present, store) = (guilds.borrow().clone(), &bot.host.store);
            let confirmed = clock::confirmed_now();
            let is_owner = is_owner || store.fact(Fact::Application).await?.is_some();
            if !store
                .note_servers(
                    bot.shards,
                    &present,
                    is_owner,
                    confirmed.unwrap_or_else(clock::calendar_now),
                )
                .await?
            {
                tracing::warn!(
                    "this bot is not in most of the database's servers, so nothing is deleted; if the data is its own, run `wordhaunt serve --adopt` once"
                );
                return Ok(());
            }
            store.set_fact(Fact::Application, Some(bot.rest.application())).await?;
            match confirmed {
                Some(now) => bot.host.sweep(bot.shards, now.min(clock::calendar_now())).await,
                None => Ok(()),
            }
        };
        let patiently = ConstantBuilder::new().with_delay(RETRY_AFTER).without_max_times();
        let _ = sweep.retry(patiently).notify(|error, _| log_failure(error)).await;
        if let Ok(Err(_)) = timeout(SWEEP_EVERY, guilds.changed()).await {
            return;
        }
    }
}

/// Does what an erasure has left for later, or for this process.
pub async fn finish_erasures(bot: Arc<Bot>) {
    let (has_every_shard, mut settled) = (bot.shards == Shards::all(bot.shards.count), false);
    loop {
        // No other process can leave work for one that has every shard, once it has started.
        if !(settled && has_every_shard) {
            settled = bot.host.take_up_erasures(bot.shards).await;
        }
        let _ = bot.host.store.scrub().await;
        sleep(CHECK_ERASURES_EVERY).await;
    }
}

pub async fn sweep_tokens(bot: Arc<Bot>) {
    loop {
        sleep(SWEEP_TOKENS_EVERY).await;
        bot.tokens.sweep();
    }
}

pub fn log_failure(error: &StoreError) {
    tracing::warn!("the database's housekeeping is behind: {error}");
}
