//! How a board speaks of a table's players, and repeats what they have typed.

use super::markdown::{self, escape, mention};
use crate::{
    games::Seat,
    guild_settings::GuildSettings,
    lexicon::Word,
    table::{Occupant, Table},
};

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub table: &'a Table,
    settings: &'a GuildSettings,
    mentions: bool,
    /// Shows nothing that people have written.
    redacted: bool,
}

impl<'a> RenderContext<'a> {
    /// Writes names out, since in an embed a phone may show a mention as a bare number.
    pub fn new(table: &'a Table, settings: &'a GuildSettings) -> Self {
        Self { table, settings, mentions: false, redacted: false }
    }

    pub fn redacted(self) -> Self {
        Self { redacted: true, ..self }
    }

    /// For a message's content. A mention does not ping by itself.
    pub fn mentioning(self) -> Self {
        Self { mentions: true, ..self }
    }

    pub fn name(self, seat: Seat) -> String {
        match &self.table.player(seat).occupant {
            Occupant::Person(person) if self.mentions || self.redacted => mention(person.id),
            occupant => escape(&occupant.name()),
        }
    }

    pub fn typed(self, word: &Word) -> String {
        escape(&self.plain(word))
    }

    /// A link would spell the word out.
    pub fn wiktionary(self, word: &Word) -> Option<String> {
        markdown::wiktionary(word).filter(|_| !self.redacted)
    }

    /// The same as [`RenderContext::typed`], without markup, for a label.
    pub fn plain(self, word: &Word) -> String {
        if self.redacted {
            word.starred()
        } else if self.settings.family_mode {
            word.masked()
        } else {
            word.to_string()
        }
    }
}
