//! `/wordlist save`, from an option, a file or a form.

use super::{load, page, read_name, size};
use crate::{
    basics::{Language, error_chain},
    discord::{
        handler::{Call, CommandResult, Response},
        options::WORDS_LANGUAGE,
        ui::message::modal_for_lines,
    },
    engine::{CustomId, Form, OptionSpec, UNKNOWN, Values},
    host::in_background,
    lexicon::{ListKind, PracticeList, Reader},
    store::{LISTS_A_SERVER, ListSaved},
    text::{
        Text, keys,
        markdown::{Escaped, escape},
        msg, tr, word_lists,
    },
};

pub const FORM: &str = "wordlist";
const WORDS: OptionSpec = OptionSpec::text("words", keys::wordlist_words_description);
const FILE: OptionSpec = OptionSpec::new("file", keys::wordlist_file_description, Values::File);
const COLUMN: OptionSpec = OptionSpec::number("column", keys::wordlist_column_description, 1..=99);
const CAPITALS: OptionSpec =
    OptionSpec::new("capitals", keys::wordlist_capitals_description, Values::YesOrNo);
const PRIVATE: OptionSpec =
    OptionSpec::new("private", keys::wordlist_private_description, Values::YesOrNo);
pub const OPTIONS: [OptionSpec; 6] = [WORDS, FILE, WORDS_LANGUAGE, PRIVATE, CAPITALS, COLUMN];
const WORDS_A_LIST: usize = 500;
/// Room for that many words, each with a definition.
const FILE_KIBIBYTES: usize = 256;

/// All that was asked for but the words. A form's id carries it.
#[derive(serde::Serialize, serde::Deserialize)]
struct Choices(Language, Option<u32>, bool, Option<bool>);

enum Words {
    Pasted(String),
    File(Vec<u8>),
}

pub async fn on_command(call: Call<'_>, guild: u64, name: String) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let choices = Choices(
        call.chosen_language()?,
        arguments.find(&COLUMN)?,
        arguments.find(&CAPITALS)?.unwrap_or_default(),
        arguments.find(&PRIVATE)?,
    );
    let words = match (arguments.text(&WORDS), arguments.text(&FILE)) {
        (Some(_), Some(_)) => return Err(msg!(wordlist_words_or_file).into()),
        (Some(words), None) => Words::Pasted(words.to_owned()),
        (None, Some(id)) => Words::File(download(call, id).await?),
        (None, None) => {
            let id = CustomId::new(format_args!("{FORM}:{}:{name}", serde_json::json!(choices)));
            let form = Form { id, title: name, hint: tr!(call, wordlist_lines_placeholder) };
            return Ok(Response::Form(modal_for_lines(form, tr!(call, wordlist_lines_form))));
        }
    };
    save(call, guild, &name, choices, words).await
}

pub async fn on_form(call: Call<'_>) -> CommandResult {
    let [_, choices, name @ ..] = &call.control()[..] else { return Err(UNKNOWN.into()) };
    let (guild, name) = (call.interaction.moderated_guild()?, read_name(&name.join(":"))?);
    let choices = serde_json::from_str(choices).map_err(|_| UNKNOWN)?;
    save(call, guild, &name, choices, Words::Pasted(call.interaction.value().to_owned())).await
}

async fn download(call: Call<'_>, id: &str) -> Result<Vec<u8>, Text> {
    let (upload, most) = (call.interaction.upload(id).ok_or(UNKNOWN)?, FILE_KIBIBYTES << 10);
    let check = |size| {
        if size > most { Err(msg!(wordlist_file_too_large, most = FILE_KIBIBYTES)) } else { Ok(()) }
    };
    check(upload.size)?;
    let bytes = call.bot.rest.download(&upload.url, most).await.map_err(|error| {
        tracing::warn!("an upload could not be fetched: {}", error_chain(&error.without_url()));
        msg!(wordlist_file_not_fetched)
    })?;
    check(bytes.len()).map(|()| bytes)
}

async fn save(
    call: Call<'_>,
    guild: u64,
    name: &str,
    choices: Choices,
    words: Words,
) -> CommandResult {
    let Choices(.., is_private) = choices;
    let (list, skipped) = in_background(move || read(&choices, &words))
        .await
        .map_err(|cause| msg!(wordlist_not_saved, cause = Escaped(cause)))?;
    let (shown, size) = (escape(name), size(list.words().len()));
    let mut heading =
        match call.bot.host.store.save_word_list(guild, name, &list, is_private).await? {
            ListSaved::New => tr!(call, wordlist_saved, name = shown, size),
            ListSaved::Replaced => tr!(call, wordlist_replaced, name = shown, size),
            ListSaved::NoRoom => return Err(msg!(wordlist_no_room, most = LISTS_A_SERVER).into()),
        };
    if !skipped.is_empty() {
        heading.extend([" ", &tr!(call, wordlist_skipped, lines = escape(&skipped.join(", ")))]);
    }
    Ok(Response::Private(page(call, &heading, &load(call, name).await?).await?))
}

/// With the lines that were taken for titles.
fn read(
    &Choices(language, column, tests_capitals, _): &Choices,
    words: &Words,
) -> Result<(PracticeList, Vec<String>), Text> {
    let column = column.map(|number| number.to_string());
    let reader = Reader { kind: ListKind::Quiz, language, column: column.as_deref() };
    let read = match words {
        Words::Pasted(text) => reader.pasted(text),
        Words::File(bytes) => reader.file(bytes).and_then(|list| list.without_faults()),
    };
    let read =
        read.map_err(|error| word_lists::list_error(&error, reader.kind, Some("“column”")))?;
    let list =
        PracticeList::new(read.spellings(), WORDS_A_LIST).map_err(word_lists::practice_error)?;
    let skipped = read.titles.first.iter().map(|line| format!("“{}”", line.text));
    Ok((list.testing_capitals(tests_capitals), skipped.collect()))
}
