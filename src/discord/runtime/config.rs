//! The bot's settings, from the environment.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    num::NonZeroU64,
};

use anyhow::{Context, ensure};
use tracing::level_filters::LevelFilter;

use crate::{basics::Shards, config::variable};

/// Far more than the largest bots have.
const MAX_SHARDS: u32 = 16_384;

pub struct ServeConfig {
    /// The one server in which to register commands.
    pub guild: Option<u64>,
    /// `None` for as many as Discord recommends.
    pub shards: Option<Shards>,
    pub metrics: Option<SocketAddr>,
    pub log_level: LevelFilter,
}

impl ServeConfig {
    pub fn from_environment() -> anyhow::Result<Self> {
        let log_level = variable("LOG_LEVEL")?.map(|level| {
            level.parse().ok().context("LOG_LEVEL must be error, warn, info or debug")
        });
        let guild = variable("DISCORD_GUILD_ID")?.map(|id| id.parse::<NonZeroU64>()).transpose();
        let guild =
            guild.context("DISCORD_GUILD_ID must be a server's id, which is a long number")?;
        let resolve = |address: String| address.to_socket_addrs().ok()?.next();
        let metrics = variable("METRICS_ADDR")?.map(|address| {
            resolve(address)
                .context("METRICS_ADDR must be an address and port, such as 127.0.0.1:9100")
        });
        Ok(Self {
            log_level: log_level.transpose()?.unwrap_or(LevelFilter::INFO),
            guild: guild.map(NonZeroU64::get),
            shards: shards()?,
            metrics: metrics.transpose()?,
        })
    }
}

fn shards() -> anyhow::Result<Option<Shards>> {
    let (count, ids) = (variable("SHARD_COUNT")?, variable("SHARD_IDS")?);
    let Some(count) = count else {
        ensure!(
            ids.is_none(),
            "SHARD_IDS needs SHARD_COUNT, so that every process divides the servers alike"
        );
        return Ok(None);
    };
    let count = count.parse().ok().filter(|count| (1..=MAX_SHARDS).contains(count));
    let count =
        count.with_context(|| format!("SHARD_COUNT must be a number from 1 to {MAX_SHARDS}"))?;
    let Some(ids) = ids else { return Ok(Some(Shards::all(count))) };
    let (first, last) = ids.split_once('-').unwrap_or((&ids, &ids));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok());
    let range = range.filter(|(first, last)| first <= last);
    let (first, last) =
        range.context("SHARD_IDS must be one shard, such as 2, or a rising range, such as 0-3")?;
    ensure!(
        last < count,
        "SHARD_IDS names shard {last}, but with SHARD_COUNT={count} the shards are 0 to {}",
        count - 1
    );
    Ok(Some(Shards { count, first, last }))
}
