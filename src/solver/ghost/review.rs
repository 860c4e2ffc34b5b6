//! Where a round of GHOST was won and lost.

use super::solution::{BestPlay, Continuation, Status};
use crate::{
    games::{
        Seat,
        ghost::{Cause, Options, Round, spelled_by},
    },
    lexicon::Word,
    solver::Solver,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GhostReview {
    /// A round between two players.
    Duel {
        moves: Vec<ReviewedMove>,
        /// The index of the move with which the loser gave up the win for good. `None` if they
        /// never had it, or lost to an unlisted word that the table accepted.
        decisive: Option<usize>,
    },
    /// A round among more, as the loser found it at their last move.
    Crowd {
        letters: Word,
        /// Whether no word had `letters`, so that a challenge would have succeeded.
        was_bluff: bool,
        /// Sorted, each with the commonest word that it keeps alive.
        safe_moves: Vec<Continuation>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    pub seat: Seat,
    pub deed: Deed,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Added a letter, leaving these.
    Added(Word),
    Challenged,
    /// Named no word when challenged, though the list has one.
    FailedToProve,
    RanOutOfTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    KeptWin,
    ThrewWin(Missed),
    AlreadyLost,
}

/// What would have won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missed {
    /// Sorted, each with the word on which best play then ends.
    Moves(Vec<Continuation>),
    Challenge,
    Proof(Word),
}

impl Solver {
    /// The words in a review may be blocked ones, which the caller masks.
    pub fn review_ghost(&self, round: &Round, options: &Options) -> GhostReview {
        if round.players == 2 {
            review_duel(&self.best_play(options.variant, options.min_length), round)
        } else {
            self.review_crowd(round, options)
        }
    }

    fn review_crowd(&self, round: &Round, options: &Options) -> GhostReview {
        let board = self.board(options.variant, options.min_length);
        let letters = spelled_by(match (&round.cause, round.plays.split_last()) {
            (Cause::OutOfTime | Cause::WrongChallenge { .. }, _) | (_, None) => &round.plays,
            (_, Some((_, before_last))) => before_last,
        });
        let position = board.graph.find(&letters);
        let mut safe_moves = Vec::new();
        if let Some(position) = &position {
            safe_moves.extend(board.safe_steps(position).into_iter().map(|step| {
                let next = position.after(step);
                Continuation { fragment: next.letters.clone(), example: board.graph.proof(next) }
            }));
        }
        safe_moves.sort();
        GhostReview::Crowd { letters, was_bluff: position.is_none(), safe_moves }
    }
}

fn review_duel(best_play: &BestPlay, round: &Round) -> GhostReview {
    let mut moves = Vec::new();
    let mut letters = Word::default();
    for play in &round.plays {
        let longer = play.side.add(play.letter, &letters);
        let mark = match best_play.status(&longer) {
            Status::Loss => Mark::KeptWin,
            _ => mark_losing_move(best_play, &letters),
        };
        moves.push(ReviewedMove { seat: play.seat, deed: Deed::Added(longer.clone()), mark });
        letters = longer;
    }
    if let Some(seat) = round.challenger {
        let mark = match best_play.status(&letters) {
            Status::Dead => Mark::KeptWin,
            _ => mark_losing_move(best_play, &letters),
        };
        moves.push(ReviewedMove { seat, deed: Deed::Challenged, mark });
    }
    let lapse = match &round.cause {
        Cause::OutOfTime => Some((Deed::RanOutOfTime, mark_losing_move(best_play, &letters))),
        Cause::Unproved { would_do } => {
            Some((Deed::FailedToProve, Mark::ThrewWin(Missed::Proof(would_do.clone()))))
        }
        _ => None,
    };
    moves.extend(lapse.map(|(deed, mark)| ReviewedMove { seat: round.loser, deed, mark }));
    let last_throw = moves.iter().rposition(|it| matches!(it.mark, Mark::ThrewWin(_)));
    let decisive = last_throw.filter(|&index| moves[index].seat == round.loser);
    GhostReview::Duel { moves, decisive }
}

fn mark_losing_move(best_play: &BestPlay, faced: &Word) -> Mark {
    match best_play.board.graph.find(faced).map(|position| best_play.winning_moves(&position)) {
        None => Mark::ThrewWin(Missed::Challenge),
        Some(moves) if moves.is_empty() => Mark::AlreadyLost,
        Some(moves) => Mark::ThrewWin(Missed::Moves(moves)),
    }
}
