//! Two-player GHOST solved exactly, on the whole list.

use std::sync::Arc;

use super::{
    board::Board,
    graph::{Grade, Graph, Position, Spot, Step},
};
use crate::{
    games::ghost::Variant,
    lexicon::Word,
    solver::{Solver, vocabulary::Usage},
};

/// How some letters stand for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Win,
    Loss,
    /// They are a word that ends the round.
    Word,
    /// No word has them.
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
    /// The word on which best play ends, a blocked one only if nothing else will do.
    /// `None` if the letters are dead.
    pub example: Option<Word>,
}

impl Solver {
    /// The empty fragment is the opening.
    pub fn solve_ghost(&self, fragment: &Word, variant: Variant, min_length: u32) -> GhostSolution {
        match variant {
            // One round is so small a part of the list that it needs no lasting table.
            Variant::Classic => {
                let graph = &Graph::classic_round(&self.dictionary, fragment, min_length);
                let board = Board { graph, min_length };
                BestPlay { board, outlooks: Arc::new(Outlooks::build(board)) }.solution(fragment)
            }
            Variant::Superghost => self.best_play(variant, min_length).solution(fragment),
        }
    }

    pub(super) fn best_play(&self, variant: Variant, min_length: u32) -> BestPlay<'_> {
        let board = self.board(variant, min_length);
        let outlooks = self.ghost.outlooks.get((variant, min_length), || Outlooks::build(board));
        BestPlay { board, outlooks }
    }
}

/// What the player to move can do, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Course {
    Win,
    HoldOut,
    CompleteWord,
    /// The letters are a short word that no other word has.
    NoMove,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Outlook {
    course: Course,
    last_word: Grade,
}

impl Outlook {
    /// The outlook of stepping to `spot`, which gives the opponent `theirs`.
    fn of_step(board: Board, spot: Spot, theirs: Self) -> Self {
        match board.graph.word(spot) {
            Some(last_word) if board.ends_round(spot) => {
                Self { course: Course::CompleteWord, last_word }
            }
            _ if theirs.course == Course::Win => Self { course: Course::HoldOut, ..theirs },
            _ => Self { course: Course::Win, ..theirs },
        }
    }

    /// Lower is better. The loser holds out while that steers clear of blocked words.
    fn rank(self) -> impl Ord {
        let Self { course, last_word } = self;
        let is_blocked = last_word.usage == Usage::Blocked;
        (course != Course::Win, course == Course::NoMove, is_blocked, course, last_word)
    }
}

/// By spot.
pub(super) struct Outlooks(Vec<Outlook>);

impl Outlooks {
    fn build(board: Board) -> Self {
        let stuck = |spot| Outlook {
            course: Course::NoMove,
            last_word: board.graph.word(spot).unwrap_or(Grade::WORST),
        };
        Self(board.graph.work_backwards(stuck, |best, spot, theirs| {
            std::cmp::min_by_key(best, Outlook::of_step(board, spot, theirs), |it| it.rank())
        }))
    }
}

pub(super) struct BestPlay<'a> {
    pub board: Board<'a>,
    outlooks: Arc<Outlooks>,
}

impl BestPlay<'_> {
    fn outlook(&self, spot: Spot) -> Outlook {
        self.outlooks.0[spot.index()]
    }

    fn solution(&self, letters: &Word) -> GhostSolution {
        let status = self.status(letters);
        let position = self.board.graph.find(letters).filter(|_| status != Status::Dead);
        GhostSolution {
            status,
            winning_moves: match &position {
                Some(position) if status == Status::Win => self.winning_moves(position),
                _ => Vec::new(),
            },
            example: position.map(|position| self.last_word(position)),
        }
    }

    pub fn status(&self, letters: &Word) -> Status {
        match self.board.graph.spot(letters.letters()) {
            None => Status::Dead,
            Some(spot) if self.board.ends_round(spot) => Status::Word,
            Some(spot) if self.outlook(spot).course == Course::Win => Status::Win,
            // The opening of an empty list.
            Some(spot) if self.outlook(spot).last_word == Grade::WORST => Status::Dead,
            Some(_) => Status::Loss,
        }
    }

    pub fn winning_steps(&self, from: &Position) -> Vec<Step> {
        let mut steps = self.board.safe_steps(from);
        steps.retain(|step| self.outlook(step.to).course != Course::Win);
        steps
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
    pub fn best_step(&self, from: &Position) -> Option<Step> {
        if self.board.ends_round(from.spot) {
            return None;
        }
        let outlook = |step: &Step| Outlook::of_step(self.board, step.to, self.outlook(step.to));
        self.board.graph.steps(from).into_iter().min_by_key(|step| outlook(step).rank())
    }

    pub fn last_word(&self, mut position: Position) -> Word {
        while let Some(step) = self.best_step(&position) {
            position = position.after(step);
        }
        position.letters
    }
}
