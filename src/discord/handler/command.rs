//! What every slash command implements.

use std::sync::Arc;

use serenity::{async_trait, builder::CreateCommand};

use super::{
    interaction::Interaction,
    response::{CommandError, CommandResult, Response},
};
use crate::{
    basics::Language,
    discord::{bot::Bot, ui::message::Message},
    engine::{Arguments, GameId, LANGUAGE, UNKNOWN},
    games::GameKind,
    room::Via,
    text::Text,
};

#[async_trait]
pub trait Command: Send + Sync {
    fn name(&self) -> &'static str;

    /// Whether it is offered only in servers that have the bot.
    fn needs_server(&self) -> bool {
        false
    }

    fn description(&self) -> Text;

    /// Adds its options.
    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult;

    /// Values for an option declared with autocomplete, best first, given what has been typed into it.
    async fn suggest(
        &self,
        _: Call<'_>,
        _option: &str,
        _typed: &str,
    ) -> Result<Vec<String>, CommandError> {
        Ok(Vec::new())
    }

    /// The first parts of its controls' ids.
    fn controls(&self) -> &'static [&'static str] {
        &[]
    }

    /// Takes a tap or a form, with the parts of its id.
    async fn on_control(&self, _: Call<'_>, _: &[&str]) -> CommandResult {
        Err(UNKNOWN.into())
    }
}

/// One interaction, and the bot that it has reached.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub bot: &'a Arc<Bot>,
    pub interaction: &'a Interaction,
}

impl Call<'_> {
    /// The person's own language if the bot has it, and otherwise the server's.
    pub fn language(self) -> Language {
        self.interaction.language.unwrap_or_else(|| self.server_language())
    }

    pub fn server_language(self) -> Language {
        self.bot.host.guild_config(self.interaction.place.guild).settings.language
    }

    /// The one that a command's `language` option names, or else the server's.
    pub fn chosen_language(self, arguments: &Arguments) -> Result<Language, Text> {
        Ok(arguments.find(&LANGUAGE)?.unwrap_or_else(|| self.server_language()))
    }

    /// The same, once its words are loaded. Reading a pasted list would otherwise load them on this thread.
    pub async fn load_language(self, arguments: &Arguments) -> Result<Language, Text> {
        let language = self.chosen_language(arguments)?;
        self.bot.host.shared_lexicon(language).await;
        Ok(language)
    }

    /// The server's defaults for a game.
    pub fn defaults(self, kind: GameKind) -> Arguments {
        let settings = &self.bot.host.guild_config(self.interaction.place.guild).settings;
        let defaults = settings.defaults.get(kind.name()).cloned().unwrap_or_default();
        Arguments { defaults, ..Arguments::default() }.with_default(&LANGUAGE, settings.language)
    }

    /// Says why a tap for a `room` did nothing. A board that the room has left behind loses its controls.
    pub async fn refuse(self, room: Option<GameId>, why: String) -> Response {
        let (Some(room), Via::Board(tapped)) = (room, self.interaction.via()) else {
            return Response::say(why);
        };
        match self.bot.host.room(room).await {
            Ok(room) if room.as_ref().is_none_or(|room| room.is_stray(tapped)) => {
                Response::Stale(Message::text(why))
            }
            _ => Response::say(why),
        }
    }

    /// That of the channel's game, if there is one.
    pub fn game_language(self) -> Language {
        let game = self.bot.host.rooms.table_in(self.interaction.place.channel);
        game.map_or_else(|| self.language(), |game| game.room().activity.language())
    }
}

impl From<Call<'_>> for Language {
    fn from(call: Call<'_>) -> Self {
        call.language()
    }
}
