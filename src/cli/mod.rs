//! The command line: playing and solving in a terminal, and the operator's commands.

mod admin;
mod console;
mod first_run;
mod flags;
mod hall_of_fame;
mod lists;
mod play;
mod runtime;
mod solve;
mod words;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use self::{console::Console, lists::ListPaths};
use crate::{config, discord};

/// Turn-based word games for Discord and the terminal. With no command, it serves.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    lists: ListPaths,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot (needs DISCORD_TOKEN)
    Serve {
        /// Take over a database whose games are another bot's
        #[arg(long)]
        adopt: bool,
    },
    /// Play a game in this terminal
    #[command(subcommand)]
    Play(play::PlayCommand),
    /// Look at the word list
    #[command(subcommand)]
    Words(words::WordsCommand),
    /// Work out who wins with best play
    #[command(subcommand)]
    Solve(solve::SolveCommand),
    /// Show who has won terminal games
    #[command(name = "halloffame")]
    HallOfFame(flags::Format),
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup {
        /// Where to write the copy
        file: PathBuf,
    },
    /// Put a backup in the SQLite database's place; stop the bot first
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
    /// Copy a SQLite installation to an empty PostgreSQL database; stop the bot first
    Migrate {
        /// The postgres:// address to copy to
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Check the settings, word lists, database, token and commands, and print the invite link
    Doctor,
    /// Ask the running bot at METRICS_ADDR whether it is well, and fail if not
    Health,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

pub fn run(Cli { command, lists }: Cli) -> anyhow::Result<ExitCode> {
    // A shell may ask for completions in any folder, whatever `.env` file lies there.
    if !matches!(command, Some(Command::Completions { .. })) {
        config::dotenv::load()?;
    }
    let console = &mut Console::new();
    match command.unwrap_or(Command::Serve { adopt: false }) {
        Command::Serve { adopt } => {
            first_run::ask_for_token(console)?;
            return discord::serve(adopt, move || lists.lexicon());
        }
        Command::Play(game) => game.play(console, &lists)?,
        Command::Words(command) => return command.run(console, &lists),
        Command::Solve(command) => command.run(console, &lists)?,
        Command::HallOfFame(format) => hall_of_fame::show(console, format)?,
        Command::Migrate { to } => admin::migrate(console, &to)?,
        Command::Doctor => return admin::doctor(console, lists.lexicon()),
        Command::Health => console.say(runtime::block_on(discord::check_health())?)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wordhaunt", &mut script);
            console.say(String::from_utf8_lossy(&script))?;
        }
        Command::Restore { file } => admin::restore(console, &file)?,
        Command::Backup { file } => admin::back_up(console, &file)?,
    }
    Ok(ExitCode::SUCCESS)
}
