//! What every task of the bot shares.

use std::{
    collections::HashSet,
    panic::AssertUnwindSafe,
    sync::{Arc, OnceLock, atomic::AtomicI64},
};

use dashmap::DashSet;
use futures_util::FutureExt;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    api::{
        gateway::ShardHealth,
        rest::{RateLimiter, Rest},
    },
    tokens::Tokens,
};
use crate::{
    basics::{Place, Shards},
    host::{Host, Mailbox},
};

pub struct Bot {
    pub host: Arc<Host>,
    pub rest: Rest,
    pub tokens: Tokens,
    pub shards: Shards,
    /// One for each of its shards, in order.
    pub shard_health: Vec<ShardHealth>,
    /// The servers that it is in. Only a new session wakes whoever watches them.
    pub guilds: watch::Sender<HashSet<u64>>,
    /// When Discord may next be asked whether it is in a server that the gateway has not named.
    pub next_presence_check: AtomicI64,
    /// Servers in an outage, whose games wait.
    pub unavailable: DashSet<u64>,
    /// Paces the rooms that resume after an outage, each of which edits its board.
    pub resuming: RateLimiter,
    /// Whether people can add the bot to their own accounts. Unset where the commands are in one server only.
    pub has_user_installs: OnceLock<bool>,
    pub stopping: CancellationToken,
}

impl Bot {
    /// `None` for a server of another process.
    pub fn health(&self, guild: Option<u64>) -> Option<&ShardHealth> {
        self.shard_health.get(self.shards.of(guild).checked_sub(self.shards.first)? as usize)
    }

    pub fn can_be_reached_from(&self, place: Place) -> bool {
        self.health(place.guild).is_some_and(ShardHealth::has_ever_connected)
            && place.guild.is_none_or(|guild| !self.unavailable.contains(&guild))
    }

    /// `None` if `work` panics, in which case the room that is to `blame` is closed.
    // An `async fn` would hold `work` twice, and every task that nests it would be copied at twice the size.
    pub fn guard<T>(
        &self,
        work: impl Future<Output = T>,
        blame: Option<Arc<Mailbox>>,
    ) -> impl Future<Output = Option<T>> {
        AssertUnwindSafe(work).catch_unwind().map(move |outcome| {
            if let Some(mailbox) = blame.filter(|_| outcome.is_err()) {
                let host = Arc::clone(&self.host);
                self.host.tasks.spawn(async move { host.quarantine(&mailbox).await });
            }
            outcome.ok()
        })
    }
}
