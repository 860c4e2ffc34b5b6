//! What is particular to each game in Discord: its options, moves, wording and part of the board.

use serenity::builder::{CreateButton, CreateCommandOption, CreateModal};

use super::{AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView, GameKind, for_each_game};
use crate::{
    basics::Language,
    discord::{
        locales,
        options::{Arguments, Number, Setting, UserError, text},
    },
    engine::{About, Alternative, Panel, Presenter, RenderContext, Seat, Solver},
    text::{Text, msg},
};

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        pub fn about(kind: GameKind) -> About {
            match kind { $(GameKind::$kind => <$game>::ABOUT,)+ }
        }

        pub fn defaultable_options(kind: GameKind) -> &'static [Setting] {
            match kind { $(GameKind::$kind => <$game>::DEFAULTABLE_OPTIONS,)+ }
        }

        pub fn other_options(kind: GameKind) -> Vec<CreateCommandOption> {
            match kind { $(GameKind::$kind => <$game>::other_options(),)+ }
        }

        pub fn read_options(kind: GameKind, arguments: &Arguments) -> Result<AnyOptions, UserError> {
            match kind { $(GameKind::$kind => <$game>::read_options(arguments).map(AnyOptions::$kind),)+ }
        }

        pub fn alternative(kind: GameKind) -> Alternative {
            match kind { $(GameKind::$kind => <$game>::ALTERNATIVE,)+ }
        }

        pub fn alternative_options(kind: GameKind, arguments: &Arguments) -> Result<Option<AnyOptions>, UserError> {
            match kind { $(GameKind::$kind => Ok(<$game>::alternative_options(arguments)?.map(AnyOptions::$kind)),)+ }
        }

        pub fn describe(options: &AnyOptions, language: Language) -> String {
            match options { $(AnyOptions::$kind(options) => <$game>::describe(options, language).join(" · "),)+ }
        }

        pub fn move_commands(kind: GameKind) -> Vec<CreateCommandOption> {
            match kind { $(GameKind::$kind => <$game>::move_commands(),)+ }
        }

        pub fn commanded_move(kind: GameKind, name: &str, arguments: &Arguments, language: Language) -> Result<AnyMove, UserError> {
            match kind { $(GameKind::$kind => <$game>::commanded_move(name, arguments, language).map(AnyMove::$kind),)+ }
        }

        pub fn tapped_move(kind: GameKind, name: &str, value: &str, language: Language) -> Result<AnyMove, UserError> {
            match kind { $(GameKind::$kind => <$game>::tapped_move(name, value, language).map(AnyMove::$kind),)+ }
        }

        pub fn explain(refusal: &AnyRefusal) -> Text {
            match refusal {
                AnyRefusal::OtherGame(kind) => {
                    msg!(other_game, game = about(*kind).title, command = kind.name())
                }
                $(AnyRefusal::$kind(refusal) => <$game>::explain(refusal),)+
            }
        }

        pub fn receipt(action: &AnyMove) -> Text {
            match action { $(AnyMove::$kind(action) => <$game>::receipt(action),)+ }
        }

        pub fn form(view: &AnyView, context: RenderContext) -> Option<CreateModal> {
            match view { $(AnyView::$kind(view) => <$game>::form(view, context),)+ }
        }

        pub fn title(options: &AnyOptions) -> Text {
            match options { $(AnyOptions::$kind(options) => <$game>::title(options),)+ }
        }

        pub fn goal(view: &AnyView, language: Language) -> String {
            match view { $(AnyView::$kind(view) => <$game>::goal(view, language),)+ }
        }

        pub fn more(view: &AnyView, context: RenderContext) -> Vec<CreateButton> {
            match view { $(AnyView::$kind(view) => <$game>::more(view, context),)+ }
        }

        pub fn ends_round(event: &AnyEvent) -> bool {
            match event { $(AnyEvent::$kind(event) => <$game>::ends_round(event),)+ }
        }

        pub fn has_hints(kind: GameKind) -> bool {
            match kind { $(GameKind::$kind => <$game>::HINT.is_some(),)+ }
        }

        pub fn hint(solver: &Solver, view: &AnyView, language: Language) -> Option<String> {
            match view { $(AnyView::$kind(view) => <$game>::HINT.map(|hint| hint(solver, view, language)),)+ }
        }

        pub fn clock(kind: GameKind) -> Number {
            match kind { $(GameKind::$kind => <$game>::CLOCK,)+ }
        }

        pub fn night_options(kind: GameKind, defaults: &Arguments) -> Result<AnyOptions, UserError> {
            match kind { $(GameKind::$kind => <$game>::night_options(defaults).map(AnyOptions::$kind),)+ }
        }

        pub fn narrate(event: &AnyEvent, view: &AnyView, context: RenderContext) -> String {
            match (event, view) {
                $((AnyEvent::$kind(event), AnyView::$kind(view)) => <$game>::narrate(event, view, context),)+
                _ => String::new(),
            }
        }

        pub fn panel(view: &AnyView, context: RenderContext) -> Panel {
            match view { $(AnyView::$kind(view) => <$game>::panel(view, context),)+ }
        }

        pub fn epilogue(view: &AnyView, context: RenderContext) -> String {
            match view { $(AnyView::$kind(view) => <$game>::epilogue(view, context),)+ }
        }

        pub fn standing(view: &AnyView, seat: Seat, language: Language) -> String {
            match view { $(AnyView::$kind(view) => <$game>::standing(view, seat, language),)+ }
        }
    };
}

for_each_game!(dispatch);

/// An option that names one of the games.
pub fn game_option(description: Text) -> CreateCommandOption {
    let choice = |option: CreateCommandOption, &kind| {
        locales::add_choice(option, &about(kind).title, GameKind::name(kind))
    };
    GameKind::ALL.iter().fold(text("game", description), choice)
}

pub fn chosen_game(arguments: &Arguments) -> Result<Option<GameKind>, UserError> {
    let named = |name| GameKind::named(name).ok_or(msg!(unknown_game));
    arguments.text("game").map(named).transpose()
}
