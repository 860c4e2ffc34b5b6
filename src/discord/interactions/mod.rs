//! Admits each interaction, routes it to its command, and answers in time.

pub mod concurrency_limit;

pub mod recent_ids;
pub mod respond;
mod router;
