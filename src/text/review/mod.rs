//! A finished game's review as plain text, with blocked words masked.

mod ghost;
mod spelling;
mod wordwars;

use crate::{
    games::{AnyView, Rules, Seat, for_each_game},
    solver::Solver,
    table::Table,
};

pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

/// Blocks while the solver works.
pub fn write(table: &Table, view: &AnyView, solver: &Solver) -> Vec<Section> {
    let reviewer = Reviewer { table, solver };
    let mut sections = reviewer.review(view);
    if sections.is_empty() {
        sections.push(Section {
            title: "Nothing to review".to_owned(),
            lines: vec!["Nothing was played to its end.".to_owned()],
        });
    }
    sections
}

struct Reviewer<'a> {
    table: &'a Table,
    solver: &'a Solver,
}

impl Reviewer<'_> {
    fn name(&self, seat: Seat) -> String {
        self.table.player(seat).occupant.name()
    }
}

/// How one game is reviewed.
trait Review: Rules {
    fn review(reviewer: &Reviewer, view: &Self::View) -> Vec<Section>;
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        impl Reviewer<'_> {
            fn review(&self, view: &AnyView) -> Vec<Section> {
                match view { $(AnyView::$kind(view) => <$game>::review(self, view),)+ }
            }
        }
    };
}

for_each_game!(dispatch);
