//! The slash commands, as registered with Discord.

pub mod daily;
pub mod dictionary;
pub mod game;
pub mod hall_of_fame;
pub mod help;
pub mod night;
pub mod settings;

use clap::ValueEnum;
use serenity::{
    builder::{CreateCommand, CreateCommandOption},
    model::Permissions,
    model::application::{CommandOptionType, InstallationContext, InteractionContext},
};

use super::{
    options::{Choice, DefaultableOption, Number, choice_name, subcommand, text},
    presenters,
};
use crate::{game_night, games::GameKind, lexicon::Edit, ranking::Period, solver::Skill};

pub const PERIOD: Choice<Period> = Choice::new("period", "Which results to count (default: all)");

pub const COMPUTER: Choice<Skill> =
    Choice::new("computer", "Play against the computer, starting at once");

pub const NIGHT_ROUNDS: Number = Number {
    name: "rounds",
    description: "How many rounds (default: 3)",
    limits: game_night::ROUNDS,
};

/// What every game has besides `start` and its own moves.
const TABLE_COMMANDS: [(&str, &str); 6] = [
    ("join", "Take a seat in this channel's lobby"),
    ("leave", "Give up your seat"),
    ("begin", "Begin the game that you are hosting"),
    ("board", "Post the board again"),
    ("stop", "End the game with no result, or vote to"),
    ("rules", "Show how to play"),
];

pub fn all() -> Vec<CreateCommand> {
    let member = CreateCommandOption::new(
        CommandOptionType::User,
        "member",
        "Whose record (default: yours)",
    );
    let others = [
        command("help", "What this bot plays, and how to start"),
        command("halloffame", "This server's best players")
            .set_options(vec![game_option("Which game (default: all)"), PERIOD.declare()]),
        command("stats", "One player's record in this server").add_option(member),
        command("daily", "Today's GHOST puzzle: find the one winning letter"),
        command("word", "Is it a word here, and how common?")
            .add_option(text("word", "The word to look up").required(true)),
        night_command(),
        dictionary_command(),
        command("settings", "This server's defaults, channels, pings and family mode")
            .default_member_permissions(Permissions::MANAGE_GUILD),
        command("privacy", "What this bot stores about you, and how to delete it"),
    ];
    GameKind::ALL.iter().copied().map(game_command).chain(others).collect()
}

fn command(name: &str, description: &str) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
}

fn game_option(description: &str) -> CreateCommandOption {
    let choice = |option: CreateCommandOption, &kind| {
        option.add_string_choice(presenters::about(kind).title, GameKind::name(kind))
    };
    GameKind::ALL.iter().fold(text("game", description), choice)
}

fn night_command() -> CreateCommand {
    let start = subcommand("start", "Open a game night in this channel")
        .set_sub_options([game_option("What to play").required(true), NIGHT_ROUNDS.declare()]);
    command("night", "Rounds of small tables, for up to 60 people").set_options(vec![
        start,
        subcommand("join", "Play from the next round"),
        subcommand("leave", "Sit out the rest of the night"),
        subcommand("begin", "Begin the night that you are hosting"),
        subcommand("standings", "Show the points so far"),
        subcommand("stop", "End the night and its tables, crowning nobody"),
    ])
}

fn dictionary_command() -> CreateCommand {
    let edits = Edit::value_variants().iter().map(|edit| {
        let help =
            edit.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string));
        let words = text("words", "Words, between spaces or commas").required(true);
        subcommand(&choice_name(edit), help.unwrap_or_default()).add_sub_option(words)
    });
    command("dictionary", "Change what counts as a word in this server")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(edits.chain([subcommand("list", "Show this server's changes")]).collect())
}

fn game_command(kind: GameKind) -> CreateCommand {
    let about = presenters::about(kind);
    let start = subcommand("start", format!("Start a game of {} in this channel", about.title))
        .set_sub_options(
            presenters::defaultable_options(kind)
                .iter()
                .map(|preset| preset.declare())
                .chain(presenters::other_options(kind)),
        );
    let shared = TABLE_COMMANDS.map(|(name, description)| subcommand(name, description));
    let subcommands = [start].into_iter().chain(presenters::move_commands(kind)).chain(shared);
    command(kind.name(), about.summary).set_options(subcommands.collect())
}
