//! The parts that messages are made of.

pub mod context;
pub mod custom_id;
pub mod markdown;
pub mod message;
