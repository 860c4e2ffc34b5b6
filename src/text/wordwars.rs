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

/// It names the game, since a game night has rounds of its own.
pub fn round_began(round: u32, gone: LetterSet) -> String {
    let later = if round > 1 { format!("Round {round} of ") } else { String::new() };
    format!("{later}Word Wars begins without {}.", listed(gone.iter()))
}

/// `shown` is `word` as the front end writes it.
pub fn longest(shown: &str, word: &Word, drawn: bool) -> String {
    let how =
        if drawn { "tied for the longest word, won the draw" } else { "was the longest word" };
    format!("{shown} {how}, and used up {}.", listed(consonants(word).iter()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::word;

    #[test]
    fn a_draw_is_told_as_a_tie() {
        let told = longest("BEE", &word("bee"), true);
        assert_eq!(told, "BEE tied for the longest word, won the draw, and used up B.");
    }
}
