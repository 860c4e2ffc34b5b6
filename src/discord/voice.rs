//! How a board speaks of a table's players, and repeats what they have typed.

use super::markdown::{self, escape, mention};
use crate::{
    games::Seat,
    lexicon::Word,
    store::Settings,
    table::{Occupant, Table},
};

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub table: &'a Table,
    settings: &'a Settings,
    mentions: bool,
}

impl<'a> Voice<'a> {
    /// Writes names out, since in an embed a phone may show a mention as a bare number.
    pub fn new(table: &'a Table, settings: &'a Settings) -> Self {
        Self { table, settings, mentions: false }
    }

    /// For a message's content. A mention does not ping by itself.
    pub fn mentioning(self) -> Self {
        Self { mentions: true, ..self }
    }

    pub fn name(self, seat: Seat) -> String {
        match &self.table.player(seat).occupant {
            Occupant::Person(person) if self.mentions => mention(person.id),
            occupant => escape(&occupant.name()),
        }
    }

    pub fn typed(self, word: &Word) -> String {
        markdown::typed(word, self.settings)
    }

    /// The same without markup, for a label.
    pub fn plain(self, word: &Word) -> String {
        if self.settings.family_mode { word.masked() } else { word.to_string() }
    }
}
