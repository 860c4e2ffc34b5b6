//! Where a round of GHOST was won and lost.

use std::collections::BTreeSet;

use super::{
    round_graph::{RoundGraph, RoundOptions},
    solution::{BestPlay, Continuation},
};
use crate::{
    engine::{Seat, Solver, Unsolved},
    games::ghost::{LossCause, Options, Round, spelled_by},
    lexicon::Word,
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
    ThrewWin(BetterMove),
    AlreadyLost,
}

/// What would have won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BetterMove {
    /// Sorted, each with the word on which best play then ends.
    Moves(Vec<Continuation>),
    Challenge,
    Proof(Word),
}

impl Solver {
    /// The words in a review may be avoided ones, which the caller masks.
    pub fn review_ghost(&self, round: &Round, options: &Options) -> Result<GhostReview, Unsolved> {
        self.shared_graph(options.variant)?;
        if round.players != 2 {
            return Ok(self.review_crowd(round, options));
        }
        let faced = (0..=round.plays.len()).map(|played| spelled_by(&round.plays[..played]));
        let faced: Vec<Word> = faced.collect();
        let wins = self.wins_from_each(&faced, options)?;
        Ok(review_duel(round, &faced, &wins))
    }

    /// On a changed list, it judges by the shared one until few enough words are left to solve.
    fn wins_from_each(&self, faced: &[Word], options: &Options) -> Result<Vec<Wins>, Unsolved> {
        let (options, mut wins) = (RoundOptions::from(options), Vec::new());
        let graph = self.shared_graph(options.variant)?;
        for (index, letters) in faced.iter().enumerate() {
            let ahead = self.look_ahead(options, letters);
            let near = match ahead.is_exact() && ahead.plans_on_shared() {
                true => self.best_play(&ahead.far, options)?,
                false => BestPlay::build(RoundGraph { graph: &ahead.near, options }),
            };
            if ahead.is_exact() {
                wins.extend(wins_along(&near, &faced[index..]));
                break;
            }
            let shared = self.best_play(&graph, options)?;
            wins.push(near.rules.find(letters).map(|from| {
                let moves = near.rules.safe_steps(&from).into_iter().filter_map(|step| {
                    let own = from.after(step);
                    let (judge, next) = match shared.rules.find(&own.letters) {
                        Some(next) => (&shared, next),
                        None => (&near, own.clone()),
                    };
                    let ending = (!judge.is_won(next.node)).then(|| judge.last_word(next))?;
                    let fragment = own.letters.clone();
                    let is_listed = self.dictionary.contains(&ending);
                    let example = if is_listed { ending } else { near.rules.proof(own) };
                    Some(Continuation { fragment, example })
                });
                Vec::from_iter(BTreeSet::from_iter(moves))
            }));
        }
        Ok(wins)
    }

    fn review_crowd(&self, round: &Round, options: &Options) -> GhostReview {
        let letters = spelled_by(match (&round.cause, round.plays.split_last()) {
            (LossCause::OutOfTime | LossCause::WrongChallenge { .. }, _) | (_, None) => {
                &round.plays
            }
            (_, Some((_, before_last))) => before_last,
        });
        let ahead = self.look_ahead(options.into(), &letters);
        let rules = RoundGraph { graph: &ahead.near, options: options.into() };
        let position = rules.find(&letters);
        let mut safe_moves = Vec::new();
        if let Some(position) = &position {
            safe_moves.extend(rules.safe_steps(position).into_iter().filter_map(|step| {
                let fragment = position.after(step).letters;
                let example = options.proof_of(&fragment, &self.dictionary)?;
                Some(Continuation { fragment, example })
            }));
        }
        safe_moves.sort();
        GhostReview::Crowd { letters, was_bluff: position.is_none(), safe_moves }
    }
}

/// The winning moves from some letters, or `None` if the letters are a bluff.
type Wins = Option<Vec<Continuation>>;

fn wins_along(best_play: &BestPlay, faced: &[Word]) -> Vec<Wins> {
    let wins = |letters| Some(best_play.winning_moves(&best_play.rules.find(letters)?));
    faced.iter().map(wins).collect()
}

/// `faced` holds the letters before each play and after the last, and `wins` what won from each.
fn review_duel(round: &Round, faced: &[Word], wins: &[Wins]) -> GhostReview {
    let mut moves = Vec::new();
    for ((play, longer), wins) in round.plays.iter().zip(&faced[1..]).zip(wins) {
        let kept_win = wins.iter().flatten().any(|winning| winning.fragment == *longer);
        let mark = if kept_win { Assessment::KeptWin } else { mark_losing_move(wins) };
        let action = ReviewedAction::Added(longer.clone());
        moves.push(ReviewedMove { seat: play.seat, action, mark });
    }
    let at_end = &wins[round.plays.len()];
    if let Some(seat) = round.challenger {
        let mark = if at_end.is_none() { Assessment::KeptWin } else { mark_losing_move(at_end) };
        moves.push(ReviewedMove { seat, action: ReviewedAction::Challenged, mark });
    }
    let lapse = match &round.cause {
        LossCause::OutOfTime => Some((ReviewedAction::RanOutOfTime, mark_losing_move(at_end))),
        LossCause::Unproved { would_do } => Some((
            ReviewedAction::FailedToProve,
            Assessment::ThrewWin(BetterMove::Proof(would_do.clone())),
        )),
        _ => None,
    };
    moves.extend(lapse.map(|(action, mark)| ReviewedMove { seat: round.loser, action, mark }));
    let last_throw = moves.iter().rposition(|it| matches!(it.mark, Assessment::ThrewWin(_)));
    let decisive = last_throw.filter(|&index| moves[index].seat == round.loser);
    GhostReview::Duel { moves, decisive }
}

fn mark_losing_move(wins: &Wins) -> Assessment {
    match wins.clone() {
        None => Assessment::ThrewWin(BetterMove::Challenge),
        Some(moves) if moves.is_empty() => Assessment::AlreadyLost,
        Some(moves) => Assessment::ThrewWin(BetterMove::Moves(moves)),
    }
}
