//! The review of a game of Word Wars.

use super::{Mode, Options, Turn, View, WordWars};
use crate::{
    basics::Language,
    engine::review::{Review, Reviewer, Section},
    lexicon::Word,
    text::tr,
};

impl Review for WordWars {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let bests = reviewer.solver.review_wordwars(view);
        let turns: Vec<_> = view.simultaneous_turns().zip(bests).collect();
        let (mut sections, language) = (Vec::new(), reviewer.language);
        for round in turns.chunk_by(|a, b| a.0[0].round == b.0[0].round) {
            let number = round[0].0[0].round;
            let told = round.iter().map(|(turns, best)| {
                let moves =
                    turns.iter().map(|turn| describe(reviewer, &view.options, turn, best.as_ref()));
                moves.chain([suggest(best.as_ref(), &view.options, language)]).collect::<Vec<_>>()
            });
            match view.options.mode {
                Mode::Turns => {
                    let title = tr!(language, review_round, round = number);
                    sections.push(Section { title, lines: told.map(|it| it.join(" ")).collect() })
                }
                Mode::Together => sections.extend((1..).zip(told).map(|(turn, lines)| Section {
                    title: tr!(language, review_round_turn, round = number, turn),
                    lines,
                })),
            }
        }
        sections
    }
}

fn scored(word: &Word, options: &Options) -> String {
    format!("{} ({})", word.masked(), options.points(word))
}

fn describe(reviewer: &Reviewer, options: &Options, turn: &Turn, best: Option<&Word>) -> String {
    let (name, language) = (reviewer.name(turn.seat), reviewer.language);
    let missed = best.map_or(0, |best| options.points(best)).saturating_sub(turn.points());
    match &turn.word {
        Some(word) => tr!(language, review_played, name, word = scored(word, options), missed),
        None => tr!(language, review_passed, name, missed),
    }
}

fn suggest(best: Option<&Word>, options: &Options, language: Language) -> String {
    match best {
        Some(best) => tr!(language, review_best_word, word = scored(best, options)),
        None => tr!(language, review_no_word_left),
    }
}
