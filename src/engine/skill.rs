//! How well a computer opponent plays, from the weakest. The store keeps their numbers.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

use crate::{basics::Language, text::tr};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Skill {
    pub fn name_in(self, language: Language) -> String {
        match self {
            Self::Easy => tr!(language, level_easy),
            Self::Medium => tr!(language, level_medium),
            Self::Hard => tr!(language, level_hard),
            Self::Perfect => tr!(language, level_perfect),
        }
    }
}
