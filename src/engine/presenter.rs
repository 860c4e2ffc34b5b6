//! What each game implements for Discord, and the parts that presenters share.

use serenity::{
    builder::{CreateActionRow, CreateButton, CreateCommandOption, CreateInputText, CreateModal},
    model::application::InputTextStyle,
};

use super::{RenderContext, Rules, Seat, Solver, TURN_SECONDS};
use crate::{
    basics::Language,
    discord::{
        options::{Arguments, Number, Setting, UserError},
        ui::markdown,
    },
    lexicon::{MAX_LETTERS, NotAWord},
    text::{Text, msg, tr, word_lists},
};

/// Bounds a message however many people play.
pub const STANDINGS_SHOWN: usize = 20;
/// Discord's limits for a form.
const TITLE_LENGTH: usize = 45;
const HINT_LENGTH: usize = 100;

type Hint<View> = fn(&Solver, &View, Language) -> String;

pub struct About {
    pub title: Text,
    /// One sentence without its full stop, of 100 characters at most.
    pub summary: Text,
    pub rules: Text,
    /// Says which ways to play it move no ratings.
    pub unranked: Text,
    /// Whether its clock defaults to ten minutes for one person against computers.
    pub relaxed_alone: bool,
}

/// How a lobby offers a game's second way to begin.
pub struct Alternative {
    pub label: Text,
    /// One line on why to choose it.
    pub advice: Text,
}

/// A game's own part of a live board.
#[derive(Default)]
pub struct Panel {
    pub body: String,
    /// What a player must know to move, as a short sentence. It goes in the message's plain text.
    pub position: String,
    /// Stands in place of "your turn" when nobody in particular is awaited.
    pub invitation: String,
    pub controls: Vec<CreateActionRow>,
}

/// Implemented by each game's rules type.
pub trait Presenter: Rules {
    const ABOUT: About;
    /// The option that sets its clock.
    const CLOCK: Number;
    /// Advice for the player on turn, in a game that has hints. It blocks while the solver works.
    const HINT: Option<Hint<Self::View>> = None;

    /// For a game that has [`Presenter::alternative_options`].
    const ALTERNATIVE: Alternative =
        Alternative { label: msg!(begin_another_way_label), advice: Text::Fixed(String::new()) };

    /// The options of `start` for which a server can set a default, and then the others.
    const DEFAULTABLE_OPTIONS: &[Setting];
    fn other_options() -> Vec<CreateCommandOption>;
    fn read_options(arguments: &Arguments) -> Result<Self::Options, UserError>;
    /// Other options by which a lobby opened with `arguments` may begin.
    fn alternative_options(_: &Arguments) -> Result<Option<Self::Options>, UserError> {
        Ok(None)
    }

    /// The options for a game night's tables, from a server's defaults.
    fn night_options(defaults: &Arguments) -> Result<Self::Options, UserError> {
        Self::read_options(defaults)
    }

    /// The options in force, as the items of one line.
    fn describe(options: &Self::Options, language: Language) -> Vec<String>;

    fn move_commands() -> Vec<CreateCommandOption>;
    fn commanded_move(
        name: &str,
        arguments: &Arguments,
        language: Language,
    ) -> Result<Self::Move, UserError>;
    /// `name` is the one given to [`RenderContext::control`], and `value` a menu's choice or a form's text.
    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Self::Move, UserError>;
    fn explain(refusal: &Self::Refusal) -> Text;

    /// The private answer to a move that the board does not show.
    fn receipt(_: &Self::Move) -> Text {
        msg!(move_received)
    }

    /// The form that `Verb::Form` opens.
    fn form(_: &Self::View, _: RenderContext) -> Option<CreateModal> {
        None
    }

    /// The name of the game that these options make.
    fn title(_: &Self::Options) -> Text {
        Self::ABOUT.title
    }

    /// One line for the first board, whose players may have seen no lobby.
    fn goal(view: &Self::View, language: Language) -> String;

    /// The game's own buttons behind `Verb::More`.
    fn more(_: &Self::View, _: RenderContext) -> Vec<CreateButton> {
        Vec::new()
    }

    /// The news of such an event stays in the channel when its board goes.
    fn ends_round(event: &Self::Event) -> bool;
    fn narrate(event: &Self::Event, view: &Self::View, context: RenderContext) -> String;
    fn panel(view: &Self::View, context: RenderContext) -> Panel;
    /// What stands above a result's standings.
    fn epilogue(view: &Self::View, context: RenderContext) -> String;
    /// A player's lives or points.
    fn standing(view: &Self::View, seat: Seat, language: Language) -> String;
}

/// A form that takes one word for the move `name`. On a phone it covers the board, hence the hint.
pub fn word_form(context: RenderContext, name: &str, title: &str, hint: &str) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, tr!(context, word_field_form), "word")
        .placeholder(hint.chars().take(HINT_LENGTH).collect::<String>())
        .max_length(MAX_LETTERS as u16);
    let title: String = title.chars().take(TITLE_LENGTH).collect();
    CreateModal::new(context.control(name).to_string(), title)
        .components(vec![CreateActionRow::InputText(field)])
}

pub fn not_a_word(cause: NotAWord) -> UserError {
    msg!(not_a_word, cause = word_lists::not_a_word(cause))
}

pub const fn seconds(description: Text) -> Number {
    Number { name: "seconds", description, limits: TURN_SECONDS }
}

/// The clock's item in a line of options.
pub fn time_a_turn(seconds: Option<u32>, language: Language) -> Option<String> {
    seconds.map(|seconds| tr!(language, time_a_turn, time = markdown::span(seconds, language)))
}

/// Marks the player on turn in a list of players.
pub fn pointer(seat: Seat, on_turn: Option<Seat>) -> &'static str {
    if on_turn == Some(seat) { "▶️" } else { "▫️" }
}
