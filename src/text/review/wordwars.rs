//! The review of a game of Word Wars.

use super::{Review, Reviewer, Section};
use crate::{
    games::wordwars::{Turn, View, WordWars},
    lexicon::Word,
    solver::wordwars::TurnReview,
    text::count,
};

impl Review for WordWars {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let reviews = reviewer.solver.review_wordwars(&view.turns);
        let turns: Vec<_> = view.turns.iter().zip(&reviews).collect();
        let scored = |word: &Word| format!("{} ({})", word.masked(), word.len());
        let round = |turns: &[(&Turn, &TurnReview)]| {
            let lines = turns.iter().map(|(turn, review)| {
                let played = turn
                    .word
                    .as_ref()
                    .map_or("passed".to_owned(), |word| format!("played {}", scored(word)));
                let Some(best) = &review.best else {
                    return format!(
                        "{} {played}. The list had no word to suggest.",
                        reviewer.name(turn.seat)
                    );
                };
                let everyday = review.best_everyday.as_ref().map_or("none".to_owned(), scored);
                let missed = count(review.points_missed, "point");
                format!(
                    "{} {played} and missed {missed}. Best: {}. Best everyday: {everyday}.",
                    reviewer.name(turn.seat),
                    scored(best)
                )
            });
            Section { title: format!("Round {}", turns[0].0.round), lines: lines.collect() }
        };
        turns.chunk_by(|a, b| a.0.round == b.0.round).map(round).collect()
    }
}
