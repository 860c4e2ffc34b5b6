//! What a channel can host.

pub mod night;
pub mod table;
