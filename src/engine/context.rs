//! All that a presenter may know of a table, and how it names players and repeats their words.

use super::{Button, CustomId, Occupant, Player, Seat, Stamp, Style, TableControl, Verb};
use crate::{
    basics::Language,
    lexicon::{Term, Word},
    text::markdown::{self, escape, mention},
};

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    /// The game's name in commands.
    pub game: &'static str,
    pub stamp: Stamp,
    pub players: &'a [Player],
    pub language: Language,
    pub is_over: bool,
    /// Whether one person plays against computers.
    pub is_solo: bool,
    pub family_mode: bool,
    /// Otherwise names are written out, since in an embed a phone may show a mention as a bare number.
    pub mentions: bool,
    /// Shows nothing that people have written.
    pub redacted: bool,
}

impl<'a> RenderContext<'a> {
    /// For a message's content. A mention does not ping by itself.
    pub fn mentioning(self) -> Self {
        Self { mentions: true, ..self }
    }

    pub fn players(self) -> impl Iterator<Item = (Seat, &'a Player)> {
        (0..).map(Seat).zip(self.players)
    }

    pub fn player(self, seat: Seat) -> &'a Player {
        &self.players[seat.0]
    }

    /// A button that the table understands, stamped with this turn.
    pub fn button(self, verb: Verb, label: String, style: Style) -> Button {
        TableControl::Shared(verb).id(self.stamp).button(label, style)
    }

    /// A control of the game's own, stamped with this turn.
    pub fn control(self, name: &str) -> CustomId {
        TableControl::Own { game: self.game, name }.id(self.stamp)
    }

    pub fn name(self, seat: Seat) -> String {
        match &self.player(seat).occupant {
            Occupant::Person(person) if self.mentions || self.redacted => mention(person.id),
            occupant => escape(&occupant.name_in(self.language)),
        }
    }

    pub fn typed(self, word: &Word) -> String {
        escape(&self.plain(word))
    }

    /// The same for letters that are still in play.
    pub fn fragment(self, letters: &Word) -> String {
        if self.redacted || self.family_mode && letters.is_blocked_fragment() {
            escape(&letters.starred())
        } else {
            letters.to_string()
        }
    }

    /// A definition or a link, neither of which a redacted board may show. Either would give away an
    /// avoided word that the board has masked.
    pub fn meaning(self, word: &Word) -> Option<String> {
        markdown::meaning(word, self.language).filter(|_| !self.redacted && !word.is_avoided())
    }

    /// A quiz's word, without markup.
    pub fn term(self, term: &Term) -> String {
        let is_hidden = self.redacted || self.family_mode && term.is_blocked();
        if is_hidden { term.starred() } else { term.as_written().to_owned() }
    }

    /// Text that repeats or explains a word, unless words are being kept off the board.
    pub fn unless_redacted(self, text: &str) -> Option<String> {
        (!self.redacted).then(|| markdown::escape_styles(text))
    }

    /// The same as [`RenderContext::typed`], without markup, for a label.
    pub fn plain(self, word: &Word) -> String {
        if self.redacted {
            word.starred()
        } else if self.family_mode {
            word.masked()
        } else {
            word.spelled()
        }
    }
}

impl From<RenderContext<'_>> for Language {
    fn from(context: RenderContext) -> Self {
        context.language
    }
}
