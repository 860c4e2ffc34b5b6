//! The slash commands, as registered with Discord.

use serenity::{
    builder::{CreateCommand, CreateCommandOption},
    model::application::{CommandOptionType, InstallationContext, InteractionContext},
};

use super::{
    arguments::{Choice, subcommand, text},
    presenters,
};
use crate::{games::GameKind, solver::Skill, store::Period};

pub const PERIOD: Choice<Period> = Choice::new("period", "Which results to count (default: all)");

pub const COMPUTER: Choice<Skill> =
    Choice::new("computer", "Play against the computer, starting at once");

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
    let game_choice =
        GameKind::ALL.iter().fold(text("game", "Which game (default: all)"), |option, &kind| {
            option.add_string_choice(presenters::about(kind).title, kind.name())
        });
    let member = CreateCommandOption::new(
        CommandOptionType::User,
        "member",
        "Whose record (default: yours)",
    );
    let others = [
        command("help", "What this bot plays, and how to start"),
        command("halloffame", "This server's best players")
            .set_options(vec![game_choice, PERIOD.declare()]),
        command("stats", "One player's record in this server").add_option(member),
        command("daily", "Today's GHOST puzzle: find the one winning letter"),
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

fn game_command(kind: GameKind) -> CreateCommand {
    let about = presenters::about(kind);
    let start = subcommand("start", format!("Start a game of {} in this channel", about.title))
        .set_sub_options(presenters::start_options(kind));
    let shared = TABLE_COMMANDS.map(|(name, description)| subcommand(name, description));
    let subcommands = [start].into_iter().chain(presenters::move_commands(kind)).chain(shared);
    command(kind.name(), about.summary).set_options(subcommands.collect())
}
