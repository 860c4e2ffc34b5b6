//! What several commands parse alike.

use std::ops::RangeInclusive;

use clap::builder::RangedU64ValueParser;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
}

/// From a `--json` flag.
impl From<bool> for Output {
    fn from(json: bool) -> Self {
        if json { Self::Json } else { Self::Text }
    }
}

/// Parses a flag that must lie within one of the rules' limits.
pub fn within<T>(limits: RangeInclusive<T>) -> RangedU64ValueParser<T>
where
    T: Copy + TryInto<u64> + TryFrom<u64> + Send + Sync,
{
    let widen = |limit: &T| (*limit).try_into().unwrap_or(u64::MAX);
    RangedU64ValueParser::new().range(widen(limits.start())..=widen(limits.end()))
}
