//! The daily puzzle as plain text.

use super::{Attempt, DAILY_TRIES};
use crate::{
    basics::{Day, Language},
    engine::Solver,
    games::ghost::solver::{Guess, Line, Puzzle},
    lexicon::{Letter, Word, definitions},
    text::{List, Text, msg, tr},
};

/// The day's puzzle, or why there is none. Blocks while the solver works.
pub fn puzzle(solver: &Solver, day: Day) -> Result<Puzzle, Text> {
    let puzzle =
        solver.daily(day.0).map_err(|cause| msg!(daily_unsolved, cause = cause.cause()))?;
    puzzle.ok_or(msg!(daily_no_position))
}

/// Why a guess wins or fails. Blocks while the solver works.
pub fn verdict(solver: &Solver, puzzle: &Puzzle, guess: Letter, language: Language) -> String {
    match solver.explain_guess(puzzle, guess) {
        Err(cause) => tr!(language, daily_unsolved, cause = cause.cause()),
        Ok(Guess::Wins) => tr!(language, daily_wins, guess),
        Ok(Guess::Completes(word)) => {
            tr!(language, daily_completes, guess, word = word.masked())
        }
        Ok(Guess::Dead) => tr!(language, daily_dead, guess),
        Ok(Guess::LosesTo(Line { reply, word })) => {
            tr!(language, daily_loses_to, guess, reply, word = solver.shown(&word))
        }
    }
}

pub fn tries_left(attempt: &Attempt, language: Language) -> String {
    tr!(language, daily_tries_left, count = DAILY_TRIES.saturating_sub(attempt.guesses.len()))
}

/// The answer, where each reply leads, what one of those words means, and the streak.
pub fn solution(puzzle: &Puzzle, attempt: &Attempt, language: Language) -> Vec<String> {
    let answered: Word = puzzle.letters.letters().chain([puzzle.answer]).collect();
    let mut lines = vec![tr!(
        language,
        daily_answer,
        letter = puzzle.answer,
        letters = answered.masked_fragment()
    )];
    lines.extend(
        puzzle.lines.iter().map(|Line { reply, word }| {
            tr!(language, daily_line, reply, word = word.volunteered())
        }),
    );
    if !puzzle.rare_lines.is_empty() {
        let rare = puzzle
            .rare_lines
            .iter()
            .map(|Line { reply, word }| format!("{reply} ({})", word.volunteered()));
        lines.push(tr!(language, daily_rare_lines, replies = List::of(rare)));
    }
    lines.extend(puzzle.lines.iter().chain(&puzzle.rare_lines).find_map(
        |Line { word, .. }| {
            Some(format!("{} · {}", word.volunteered(), definitions(word).first()?))
        },
    ));
    lines.push(tr!(language, daily_streak, count = attempt.streak));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{letter, word};

    #[test]
    fn the_answer_defines_the_first_word_that_has_a_definition() {
        let letter = letter("s");
        let puzzle = Puzzle {
            letters: word("gho"),
            answer: letter,
            live: word("s").letter_set(),
            lines: ["ghosq", "ghost"].map(|it| Line { reply: letter, word: word(it) }).into(),
            rare_lines: Vec::new(),
        };
        let lines = solution(&puzzle, &Attempt::default(), Language::ENGLISH);
        assert!(lines[3].starts_with("GHOST · noun: the spirit"), "{lines:?}");
    }
}
