//! How a computer plays Word Wars at each level.

use std::{cmp::Reverse, ops::RangeInclusive};

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::{
    is_open,
    margins::{Margins, PassRule},
};
use crate::{
    engine::{Computer, Seat, Skill, Solver, Vocabulary},
    games::wordwars::{MOST_POINTS, Mode, Move, RoundEnd, View, WordWars},
    lexicon::Word,
};

/// The lengths that the levels without foresight aim for.
const EASY_LENGTHS: RangeInclusive<i32> = 3..=6;
const MEDIUM_LENGTHS: RangeInclusive<i32> = 7..=10;
/// The most points by which `hard` overrates a word, which varies its play.
const HARD_MISJUDGEMENT: i32 = 3;

impl Computer for WordWars {
    fn has_tables(solver: &Solver, view: &View, seat: Seat, skill: Skill) -> bool {
        let plans = skill >= Skill::Hard && view.options.mode == Mode::Turns;
        solver.knows_vocabulary(skill)
            && (!plans
                || solver.has_table::<Margins>((pass_rule(view, seat), solver.vocabulary(skill))))
    }

    fn choose_move(
        solver: &Solver,
        view: &View,
        seat: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Move {
        let vocabulary = solver.vocabulary(skill);
        let misjudgement = if skill == Skill::Hard { HARD_MISJUDGEMENT } else { 0 };
        let aim = match (skill, view.options.mode) {
            (Skill::Easy, _) => rng.random_range(EASY_LENGTHS),
            (Skill::Medium, _) => rng.random_range(MEDIUM_LENGTHS),
            (_, Mode::Turns) => return solver.plan(view, seat, vocabulary, misjudgement, rng),
            // Everyone has the same letters next turn, so there is nothing to plan.
            (_, Mode::Together) => MOST_POINTS as i32,
        };
        let nearness = |word: &Word, rng: &mut ChaCha8Rng| {
            error(misjudgement, rng) - (word.len() as i32 - aim).abs()
        };
        solver
            .worthiest_word(view, vocabulary, rng, nearness)
            .map_or(Move::Pass, |(word, _)| Move::Spell(word))
    }
}

fn error(misjudgement: i32, rng: &mut ChaCha8Rng) -> i32 {
    if misjudgement > 0 { rng.random_range(0..=misjudgement) } else { 0 }
}

fn rivals(view: &View, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
    (0..view.scores.len())
        .map(Seat)
        .filter(move |other| *other != seat && !view.unseated.contains(other))
}

fn pass_rule(view: &View, seat: Seat) -> PassRule {
    match view.options.ending {
        RoundEnd::FirstPass => PassRule::PassEndsRound,
        RoundEnd::AllPass if rivals(view, seat).all(|it| view.passed.contains(&it)) => {
            PassRule::Alone
        }
        RoundEnd::AllPass => PassRule::NoPassing,
    }
}

impl Solver {
    /// Weighs each word against what the consonants that it leaves are worth.
    fn plan(
        &self,
        view: &View,
        seat: Seat,
        vocabulary: Vocabulary,
        misjudgement: i32,
        rng: &mut ChaCha8Rng,
    ) -> Move {
        let rivals = rivals(view, seat);
        let playing = rivals.clone().filter(|rival| !view.passed.contains(rival)).count() as i32;
        let standing = view.scores.get(seat.0).cmp(&rivals.map(|it| &view.scores[it.0]).max());
        let (is_last_round, pass_rule) = (view.round >= view.options.rounds, pass_rule(view, seat));
        if pass_rule == PassRule::PassEndsRound && is_last_round && standing.is_gt() {
            return Move::Pass;
        }
        let shared = self.shared_list();
        let build = || Margins::build(shared, shared.alphabet(), vocabulary, pass_rule);
        let margins = self.table((pass_rule, vocabulary), build);
        let left = margins.left_of(view.letters);
        let worth = |word: &Word, rng: &mut ChaCha8Rng| {
            let points = view.options.points(word) as i32 + error(misjudgement, rng);
            // What is left goes to only one of the rivals, so it counts for less among many.
            points * playing.max(1) + i32::from(pass_rule.sign()) * left(word)
        };
        // Ending the last round from behind is a certain loss, and any word is a chance.
        let may_stop = pass_rule == PassRule::PassEndsRound && !(is_last_round && standing.is_lt());
        match self.worthiest_word(view, vocabulary, rng, worth) {
            Some((word, worth)) if worth >= 0 || !may_stop => Move::Spell(word),
            _ => Move::Pass,
        }
    }

    /// The playable word of most `worth`: the commonest among equals, and then any by chance.
    fn worthiest_word(
        &self,
        view: &View,
        vocabulary: Vocabulary,
        rng: &mut ChaCha8Rng,
        worth: impl Fn(&Word, &mut ChaCha8Rng) -> i32,
    ) -> Option<(Word, i32)> {
        let mut best = None;
        vocabulary.for_each_word(&self.dictionary, view.letters, |word, usage| {
            let rank = (worth(word, rng), Reverse(usage), rng.random::<u32>());
            if best.as_ref().is_none_or(|(_, best_rank)| rank > *best_rank)
                && is_open(word, view.options.mode, &view.turns)
            {
                best = Some((word.clone(), rank));
            }
        });
        best.map(|(word, (worth, ..))| (word, worth))
    }
}
