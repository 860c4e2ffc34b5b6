//! What each turn of Word Wars could have scored.

use std::cmp::Reverse;

use crate::{
    games::wordwars::Turn,
    lexicon::Word,
    solver::{Solver, vocabulary::Vocabulary},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnReview {
    /// The longest word that was open and is not blocked; the commonest among equals.
    pub best: Option<Word>,
    pub best_everyday: Option<Word>,
    /// How many more points `best` would have scored.
    pub points_missed: u32,
}

impl Solver {
    /// One review for each of a game's turns, which must be given from the first.
    pub fn review_wordwars(&self, turns: &[Turn]) -> Vec<TurnReview> {
        let review = |(index, turn): (usize, &Turn)| {
            let longest = |vocabulary| self.longest_word(turn, &turns[..index], vocabulary);
            let best = longest(Vocabulary::UNBLOCKED);
            let points = |word: &Option<Word>| word.as_ref().map_or(0, |word| word.len() as u32);
            TurnReview {
                points_missed: points(&best).saturating_sub(points(&turn.word)),
                best,
                best_everyday: longest(Vocabulary::EVERYDAY),
            }
        };
        turns.iter().enumerate().map(review).collect()
    }

    fn longest_word(&self, turn: &Turn, earlier: &[Turn], vocabulary: Vocabulary) -> Option<Word> {
        let mut best = None;
        vocabulary.for_each_word(&self.dictionary, turn.letters, |word, usage| {
            let rank = (word.len(), Reverse(usage));
            if best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank)
                && earlier.iter().all(|turn| turn.word.as_ref() != Some(word))
            {
                best = Some((rank, word.clone()));
            }
        });
        best.map(|(_, word)| word)
    }
}
