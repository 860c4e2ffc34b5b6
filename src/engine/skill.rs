//! How well a computer opponent plays, from the weakest. The store keeps their numbers.

use super::choices;
use crate::{basics::Language, text::tr};

choices!(Skill {
    Easy = "easy" computer_easy_choice,
    Medium = "medium" computer_medium_choice,
    Hard = "hard" computer_hard_choice,
    Perfect = "perfect" computer_perfect_choice,
});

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
