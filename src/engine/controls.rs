//! Buttons, menus and forms, as plain data.

use std::fmt::{self, Write};

use crate::basics::Language;

pub const BUTTONS_A_ROW: usize = 5;
const VERSION: &str = "1:";
/// Room for a board's ids, which would otherwise grow as they are written.
const USUAL_LENGTH: usize = 48;

/// A version, and then parts between colons, of which the first says whose control it is. It holds
/// all that it needs, so it outlives a restart.
#[derive(Clone, Debug)]
pub struct CustomId(pub String);

#[derive(Clone)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { id: CustomId, placeholder: String, entries: Vec<Entry> },
    ChannelMenu { id: CustomId, placeholder: String, most: u8 },
}

#[derive(Clone)]
pub struct Button {
    pub id: CustomId,
    pub label: String,
    pub style: Style,
    pub is_disabled: bool,
}

#[derive(Clone, Copy)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, serde::Serialize)]
pub struct Entry {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

/// Has one field. On a phone it covers the board, hence the hint.
pub struct Form {
    pub id: CustomId,
    pub title: String,
    pub hint: String,
}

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

    pub fn button(self, label: String, style: Style) -> Button {
        Button { id: self, label, style, is_disabled: false }
    }

    pub fn menu(self, placeholder: String, entries: impl IntoIterator<Item = Entry>) -> Row {
        Row::Menu { id: self, placeholder, entries: entries.into_iter().collect() }
    }
}

impl Button {
    pub fn disabled(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }
}

impl Entry {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), description: None }
    }

    pub fn description(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }
}

pub fn button_rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let mut buttons = buttons.into_iter();
    let row =
        || Some(Vec::from_iter(buttons.by_ref().take(BUTTONS_A_ROW))).filter(|row| !row.is_empty());
    std::iter::from_fn(row).map(Row::Buttons).collect()
}
