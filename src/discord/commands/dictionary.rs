//! `/dictionary`: a server's own changes to the word list.

use futures_util::FutureExt;
use serenity::model::Permissions;

use crate::{
    basics::{GuildSettings, Language},
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::{WORDS_LANGUAGE, subcommand},
        ui::{message::Message, page_buttons},
    },
    engine::{CustomId, OptionSpec, UNKNOWN},
    lexicon::{Change, Edit, ListKind, Reader, TooManyChanges, Word},
    store::StoreError,
    text::{
        List, Text, keys, labelled,
        markdown::{self, Escaped},
        msg, tr, word_lists,
    },
};

const WORDS: OptionSpec = OptionSpec::text("words", keys::dictionary_words_description).required();
/// Bounds a message, since each may have 64 letters.
const WORDS_NAMED: usize = 6;
const PAGE_LENGTH: usize = 40;

pub fn command() -> Command {
    let edit = |name, help| subcommand(name, help, &[WORDS, WORDS_LANGUAGE]);
    Command::new("dictionary", msg!(dictionary_description), |call| run(call).boxed())
        .options([
            edit("add", msg!(dictionary_add_description)),
            edit("remove", msg!(dictionary_remove_description)),
            edit("reset", msg!(dictionary_reset_description)),
            subcommand("list", msg!(dictionary_list_description), &[]),
        ])
        .in_servers_for(Permissions::MANAGE_GUILD)
        .controls(&["dictionary", "add"], |call| on_control(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let guild = call.interaction.managed_guild()?;
    if call.interaction.subcommand == "list" {
        return Ok(Response::Private(list(call, guild, 0).await?));
    }
    let wanted = call.interaction.subcommand.parse().map_err(|_| UNKNOWN)?;
    let language = call.chosen_language()?;
    let words = parse_words(arguments.text(&WORDS).unwrap_or_default(), language)?;
    edit(call, wanted, language, &words).await
}

async fn on_control(call: Call<'_>) -> CommandResult {
    let guild = call.interaction.managed_guild()?;
    Ok(match call.control()[..] {
        ["add", word, ref rest @ ..] => {
            let language = CustomId::language(rest).ok_or(UNKNOWN)?;
            let word = Word::parse(word, language).map_err(|_| UNKNOWN)?;
            edit(call, Edit::Add, language, &[word]).await?
        }
        [_, page] => {
            Response::Replace(list(call, guild, page.parse().map_err(|_| UNKNOWN)?).await?)
        }
        _ => return Err(UNKNOWN.into()),
    })
}

fn parse_words(typed: &str, alphabet: Language) -> Result<Vec<Word>, Text> {
    let list = Reader::new(ListKind::Words, alphabet).pasted(typed).map_err(|error| {
        msg!(
            dictionary_unchanged,
            cause = Escaped(word_lists::list_error(&error, ListKind::Words, None))
        )
    })?;
    let mut words = Vec::from_iter(list.entries().flat_map(|word| Word::parse(word, alphabet)));
    words.sort();
    words.dedup();
    Ok(words)
}

async fn edit(call: Call<'_>, edit: Edit, language: Language, words: &[Word]) -> CommandResult {
    let (bot, guild) = (call.bot, call.interaction.managed_guild()?);
    let shared = &bot.host.shared_lexicon(language).await.lexicon.dictionary;
    let apply = |changes: &mut _| edit.apply(words, changes, |word| shared.contains(word));
    let changed = bot.host.change_words(guild, language, apply).await?;
    let changed = changed.map_err(|TooManyChanges(changes)| msg!(dictionary_full, changes))?;
    let settings = &bot.host.guild_config(guild).settings;
    let unchanged: Vec<&Word> = words.iter().filter(|word| !changed.contains(word)).collect();
    let mut lines = Vec::new();
    if let count @ 1.. = changed.len() {
        let words = named(&changed, settings, call.language());
        let done = match edit {
            Edit::Add => tr!(call, dictionary_added, words, count),
            Edit::Remove => tr!(call, dictionary_removed, words, count),
            Edit::Reset => tr!(call, dictionary_reset, words, count),
        };
        lines.push(format!("{done} {}", tr!(call, dictionary_games_keep)));
    }
    if let count @ 1.. = unchanged.len() {
        let words = named(&unchanged, settings, call.language());
        lines.push(match edit {
            Edit::Add => tr!(call, dictionary_already_listed, words, count),
            Edit::Remove => tr!(call, dictionary_not_listed, words, count),
            Edit::Reset => tr!(call, dictionary_never_changed, words, count),
        });
    }
    Ok(Response::say(lines.join("\n")))
}

fn named(words: &[&Word], settings: &GuildSettings, language: Language) -> List {
    let shown = words.iter().take(WORDS_NAMED).map(|word| markdown::typed(word, settings));
    let count = words.len().saturating_sub(WORDS_NAMED);
    List::of(shown.chain((count > 0).then(|| tr!(language, more_words, count))))
}

async fn list(call: Call<'_>, guild: u64, page: u32) -> Result<Message, StoreError> {
    let bot = call.bot;
    let changes = bot.host.current_words(guild, call.server_language()).await?.changes;
    let settings = &bot.host.guild_config(guild).settings;
    let pages = changes.len().div_ceil(PAGE_LENGTH).max(1);
    let page = (page as usize).min(pages - 1);
    let mut lines = Vec::new();
    let on_page = Vec::from_iter(changes.iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH));
    for of_language in on_page.chunk_by(|(one, _), (next, _)| one.language() == next.language()) {
        for (kind, heading) in [
            (Change::Added, tr!(call, dictionary_added_heading)),
            (Change::Removed, tr!(call, dictionary_removed_heading)),
        ] {
            let heading = labelled(heading, of_language[0].0.language(), call.language());
            let words = of_language.iter().filter(|(_, change)| **change == kind);
            let words: Vec<String> =
                words.map(|(word, _)| markdown::typed(word, settings)).collect();
            lines.extend(
                (!words.is_empty()).then(|| format!("\n**{heading}**\n{}", words.join(", "))),
            );
        }
    }
    let buttons = page_buttons(page as u32, page + 1 < pages, call.language(), |page| {
        CustomId::new(format_args!("dictionary:{page}"))
    });
    let message =
        Message::text(tr!(call, dictionary_changes, count = changes.len())).controls(buttons);
    Ok(if lines.is_empty() {
        message
    } else {
        message.card(tr!(call, dictionary_card), lines.join("\n").trim())
    })
}
