//! The parts that messages are made of.

pub mod custom_id;
pub mod markdown;
pub mod message;
pub mod pagination;
pub mod table_control;
