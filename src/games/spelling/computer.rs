//! A computer at the spelling quiz: it knows every word, and slips more often the weaker it is.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::{Answer, Quiz, View};
use crate::engine::{Computer, Seat, Skill, Solver};

impl Computer for Quiz {
    fn choose_move(_: &Solver, _: &View, _: Seat, skill: Skill, rng: &mut ChaCha8Rng) -> Answer {
        let slips = rng.random_bool(match skill {
            Skill::Easy => 0.35,
            Skill::Medium => 0.2,
            Skill::Hard => 0.08,
            Skill::Perfect => 0.0,
        });
        Answer::Simulated { slips }
    }
}
