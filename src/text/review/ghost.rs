//! The review of a game of GHOST.

use super::{Review, Reviewer, Section};
use crate::{
    games::ghost::{Ghost, Options, Round, Variant, View},
    lexicon::Word,
    solver::{
        Unsolved,
        ghost::{Assessment, Continuation, GhostReview, Missed, ReviewedAction, ReviewedMove},
    },
    text::listed,
};

impl Review for Ghost {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let section = |(number, round): (usize, &Round)| {
            let loser = reviewer.name(round.loser);
            let lines = match reviewer.solver.review_ghost(round, &view.options)? {
                GhostReview::Duel { moves, decisive } => {
                    duel(reviewer, &moves, decisive, &loser, &view.options)
                }
                GhostReview::Crowd { letters, was_bluff: true, .. } => {
                    vec![format!(
                        "{} was a bluff, so {loser} could have challenged.",
                        letters.masked()
                    )]
                }
                GhostReview::Crowd { letters, safe_moves, .. } => {
                    let faced = if letters.is_empty() {
                        "To open".to_owned()
                    } else {
                        format!("At {}", letters.masked())
                    };
                    vec![match safe_moves.as_slice() {
                        [] => format!("{faced}, {loser} had no safe letter."),
                        safe => format!(
                            "{faced}, {loser} had these safe letters: {}.",
                            continuations(safe, &letters, &view.options)
                        ),
                    }]
                }
            };
            Ok(Section { title: format!("Round {number}, lost by {loser}"), lines })
        };
        let sections: Result<_, Unsolved> = (1..).zip(&view.rounds).map(section).collect();
        sections.unwrap_or_else(|unsolved| {
            let lines = vec![format!("I can't review this game, because {unsolved}.")];
            vec![Section { title: "No review".to_owned(), lines }]
        })
    }
}

fn duel(
    reviewer: &Reviewer,
    moves: &[ReviewedMove],
    decisive: Option<usize>,
    loser: &str,
    options: &Options,
) -> Vec<String> {
    let mut faced = &Word::default();
    let mut lines = Vec::new();
    for (index, ReviewedMove { seat, action, mark }) in moves.iter().enumerate() {
        let done = match action {
            ReviewedAction::Added(letters) => &letters.masked(),
            ReviewedAction::Challenged => "challenged",
            ReviewedAction::FailedToProve => "named no word",
            ReviewedAction::RanOutOfTime => "ran out of time",
        };
        let judged = match mark {
            Assessment::KeptWin => "kept the win.".to_owned(),
            Assessment::AlreadyLost => "already lost against best play.".to_owned(),
            Assessment::ThrewWin(missed) => {
                let decided =
                    if decisive == Some(index) { ", which decided the round" } else { "" };
                let better = match missed {
                    Missed::Moves(moves) => continuations(moves, faced, options),
                    Missed::Proof(word) => word.masked(),
                    Missed::Challenge => "a challenge".to_owned(),
                };
                format!("threw away the win{decided}. Winning: {better}.")
            }
        };
        let sign = match mark {
            Assessment::KeptWin => "✅",
            Assessment::AlreadyLost => "➖",
            Assessment::ThrewWin(_) => "❌",
        };
        lines.push(format!("{sign} {}, {done}: {judged}", reviewer.name(*seat)));
        if let ReviewedAction::Added(letters) = action {
            faced = letters;
        }
    }
    if !moves.iter().any(|judged| matches!(judged.mark, Assessment::ThrewWin(_))) {
        lines.push(format!("The opening decided the round: {loser} never had a win."));
    }
    lines
}

/// Each move with its word. In Superghost a letter alone would not say which end it goes to.
fn continuations(moves: &[Continuation], faced: &Word, options: &Options) -> String {
    listed(moves.iter().map(|Continuation { fragment, example }| {
        let shown = match (options.variant, fragment.letters().nth(faced.len())) {
            (Variant::Classic, Some(letter)) => letter.to_string(),
            _ => fragment.masked(),
        };
        format!("{shown} ({})", example.masked())
    }))
}
