//! The review of a game of GHOST: a lesson for each round, and every move for those who ask.

use super::{
    Ghost, LossCause, Proof, Round, View,
    solver::{
        Assessment, BetterMove, Continuation, GhostReview, Lesson, ReviewedAction, ReviewedMove,
        Suggestion, WinnersLesson,
    },
    spelled_by,
};
use crate::{
    basics::Language,
    engine::{
        Occupant, Seat, Unsolved,
        review::{Review, Reviewer, Section, Writer},
    },
    text::{self, sentences, tr},
};

/// An opening can have dozens of good moves, so only those with the commonest words are named.
const MOVES_SHOWN: usize = 3;

impl Review for Ghost {
    const MOVE_BY_MOVE: Option<Writer<View>> = Some(move_by_move);

    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let (solver, options, language) = (reviewer.solver, &view.options, reviewer.language);
        each_round(view, language, |number, round| {
            let loser = reviewer.name(round.loser);
            let lesson = match winner_over_computer(reviewer, round) {
                Some(seat) => winners_lesson(
                    &solver.ghost_winners_lesson(round, options, seat)?,
                    &reviewer.name(seat),
                    language,
                ),
                None => lesson(&solver.ghost_lesson(round, options)?, &loser, language),
            };
            let title = tr!(language, review_round_lost, round = number, name = loser);
            Ok(Section {
                title,
                lines: vec![ending(round, options.proof, &loser, language), lesson],
            })
        })
    }
}

fn each_round(
    view: &View,
    language: Language,
    section: impl Fn(usize, &Round) -> Result<Section, Unsolved>,
) -> Vec<Section> {
    let sections = (1..).zip(&view.rounds).map(|(number, round)| section(number, round));
    sections.collect::<Result<_, _>>().unwrap_or_else(|unsolved: Unsolved| {
        let lines = vec![tr!(language, review_unsolved, cause = unsolved.cause())];
        vec![Section { title: tr!(language, review_unsolved_heading), lines }]
    })
}

fn ending(round: &Round, prover: Proof, name: &str, language: Language) -> String {
    let played = spelled_by(&round.plays);
    let letters = played.masked_fragment();
    match &round.cause {
        LossCause::CompletedWord => {
            tr!(language, review_completed, name, letters = played.masked())
        }
        LossCause::WrongChallenge { proof } => {
            let is_players = prover == Proof::Player || *proof == played;
            let word = if is_players { proof.masked() } else { proof.volunteered() };
            tr!(language, review_wrong_challenge, name, letters, word)
        }
        LossCause::CaughtBluffing => tr!(language, review_bluffed, name, letters),
        LossCause::Unproved { .. } => tr!(language, review_unproved, name, letters),
        LossCause::OutOfTime => tr!(language, review_out_of_time, name),
    }
}

fn lesson(lesson: &Lesson, name: &str, language: Language) -> String {
    match lesson {
        Lesson::Prove(word) => tr!(language, lesson_prove, word = word.volunteered()),
        Lesson::Challenge(letters) => {
            tr!(language, lesson_challenge, name, letters = letters.masked_fragment())
        }
        Lesson::MissedWayOut { faced, way_out } => {
            let (letter, better) = (way_out.letter, way_out.leads_to.fragment.masked_fragment());
            let (letters, length) = (faced.masked_fragment(), faced.len());
            let missed =
                tr!(language, lesson_missed_way_out, name, letter, letters, length, better);
            with_reason(missed, way_out, language)
        }
        Lesson::TookWayOut(taken) => {
            let beaten = tr!(language, lesson_beaten_by_rare_word);
            sentences([Some(right_move(taken, name, language)), Some(beaten)])
        }
        Lesson::NoWayOut => tr!(language, lesson_no_way_out, name),
    }
}

/// A computer learns nothing, so its lost round's lesson goes to a person, the reader if they played.
fn winner_over_computer(reviewer: &Reviewer, round: &Round) -> Option<Seat> {
    let is_computer =
        |seat: Seat| matches!(reviewer.players[seat.0].occupant, Occupant::Computer { .. });
    let people = round.plays.iter().map(|play| play.seat).filter(|&seat| !is_computer(seat));
    people.min_by_key(|&seat| !reviewer.is_read_by(seat)).filter(|_| is_computer(round.loser))
}

fn winners_lesson(lesson: &WinnersLesson, name: &str, language: Language) -> String {
    match lesson {
        WinnersLesson::KeyMove(taken) => right_move(taken, name, language),
        WinnersLesson::Risk { made, surer } => {
            let (letter, better) = (surer.letter, surer.leads_to.fragment.masked_fragment());
            let (letters, length) = (made.masked_fragment(), made.len() - 1);
            let risk = tr!(language, lesson_risk, name, letter, letters, length, better);
            with_reason(risk, surer, language)
        }
        WinnersLesson::NoSureWin => tr!(language, lesson_no_sure_win, name),
    }
}

