//! The controls for choosing a letter.

use serenity::builder::{CreateActionRow, CreateSelectMenuOption};

use super::custom_id::CustomId;
use crate::lexicon::{Letter, LetterSet};

/// A menu for each half of the alphabet, since 26 letters fit neither one menu nor a grid of buttons.
pub fn letter_menus(invitation: &str, controls: [CustomId; 2]) -> Vec<CreateActionRow> {
    let alphabet: Vec<Letter> = LetterSet::ALPHABET.iter().collect();
    let menu = |(control, half): (CustomId, &[Letter])| {
        let options = half
            .iter()
            .map(|letter| CreateSelectMenuOption::new(letter.to_string(), letter.lower()));
        control.menu(&format!("{invitation}, {} to {}", half[0], half[half.len() - 1]), options)
    };
    controls.into_iter().zip(alphabet.chunks(alphabet.len() / 2)).map(menu).collect()
}
