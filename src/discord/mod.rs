//! The Discord front end.

mod admission;
mod arguments;
mod board;
mod commands;
mod config;
mod control;
mod courier;
mod daily;
mod dictionary;
mod doctor;
mod events;
mod fame;
mod gateway;
mod house_rules;
mod incoming;
mod lifecycle;
mod markdown;
mod message;
mod monitoring;
mod night;
mod pages;
mod payload;
mod permissions;
mod presenters;
mod refusals;
mod reply;
mod request;
mod rest;
mod review;
mod service;
mod visit;
mod voice;

use dashmap::DashSet;
pub use doctor::examine;
pub use lifecycle::serve;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{admission::Admission, gateway::Link, rest::Rest};
use crate::{host::Host, store::Shards};

/// What every task of the bot shares.
struct Bot {
    host: Host,
    rest: Rest,
    shards: Shards,
    /// One for each of its shards, in order.
    links: Vec<Link>,
    admission: Admission,
    /// Servers in an outage, whose games wait.
    unavailable: DashSet<u64>,
    /// Servers that a session has named but not yet shown to be available.
    unconfirmed: DashSet<u64>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    /// `None` for a server of another process.
    fn link(&self, guild: u64) -> Option<&Link> {
        self.links.get(self.shards.of(guild).checked_sub(self.shards.first)? as usize)
    }
}
