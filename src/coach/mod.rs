//! The spelling coach: which words to ask a learner, and when to ask each again.

mod card;
mod plan;
mod sitting;
#[cfg(test)]
mod tests;
mod text;

pub use card::Card;
pub use plan::{ANSWER, Learner, Plan};
pub use sitting::{Marked, Sitting};
