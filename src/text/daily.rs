//! The daily puzzle as plain text.

use super::count;
use crate::{
    daily::{Attempt, DAILY_TRIES},
    lexicon::{Letter, Word, definitions},
    solver::{
        Solver, Unsolved,
        ghost::{Guess, Line, Puzzle},
    },
    time::Day,
};

pub const TASK: &str = "It is your turn in a two-player game of GHOST, where completing any word of 4+ letters loses, however rare. Exactly one letter wins, whatever your opponent does.";

/// The day's puzzle, or why there is none. Blocks while the solver works.
pub fn puzzle(solver: &Solver, day: Day) -> Result<Puzzle, String> {
    let puzzle = solver.daily(day.0).map_err(no_puzzle)?;
    puzzle.ok_or_else(|| "This word list has no position that makes a puzzle.".to_owned())
}

fn no_puzzle(unsolved: Unsolved) -> String {
    format!("There is no puzzle, because {unsolved}.")
}

/// Why a guess wins or fails. Blocks while the solver works.
pub fn verdict(solver: &Solver, puzzle: &Puzzle, guess: Letter) -> String {
    match solver.explain_guess(puzzle, guess) {
        Err(unsolved) => no_puzzle(unsolved),
        Ok(Guess::Wins) => format!("{guess} wins!"),
        Ok(Guess::Completes(word)) => format!("{guess} completes {}.", word.masked()),
        Ok(Guess::Dead) => {
            format!("{guess} loses to a challenge: no word begins with those letters.")
        }
        Ok(Guess::LosesTo(Line { reply, word })) => {
            format!("{guess} loses to {reply}, which leaves you with {}.", word.masked())
        }
    }
}

pub fn tries_left(attempt: &Attempt) -> String {
    match DAILY_TRIES.saturating_sub(attempt.guesses.len()) {
        1 => "You have 1 try left.".to_owned(),
        left => format!("You have {left} tries left."),
    }
}

/// The answer, where each reply leads, what one of those words means, and the streak.
pub fn solution(puzzle: &Puzzle, attempt: &Attempt) -> Vec<String> {
    let answered: Word = puzzle.letters.letters().chain([puzzle.answer]).collect();
    let mut lines =
        vec![format!("The winning letter is {}, making {}.", puzzle.answer, answered.masked())];
    lines.extend(puzzle.lines.iter().map(|Line { reply, word }| {
        format!("If your opponent adds {reply}, they end up completing {}.", word.masked())
    }));
    if !puzzle.rare_lines.is_empty() {
        let rare = puzzle
            .rare_lines
            .iter()
            .map(|Line { reply, word }| format!("{reply} ({})", word.masked()));
        lines.push(format!("Rarer words lose for them too: {}.", super::listed(rare)));
    }
    lines.extend(puzzle.lines.iter().chain(&puzzle.rare_lines).find_map(
        |Line { word, .. }| Some(format!("{} · {}", word.masked(), definitions(word).first()?)),
    ));
    lines.push(format!("Your streak: {}.", count(attempt.streak, "day")));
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
        let lines = solution(&puzzle, &Attempt::default());
        assert!(lines[3].starts_with("GHOST · noun: the spirit"), "{lines:?}");
    }
}