fn right_move(taken: &Suggestion, name: &str, language: Language) -> String {
    let made = &taken.leads_to.fragment;
    let (letter, letters, length) = (taken.letter, made.masked_fragment(), made.len() - 1);
    with_reason(tr!(language, lesson_right_move, name, letter, letters, length), taken, language)
}

/// Goes on to say which word a way out leads to, and why that wins.
fn with_reason(advice: String, way_out: &Suggestion, language: Language) -> String {
    let reason = tr!(language, lesson_reason, word = way_out.leads_to.example.volunteered());
    sentences([Some(advice), Some(reason)])
}

fn move_by_move(reviewer: &Reviewer, view: &View) -> Vec<Section> {
    let language = reviewer.language;
    each_round(view, language, |number, round| {
        let lines = match reviewer.solver.review_ghost(round, &view.options)? {
            GhostReview::Duel { moves, decisive } => duel(reviewer, &moves, decisive),
            GhostReview::Crowd { letters, was_bluff, safe_moves } => {
                let (name, length, letters) =
                    (reviewer.name(round.loser), letters.len(), letters.masked_fragment());
                vec![match safe_moves.as_slice() {
                    _ if was_bluff => tr!(language, moves_faced_bluff, name, letters, length),
                    [] => tr!(language, moves_none_safe, name, letters, length),
                    safe => {
                        let moves = alternatives(reviewer, safe);
                        tr!(language, moves_safe, name, letters, length, moves)
                    }
                }]
            }
        };
        Ok(Section { title: tr!(language, moves_heading, round = number), lines })
    })
}

fn duel(reviewer: &Reviewer, moves: &[ReviewedMove], decisive: Option<usize>) -> Vec<String> {
    let language = reviewer.language;
    let line = |(index, ReviewedMove { seat, action, mark }): (usize, &ReviewedMove)| {
        let (action, letters) = match action {
            ReviewedAction::Added(letters) => ("added", letters.masked_fragment()),
            ReviewedAction::Challenged => ("challenged", String::new()),
            ReviewedAction::FailedToProve => ("unproved", String::new()),
            ReviewedAction::RanOutOfTime => ("late", String::new()),
        };
        let name = reviewer.name(*seat);
        match mark {
            Assessment::KeptWin => {
                format!("✅ {}", tr!(language, moves_kept_win, name, action, letters))
            }
            Assessment::AlreadyLost => {
                format!("➖ {}", tr!(language, moves_already_lost, name, action, letters))
            }
            Assessment::ThrewWin(missed) => {
                let mistake = match decisive == Some(index) {
                    true => tr!(language, moves_deciding_mistake, name, action, letters),
                    false => tr!(language, moves_mistake, name, action, letters),
                };
                let better = match missed {
                    BetterMove::Moves(moves) => {
                        tr!(language, moves_better_letters, moves = alternatives(reviewer, moves))
                    }
                    BetterMove::Proof(word) => {
                        tr!(language, moves_better_word, word = reviewer.solver.shown(word))
                    }
                    BetterMove::Challenge => tr!(language, moves_better_challenge),
                };
                format!("❌ {mistake} {better}")
            }
        }
    };
    moves.iter().enumerate().map(line).collect()
}

/// Each move is given as all the letters that it makes, since one letter alone could be read as
/// following the move that was played. A less usual word is named only if no familiar one will do.
fn alternatives(reviewer: &Reviewer, moves: &[Continuation]) -> String {
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|it| {
        (it.fragment.is_blocked(), reviewer.solver.usage(&it.example), it.example.tier())
    });
    let (familiar, others): (Vec<_>, Vec<_>) =
        moves.into_iter().partition(|it| reviewer.solver.is_familiar(&it.example));
    let (is_familiar, language) = (!familiar.is_empty(), reviewer.language);
    let (moves, most) = if is_familiar { (familiar, MOVES_SHOWN) } else { (others, 1) };
    let shown = moves.iter().take(most).map(|Continuation { fragment, example }| {
        let (letters, word) = (fragment.masked_fragment(), reviewer.solver.shown(example));
        match (fragment == example, is_familiar) {
            (true, true) => word,
            (true, false) => tr!(language, moves_unusual, word),
            (false, true) => tr!(language, moves_toward, letters, word),
            (false, false) => tr!(language, moves_toward_unusual, letters, word),
        }
    });
    text::either(shown, language)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Solver, lexicon::Lexicon, testing::word};

    #[test]
    fn advice_prefers_familiar_words_and_leads_no_word_to_itself() {
        let solver =
            &Solver::new(Lexicon::of("cat guess guest guelderrose guerdon xu why").dictionary);
        let reviewer = Reviewer {
            players: &[],
            solver,
            reader: None,
            is_moderator: false,
            language: Language::ENGLISH,
        };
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
