//! Each game's view, computer and review, reached through the catalogue's enums.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView, GameKind, for_each_game};
use crate::{
    basics::Language,
    engine::{
        About, Arguments, Button, Computer, Cost, Form, Panel, Presenter, Prompt, RenderContext,
        Seat, Skill, Solver, Unsolved,
        review::{Part, Review, Reviewer, Section},
    },
    lexicon::Term,
    text::{Text, msg, tr},
};

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        impl GameKind {
            pub fn about(self) -> About {
                match self { $(Self::$kind => <$game>::ABOUT,)+ }
            }

            pub fn read_options(self, arguments: &Arguments) -> Result<AnyOptions, Text> {
                match self { $(Self::$kind => <$game>::read_options(arguments).map(AnyOptions::$kind),)+ }
            }

            pub fn commanded_move(self, name: &str, arguments: &Arguments, language: Language) -> Result<AnyMove, Text> {
                match self { $(Self::$kind => <$game>::commanded_move(name, arguments, language).map(AnyMove::$kind),)+ }
            }

            pub fn tapped_move(self, name: &str, value: &str, language: Language) -> Result<AnyMove, Text> {
                match self { $(Self::$kind => <$game>::tapped_move(name, value, language).map(AnyMove::$kind),)+ }
            }

            pub fn has_move_by_move(self) -> bool {
                match self { $(Self::$kind => <$game>::MOVE_BY_MOVE.is_some(),)+ }
            }
        }

        impl AnyOptions {
            pub fn title(&self) -> Text {
                match self { $(Self::$kind(options) => <$game>::title(options),)+ }
            }

            pub fn describe(&self, language: Language) -> String {
                match self { $(Self::$kind(options) => <$game>::describe(options, language).join(" · "),)+ }
            }

            /// Whether a computer can play by them on the solver's list.
            pub fn check(&self, solver: &Solver) -> Result<(), Unsolved> {
                match self { $(Self::$kind(options) => <$game>::check(solver, options),)+ }
            }
        }

        impl AnyRefusal {
            pub fn explain(&self) -> Text {
                match self {
                    Self::OtherGame(kind) => msg!(other_game, game = kind.about().title, command = kind.name()),
                    $(Self::$kind(refusal) => <$game>::explain(refusal),)+
                }
            }
        }

        impl AnyMove {
            pub fn receipt(&self) -> Text {
                match self { $(Self::$kind(action) => <$game>::receipt(action),)+ }
            }
        }

        impl AnyEvent {
            pub fn ends_round(&self) -> bool {
                match self { $(Self::$kind(event) => <$game>::ends_round(event),)+ }
            }
        }

        impl AnyView {
            pub fn prompt(&self, context: RenderContext) -> Prompt {
                match self { $(Self::$kind(view) => <$game>::prompt(view, context),)+ }
            }

            pub fn panel(&self, context: RenderContext) -> Panel {
                match self { $(Self::$kind(view) => <$game>::panel(view, context),)+ }
            }

            pub fn form(&self, context: RenderContext) -> Option<Form> {
                match self { $(Self::$kind(view) => <$game>::form(view, context),)+ }
            }

            pub fn spoken(&self) -> Option<Term> {
                match self { $(Self::$kind(view) => <$game>::spoken(view),)+ }
            }

            pub fn more(&self, context: RenderContext) -> Vec<Button> {
                match self { $(Self::$kind(view) => <$game>::more(view, context),)+ }
            }

            pub fn goal(&self, language: Language) -> String {
                match self { $(Self::$kind(view) => <$game>::goal(view, language),)+ }
            }

            pub fn standing(&self, seat: Seat, language: Language) -> String {
                match self { $(Self::$kind(view) => <$game>::standing(view, seat, language),)+ }
            }

            pub fn narrate(&self, event: &AnyEvent, context: RenderContext) -> String {
                match (self, event) {
                    $((Self::$kind(view), AnyEvent::$kind(event)) => <$game>::narrate(event, view, context),)+
                    _ => String::new(),
                }
            }

            pub fn epilogue<'a>(&self, events: impl Iterator<Item = &'a AnyEvent>, context: RenderContext) -> String {
                match self {
                    $(Self::$kind(view) => {
                        let own = events.filter_map(|event| if let AnyEvent::$kind(own) = event { Some(own) } else { None });
                        <$game>::epilogue(view, &Vec::from_iter(own), context)
                    })+
                }
            }

            pub fn hint(&self, solver: &Solver, language: Language) -> Option<String> {
                match self { $(Self::$kind(view) => <$game>::hint(solver, view, language),)+ }
            }

            /// What the next [`AnyView::choose_move`] will take.
            pub fn cost(&self, solver: &Solver, seat: Seat, skill: Skill) -> Cost {
                let has_tables = match self { $(Self::$kind(view) => <$game>::has_tables(solver, view, seat, skill),)+ };
                if has_tables { Cost::Quick } else { Cost::Slow }
            }

            /// A move for `seat`, whose turn it must be. The same arguments give the same move.
            pub fn choose_move(&self, solver: &Solver, seat: Seat, skill: Skill, seed: u64) -> AnyMove {
                let rng = &mut ChaCha8Rng::seed_from_u64(seed);
                match self { $(Self::$kind(view) => AnyMove::$kind(<$game>::choose_move(solver, view, seat, skill, rng)),)+ }
            }

            /// Never empty.
            pub fn review(&self, reviewer: &Reviewer, part: Part) -> Vec<Section> {
                let sections = match self {
                    $(Self::$kind(view) => {
                        let longer = <$game>::MOVE_BY_MOVE.filter(|_| part == Part::MoveByMove);
                        longer.unwrap_or(<$game>::review)(reviewer, view)
                    })+
                };
                if !sections.is_empty() {
                    return sections;
                }
                let language = reviewer.language;
                vec![Section { title: tr!(language, review_empty_heading), lines: vec![tr!(language, review_empty)] }]
            }

            pub fn may_export(&self, reviewer: &Reviewer) -> bool {
                match self { $(Self::$kind(view) => <$game>::may_export(reviewer, view),)+ }
            }

            pub fn export(&self, reviewer: &Reviewer) -> Vec<Vec<String>> {
                match self { $(Self::$kind(view) => <$game>::export(reviewer, view),)+ }
            }
        }
    };
}

for_each_game!(dispatch);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{COMPUTER, Venue};

    #[test]
    fn every_declared_choice_and_default_can_be_read() {
        for venue in [Venue::Server, Venue::Night, Venue::Terminal] {
            for kind in GameKind::ALL {
                for option in kind.about().options {
                    for (value, _) in option.choices() {
                        let arguments =
                            Arguments { venue, ..Arguments::default() }.with_default(option, value);
                        let is_read = kind.read_options(&arguments).is_ok()
                            && arguments.find::<Skill>(&COMPUTER).is_ok();
                        assert!(is_read, "{kind:?} {}:{value}", option.name);
                    }
                }
            }
        }
    }
}
