//! A finished game's review as plain text, with blocked words masked.

use super::{PersonId, Rules, Seat, Solver};
use crate::{
    basics::Language,
    games::{AnyView, GameKind, for_each_game},
    room::table::Table,
    text::{spreadsheet, tr},
};

pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Summary,
    MoveByMove,
}

/// For `reader`, or for all who share a terminal. Blocks while the solver works.
pub fn write(
    table: &Table,
    view: &AnyView,
    solver: &Solver,
    part: Part,
    reader: Option<PersonId>,
    language: Language,
) -> Vec<Section> {
    let reviewer = Reviewer { table, solver, reader, language };
    let mut sections = reviewer.review(view, part);
    if sections.is_empty() {
        sections.push(Section {
            title: tr!(language, review_empty_heading),
            lines: vec![tr!(language, review_empty)],
        });
    }
    sections
}

pub fn may_export(table: &Table, view: &AnyView, solver: &Solver, reader: PersonId) -> bool {
    Reviewer { table, solver, reader: Some(reader), language: table.language() }.may_export(view)
}

/// The game's results as a CSV file, if `reader` may have them.
pub fn export(table: &Table, view: &AnyView, solver: &Solver, reader: PersonId) -> Option<Vec<u8>> {
    let reviewer = Reviewer { table, solver, reader: Some(reader), language: table.language() };
    let rows = reviewer.may_export(view).then(|| reviewer.export(view))?;
    Some(spreadsheet::csv(&rows).expect("rows of one length can be written to memory"))
}

pub struct Reviewer<'a> {
    pub table: &'a Table,
    pub solver: &'a Solver,
    pub reader: Option<PersonId>,
    pub language: Language,
}

impl Reviewer<'_> {
    pub fn name(&self, seat: Seat) -> String {
        crate::text::name(&self.table.player(seat).occupant, self.language)
    }

    pub fn is_read_by(&self, seat: Seat) -> bool {
        self.reader.is_some_and(|reader| self.table.player(seat).occupant.is_person(reader))
    }
}

pub type Writer<View> = fn(&Reviewer, &View) -> Vec<Section>;

/// How one game is reviewed.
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

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        pub fn has_move_by_move(kind: GameKind) -> bool {
            match kind { $(GameKind::$kind => <$game>::MOVE_BY_MOVE.is_some(),)+ }
        }

        impl Reviewer<'_> {
            fn may_export(&self, view: &AnyView) -> bool {
                match view { $(AnyView::$kind(view) => <$game>::may_export(self, view),)+ }
            }

            fn export(&self, view: &AnyView) -> Vec<Vec<String>> {
                match view { $(AnyView::$kind(view) => <$game>::export(self, view),)+ }
            }

            fn review(&self, view: &AnyView, part: Part) -> Vec<Section> {
                match view {
                    $(AnyView::$kind(view) => {
                        let longer = <$game>::MOVE_BY_MOVE.filter(|_| part == Part::MoveByMove);
                        longer.unwrap_or(<$game>::review)(self, view)
                    })+
                }
            }
        }
    };
}

for_each_game!(dispatch);
