//! The review of a quiz.

use super::{Review, Reviewer, Section};
use crate::{
    games::spelling::{Mode, Quiz, View},
    lexicon::Spelling,
};

impl Review for Quiz {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let corrected = |spelling: &Spelling| match spelling {
            Spelling::Right(word) => format!("{} was spelled right.", word.masked()),
            Spelling::Wrong { written, correction: None } => {
                format!("{} was misspelled.", written.masked())
            }
            Spelling::Wrong { written, correction: Some(right) } => {
                format!("{} should be {}.", written.masked(), right.masked())
            }
        };
        let section = |title: String, missed: Vec<&Spelling>| Section {
            title,
            lines: match missed.as_slice() {
                [] => vec!["No word was missed.".to_owned()],
                _ => missed.into_iter().map(corrected).collect(),
            },
        };
        if view.mode == Mode::Turns {
            let own = view
                .missed
                .iter()
                .map(|(&seat, missed)| section(reviewer.name(seat), missed.iter().collect()));
            return own.collect();
        }
        let mut missed: Vec<&Spelling> = view.missed.values().flatten().collect();
        missed.sort_by_key(|spelling| spelling.written());
        missed.dedup();
        vec![section("Words missed".to_owned(), missed)]
    }
}
