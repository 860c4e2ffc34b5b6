//! A finished game's review as plain text, with blocked words masked.

use super::{count, listed};
use crate::{
    games::{AnyView, Seat, ghost, spelling, wordwars},
    lexicon::{Spelling, Word},
    solver::{
        Solver,
        ghost::{Assessment, Continuation, GhostReview, Missed, ReviewedAction, ReviewedMove},
        wordwars::TurnReview,
    },
    table::Table,
};

pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

/// Blocks while the solver works.
pub fn write(table: &Table, view: &AnyView, solver: &Solver) -> Vec<Section> {
    let reviewer = Reviewer { table, solver };
    let mut sections = match view {
        AnyView::Ghost(view) => reviewer.ghost(view),
        AnyView::WordWars(view) => reviewer.wordwars(view),
        AnyView::Spelling(view) => reviewer.spelling(view),
    };
    if sections.is_empty() {
        sections.push(Section {
            title: "Nothing to review".to_owned(),
            lines: vec!["Nothing was played to its end.".to_owned()],
        });
    }
    sections
}

struct Reviewer<'a> {
    table: &'a Table,
    solver: &'a Solver,
}

impl Reviewer<'_> {
    fn name(&self, seat: Seat) -> String {
        self.table.player(seat).occupant.name()
    }

    fn ghost(&self, view: &ghost::View) -> Vec<Section> {
        let section = |(number, round): (usize, &ghost::Round)| {
            let loser = self.name(round.loser);
            let lines = match self.solver.review_ghost(round, &view.options) {
                GhostReview::Duel { moves, decisive } => {
                    self.duel(&moves, decisive, &loser, &view.options)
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
            Section { title: format!("Round {number}, lost by {loser}"), lines }
        };
        (1..).zip(&view.rounds).map(section).collect()
    }

    fn duel(
        &self,
        moves: &[ReviewedMove],
        decisive: Option<usize>,
        loser: &str,
        options: &ghost::Options,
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
            lines.push(format!("{sign} {}, {done}: {judged}", self.name(*seat)));
            if let ReviewedAction::Added(letters) = action {
                faced = letters;
            }
        }
        if !moves.iter().any(|judged| matches!(judged.mark, Assessment::ThrewWin(_))) {
            lines.push(format!("The opening decided the round: {loser} never had a win."));
        }
        lines
    }

    fn wordwars(&self, view: &wordwars::View) -> Vec<Section> {
        let reviews = self.solver.review_wordwars(&view.turns);
        let turns: Vec<_> = view.turns.iter().zip(&reviews).collect();
        let scored = |word: &Word| format!("{} ({})", word.masked(), word.len());
        let round = |turns: &[(&wordwars::Turn, &TurnReview)]| {
            let lines = turns.iter().map(|(turn, review)| {
                let played = turn
                    .word
                    .as_ref()
                    .map_or("passed".to_owned(), |word| format!("played {}", scored(word)));
                let Some(best) = &review.best else {
                    return format!(
                        "{} {played}. The list had no word to suggest.",
                        self.name(turn.seat)
                    );
                };
                let everyday = review.best_everyday.as_ref().map_or("none".to_owned(), scored);
                let missed = count(review.points_missed, "point");
                format!(
                    "{} {played} and missed {missed}. Best: {}. Best everyday: {everyday}.",
                    self.name(turn.seat),
                    scored(best)
                )
            });
            Section { title: format!("Round {}", turns[0].0.round), lines: lines.collect() }
        };
        turns.chunk_by(|a, b| a.0.round == b.0.round).map(round).collect()
    }

    fn spelling(&self, view: &spelling::View) -> Vec<Section> {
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
        if view.mode == spelling::Mode::Turns {
            let own = view
                .missed
                .iter()
                .map(|(&seat, missed)| section(self.name(seat), missed.iter().collect()));
            return own.collect();
        }
        let mut missed: Vec<&Spelling> = view.missed.values().flatten().collect();
        missed.sort_by_key(|spelling| spelling.written());
        missed.dedup();
        vec![section("Words missed".to_owned(), missed)]
    }
}

/// Each move with its word. In Superghost a letter alone would not say which end it goes to.
fn continuations(moves: &[Continuation], faced: &Word, options: &ghost::Options) -> String {
    listed(moves.iter().map(|Continuation { fragment, example }| {
        let shown = match (options.variant, fragment.letters().nth(faced.len())) {
            (ghost::Variant::Classic, Some(letter)) => letter.to_string(),
            _ => fragment.masked(),
        };
        format!("{shown} ({})", example.masked())
    }))
}
