//! A process's share of the servers.

use std::{fmt, ops::RangeInclusive};

/// Discord sends each server to one of `count` shards. This process has `first` to `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub count: u32,
    pub first: u32,
    pub last: u32,
}

impl Shards {
    pub fn all(count: u32) -> Self {
        let count = count.max(1);
        Self { count, first: 0, last: count - 1 }
    }

    pub fn only(self, shard: u32) -> Self {
        Self { first: shard, last: shard, ..self }
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    /// Direct messages, which have no server, come on shard 0.
    pub fn of(self, guild: impl Into<Option<u64>>) -> u32 {
        guild.into().map_or(0, |guild| ((guild >> 22) % u64::from(self.count)) as u32)
    }

    pub fn serves(self, guild: impl Into<Option<u64>>) -> bool {
        self.ids().contains(&self.of(guild))
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.last - self.first + 1) / f64::from(self.count)
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { count, first, last } if first == last => write!(f, "shard {first} of {count}"),
            Self { count, first, last } => write!(f, "shards {first}-{last} of {count}"),
        }
    }
}
