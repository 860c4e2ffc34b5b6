//! Word Wars: the solver, the opponent and the review.

mod alone;
mod computer;
mod margins;
mod review;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::margins::{Margins, PassRule};
use super::{Mode, Turn, with_vowels};
use crate::{
    engine::{Solver, Vocabulary},
    games::wordwars,
    lexicon::{LetterSet, Word},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordWarsSolution {
    /// The points by which the player to move ends ahead.
    pub margin: i32,
    /// The commonest word that earns the margin. `None` if no word uses these consonants alone.
    pub word: Option<Word>,
}

/// Whether a listed word whose letters are left may be played after the `earlier` turns.
fn is_open(word: &Word, mode: Mode, earlier: &[Turn]) -> bool {
    (mode == Mode::Turns || !wordwars::consonants(word).is_empty())
        && earlier.iter().all(|turn| turn.word.as_ref() != Some(word))
}

impl Solver {
    /// Two players, only words that use a consonant, and no passing while such a word remains.
    /// Vowels in `consonants` are ignored.
    pub fn solve_wordwars(&self, consonants: LetterSet) -> WordWarsSolution {
        let letters = with_vowels(consonants, self.dictionary.language());
        let vocabulary = Vocabulary::WHOLE_LIST;
        let margins = Margins::build(&self.dictionary, letters, vocabulary, PassRule::NoPassing);
        let mut best = None;
        vocabulary.for_each_word(&self.dictionary, letters, |word, usage| {
            let used = word.letter_set().consonants();
            let rank = (word.len() as i32 - margins.of(letters.without(used)), Reverse(usage));
            if !used.is_empty() && best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank) {
                best = Some((rank, word.clone()));
            }
        });
        WordWarsSolution { margin: margins.of(letters), word: best.map(|(_, word)| word) }
    }
}
