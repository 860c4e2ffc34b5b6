//! How a game is set up and shown in a chat.

use super::{Arguments, Button, Form, OptionSpec, RenderContext, Row, Rules, Seat, Solver};
use crate::{
    basics::Language,
    lexicon::{NotAWord, Term},
    text::{Key, Text, markdown, msg, tr, word_lists},
};

/// Bounds a message however many people play.
pub const STANDINGS_SHOWN: usize = 20;

pub struct About {
    pub title: Text,
    /// One sentence without its full stop, of 100 characters at most.
    pub summary: Text,
    pub rules: Text,
    /// Says which ways to play it move no ratings.
    pub unranked: Text,
    /// Those of `start`.
    pub options: &'static [OptionSpec],
    pub clock: OptionSpec,
    pub moves: &'static [MoveCommand],
    /// Whether its clock defaults to ten minutes for one person against computers.
    pub relaxed_alone: bool,
    pub has_hints: bool,
}

/// A subcommand's name, help and options.
pub struct MoveCommand(pub &'static str, pub Key, pub &'static [OptionSpec]);

/// What a turn asks. It heads the board's plain text, and is all that a ping says.
#[derive(Default)]
pub struct Prompt {
    /// Stands in place of "your turn" when nobody in particular is awaited.
    pub invitation: String,
    /// Leads up to the position, as in "The letters are:".
    pub lead: String,
    /// What a player must know to move.
    pub position: String,
}

/// The rest of a game's own part of a live board.
pub struct Panel {
    pub body: String,
    pub controls: Vec<Row>,
}

pub trait Presenter: Rules {
    const ABOUT: About;

    fn read_options(arguments: &Arguments) -> Result<Self::Options, Text>;

    /// The options in force, as the items of one line.
    fn describe(options: &Self::Options, language: Language) -> Vec<String>;

    fn commanded_move(
        name: &str,
        arguments: &Arguments,
        language: Language,
    ) -> Result<Self::Move, Text>;
    /// `name` is the one given to [`RenderContext::control`], and `value` a menu's choice or a form's text.
    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Self::Move, Text>;
    fn explain(refusal: &Self::Refusal) -> Text;

    /// The private answer to a move that the board does not show.
    fn receipt(_: &Self::Move) -> Text {
        msg!(move_received)
    }

    /// The form that `Verb::Form` opens.
    fn form(view: &Self::View, context: RenderContext) -> Option<Form>;

    /// What is said aloud for this turn, and must not be shown.
    fn spoken(_: &Self::View) -> Option<Term> {
        None
    }

    /// Advice for the player on turn. It blocks while the solver works.
    fn hint(_: &Solver, _: &Self::View, _: Language) -> Option<String> {
        None
    }

    /// The name of the game that these options make.
    fn title(_: &Self::Options) -> Text {
        Self::ABOUT.title
    }

    /// One line for the first board, whose players may have seen no lobby.
    fn goal(view: &Self::View, language: Language) -> String;

    /// The game's own buttons behind `Verb::More`.
    fn more(_: &Self::View, _: RenderContext) -> Vec<Button> {
        Vec::new()
    }

    /// The news of such an event stays in the channel when its board goes.
    fn ends_round(event: &Self::Event) -> bool;
    fn narrate(event: &Self::Event, view: &Self::View, context: RenderContext) -> String;
    fn prompt(view: &Self::View, context: RenderContext) -> Prompt;
    fn panel(view: &Self::View, context: RenderContext) -> Panel;

    /// What stands above a result's standings. `events` are those that ended the game.
    fn epilogue(_: &Self::View, _events: &[&Self::Event], _: RenderContext) -> String {
        String::new()
    }

    /// A player's lives or points.
    fn standing(view: &Self::View, seat: Seat, language: Language) -> String;
}

pub fn not_a_word(cause: NotAWord) -> Text {
    msg!(not_a_word, cause = word_lists::not_a_word(cause))
}

/// The clock's item in a line of options.
pub fn time_a_turn(seconds: Option<u32>, language: Language) -> Option<String> {
    seconds.map(|seconds| tr!(language, time_a_turn, time = markdown::span(seconds, language)))
}

/// Marks the player on turn in a list of players.
pub fn pointer(seat: Seat, on_turn: Option<Seat>) -> &'static str {
    if on_turn == Some(seat) { "▶️" } else { "▫️" }
}
