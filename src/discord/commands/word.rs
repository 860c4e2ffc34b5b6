//! `/word`: whether something is a word in this server.

use futures_util::FutureExt;

use crate::{
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::{WORDS_LANGUAGE, declare},
        ui::message::Message,
    },
    engine::{OptionSpec, not_a_word},
    games::{GameKind, ghost},
    lexicon::{Tier, Word},
    text::{keys, labelled, markdown, msg, sentences, tr},
};

const WORD: OptionSpec = OptionSpec::text("word", keys::word_word_description).required();

pub fn command() -> Command {
    Command::new("word", msg!(word_description), |call| run(call).boxed())
        .options([declare(&WORD), declare(&WORDS_LANGUAGE)])
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let typed = arguments.text(&WORD).unwrap_or_default();
    let word = Word::parse(typed, call.chosen_language()?).map_err(not_a_word)?;
    let (bot, place, language) = (call.bot, call.interaction.place, call.language());
    let asker = call.interaction.person.id;
    let room = bot.host.rooms.table_in(place.channel).map(|mailbox| mailbox.room());
    if room.is_some_and(|room| room.activity.table().is_some_and(|table| table.is_playing(asker))) {
        return Err(msg!(word_while_playing).into());
    }
    let guild_config = bot.host.guild_config(place.guild);
    let words = bot.host.current_words(place.guild, word.language()).await?;
    let word = &words.lexicon.dictionary.meant_by(word);
    let tier = words.lexicon.dictionary.find(word).and_then(|found| found.tier());
    let shown = labelled(markdown::typed(word, &guild_config.settings), word.language(), language);
    let verdict = match (tier, words.changes.get(word)) {
        (None, Some(_)) => tr!(language, word_removed, word = shown),
        (None, None) => tr!(language, word_unknown, word = shown),
        (Some(Tier::RARE), Some(_)) => tr!(language, word_added, word = shown),
        (Some(tier), _) if tier <= Tier::BASIC => tr!(language, word_very_common, word = shown),
        (Some(tier), _) if tier <= Tier::COMMON => tr!(language, word_common, word = shown),
        (Some(Tier::RARE), _) => tr!(language, word_rare, word = shown),
        (Some(_), _) => tr!(language, word_uncommon, word = shown),
    };
    let meaning = tier
        .and_then(|_| markdown::meaning(word, language))
        .or_else(|| markdown::link_to_word(word, language))
        .unwrap_or_default();
    let ghost = ghost::Options {
        variant: ghost::Variant::Classic,
        ..ghost::Options::read(&call.defaults(GameKind::Ghost))?
    };
    let skipped =
        ghost.skips(word, &words.lexicon.dictionary).then(|| tr!(language, word_skipped_in_ghost));
    Ok(Response::Private(Message::text(sentences([Some(verdict), skipped])).line(&meaning)))
}
