//! What both front ends say about Word Wars.

use super::listed;
use crate::{
    games::wordwars::{Mode, consonants},
    lexicon::{LetterSet, Word},
};

pub const NO_WORD_PLAYED: &str = "Nobody played a word, which ends the round.";
pub const NO_WORD_LEFT: &str = "The list has no word left, which ends the round.";

pub fn goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Turns => "Spell long words for a point a letter, before the consonants run out.",
        Mode::Together => {
            "Everyone sends a word in secret, for a point a letter. The longest uses up its consonants."
        }
    }
}

pub fn round_began(round: u32, gone: LetterSet) -> String {
    format!("Round {round} begins without {}.", listed(gone.iter()))
}

/// `shown` is `word` as the front end writes it.
pub fn longest(shown: &str, word: &Word, drawn: bool) -> String {
    let how = if drawn { "was drawn from the longest words" } else { "was the longest word" };
    format!("{shown} {how}, and used up {}.", listed(consonants(word).iter()))
}
