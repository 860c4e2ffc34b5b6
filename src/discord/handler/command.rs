//! A slash command, and what it is given.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serenity::{builder::CreateCommandOption, model::Permissions};

use super::{interaction::Interaction, response::CommandResult};
use crate::{
    basics::Language,
    discord::bot::Bot,
    engine::{Arguments, CustomId, LANGUAGE},
    games::GameKind,
    text::Text,
};

/// Write one as `|call| run(call).boxed()`.
pub type Handler = fn(Call<'_>) -> BoxFuture<'_, CommandResult>;

pub struct Command {
    pub name: &'static str,
    pub description: Text,
    pub options: Vec<CreateCommandOption>,
    /// Set if it is offered only in servers that have the bot, to members with these permissions.
    pub in_servers_for: Option<Permissions>,
    pub run: Handler,
    /// Takes the taps and forms whose ids begin with one of these words.
    pub controls: Option<(&'static [&'static str], Handler)>,
    /// Suggests values for the one option of its own that has any.
    pub suggest: Option<Handler>,
}

impl Command {
    pub fn new(name: &'static str, description: Text, run: Handler) -> Self {
        Self {
            name,
            description,
            options: Vec::new(),
            in_servers_for: None,
            run,
            controls: None,
            suggest: None,
        }
    }

    pub fn options(self, options: impl IntoIterator<Item = CreateCommandOption>) -> Self {
        Self { options: options.into_iter().collect(), ..self }
    }

    pub fn in_servers_for(self, permissions: Permissions) -> Self {
        Self { in_servers_for: Some(permissions), ..self }
    }

    pub fn suggests(self, suggest: Handler) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    pub fn controls(self, first_words: &'static [&'static str], on_control: Handler) -> Self {
        Self { controls: Some((first_words, on_control)), ..self }
    }
}

/// One interaction, and the bot that it has reached.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub bot: &'a Arc<Bot>,
    pub interaction: &'a Interaction,
}

impl<'a> Call<'a> {
    /// The parts of the id of the control that was used.
    pub fn control(self) -> Vec<&'a str> {
        CustomId::parts(&self.interaction.name).unwrap_or_default()
    }

    /// The person's own language if the bot has it, and otherwise the server's.
    pub fn language(self) -> Language {
        self.interaction.language.unwrap_or_else(|| self.server_language())
    }

    /// The one that the server has chosen here or in Discord, or else the person's.
    pub fn server_language(self) -> Language {
        let chosen = self.bot.host.guild_config(self.interaction.place.guild).settings.language;
        chosen.or(self.interaction.guild_language).or(self.interaction.language).unwrap_or_default()
    }

    /// The one that a command's `language` option names, or else the server's.
    pub fn chosen_language(self) -> Result<Language, Text> {
        Ok(self.interaction.arguments.find(&LANGUAGE)?.unwrap_or_else(|| self.server_language()))
    }

    /// The same, once its words are loaded. Reading a pasted list would otherwise load them on this thread.
    pub async fn load_language(self) -> Result<Language, Text> {
        let language = self.chosen_language()?;
        self.bot.host.shared_lexicon(language).await;
        Ok(language)
    }

    /// The server's defaults for a game.
    pub fn defaults(self, kind: GameKind) -> Arguments {
        let settings = &self.bot.host.guild_config(self.interaction.place.guild).settings;
        let defaults = settings.defaults.get(kind.name()).cloned().unwrap_or_default();
        Arguments { defaults, ..Arguments::default() }
            .with_default(&LANGUAGE, self.server_language())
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
