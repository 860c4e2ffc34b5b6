//! All that a presenter may know of a table, and how it names players and repeats their words.

use super::{Occupant, Performance, Player, Seat};
use crate::{
    basics::{GuildSettings, Language},
    discord::ui::{
        custom_id::CustomId,
        markdown,
        markdown::{escape, mention},
        table_control::{TableControl, Verb},
    },
    lexicon::{Term, Word},
    room::table::{News, Table},
    text,
};

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    table: &'a Table,
    settings: &'a GuildSettings,
    language: Language,
    mentions: bool,
    /// Shows nothing that people have written.
    redacted: bool,
}

impl<'a> RenderContext<'a> {
    /// Writes names out, since in an embed a phone may show a mention as a bare number.
    pub fn new(table: &'a Table, settings: &'a GuildSettings) -> Self {
        Self { table, settings, language: table.language(), mentions: false, redacted: false }
    }

    pub fn redacted(self) -> Self {
        Self { redacted: true, ..self }
    }

    /// For a message's content. A mention does not ping by itself.
    pub fn mentioning(self) -> Self {
        Self { mentions: true, ..self }
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn players(self) -> impl Iterator<Item = (Seat, &'a Player)> {
        self.table.players()
    }

    pub fn player(self, seat: Seat) -> &'a Player {
        self.table.player(seat)
    }

    pub fn performance(self, seat: Seat) -> Performance {
        self.table.performance(seat)
    }

    pub fn news(self) -> &'a [News] {
        self.table.news()
    }

    pub fn is_over(self) -> bool {
        self.table.is_over()
    }

    pub fn is_solo(self) -> bool {
        self.table.is_solo()
    }

    /// A control that the table understands, stamped with this turn.
    pub fn shared_control(self, verb: Verb) -> CustomId {
        TableControl::Shared(verb).id(self.table.stamp())
    }

    /// A control of the game's own, stamped with this turn.
    pub fn control(self, name: &str) -> CustomId {
        TableControl::Own(self.table.kind(), name).id(self.table.stamp())
    }

    pub fn name(self, seat: Seat) -> String {
        match &self.table.player(seat).occupant {
            Occupant::Person(person) if self.mentions || self.redacted => mention(person.id),
            occupant => escape(&text::name(occupant, self.language)),
        }
    }

    pub fn typed(self, word: &Word) -> String {
        escape(&self.plain(word))
    }

    /// The same for letters that are still in play.
    pub fn fragment(self, letters: &Word) -> String {
        if self.redacted || letters.is_blocked_fragment() {
            self.typed(letters)
        } else {
            letters.to_string()
        }
    }

    /// A definition or a link, neither of which a redacted board may show.
    pub fn meaning(self, word: &Word) -> Option<String> {
        markdown::meaning(word, self.language).filter(|_| !self.redacted)
    }

    /// A quiz's word, without markup. Each is cased alike, however its list wrote it.
    pub fn term(self, term: &Term) -> String {
        let is_hidden = self.redacted || self.settings.family_mode && term.is_blocked();
        if is_hidden { term.starred() } else { term.capitalised() }
    }

    /// Text that repeats or explains a word, unless words are being kept off the board.
    pub fn unless_redacted(self, text: &str) -> Option<String> {
        (!self.redacted).then(|| markdown::escape_styles(text))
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

impl From<RenderContext<'_>> for Language {
    fn from(context: RenderContext) -> Self {
        context.language
    }
}
