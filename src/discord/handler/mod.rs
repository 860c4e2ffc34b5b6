//! What a slash command implements, is given and returns.

mod command;
mod interaction;
pub mod permissions;
mod response;

pub use command::{Call, Command};
pub use interaction::{ChannelKind, Interaction, Source};
pub use response::{APOLOGY, CommandError, CommandResult, NOT_SAVED, Response};
