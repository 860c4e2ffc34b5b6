//! What every task of the bot shares.

use std::sync::OnceLock;

use dashmap::DashSet;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::api::{gateway::ShardHealth, rest::Rest};
use crate::{
    basics::{Place, Shards},
    host::Host,
};

pub struct Bot {
    pub host: Host,
    pub rest: Rest,
    pub shards: Shards,
    /// One for each of its shards, in order.
    pub shard_health: Vec<ShardHealth>,
    /// Servers in an outage, whose games wait.
    pub unavailable: DashSet<u64>,
    /// Servers that a session has named but not yet shown to be available.
    pub unconfirmed: DashSet<u64>,
    /// Whether people can add the bot to their own accounts. Unset where the commands are in one server only.
    pub has_user_installs: OnceLock<bool>,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Bot {
    pub fn is_in_outage(&self, place: Place) -> bool {
        place.guild.is_some_and(|guild| self.unavailable.contains(&guild))
    }

    /// `None` for a server of another process.
    pub fn health(&self, guild: Option<u64>) -> Option<&ShardHealth> {
        self.shard_health.get(self.shards.of(guild).checked_sub(self.shards.first)? as usize)
    }
}
