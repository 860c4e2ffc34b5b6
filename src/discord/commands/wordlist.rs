//! `/wordlist`: a server's saved lists for the spelling quiz.

use futures_util::FutureExt;
use serenity::model::Permissions;

use crate::{
    basics::{Language, printable},
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{WORDS_LANGUAGE, declare, subcommand},
        ui::message::Message,
    },
    engine::{OptionSpec, UNKNOWN, Values},
    lexicon::{ListKind, PracticeList, pasted_entries},
    room::table::Authority,
    store::{LISTS_A_SERVER, ListSaved},
    text::{Argument, Text, keys, labelled, markdown::escape, msg, tr, word_lists},
};

const NAME: OptionSpec = OptionSpec::text("name", keys::wordlist_save_name_description);
const WORDS: OptionSpec = OptionSpec::text("words", keys::wordlist_words_description).required();
const WORDS_A_LIST: usize = 500;
const NAME_LENGTH: u16 = 40;
/// As many as one message is sure to hold.
const FAULTS_NAMED: usize = 8;
/// A card holds 4,096 characters.
const CARD_BYTES: usize = 3900;

pub fn command() -> Command {
    let saved = |help| OptionSpec::new(NAME.name, help, Values::Suggested);
    let (shown, deleted) = (
        saved(keys::wordlist_show_name_description),
        saved(keys::wordlist_delete_name_description),
    );
    let name = declare(&NAME.required()).max_length(NAME_LENGTH);
    let save = subcommand("save", msg!(wordlist_save_description), &[]);
    Command::new("wordlist", msg!(wordlist_description), |call| run(call).boxed())
        .suggests(|call| suggest(call).boxed())
        .options([
            save.set_sub_options([name, declare(&WORDS), declare(&WORDS_LANGUAGE)]),
            subcommand("show", msg!(wordlist_show_description), &[shown]),
            subcommand("delete", msg!(wordlist_delete_description), &[deleted.required()]),
        ])
        .in_servers_for(Permissions::MANAGE_MESSAGES)
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let guild = call.interaction.guild()?;
    if call.interaction.authority() != Authority::Moderator {
        return Err(msg!(needs_manage_messages).into());
    }
    let (store, language) = (&call.bot.host.store, call.language());
    let name = arguments.text(&NAME).map(read_name).transpose()?;
    Ok(Response::Private(match (call.interaction.subcommand.as_str(), name) {
        ("save", Some(name)) => {
            let typed = arguments.text(&WORDS).unwrap_or_default();
            let of_list = call.load_language().await?;
            let list = read_words(typed, of_list, language)?;
            let (shown, size) = (escape(&name), size(list.words().len()));
            let heading = match store.save_word_list(guild, &name, &list).await? {
                ListSaved::New => tr!(language, wordlist_saved, name = shown, size),
                ListSaved::Replaced => tr!(language, wordlist_replaced, name = shown, size),
                ListSaved::NoRoom => {
                    return Err(msg!(wordlist_no_room, most = LISTS_A_SERVER).into());
                }
            };
            page(call, &heading, &list).await?
        }
        ("show", Some(name)) => {
            let list = load(call, &name).await?;
            let size = size(list.words().len());
            let heading = tr!(language, wordlist_shown, name = escape(&name), size);
            page(call, &heading, &list).await?
        }
        ("show", None) => overview(&store.word_lists(guild).await?, language),
        ("delete", Some(name)) => match store.delete_word_list(guild, &name).await? {
            true => Message::text(tr!(language, wordlist_deleted, name = escape(&name))),
            false => return Err(no_such_list(&name).into()),
        },
        _ => return Err(UNKNOWN.into()),
    }))
}

pub async fn load(call: Call<'_>, name: &str) -> Result<PracticeList, CommandError> {
    let (guild, name) = (call.interaction.guild()?, read_name(name)?);
    let list =
        call.bot.host.store.word_list(guild, &name).await?.ok_or_else(|| no_such_list(&name))?;
    // Misspelling its words would otherwise load their language on this thread.
    call.bot.host.shared_lexicon(list.language()).await;
    Ok(list)
}

pub async fn suggest(call: Call<'_>) -> CommandResult {
    let lists = call.bot.host.store.word_lists(call.interaction.guild()?).await?;
    let (names, typed) =
        (lists.into_iter().map(|(name, _)| name), call.interaction.value().trim().to_lowercase());
    Ok(Response::Suggestions(names.filter(|name| name.to_lowercase().contains(&typed)).collect()))
}

fn no_such_list(name: &str) -> Text {
    msg!(wordlist_unknown, name = escape(name))
}

fn read_name(typed: &str) -> Result<String, Text> {
    let name = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=NAME_LENGTH.into()).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| msg!(wordlist_bad_name, most = NAME_LENGTH))
}

fn read_words(typed: &str, of_list: Language, language: Language) -> Result<PracticeList, Text> {
    let refusal = |cause: String| msg!(wordlist_not_saved, cause);
    let entries = pasted_entries(typed, ListKind::Practice, of_list).map_err(|faults| {
        let named = faults
            .iter()
            .take(FAULTS_NAMED)
            .map(|fault| escape(&word_lists::bad_entry(fault.clone()).in_language(language)));
        let more = (faults.len() > FAULTS_NAMED)
            .then(|| tr!(language, and_more, count = faults.len() - FAULTS_NAMED));
        refusal(named.chain(more).collect::<Vec<_>>().join(";\n"))
    })?;
    let entries = entries.iter().map(|(written, right)| (written.as_str(), right.as_deref()));
    let list = PracticeList::new(entries, WORDS_A_LIST, of_list);
    let cause = |error| escape(&word_lists::practice_error(error).in_language(language));
    Ok(list.map_err(|error| refusal(cause(error)))?.with_capitals_of(typed))
}

/// How the list was read, and what to check. Its words hold no markup and nothing blocked.
async fn page(call: Call<'_>, heading: &str, list: &PracticeList) -> Result<Message, CommandError> {
    let words = call.bot.host.current_words(call.interaction.place.guild, list.language()).await?;
    let (dictionary, language) = (&words.lexicon.dictionary, call.language());
    let mut parts = word_lists::warnings(list, dictionary, language);
    parts.push(tr!(language, wordlist_as_read, words = list.pasted()));
    let (title, body) =
        (labelled(tr!(language, wordlist_card), list.language(), language), parts.join("\n\n"));
    let message = Message::text(format!("{heading} {}", tr!(language, wordlist_how_to_use)));
    if body.len() <= CARD_BYTES {
        return Ok(message.card(title, body));
    }
    let beginning = &body[..body.floor_char_boundary(CARD_BYTES)];
    let beginning = beginning.rsplit_once(' ').map_or("", |(whole_words, _)| whole_words);
    Ok(message
        .card(title, format!("{beginning} …\n\n{}", tr!(language, wordlist_rest_in_file)))
        .file("word-list.txt", body.into_bytes(), None))
}

fn size(count: impl Argument + 'static) -> Text {
    msg!(wordlist_size, count)
}

fn overview(lists: &[(String, i64)], language: Language) -> Message {
    if lists.is_empty() {
        return Message::text(tr!(language, wordlist_none));
    }
    let line = |(name, words): &(String, i64)| {
        format!("**{}** · {}", escape(name), size(*words).in_language(language))
    };
    Message::text(tr!(language, wordlist_count, count = lists.len(), most = LISTS_A_SERVER))
        .long_card(
            tr!(language, wordlist_overview_card),
            &lists.iter().map(line).collect::<Vec<_>>(),
        )
}
