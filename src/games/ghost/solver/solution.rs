//! Two-player GHOST solved exactly, on the whole list.

use std::sync::Arc;

use super::{
    graph::{Edge, Grade, Graph, NodeId, Position},
    round_graph::{RoundGraph, RoundOptions},
};
use crate::{
    engine::{Solver, Table, Unsolved, Usage},
    games::ghost::{Options, RareWords, Variant},
    lexicon::{Cursor, Word},
};

/// How some letters stand for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Win,
    Loss,
    /// They are a word that ends the round.
    Word,
    /// No word proves them.
    Dead,
}

/// A move, as the letters that it leaves, and a word to show where it leads.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Continuation {
    pub fragment: Word,
    pub example: Word,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostSolution {
    pub status: Status,
    /// Sorted, each with the word on which best play then ends.
    pub winning_moves: Vec<Continuation>,
    /// The word on which best play ends, a doubtful or avoided one only if nothing else will do.
    /// `None` if the letters are dead.
    pub example: Option<Word>,
}

impl Solver {
    /// The empty fragment is the opening.
    pub fn solve_ghost(
        &self,
        fragment: &Word,
        options: &Options,
    ) -> Result<GhostSolution, Unsolved> {
        // Whether a rare word is skipped depends on the words beyond it.
        let stops = |cursor: Cursor, length| {
            length >= options.min_length
                && match options.rare_words {
                    RareWords::Skip => cursor.is_familiar(),
                    RareWords::Lose => cursor.is_word(),
                }
        };
        let graph = &match options.variant {
            Variant::Classic => Graph::classic_round(&self.dictionary, fragment, stops)?,
            Variant::Superghost => Graph::build(&self.dictionary, options.variant)?,
        };
        Ok(BestPlay::build(RoundGraph { graph, options: options.into() }).solution(fragment))
    }

    /// On the shared list, whose `graph` is given.
    pub(super) fn best_play<'a>(
        &self,
        graph: &'a Graph,
        options: RoundOptions,
    ) -> Result<BestPlay<'a>, Unsolved> {
        let rules = RoundGraph { graph, options };
        let evaluations = self.table(options, || Evaluations::build(rules));
        Ok(BestPlay { rules, evaluations })
    }
}

/// What the player to move can do, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Win,
    HoldOut,
    CompleteWord,
    /// The letters are a short word that no other word has, under `rare_words:lose`.
    NoMove,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Evaluation {
    outcome: Outcome,
    last_word: Grade,
}

impl Evaluation {
    /// What comes of stepping to `node`, which gives the opponent `theirs`.
    fn of_step(rules: RoundGraph, node: NodeId, theirs: Self) -> Self {
        match rules.graph.word(node) {
            Some(last_word) if rules.ends_round(node) => {
                Self { outcome: Outcome::CompleteWord, last_word }
            }
            _ if theirs.outcome == Outcome::Win => Self { outcome: Outcome::HoldOut, ..theirs },
            _ => Self { outcome: Outcome::Win, ..theirs },
        }
    }

    /// Lower is better. The loser holds out while that steers clear of words that the bot avoids.
    fn rank(self) -> impl Ord {
        let Self { outcome, last_word } = self;
        let unfitness = last_word.usage().max(Usage::Rare);
        (outcome != Outcome::Win, outcome == Outcome::NoMove, unfitness, outcome, last_word)
    }
}

/// By node.
pub(super) struct Evaluations(Vec<Evaluation>);

impl Table for Evaluations {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Evaluations {
    fn build(rules: RoundGraph) -> Self {
        let stuck = |node| Evaluation {
            outcome: Outcome::NoMove,
            last_word: rules.graph.word(node).unwrap_or(Grade::WORST),
        };
        Self(rules.graph.work_backwards(stuck, |best, node, theirs| {
            let own = Evaluation::of_step(rules, node, theirs);
            if rules.is_alive(node) && own.rank() < best.rank() { own } else { best }
        }))
    }
}

pub(super) struct BestPlay<'a> {
    pub rules: RoundGraph<'a>,
    evaluations: Arc<Evaluations>,
}

impl<'a> BestPlay<'a> {
    pub fn build(rules: RoundGraph<'a>) -> Self {
        Self { rules, evaluations: Arc::new(Evaluations::build(rules)) }
    }

    fn evaluation(&self, node: NodeId) -> Evaluation {
        self.evaluations.0[node.index()]
    }

    fn solution(&self, letters: &Word) -> GhostSolution {
        let status = self.status(letters);
        let position = self.rules.find(letters).filter(|_| status != Status::Dead);
        GhostSolution {
            status,
            winning_moves: match &position {
                Some(position) if status == Status::Win => self.winning_moves(position),
                _ => Vec::new(),
            },
            example: position.map(|position| self.last_word(position)),
        }
    }

    fn status(&self, letters: &Word) -> Status {
        match self.rules.find(letters).map(|position| position.node) {
            None => Status::Dead,
            Some(node) if self.rules.ends_round(node) => Status::Word,
            Some(node) if self.is_won(node) => Status::Win,
            // The opening of an empty list.
            Some(node) if self.evaluation(node).last_word == Grade::WORST => Status::Dead,
            Some(_) => Status::Loss,
        }
    }

    pub fn winning_steps(&self, from: &Position) -> Vec<Edge> {
        let mut steps = self.rules.safe_steps(from);
        steps.retain(|step| !self.is_won(step.to));
        steps
    }

    /// For the player to move, were the round to go on from here.
    pub fn is_won(&self, node: NodeId) -> bool {
        self.evaluation(node).outcome == Outcome::Win
    }

    pub fn winning_moves(&self, from: &Position) -> Vec<Continuation> {
        let continuation = |step| {
            let next = from.after(step);
            Continuation { fragment: next.letters.clone(), example: self.last_word(next) }
        };
        let mut moves: Vec<_> = self.winning_steps(from).into_iter().map(continuation).collect();
        moves.sort();
        moves
    }

    /// `None` once the round is over, or if no letter keeps a word alive.
    pub fn best_step(&self, from: &Position) -> Option<Edge> {
        if self.rules.ends_round(from.node) {
            return None;
        }
        let evaluation =
            |step: &Edge| Evaluation::of_step(self.rules, step.to, self.evaluation(step.to));
        self.rules.steps(from).into_iter().min_by_key(|step| evaluation(step).rank())
    }

    pub fn last_word(&self, mut position: Position) -> Word {
        while let Some(step) = self.best_step(&position) {
            position = position.after(step);
        }
        position.letters
    }
}
