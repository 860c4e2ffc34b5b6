//! The work that goes on beside play: deleting old data, and following erasures elsewhere.

use std::{sync::Arc, time::Duration};

use crate::{discord::bot::Bot, shards::Shards, store::StoreError};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

pub async fn sweep_for_ever(bot: &Bot, shard: Shards) {
    loop {
        log_failure(bot.host.sweep(shard).await);
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

/// Someone who deletes their data through another process may be in a live game here.
pub async fn follow_erasures(bot: Arc<Bot>) {
    let erase = |person| {
        let bot = Arc::clone(&bot);
        bot.tasks.clone().spawn(async move { bot.host.erase_here(person).await });
    };
    while let Err(error) = bot.host.store.hear_erasures(erase).await {
        tracing::debug!("not hearing other processes for now: {error}");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

pub fn log_failure(outcome: Result<(), StoreError>) {
    if let Err(error) = outcome {
        tracing::warn!("the database's housekeeping is behind: {error}");
    }
}
