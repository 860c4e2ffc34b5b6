//! What is particular to each game in Discord: its options, moves, wording and part of the board.

mod ghost;
mod spelling;
mod wordwars;

pub use ghost::letter_menus;
use serenity::{
    builder::{CreateActionRow, CreateCommandOption, CreateInputText, CreateModal},
    model::application::InputTextStyle,
};

use super::{
    options::{Arguments, DefaultableOption, Number, UserError},
    ui::{context::RenderContext, custom_id::Control, markdown},
};
use crate::{
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView, GameKind, Rules, Seat, TURN_SECONDS,
    },
    lexicon::{MAX_LETTERS, NotAWord},
    table::Table,
};

pub struct About {
    pub title: &'static str,
    /// One sentence without its full stop, of 100 characters at most.
    pub summary: &'static str,
    pub rules: &'static str,
}

/// A game's own part of a live board.
pub struct Panel {
    pub body: String,
    pub controls: Vec<CreateActionRow>,
    /// What is worth keeping, besides the news, when the board shrinks to a line.
    pub recap: String,
}

/// Implemented by each game's rules type.
trait Presenter: Rules {
    const ABOUT: About;

    /// The options of `start` for which a server can set a default, and then the others.
    const DEFAULTABLE_OPTIONS: &[&dyn DefaultableOption];
    fn other_options() -> Vec<CreateCommandOption>;
    fn read_options(arguments: &Arguments) -> Result<Self::Options, UserError>;
    /// The options in force, on one line.
    fn describe(options: &Self::Options) -> String;

    fn move_commands() -> Vec<CreateCommandOption>;
    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Self::Move, UserError>;
    /// `name` is the one given to [`control`], and `value` a menu's choice or a form's text.
    fn tapped_move(name: &str, value: &str) -> Result<Self::Move, UserError>;
    fn explain(refusal: &Self::Refusal) -> String;

    /// The private answer to a move that the board does not show.
    fn receipt(_: &Self::Move) -> &'static str {
        "Your move is in."
    }

    /// The form that `Verb::Form` opens.
    fn form(_: &Table) -> Option<CreateModal> {
        None
    }

    fn narrate(event: &Self::Event, context: RenderContext) -> String;
    fn panel(view: &Self::View, context: RenderContext) -> Panel;
    /// What stands above a result's standings.
    fn epilogue(view: &Self::View, context: RenderContext) -> String;
    /// A player's lives or points.
    fn standing(view: &Self::View, seat: Seat) -> String;
}

/// A control of the game's own, stamped with the table's turn.
fn control(table: &Table, name: &str) -> Control {
    Control::Game(table.stamp(), table.kind(), name.to_owned())
}

/// A form that takes one word for the move `name`. On a phone it covers the board, hence the hint.
fn word_form(table: &Table, name: &str, title: &str, hint: String) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, "Your word", "word")
        .placeholder(hint)
        .max_length(MAX_LETTERS as u16);
    CreateModal::new(control(table, name).to_string(), title)
        .components(vec![CreateActionRow::InputText(field)])
}

pub fn not_a_word(cause: NotAWord) -> UserError {
    format!("That is not a word: {cause}. Try again.")
}

const fn seconds(description: &'static str) -> Number {
    Number { name: "seconds", description, limits: TURN_SECONDS }
}

/// The clock's part of a line of options.
fn time_allowed(seconds: Option<u32>, unit: &str) -> String {
    seconds.map(|seconds| format!(" · {} a {unit}", markdown::span(seconds))).unwrap_or_default()
}

/// Marks the player on turn in a list of players.
fn pointer(seat: Seat, on_turn: Option<Seat>) -> &'static str {
    if on_turn == Some(seat) { "▶️" } else { "▫️" }
}

macro_rules! presenters {
    ($($kind:ident => $game:ty,)+) => {
        pub fn about(kind: GameKind) -> About {
            match kind { $(GameKind::$kind => <$game>::ABOUT,)+ }
        }

        pub fn defaultable_options(kind: GameKind) -> &'static [&'static dyn DefaultableOption] {
            match kind { $(GameKind::$kind => <$game>::DEFAULTABLE_OPTIONS,)+ }
        }

        pub fn other_options(kind: GameKind) -> Vec<CreateCommandOption> {
            match kind { $(GameKind::$kind => <$game>::other_options(),)+ }
        }

        pub fn read_options(kind: GameKind, arguments: &Arguments) -> Result<AnyOptions, UserError> {
            match kind { $(GameKind::$kind => <$game>::read_options(arguments).map(AnyOptions::$kind),)+ }
        }

        pub fn describe(options: &AnyOptions) -> String {
            match options { $(AnyOptions::$kind(options) => <$game>::describe(options),)+ }
        }

        pub fn move_commands(kind: GameKind) -> Vec<CreateCommandOption> {
            match kind { $(GameKind::$kind => <$game>::move_commands(),)+ }
        }

        pub fn commanded_move(kind: GameKind, name: &str, arguments: &Arguments) -> Result<AnyMove, UserError> {
            match kind { $(GameKind::$kind => <$game>::commanded_move(name, arguments).map(AnyMove::$kind),)+ }
        }

        pub fn tapped_move(kind: GameKind, name: &str, value: &str) -> Result<AnyMove, UserError> {
            match kind { $(GameKind::$kind => <$game>::tapped_move(name, value).map(AnyMove::$kind),)+ }
        }

        pub fn explain(refusal: &AnyRefusal) -> String {
            match refusal {
                AnyRefusal::OtherGame(kind) => {
                    format!("The game in this channel is {}. Use the `/{}` commands.", about(*kind).title, kind.name())
                }
                $(AnyRefusal::$kind(refusal) => <$game>::explain(refusal),)+
            }
        }

        pub fn receipt(action: &AnyMove) -> &'static str {
            match action { $(AnyMove::$kind(action) => <$game>::receipt(action),)+ }
        }

        pub fn form(table: &Table) -> Option<CreateModal> {
            match table.kind() { $(GameKind::$kind => <$game>::form(table),)+ }
        }

        pub fn narrate(event: &AnyEvent, context: RenderContext) -> String {
            match event { $(AnyEvent::$kind(event) => <$game>::narrate(event, context),)+ }
        }

        pub fn panel(view: &AnyView, context: RenderContext) -> Panel {
            match view { $(AnyView::$kind(view) => <$game>::panel(view, context),)+ }
        }

        pub fn epilogue(view: &AnyView, context: RenderContext) -> String {
            match view { $(AnyView::$kind(view) => <$game>::epilogue(view, context),)+ }
        }

        pub fn standing(view: &AnyView, seat: Seat) -> String {
            match view { $(AnyView::$kind(view) => <$game>::standing(view, seat),)+ }
        }
    };
}

presenters! {
    Ghost => crate::games::ghost::Ghost,
    WordWars => crate::games::wordwars::WordWars,
    Spelling => crate::games::spelling::Quiz,
}
