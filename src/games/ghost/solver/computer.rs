//! How a computer plays GHOST at each level.

use std::sync::Arc;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    graph::{Edge, Graph, Position},
    round_graph::{RoundGraph, RoundOptions},
    win_table::{Turns, WinTable},
};
use crate::{
    engine::{Computer, Seat, Skill, Solver, Unsolved, Usage, Vocabulary},
    games::ghost::{Ghost, Move, Options, Side, Variant, View},
    lexicon::{Letter, MAX_LETTERS, Word},
};

/// With fewer letters, too many words are left for a person to think through.
const OPENING_LETTERS: usize = 3;
/// How many of the last letters a bluff tries to follow as a real word does.
const BLUFF_CONTEXT: usize = 3;
/// Lost lines whose shares of winning replies are this close count as equally hard.
const TRAP_TOLERANCE: f64 = 0.03;

struct Style {
    /// The chance of challenging letters for which it knows no word.
    challenge_chance: f64,
    /// The chance of bluffing when every letter that it knows would complete a word.
    bluff_chance: f64,
    /// The chance of thinking ahead in the opening, and afterwards.
    planning_chances: [f64; 2],
    /// How many rounds it imagines for a move, when it does not solve the game.
    playouts: usize,
}

impl Style {
    fn of(skill: Skill) -> Self {
        let (challenge_chance, bluff_chance, planning_chances, playouts) = match skill {
            Skill::Easy => (0.5, 0.3, [0.0, 0.0], 0),
            Skill::Medium => (0.8, 0.6, [0.0, 1.0], 40),
            Skill::Hard => (1.0, 1.0, [0.55, 1.0], 300),
            Skill::Perfect => (1.0, 1.0, [1.0, 1.0], 600),
        };
        Self { challenge_chance, bluff_chance, planning_chances, playouts }
    }
}

impl Computer for Ghost {
    fn check(solver: &Solver, options: &Options) -> Result<(), Unsolved> {
        solver.shared_graph(options.variant).map(drop)
    }

    fn has_tables(solver: &Solver, view: &View, _: Seat, skill: Skill) -> bool {
        let has_win_table = || {
            let turns = Turns::facing(&view.letters, view.playing);
            let options = RoundOptions::from(&view.options);
            solver.has_table::<WinTable>((options, solver.vocabulary(skill), turns))
        };
        solver.knows_vocabulary(skill)
            && solver.has_table::<Result<Arc<Graph>, Unsolved>>(view.options.variant)
            && (view.playing != 2 || skill < Skill::Hard || has_win_table())
    }

