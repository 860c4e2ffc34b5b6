//! The review of a game of Word Wars.

use super::{Review, Reviewer, Section};
use crate::{
    games::wordwars::{Mode, Turn, View, WordWars},
    lexicon::Word,
    text::count,
};

impl Review for WordWars {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let bests = reviewer.solver.review_wordwars(view);
        let turns: Vec<_> = view.simultaneous_turns().zip(bests).collect();
        let mut sections = Vec::new();
        for round in turns.chunk_by(|a, b| a.0[0].round == b.0[0].round) {
            let title = format!("Round {}", round[0].0[0].round);
            let told = round.iter().map(|(turns, best)| {
                let moves = turns.iter().map(|turn| describe(reviewer, turn, best.as_ref()));
                moves.chain([suggest(best.as_ref())]).collect::<Vec<_>>()
            });
            match view.options.mode {
                Mode::Turns => {
                    sections.push(Section { title, lines: told.map(|it| it.join(" ")).collect() })
                }
                Mode::Together => sections.extend((1..).zip(told).map(|(number, lines)| Section {
                    title: format!("{title}, turn {number}"),
                    lines,
                })),
            }
        }
        sections
    }
}

fn scored(word: &Word) -> String {
    format!("{} ({})", word.masked(), word.len())
}

fn describe(reviewer: &Reviewer, turn: &Turn, best: Option<&Word>) -> String {
    let played =
        turn.word.as_ref().map_or("passed".to_owned(), |word| format!("played {}", scored(word)));
    let missed = match best.map_or(0, |best| best.len() as u32).saturating_sub(turn.points()) {
        0 => String::new(),
        points => format!(" and missed {}", count(points, "point")),
    };
    format!("{} {played}{missed}.", reviewer.name(turn.seat))
}

fn suggest(best: Option<&Word>) -> String {
    best.map_or("No familiar word was left.".to_owned(), |best| {
        format!("Best familiar word: {}.", scored(best))
    })
}
