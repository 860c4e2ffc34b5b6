//! Where a round of GHOST was won and lost.

use super::solution::{BestPlay, Continuation, Status};
use crate::{
    games::{
        Seat,
        ghost::{LossCause, Options, Round, spelled_by},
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
    pub action: ReviewedAction,
    pub mark: Assessment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewedAction {
    /// Added a letter, leaving these.
    Added(Word),
    Challenged,
    /// Named no word when challenged, though the list has one.
    FailedToProve,
    RanOutOfTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assessment {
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
        let rules = self.rules(options.variant, options.min_length);
        let letters = spelled_by(match (&round.cause, round.plays.split_last()) {
            (LossCause::OutOfTime | LossCause::WrongChallenge { .. }, _) | (_, None) => {
                &round.plays
            }
            (_, Some((_, before_last))) => before_last,
        });
        let position = rules.graph.find(&letters);
        let mut safe_moves = Vec::new();
        if let Some(position) = &position {
            safe_moves.extend(rules.safe_steps(position).into_iter().map(|step| {
                let next = position.after(step);
                Continuation { fragment: next.letters.clone(), example: rules.graph.proof(next) }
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
            Status::Loss => Assessment::KeptWin,
            _ => mark_losing_move(best_play, &letters),
        };
        moves.push(ReviewedMove {
            seat: play.seat,
            action: ReviewedAction::Added(longer.clone()),
            mark,
        });
        letters = longer;
    }
    if let Some(seat) = round.challenger {
        let mark = match best_play.status(&letters) {
            Status::Dead => Assessment::KeptWin,
            _ => mark_losing_move(best_play, &letters),
        };
        moves.push(ReviewedMove { seat, action: ReviewedAction::Challenged, mark });
    }
    let lapse = match &round.cause {
        LossCause::OutOfTime => {
            Some((ReviewedAction::RanOutOfTime, mark_losing_move(best_play, &letters)))
        }
        LossCause::Unproved { would_do } => Some((
            ReviewedAction::FailedToProve,
            Assessment::ThrewWin(Missed::Proof(would_do.clone())),
        )),
        _ => None,
    };
    moves.extend(lapse.map(|(action, mark)| ReviewedMove { seat: round.loser, action, mark }));
    let last_throw = moves.iter().rposition(|it| matches!(it.mark, Assessment::ThrewWin(_)));
    let decisive = last_throw.filter(|&index| moves[index].seat == round.loser);
    GhostReview::Duel { moves, decisive }
}

fn mark_losing_move(best_play: &BestPlay, faced: &Word) -> Assessment {
    match best_play.rules.graph.find(faced).map(|position| best_play.winning_moves(&position)) {
        None => Assessment::ThrewWin(Missed::Challenge),
        Some(moves) if moves.is_empty() => Assessment::AlreadyLost,
        Some(moves) => Assessment::ThrewWin(Missed::Moves(moves)),
    }
}
