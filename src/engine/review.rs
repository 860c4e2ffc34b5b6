//! A finished game's review as plain text, with blocked words masked.

use super::{Player, Rules, Seat, Solver};
use crate::basics::{Language, PersonId};

pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Summary,
    MoveByMove,
}

pub struct Reviewer<'a> {
    pub players: &'a [Player],
    pub solver: &'a Solver,
    /// `None` for all who share a terminal.
    pub reader: Option<PersonId>,
    /// Whether the reader moderates the server in which it was played.
    pub is_moderator: bool,
    pub language: Language,
}

impl Reviewer<'_> {
    pub fn name(&self, seat: Seat) -> String {
        self.players[seat.0].occupant.name_in(self.language)
    }

    pub fn is_read_by(&self, seat: Seat) -> bool {
        self.reader.is_some_and(|reader| self.players[seat.0].occupant.is_person(reader))
    }
}

pub type Writer<View> = fn(&Reviewer, &View) -> Vec<Section>;

/// How one game is reviewed. It blocks while the solver works.
pub trait Review: Rules {
    /// A longer analysis, for those who ask.
    const MOVE_BY_MOVE: Option<Writer<Self::View>> = None;

    fn review(reviewer: &Reviewer, view: &Self::View) -> Vec<Section>;

    fn may_export(_: &Reviewer, _: &Self::View) -> bool {
        false
    }

    /// Headings, and then rows of the same length.
    fn export(_: &Reviewer, _: &Self::View) -> Vec<Vec<String>> {
        Vec::new()
    }
}
