//! What a slash command implements, is given and returns.

mod command;
mod interaction;
pub mod permissions;
mod response;

pub use command::{Call, Command, Handler};
pub use interaction::{ChannelKind, Interaction, Source};
pub use response::{APOLOGY, CommandError, CommandResult, Response};