    fn choose_move(
        solver: &Solver,
        view: &View,
        _: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Move {
        let (variant, options) = (view.options.variant, (&view.options).into());
        let (ahead, vocabulary) =
            (solver.look_ahead_quickly(options, &view.letters), solver.vocabulary(skill));
        let [rules, far, shared] =
            [&ahead.near, &ahead.far, ahead.shared.as_ref().unwrap_or(&ahead.far)]
                .map(|graph| RoundGraph { graph, options });
        let mut player = Opponent { rules, far, shared, vocabulary, style: Style::of(skill), rng };
        let position = rules.find(&view.letters);
        let known = position.clone().filter(|it| rules.is_known(it.node, vocabulary));
        if view.challenger.is_some() {
            let proof =
                known.and_then(|_| view.options.proof_of(&view.letters, &solver.dictionary));
            return proof.map_or(Move::Concede, Move::Prove);
        }
        // Only the top level sees that letters are alive when it would not say the word.
        let Some(position) = (if skill == Skill::Perfect { position } else { known }) else {
            return player.doubt(&view.letters);
        };
        let choices = player.choices(&position);
        // The shared list knows nothing of where a move toward an added word leads.
        let foresee = |&step: &Edge| {
            Some(Edge { to: far.graph.node(position.after(step).letters.letters())?, ..step })
        };
        let foreseen = choices.iter().filter_map(foresee).collect();
        let step = if !player.thinks_ahead(&view.letters) {
            player.natural_step(&choices)
        } else if view.playing == 2 && matches!(skill, Skill::Hard | Skill::Perfect) {
            let turns = Turns::facing(&view.letters, view.playing);
            let table = solver.win_table(&ahead, options, vocabulary, turns);
            match (skill, variant, ahead.is_exact()) {
                (Skill::Perfect, Variant::Classic, false) => {
                    // The shared list's winning moves are the likeliest to win on this one.
                    let mut likeliest_first = choices.clone();
                    likeliest_first
                        .sort_by_key(|step| !foresee(step).is_some_and(|it| table.wins_at(it.to)));
                    let wins = |&step: &Edge| {
                        let letters = position.after(step).letters;
                        solver.wins_exactly(&letters, options, vocabulary, turns)
                    };
                    likeliest_first
                        .into_iter()
                        .find(wins)
                        .or_else(|| player.hardest_to_refute(&position, foreseen, &table))
                }
                _ => player.solved_step(&position, foreseen, &table),
            }
        } else {
            player.likeliest_step(&position, foreseen, view.playing)
        };
        match step.or(choices.first().copied()) {
            Some(step) => Move::Add(step.letter, step.side),
            None => player.cornered(&position),
        }
    }
}

/// How likely a person is to think of a move.
fn salience(rules: RoundGraph, step: Edge) -> f64 {
    match rules.proof_grade(step.to).usage() {
        Usage::Basic => 8.0,
        Usage::Everyday => 4.0,
        Usage::Familiar => 2.0,
        Usage::Uncommon | Usage::Rare | Usage::Doubtful | Usage::Avoided => 1.0,
    }
}

struct Opponent<'a> {
    /// Says what it may play now.
    rules: RoundGraph<'a>,
    /// Says where that leads.
    far: RoundGraph<'a>,
    /// Says which runs of letters look real.
    shared: RoundGraph<'a>,
    vocabulary: Vocabulary,
    style: Style,
    rng: &'a mut ChaCha8Rng,
}

