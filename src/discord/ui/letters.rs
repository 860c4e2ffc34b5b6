//! The controls for choosing a letter.

use serenity::{
    builder::{CreateActionRow, CreateButton, CreateSelectMenuOption},
    model::application::ButtonStyle,
};

use super::{custom_id::CustomId, message::BUTTONS_A_ROW};
use crate::lexicon::{Letter, LetterSet};

/// A message holds 25 buttons, so these three, the least played, are a tap further away.
const RAREST: [char; 3] = ['j', 'q', 'z'];

fn is_rare(letter: Letter) -> bool {
    RAREST.contains(&letter.lower())
}

pub fn key(letter: Letter, id: CustomId) -> CreateButton {
    id.button(&letter.to_string(), ButtonStyle::Secondary)
}

/// A button for each of the 23 commonest letters, and then up to two `others`.
pub fn keyboard(
    key: impl Fn(Letter) -> CreateButton,
    others: impl IntoIterator<Item = CreateButton>,
) -> Vec<CreateActionRow> {
    let keys = LetterSet::ALPHABET.iter().filter(|&letter| !is_rare(letter)).map(key);
    let mut buttons = keys.chain(others);
    let rows = std::iter::repeat_with(|| Vec::from_iter(buttons.by_ref().take(BUTTONS_A_ROW)));
    rows.take_while(|row| !row.is_empty()).map(CreateActionRow::Buttons).collect()
}

/// The letters that [`keyboard`] leaves out.
pub fn rare_keys(key: impl Fn(Letter) -> CreateButton) -> Vec<CreateButton> {
    LetterSet::ALPHABET.iter().filter(|&letter| is_rare(letter)).map(key).collect()
}

/// A menu for each half of the alphabet, since one holds only 25.
pub fn menus(invitation: &str, controls: [CustomId; 2]) -> Vec<CreateActionRow> {
    let alphabet: Vec<Letter> = LetterSet::ALPHABET.iter().collect();
    let menu = |(control, half): (CustomId, &[Letter])| {
        let options = half
            .iter()
            .map(|letter| CreateSelectMenuOption::new(letter.to_string(), letter.lower()));
        control.menu(&format!("{invitation}, {} to {}", half[0], half[half.len() - 1]), options)
    };
    controls.into_iter().zip(alphabet.chunks(alphabet.len() / 2)).map(menu).collect()
}
