//! A finished game's review as plain text, with blocked words masked.

mod ghost;
mod spelling;
mod wordwars;

use crate::{
    games::{AnyView, GameKind, Rules, Seat, for_each_game},
    solver::Solver,
    table::Table,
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

/// Blocks while the solver works.
pub fn write(table: &Table, view: &AnyView, solver: &Solver, part: Part) -> Vec<Section> {
    let reviewer = Reviewer { table, solver };
    let mut sections = reviewer.review(view, part);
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

type Writer<View> = fn(&Reviewer, &View) -> Vec<Section>;

/// How one game is reviewed.
trait Review: Rules {
    /// A longer analysis, for those who ask.
    const MOVE_BY_MOVE: Option<Writer<Self::View>> = None;

    fn review(reviewer: &Reviewer, view: &Self::View) -> Vec<Section>;
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        pub fn has_move_by_move(kind: GameKind) -> bool {
            match kind { $(GameKind::$kind => <$game>::MOVE_BY_MOVE.is_some(),)+ }
        }

        impl Reviewer<'_> {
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
