//! `/word`: whether something is a word in this server.

use serenity::{async_trait, builder::CreateCommand};

use crate::{
    discord::{
        bot::Bot,
        handler::{Call, Command, CommandResult, Response},
        options::{Arguments, text},
        presenters::not_a_word,
        ui::{markdown, message::Message},
    },
    lexicon::{Tier, Word},
    place::Place,
    table::PersonId,
};

pub struct WordCommand;

#[async_trait]
impl Command for WordCommand {
    fn name(&self) -> &'static str {
        "word"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command
            .description("Is it a word here, and how common?")
            .add_option(text("word", "The word to look up").required(true))
    }

    async fn run(&self, call: Call<'_>, _: &str, arguments: &Arguments) -> CommandResult {
        let word = Word::parse(arguments.text("word").unwrap_or_default(), Default::default())
            .map_err(not_a_word)?;
        look_up(call.bot, call.interaction.place, call.interaction.person.id, &word).await
    }
}

async fn look_up(bot: &Bot, place: Place, asker: PersonId, word: &Word) -> CommandResult {
    if bot.host.live_table(place.channel).await.is_ok_and(|table| table.is_playing(asker)) {
        return Err(
            "No looking up words while you are playing here. Ask again when the game is over."
                .into(),
        );
    }
    let guild_config = bot.host.guild_config(place.guild);
    let words = bot.host.current_words(place.guild, Default::default()).await?;
    let tier = words.lexicon.dictionary.find(word).and_then(|found| found.tier());
    let verdict = match (tier, words.changes.get(word)) {
        (None, Some(_)) => "is not a word here: this server has removed it",
        (None, None) => "is not a word here",
        (Some(Tier::RARE), Some(_)) => {
            "is a word here: this server has added it. Elsewhere it is rare or unknown"
        }
        (Some(tier), _) if tier <= Tier::BASIC => "is a word here, and a very common one",
        (Some(tier), _) if tier <= Tier::COMMON => "is a word here, and a common one",
        (Some(Tier::RARE), _) => "is a word here, though a rare one",
        (Some(_), _) => "is a word here, though an uncommon one",
    };
    let meaning = tier
        .and_then(|_| markdown::meaning(word))
        .or_else(|| markdown::link_to_word(word))
        .unwrap_or_default();
    Ok(Response::Private(
        Message::text(format!("{} {verdict}.", markdown::typed(word, &guild_config.settings)))
            .line(&meaning),
    ))
}
