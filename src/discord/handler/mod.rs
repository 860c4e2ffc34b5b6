//! What a command is given.

pub mod permissions;
pub mod request;
