//! The slash commands. Each declares, parses, handles and draws itself.

mod daily;
mod dictionary;
pub mod game;
mod games;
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

use super::{handler::Command, locales};
use crate::games::GameKind;

pub static ALL: LazyLock<Vec<&dyn Command>> = LazyLock::new(|| {
    let others: [&dyn Command; _] = [
        &help::Help,
        &games::Games,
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

/// Where people can use the commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offered {
    InOneServer,
    /// In its servers, and in direct messages with it.
    WhereTheBotIs,
    /// There, and wherever someone goes who has added the app to their account.
    Everywhere,
}

impl Offered {
    pub fn new(only_guild: Option<u64>, has_user_installs: bool) -> Self {
        match (only_guild, has_user_installs) {
            (Some(_), _) => Self::InOneServer,
            (None, false) => Self::WhereTheBotIs,
            (None, true) => Self::Everywhere,
        }
    }
}

/// As registered with Discord.
pub fn declarations(offered: Offered) -> Vec<CreateCommand> {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let declare = |command: &&dyn Command| {
        let (contexts, installs) =
            match if command.needs_server() { Offered::InOneServer } else { offered } {
                Offered::InOneServer => (vec![Guild], vec![InstallationContext::Guild]),
                Offered::WhereTheBotIs => (vec![Guild, BotDm], vec![InstallationContext::Guild]),
                Offered::Everywhere => (
                    vec![Guild, BotDm, PrivateChannel],
                    vec![InstallationContext::Guild, InstallationContext::User],
                ),
            };
        command
            .declare(locales::describe(CreateCommand::new(command.name()), &command.description()))
            .contexts(contexts)
            .integration_types(installs)
    };
    ALL.iter().map(declare).collect()
}
