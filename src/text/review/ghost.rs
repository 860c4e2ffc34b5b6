//! The review of a game of GHOST: a lesson for each round, and every move for those who ask.

use super::{Review, Reviewer, Section, Writer};
use crate::{
    games::{
        Seat,
        ghost::{Ghost, LossCause, Round, View, spelled_by},
    },
    lexicon::Word,
    solver::{
        Unsolved,
        ghost::{
            Assessment, Continuation, GhostReview, Lesson, Missed, ReviewedAction, ReviewedMove,
            WinnersLesson,
        },
    },
    table::Occupant,
};

/// An opening can have dozens of good moves, so only those with the commonest words are named.
const MOVES_SHOWN: usize = 3;

impl Review for Ghost {
    const MOVE_BY_MOVE: Option<Writer<View>> = Some(move_by_move);

    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        each_round(view, |number, round| {
            let loser = reviewer.name(round.loser);
            let (solver, options) = (reviewer.solver, &view.options);
            let lesson = match winner_over_computer(reviewer, round) {
                Some(seat) => winners_lesson(
                    &solver.ghost_winners_lesson(round, options, seat)?,
                    &reviewer.name(seat),
                ),
                None => lesson(&solver.ghost_lesson(round, options)?, &loser),
            };
            let lines = vec![ending(round, &loser), lesson];
            Ok(Section { title: format!("Round {number}, lost by {loser}"), lines })
        })
    }
}

fn each_round(
    view: &View,
    section: impl Fn(usize, &Round) -> Result<Section, Unsolved>,
) -> Vec<Section> {
    let sections = (1..).zip(&view.rounds).map(|(number, round)| section(number, round));
    sections.collect::<Result<_, _>>().unwrap_or_else(|unsolved| {
        let lines = vec![format!("I can't review this game, because {unsolved}.")];
        vec![Section { title: "No review".to_owned(), lines }]
    })
}

fn ending(round: &Round, loser: &str) -> String {
    let letters = spelled_by(&round.plays).masked();
    match &round.cause {
        LossCause::CompletedWord => format!("{loser} completed {letters}."),
        LossCause::WrongChallenge { proof } => {
            format!("{loser} challenged {letters}, and lost to {}.", proof.masked())
        }
        LossCause::CaughtBluffing => format!("{loser} made {letters}, which was a bluff."),
        LossCause::Unproved { .. } => format!("{loser} named no word for {letters}."),
        LossCause::OutOfTime => format!("{loser} ran out of time."),
    }
}

fn lesson(lesson: &Lesson, loser: &str) -> String {
    match lesson {
        Lesson::Prove(word) => format!("Naming {} would have won the challenge.", word.masked()),
        Lesson::Challenge(letters) => {
            format!("{} was a bluff, so {loser} could have challenged it.", letters.masked())
        }
        Lesson::MissedWayOut { faced, way_out: Continuation { fragment, example } } => format!(
            "The last way out was at {}: make {}, and head for {}.",
            moment(faced),
            fragment.masked(),
            example.masked()
        ),
        Lesson::TookWayOut(letters) => {
            format!("Making {} was right: only a less usual word could beat it.", letters.masked())
        }
        Lesson::NoWayOut => format!("{loser} never had a sure way out in familiar words."),
    }
}

/// A computer learns nothing, so its lost round's lesson goes to a person, the reader if they played.
fn winner_over_computer(reviewer: &Reviewer, round: &Round) -> Option<Seat> {
    let is_computer =
        |seat| matches!(reviewer.table.player(seat).occupant, Occupant::Computer { .. });
    let people = round.plays.iter().map(|play| play.seat).filter(|&seat| !is_computer(seat));
    people.min_by_key(|&seat| !reviewer.is_read_by(seat)).filter(|_| is_computer(round.loser))
}

fn winners_lesson(lesson: &WinnersLesson, winner: &str) -> String {
    match lesson {
        WinnersLesson::KeyMove(letters) => format!(
            "{winner} took control by making {}: from there, only a less usual word could beat them.",
            letters.masked()
        ),
        WinnersLesson::Risk { made, surer: Continuation { fragment, example } } => format!(
            "{winner} took a risk in making {}. The sure way was to make {}, and head for {}.",
            made.masked(),
            fragment.masked(),
            example.masked()
        ),
        WinnersLesson::NoSureWin => {
            format!(
                "{winner} had no letter that was sure to win in familiar words, and won anyway."
            )
        }
    }
}

