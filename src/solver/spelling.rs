//! A computer at the spelling quiz: it knows the word list, and slips more often the weaker it is.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::{Computer, Skill, Solver};
use crate::games::{
    Seat,
    spelling::{Answer, Quiz, View},
};

impl Computer for Quiz {
    fn choose_move(
        solver: &Solver,
        view: &View,
        _: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Answer {
        let slips = rng.random_bool(match skill {
            Skill::Easy => 0.35,
            Skill::Medium => 0.2,
            Skill::Hard => 0.08,
            Skill::Perfect => 0.0,
        });
        let listed = view.word.as_ref().is_some_and(|word| solver.dictionary.contains(word));
        if listed == slips { Answer::Misspelled } else { Answer::SpelledRight }
    }
}
