//! Admits each interaction, routes it to its command, and answers in time.

pub mod concurrency_limit;
pub mod parse;
pub mod respond;
pub mod router;