impl Opponent<'_> {
    /// Shuffled, so that ties fall differently from game to game.
    fn choices(&mut self, from: &Position) -> Vec<Edge> {
        let mut steps = self.rules.playable_steps(from, self.vocabulary);
        steps.shuffle(self.rng);
        steps
    }

    /// A winning move, or else one whose refutation is hardest to find.
    fn solved_step(
        &mut self,
        from: &Position,
        choices: Vec<Edge>,
        win_table: &WinTable,
    ) -> Option<Edge> {
        let winning = choices.iter().copied().find(|step| win_table.wins_at(step.to));
        winning.or_else(|| self.hardest_to_refute(from, choices, win_table))
    }

    fn hardest_to_refute(
        &self,
        from: &Position,
        choices: Vec<Edge>,
        win_table: &WinTable,
    ) -> Option<Edge> {
        let risk = |&step: &Edge| self.share_of_winning_replies(&from.after(step), win_table);
        let risks: Vec<f64> = choices.iter().map(risk).collect();
        let least = risks.iter().copied().fold(1.0, f64::min);
        let mut weighed = choices.into_iter().zip(risks);
        weighed.find(|&(_, risk)| risk <= least + TRAP_TOLERANCE).map(|(step, _)| step)
    }

    /// Each reply counts for more the likelier a person is to think of it.
    fn share_of_winning_replies(&self, position: &Position, win_table: &WinTable) -> f64 {
        let (mut winning, mut all) = (0.0, 0.0);
        for reply in self.far.safe_steps(position) {
            let weight = salience(self.far, reply);
            all += weight;
            if !win_table.wins_at(reply.to) {
                winning += weight;
            }
        }
        // One more, for the chance of overlooking them all.
        winning / (all + 1.0)
    }

    fn thinks_ahead(&mut self, letters: &Word) -> bool {
        let [opening, later] = self.style.planning_chances;
        self.rng.random_bool(if letters.len() < OPENING_LETTERS { opening } else { later })
    }

    /// The first move to come to mind.
    fn natural_step(&mut self, choices: &[Edge]) -> Option<Edge> {
        choices.choose_weighted(self.rng, |&step| salience(self.rules, step)).ok().copied()
    }

    /// The move that loses the fewest imagined rounds.
    fn likeliest_step(
        &mut self,
        from: &Position,
        choices: Vec<Edge>,
        players: usize,
    ) -> Option<Edge> {
        if choices.len() < 2 {
            return choices.first().copied();
        }
        let playouts = self.style.playouts.div_ceil(choices.len());
        choices.into_iter().min_by_key(|&step| {
            (0..playouts).filter(|_| self.loses_playout(from.after(step), players)).count()
        })
    }

    /// Everyone plays safe letters by chance, favouring common words, until someone has none.
    fn loses_playout(&mut self, mut position: Position, players: usize) -> bool {
        let mut turns = 1;
        loop {
            let known = |step: &Edge| self.far.is_known(step.to, self.vocabulary);
            let steps = self.far.safe_steps(&position).into_iter().filter(known);
            let weighed: Vec<_> = steps.map(|step| (step, salience(self.far, step))).collect();
            let Ok(&(step, _)) = weighed.choose_weighted(self.rng, |&(_, weight)| weight) else {
                return usize::is_multiple_of(turns, players);
            };
            position = position.after(step);
            turns += 1;
        }
    }

    /// Answers letters for which it knows no word.
    fn doubt(&mut self, letters: &Word) -> Move {
        if !letters.is_empty() && self.rng.random_bool(self.style.challenge_chance) {
            Move::Challenge
        } else {
            self.bluff(letters)
        }
    }

    /// With no safe letter left, it bluffs or gives in and completes a word.
    fn cornered(&mut self, position: &Position) -> Move {
        let mut completions = self.rules.steps(position);
        completions.retain(|step| {
            self.rules.graph.word(step.to).is_some_and(|word| self.vocabulary.has(word.usage()))
        });
        match completions.choose(self.rng) {
            Some(step) if !self.rng.random_bool(self.style.bluff_chance) => {
                Move::Add(step.letter, step.side)
            }
            _ => self.bluff(&position.letters),
        }
    }

    /// Adds the most believable letter, or challenges if no letter will do.
    fn bluff(&mut self, letters: &Word) -> Move {
        let mut candidates: Vec<Letter> = self.rules.graph.alphabet().iter().collect();
        candidates.shuffle(self.rng);
        let believability = |letter| self.believability(&Side::End.add(letter, letters));
        let best = candidates.into_iter().map(|letter| (believability(letter), letter));
        match best.max_by_key(|&(believability, _)| believability) {
            Some((Some(_), letter)) if letters.len() < MAX_LETTERS => Move::Add(letter, Side::End),
            // The opening has nothing to challenge.
            Some((_, letter)) if letters.is_empty() => Move::Add(letter, Side::End),
            _ => Move::Challenge,
        }
    }

    /// How many of the last letters it knows from some word. `None` if the bluff would end the
    /// round, spell an avoided word or lead only to one.
    fn believability(&self, bluff: &Word) -> Option<usize> {
        let Self { rules, shared, vocabulary, .. } = *self;
        let is_unfit =
            |node| rules.ends_round(node) || !rules.is_known(node, Vocabulary::VOLUNTEERED);
        if bluff.is_avoided() || rules.find(bluff).is_some_and(|it| is_unfit(it.node)) {
            return None;
        }
        let knows_last = |&count: &usize| {
            let ending = bluff.letters().skip(bluff.len().saturating_sub(count));
            shared.graph.node(ending).is_some_and(|node| shared.is_known(node, vocabulary))
        };
        Some((1..=BLUFF_CONTEXT).filter(knows_last).count())
    }
}
