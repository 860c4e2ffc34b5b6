//! The slash commands. Each declares, parses, handles and draws itself.

mod daily;
mod dictionary;
pub mod game;
mod hall_of_fame;
mod help;
pub mod night;
mod privacy;
mod settings;
mod stats;
mod word;
mod wordlist;

use std::sync::LazyLock;

use serenity::{
    builder::CreateCommand,
    model::application::{InstallationContext, InteractionContext},
};

use super::handler::Command;
use crate::games::GameKind;

pub static ALL: LazyLock<Vec<&dyn Command>> = LazyLock::new(|| {
    let others: [&dyn Command; _] = [
        &help::Help,
        &hall_of_fame::HallOfFame,
        &stats::Stats,
        &daily::Daily,
        &word::WordCommand,
        &night::NightCommand,
        &dictionary::DictionaryCommand,
        &wordlist::WordListCommand,
        &settings::SettingsCommand,
        &privacy::Privacy,
    ];
    GameKind::ALL.iter().map(|game| game as &dyn Command).chain(others).collect()
});

/// As registered with Discord.
pub fn declarations() -> Vec<CreateCommand> {
    let declare = |command: &&dyn Command| {
        command
            .declare(CreateCommand::new(command.name()))
            .contexts(vec![InteractionContext::Guild])
            .integration_types(vec![InstallationContext::Guild])
    };
    ALL.iter().map(declare).collect()
}