fn moment(faced: &Word) -> String {
    if faced.is_empty() { "the opening".to_owned() } else { faced.masked() }
}

fn move_by_move(reviewer: &Reviewer, view: &View) -> Vec<Section> {
    each_round(view, |number, round| {
        let loser = reviewer.name(round.loser);
        let lines = match reviewer.solver.review_ghost(round, &view.options)? {
            GhostReview::Duel { moves, decisive } => duel(reviewer, &moves, decisive),
            GhostReview::Crowd { letters, was_bluff, safe_moves } => {
                let choice = match safe_moves.as_slice() {
                    _ if was_bluff => "faced a bluff".to_owned(),
                    [] => "had no safe letter".to_owned(),
                    safe => format!("could safely have made {}", alternatives(reviewer, safe)),
                };
                vec![format!("At {}, {loser} {choice}.", moment(&letters))]
            }
        };
        Ok(Section { title: format!("Round {number}, for players who know every word"), lines })
    })
}

fn duel(reviewer: &Reviewer, moves: &[ReviewedMove], decisive: Option<usize>) -> Vec<String> {
    let line = |(index, ReviewedMove { seat, action, mark }): (usize, &ReviewedMove)| {
        let done = match action {
            ReviewedAction::Added(letters) => &format!("made {}", letters.masked()),
            ReviewedAction::Challenged => "challenged",
            ReviewedAction::FailedToProve => "named no word",
            ReviewedAction::RanOutOfTime => "ran out of time",
        };
        let name = reviewer.name(*seat);
        match mark {
            Assessment::KeptWin => format!("✅ {name} {done}, a winning move."),
            Assessment::AlreadyLost => format!("➖ {name} {done}, and had no winning move."),
            Assessment::ThrewWin(missed) => {
                let decided =
                    if decisive == Some(index) { ", which decided the round" } else { "" };
                let better = match missed {
                    Missed::Moves(moves) => format!("Making {}", alternatives(reviewer, moves)),
                    Missed::Proof(word) => format!("Naming {}", word.masked()),
                    Missed::Challenge => "Challenging".to_owned(),
                };
                format!("❌ {name} {done}{decided}. {better} instead would have won.")
            }
        }
    };
    moves.iter().enumerate().map(line).collect()
}

/// Each move is given as all the letters that it makes, since one letter alone could be read as
/// following the move that was played. A less usual word is named only if no familiar one will do.
fn alternatives(reviewer: &Reviewer, moves: &[Continuation]) -> String {
    let mut moves = Vec::from_iter(moves);
    moves
        .sort_by_key(|it| (it.fragment.is_blocked() || it.example.is_blocked(), it.example.tier()));
    let (familiar, others): (Vec<_>, Vec<_>) =
        moves.into_iter().partition(|it| reviewer.solver.is_familiar(&it.example));
    let (moves, most, kind) = match familiar.is_empty() {
        true => (others, 1, "the less usual "),
        false => (familiar, MOVES_SHOWN, ""),
    };
    let shown = moves.iter().take(most).map(|Continuation { fragment, example }| {
        match fragment == example {
            true => format!("{kind}{}", fragment.masked()),
            false => format!("{} (toward {kind}{})", fragment.masked(), example.masked()),
        }
    });
    shown.collect::<Vec<_>>().join(" or ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lexicon::Lexicon,
        solver::Solver,
        testing::{ghost_options, started_table, word},
    };

    #[test]
    fn advice_prefers_familiar_words_and_leads_no_word_to_itself() {
        let solver =
            &Solver::new(Lexicon::of("cat guess guest guelderrose guerdon xu why").dictionary);
        let reviewer = Reviewer { table: &started_table(ghost_options(), 2), solver, reader: None };
        let advice = |moves: &[(&str, &str)]| {
            let moves = moves.iter().map(|&(fragment, example)| Continuation {
                fragment: word(fragment),
                example: word(example),
            });
            alternatives(&reviewer, &Vec::from_iter(moves))
        };
        let rare = ("guel", "guelderrose");
        assert_eq!(advice(&[rare, ("gues", "guess")]), "GUES (toward GUESS)");
        assert_eq!(advice(&[rare]), "GUEL (toward the less usual GUELDERROSE)");
        assert_eq!(advice(&[("why", "why")]), "WHY");
    }
}
