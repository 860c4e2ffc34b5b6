//! A computer at the spelling quiz: it knows the word list, and slips more often the weaker it is.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::{Skill, Solver};
use crate::games::spelling::{Answer, View};

impl Solver {
    pub(super) fn spelling_answer(
        &self,
        view: &View,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Answer {
        let slips = rng.random_bool(match skill {
            Skill::Easy => 0.35,
            Skill::Medium => 0.2,
            Skill::Hard => 0.08,
            Skill::Perfect => 0.0,
        });
        let listed = view.word.as_ref().is_some_and(|word| self.dictionary.contains(word));
        if listed == slips { Answer::Misspelled } else { Answer::SpelledRight }
    }
}
