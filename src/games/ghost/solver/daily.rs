//! The daily puzzle: a classic position with one winning letter and a plain explanation.

use super::{
    graph::Position,
    round_graph::{RoundGraph, RoundOptions},
    solution::BestPlay,
};
use crate::{
    engine::{Solver, Table, Unsolved, Vocabulary},
    games::ghost::{RareWords, Side, Variant},
    lexicon::{Letter, LetterSet, Word},
};

const OPTIONS: RoundOptions = RoundOptions {
    variant: Variant::Classic,
    min_length: 4,
    rare_words: RareWords::Lose,
    shortest_proof: 1,
};
const FEWEST_LIVE_LETTERS: usize = 3;
/// A leap year and a day.
const CYCLE_DAYS: usize = 367;
/// Everyday words explain too few positions to fill the cycle, so the next commonest do the rest.
const EXPLAINING: [Vocabulary; 3] =
    [Vocabulary::EVERYDAY, Vocabulary::FAMILIAR, Vocabulary::TIERED];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub letters: Word,
    pub answer: Letter,
    /// The letters that are no bluff: the answer, those that lose and those that complete a word.
    pub live: LetterSet,
    /// The replies to the answer that a person would think of, in alphabetical order. Never empty.
    pub lines: Vec<Line>,
    /// The other replies that lead to a word which the bot volunteers. They lose too.
    pub rare_lines: Vec<Line>,
}

/// The opponent's next letter, and the word on which the round then ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub reply: Letter,
    pub word: Word,
}

/// What comes of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Wins,
    Completes(Word),
    /// No word begins so.
    Dead,
    LosesTo(Line),
}

impl Table for Vec<Word> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl Solver {
    /// The puzzle for a count of UTC days since 1970. `None` if the list has no such position.
    pub fn daily(&self, day: i64) -> Result<Option<Puzzle>, Unsolved> {
        let graph = self.shared_graph(OPTIONS.variant)?;
        let best_play = self.best_play(&graph, OPTIONS)?;
        let cycle = self.table("puzzles", || puzzle_cycle(&best_play));
        let letters = day.checked_rem_euclid(cycle.len() as i64).map(|at| &cycle[at as usize]);
        let position = letters.and_then(|letters| best_play.rules.find(letters));
        Ok(position.and_then(|it| puzzle_at(&best_play, &it)).map(|(_, puzzle)| puzzle))
    }

    pub fn explain_guess(&self, puzzle: &Puzzle, guess: Letter) -> Result<Guess, Unsolved> {
        let graph = self.shared_graph(OPTIONS.variant)?;
        let best_play = self.best_play(&graph, OPTIONS)?;
        let letters = Side::End.add(guess, &puzzle.letters);
        let Some(position) = best_play.rules.find(&letters) else { return Ok(Guess::Dead) };
        if best_play.rules.ends_round(position.node) {
            return Ok(Guess::Completes(letters));
        }
        Ok(match best_play.best_step(&position) {
            Some(step) if !best_play.winning_steps(&position).is_empty() => {
                Guess::LosesTo(Line { reply: step.letter, word: best_play.last_word(position) })
            }
            _ => Guess::Wins,
        })
    }
}

/// The letters of the most plainly explained puzzles that play can reach, in the order set.
fn puzzle_cycle(best_play: &BestPlay) -> Vec<Word> {
    let rules = best_play.rules;
    let mut pending = Vec::from_iter(rules.find(&Word::default()));
    let mut found = Vec::new();
    while let Some(position) = pending.pop() {
        let next = rules.safe_steps(&position).into_iter().map(|step| position.after(step));
        pending.extend(next.filter(|next| !next.letters.is_blocked()));
        if !position.letters.is_empty()
            && let Some((vocabulary, puzzle)) = puzzle_at(best_play, &position)
            && !leads_to_blocked_word(rules, &position)
        {
            let rank = (
                !has_tempting_mistake(best_play, &position),
                !explains_every_guess(best_play, &position),
                puzzle.live.len() == FEWEST_LIVE_LETTERS,
                vocabulary,
            );
            found.push((rank, scramble(&position.letters), position.letters));
        }
    }
    found.sort();
    found.truncate(CYCLE_DAYS);
    found.sort_by_key(|&(_, scrambled, _)| scrambled);
    found.into_iter().map(|(.., letters)| letters).collect()
}

