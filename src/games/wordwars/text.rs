//! What both front ends say about Word Wars.

use super::{MOST_POINTS, Mode, Options, consonants};
use crate::{
    basics::Language,
    lexicon::{LetterSet, Word},
    text::{List, tr},
};

pub fn goal(options: &Options, language: Language) -> String {
    match options.mode {
        _ if options.is_plain() => tr!(language, wordwars_goal_plain),
        Mode::Turns => tr!(language, wordwars_goal_turns, most = MOST_POINTS),
        Mode::Together => tr!(language, wordwars_goal_together, most = MOST_POINTS),
    }
}

pub fn spaced(letters: LetterSet) -> String {
    letters.iter().map(|letter| letter.to_string()).collect::<Vec<_>>().join(" ")
}

/// It names the game, since a game night has rounds of its own.
pub fn round_began(round: u32, gone: LetterSet, language: Language) -> String {
    tr!(language, wordwars_round_began_without, round, letters = List::of(gone.iter()))
}

/// `shown` is `word` as the front end writes it.
pub fn longest(shown: &str, word: &Word, drawn: bool, language: Language) -> String {
    let letters = List::of(consonants(word).iter());
    match drawn {
        true => {
            tr!(language, wordwars_longest_by_draw, word = shown, letters, count = letters.len())
        }
        false => tr!(language, wordwars_longest, word = shown, letters, count = letters.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::word;

    #[test]
    fn a_draw_is_told_as_a_tie() {
        let told = longest("BEE", &word("bee"), true, Language::ENGLISH);
        assert_eq!(told, "BEE tied for the longest word, won the draw, and used up B.");
    }
}
