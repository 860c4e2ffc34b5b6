//! Admits each interaction, routes it to its command, and answers in time.

pub mod answer;
mod board_answer;
pub mod concurrency_limit;
pub mod recent_ids;
mod refusals;
pub mod respond;