/// The puzzle that a position makes, and the smallest vocabulary that explains it.
fn puzzle_at(best_play: &BestPlay, position: &Position) -> Option<(Vocabulary, Puzzle)> {
    let rules = best_play.rules;
    let live: LetterSet = rules.steps(position).iter().map(|step| step.letter).collect();
    if live.len() < FEWEST_LIVE_LETTERS {
        return None;
    }
    let [answer] = best_play.winning_steps(position)[..] else { return None };
    let answered = position.after(answer);
    let (vocabulary, lines) = EXPLAINING.into_iter().find_map(|vocabulary| {
        Some((vocabulary, plain_lines(best_play, &answered, vocabulary)?))
    })?;
    let replies = rules.steps(&answered).into_iter();
    let rare_lines = replies
        .filter(|reply| !rules.is_known(reply.to, vocabulary))
        .map(|reply| Line { reply: reply.letter, word: best_play.last_word(answered.after(reply)) })
        .filter(|line| is_volunteered(rules, &line.word))
        .collect();
    let letters = position.letters.clone();
    Some((vocabulary, Puzzle { letters, answer: answer.letter, live, lines, rare_lines }))
}

/// `None` unless the player to move, aiming at any word of `vocabulary`, can be made to complete
/// one. The moves that make them win on the whole list.
fn plain_lines(best_play: &BestPlay, from: &Position, vocabulary: Vocabulary) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    for reply in best_play.rules.steps(from) {
        if best_play.rules.is_known(reply.to, vocabulary) {
            let word = plain_ending(best_play, from.after(reply), vocabulary)?;
            lines.push(Line { reply: reply.letter, word });
        }
    }
    (!lines.is_empty()).then_some(lines)
}

/// The shortest word that ends a plain line forced on the player who made `position`.
fn plain_ending(best_play: &BestPlay, position: Position, vocabulary: Vocabulary) -> Option<Word> {
    if best_play.rules.ends_round(position.node) {
        let usage = best_play.rules.graph.word(position.node)?.usage();
        return vocabulary.has(usage).then_some(position.letters);
    }
    let answers = best_play.winning_steps(&position).into_iter();
    let lines =
        answers.filter_map(|step| plain_lines(best_play, &position.after(step), vocabulary));
    lines.flatten().map(|line| line.word).min_by_key(Word::len)
}

/// Whether a letter that loses looks safe, by leading on toward an everyday word.
fn has_tempting_mistake(best_play: &BestPlay, position: &Position) -> bool {
    let (rules, winning) = (best_play.rules, best_play.winning_steps(position));
    let mut mistakes = rules
        .safe_steps(position)
        .into_iter()
        .filter(|step| winning.iter().all(|it| it.letter != step.letter));
    mistakes.any(|step| rules.is_known(step.to, Vocabulary::EVERYDAY))
}

/// Whether the bot would volunteer the word with which it explains each guess that
/// completes none.
fn explains_every_guess(best_play: &BestPlay, position: &Position) -> bool {
    let mut guesses = best_play.rules.safe_steps(position).into_iter();
    guesses.all(|step| is_volunteered(best_play.rules, &best_play.last_word(position.after(step))))
}

fn is_volunteered(rules: RoundGraph, word: &Word) -> bool {
    let grade = rules.find(word).and_then(|it| rules.graph.word(it.node));
    grade.is_some_and(|grade| Vocabulary::VOLUNTEERED.has(grade.usage()))
}

/// Whether a round played on from here could show a blocked word.
fn leads_to_blocked_word(rules: RoundGraph, position: &Position) -> bool {
    let leads_on = |step| leads_to_blocked_word(rules, &position.after(step));
    position.letters.is_blocked()
        || !rules.ends_round(position.node) && rules.steps(position).into_iter().any(leads_on)
}

/// A hash that no library release can change: FNV-1a, folded so that neighbours part.
fn scramble(letters: &Word) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = letters.lower().bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
