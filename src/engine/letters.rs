//! The controls for choosing a letter.

use super::{Button, CustomId, Entry, Row, Style, button_rows};
use crate::{
    basics::Language,
    lexicon::{Letter, LetterSet},
};

/// A message holds 25 buttons, so the least played letters are a tap further away.
fn is_rare(letter: Letter) -> bool {
    letter.language().description().rarest.contains(letter.lower())
}

pub fn key(letter: Letter, id: CustomId) -> Button {
    id.button(letter.to_string(), Style::Secondary)
}

/// A button for each of the 23 commonest letters, and then up to two `others`.
pub fn keyboard(
    language: Language,
    key: impl Fn(Letter) -> Button,
    others: impl IntoIterator<Item = Button>,
) -> Vec<Row> {
    let keys = LetterSet::alphabet(language).iter().filter(|&letter| !is_rare(letter)).map(key);
    button_rows(keys.chain(others))
}

/// The letters that [`keyboard`] leaves out.
pub fn rare_keys(language: Language, key: impl Fn(Letter) -> Button) -> Vec<Button> {
    LetterSet::alphabet(language).iter().filter(|&letter| is_rare(letter)).map(key).collect()
}

/// A menu for each half of the alphabet, since one holds only 25.
pub fn menus(
    language: Language,
    placeholder: impl Fn(Letter, Letter) -> String,
    controls: [CustomId; 2],
) -> Vec<Row> {
    let alphabet: Vec<Letter> = LetterSet::alphabet(language).iter().collect();
    let menu = |(control, half): (CustomId, &[Letter])| {
        let options = half.iter().map(|letter| Entry::new(letter.to_string(), letter.lower()));
        control.menu(placeholder(half[0], half[half.len() - 1]), options)
    };
    controls.into_iter().zip(alphabet.chunks(alphabet.len().div_ceil(2))).map(menu).collect()
}
