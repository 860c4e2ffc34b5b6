//! The Discord front end.

mod api;
mod boards;
mod commands;
mod delivery;
mod handler;
mod interactions;
mod options;
mod presenters;
mod runtime;
mod ui;

use dashmap::DashSet;
pub use runtime::{doctor::examine, serve::serve};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    api::{gateway::ShardHealth, rest::Rest},
    interactions::concurrency_limit::ConcurrencyLimit,
};
use crate::{host::Host, shards::Shards};

/// What every task of the bot shares.
struct Bot {
    host: Host,
    rest: Rest,
    shards: Shards,
    /// One for each of its shards, in order.
    shard_health: Vec<ShardHealth>,
    concurrency_limit: ConcurrencyLimit,
    /// Servers in an outage, whose games wait.
    unavailable: DashSet<u64>,
    /// Servers that a session has named but not yet shown to be available.
    unconfirmed: DashSet<u64>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    /// `None` for a server of another process.
    fn health(&self, guild: u64) -> Option<&ShardHealth> {
        self.shard_health.get(self.shards.of(guild).checked_sub(self.shards.first)? as usize)
    }
}
