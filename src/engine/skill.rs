//! How well a computer opponent plays, from the weakest. The store keeps their numbers.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
pub enum Skill {
    /// Knows the commonest words and does not plan
    Easy,
    /// Knows everyday words and plans a little
    Medium,
    /// Knows what a keen reader knows and plans to the end
    Hard,
    /// Knows every word and plans to the end
    Perfect,
}

impl std::fmt::Display for Skill {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
