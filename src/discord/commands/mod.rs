//! The slash commands. Each declares, parses, handles and draws itself.

mod daily;
mod dictionary;
mod game;
mod games;
mod hall_of_fame;
mod help;
mod night;
mod practice;
mod privacy;
mod schedule;
mod settings;
mod stats;
mod word;
mod wordlist;

use std::sync::LazyLock;

use futures_util::FutureExt;
use serenity::{
    builder::CreateCommand,
    model::application::{InstallationContext, InteractionContext},
};

use super::{
    handler::{Call, Command, CommandResult, Handler, Source},
    locales,
};
use crate::{engine::UNKNOWN, games::GameKind};

static ALL: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let others = [
        help::command,
        games::command,
        hall_of_fame::command,
        stats::command,
        daily::command,
        practice::command,
        word::command,
        night::command,
        schedule::command,
        dictionary::command,
        wordlist::command,
        settings::command,
        privacy::command,
    ];
    GameKind::ALL.iter().copied().map(game::command).chain(others.map(|it| it())).collect()
});

/// Describes the commands in every language, which would otherwise be done at their first use.
pub fn prepare() {
    LazyLock::force(&ALL);
}

/// Hands an interaction to the command that it belongs to.
pub async fn route(call: Call<'_>) -> CommandResult {
    let command = || ALL.iter().find(|it| it.name == call.interaction.name).ok_or(UNKNOWN);
    let handler: Handler = match call.interaction.source {
        Source::Command => command()?.run,
        Source::Autocomplete => command()?.suggest.ok_or(UNKNOWN)?,
        Source::Tap | Source::Form => {
            let first = *call.control().first().ok_or(UNKNOWN)?;
            let own =
                ALL.iter().filter_map(|it| it.controls).find(|(words, _)| words.contains(&first));
            // A board's controls begin with its game's id.
            own.map_or(|call| game::on_control(call).boxed(), |(_, handler)| handler)
        }
    };
    handler(call).await
}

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
    use InstallationContext as Install;
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    let declare = |command: &Command| {
        let (contexts, installs) =
            match command.in_servers_for.map_or(offered, |_| Offered::InOneServer) {
                Offered::InOneServer => (vec![Guild], vec![Install::Guild]),
                Offered::WhereTheBotIs => (vec![Guild, BotDm], vec![Install::Guild]),
                Offered::Everywhere => {
                    (vec![Guild, BotDm, PrivateChannel], vec![Install::Guild, Install::User])
                }
            };
        let declared = locales::describe(CreateCommand::new(command.name), &command.description);
        let declared = declared
            .set_options(command.options.clone())
            .contexts(contexts)
            .integration_types(installs);
        let needed = command.in_servers_for.filter(|needed| !needed.is_empty());
        needed.into_iter().fold(declared, CreateCommand::default_member_permissions)
    };
    ALL.iter().map(declare).collect()
}
