//! Small values that every layer shares.

mod guild_settings;
mod language;
mod person;
mod place;
mod printable;
mod shards;
mod time;

pub use guild_settings::GuildSettings;
pub use language::{Headings, Language};
pub use person::{Person, PersonId};
pub use place::{Place, Scope};
pub use printable::{error_chain, printable};
pub use shards::Shards;
pub use time::{Day, Timestamp};
