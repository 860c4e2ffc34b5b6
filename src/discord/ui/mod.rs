//! The parts that messages are made of.

pub mod context;
pub mod custom_id;
pub mod letters;
pub mod markdown;
pub mod message;
pub mod pagination;
pub mod table_control;
