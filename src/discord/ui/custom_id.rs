//! The ids of buttons, menus and forms. Each holds all it needs, so it outlives a restart.
//! Messages keep their ids for ever: a released one must always be understood.

use std::{fmt, fmt::Write};

use serenity::{
    builder::{
        CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
        CreateSelectMenuOption,
    },
    model::application::ButtonStyle,
};

use crate::basics::Language;

const VERSION: &str = "1:";
/// Room for a board's ids, of which a keyboard makes 25 for each move.
const USUAL_LENGTH: usize = 48;

/// A version, and then parts between colons. The first part says whose control it is.
#[derive(Clone, Debug)]
pub struct CustomId(String);

impl CustomId {
    pub fn new(parts: impl fmt::Display) -> Self {
        let mut id = String::with_capacity(USUAL_LENGTH);
        let _ = write!(id, "{VERSION}{parts}");
        Self(id)
    }

    /// Adds a last part, unless the language is English.
    pub fn in_language(self, language: Language) -> Self {
        if language.is_english() { self } else { Self(format!("{}:{language}", self.0)) }
    }

    /// Reads what [`CustomId::in_language`] added.
    pub fn language(last_parts: &[&str]) -> Option<Language> {
        match last_parts {
            [] => Some(Language::ENGLISH),
            [code] => Language::from_code(code),
            _ => None,
        }
    }

    /// `None` for an id of another version.
    pub fn parts(id: &str) -> Option<Vec<&str>> {
        Some(id.strip_prefix(VERSION)?.split(':').collect())
    }

    pub fn button(&self, label: &str, style: ButtonStyle) -> CreateButton {
        CreateButton::new(&self.0).label(label).style(style)
    }

    pub fn menu(
        &self,
        placeholder: &str,
        options: impl IntoIterator<Item = CreateSelectMenuOption>,
    ) -> CreateActionRow {
        let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
        CreateActionRow::SelectMenu(CreateSelectMenu::new(&self.0, kind).placeholder(placeholder))
    }
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
