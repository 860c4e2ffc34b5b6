//! `/wordlist`: a server's saved lists for the spelling quiz.

use serenity::{async_trait, builder::CreateCommand, model::Permissions};

use crate::{
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{Arguments, UNKNOWN, UserError, subcommand, text},
        ui::{markdown::escape, message::Message},
    },
    lexicon::{Dictionary, ListKind, PracticeList, pasted_entries},
    printable::printable,
    store::{LISTS_A_SERVER, ListSaved},
    table::Authority,
    text::count,
};

const WORDS_A_LIST: usize = 500;
const NAME_LENGTH: u16 = 40;
/// As many as one message is sure to hold.
const FAULTS_NAMED: usize = 8;
/// A card holds 4,096 characters.
const CARD_BYTES: usize = 3900;

pub struct WordListCommand;

#[async_trait]
impl Command for WordListCommand {
    fn name(&self) -> &'static str {
        "wordlist"
    }

    fn needs_server(&self) -> bool {
        true
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let name = |description| text("name", description).max_length(NAME_LENGTH);
        let words =
            "Correct words, between spaces or commas; wrong=right gives your own misspelling";
        command
            .description("This server's own lists for the spelling quiz")
            .default_member_permissions(Permissions::MANAGE_MESSAGES)
            .set_options(vec![
                subcommand("save", "Save a list, or replace the one of that name")
                    .add_sub_option(name("What to call it. Everyone can see this").required(true))
                    .add_sub_option(text("words", words).required(true)),
                subcommand("show", "Show the saved lists, or the words of one")
                    .add_sub_option(name("The list to show").set_autocomplete(true)),
                subcommand("delete", "Delete a list").add_sub_option(
                    name("The list to delete").required(true).set_autocomplete(true),
                ),
            ])
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        let guild = call.interaction.guild()?;
        if call.interaction.authority() != Authority::Moderator {
            return Err("Only a member with Manage Messages can do that.".into());
        }
        let store = &call.bot.host.store;
        let name = arguments.text("name").map(read_name).transpose()?;
        Ok(Response::Private(match (subcommand, name) {
            ("save", Some(name)) => {
                let list = read_words(arguments.text("words").unwrap_or_default())?;
                let done = match store.save_word_list(guild, &name, &list).await? {
                    ListSaved::New => "Saved",
                    ListSaved::Replaced => "Replaced",
                    ListSaved::NoRoom => return Err(format!(
                        "A server may have {LISTS_A_SERVER} lists, so this one was not saved. Make room with `/wordlist delete`."
                    ).into()),
                };
                page(
                    &call
                        .bot
                        .host
                        .current_words(guild, Default::default())
                        .await?
                        .lexicon
                        .dictionary,
                    &format!("{done} **{}**", escape(&name)),
                    &list,
                )
            }
            ("show", Some(name)) => page(
                &call.bot.host.current_words(guild, Default::default()).await?.lexicon.dictionary,
                &format!("**{}**", escape(&name)),
                &load(call, &name).await?,
            ),
            ("show", None) => overview(&store.word_lists(guild).await?),
            ("delete", Some(name)) => match store.delete_word_list(guild, &name).await? {
                true => Message::text(format!("Deleted **{}**.", escape(&name))),
                false => return Err(no_such_list(&name).into()),
            },
            _ => return Err(UNKNOWN.into()),
        }))
    }

    async fn suggest(
        &self,
        call: Call<'_>,
        _: &str,
        typed: &str,
    ) -> Result<Vec<String>, CommandError> {
        names_holding(call, typed).await
    }
}

pub async fn load(call: Call<'_>, name: &str) -> Result<PracticeList, CommandError> {
    let (guild, name) = (call.interaction.guild()?, read_name(name)?);
    Ok(call.bot.host.store.word_list(guild, &name).await?.ok_or_else(|| no_such_list(&name))?)
}

pub async fn names_holding(call: Call<'_>, typed: &str) -> Result<Vec<String>, CommandError> {
    let lists = call.bot.host.store.word_lists(call.interaction.guild()?).await?;
    let (names, typed) = (lists.into_iter().map(|(name, _)| name), typed.trim().to_lowercase());
    Ok(names.filter(|name| name.to_lowercase().contains(&typed)).collect())
}

fn no_such_list(name: &str) -> UserError {
    format!(
        "This server has no list called **{}**. A member with Manage Messages can make one with `/wordlist save`.",
        escape(name)
    )
}

fn read_name(typed: &str) -> Result<String, UserError> {
    let name = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=NAME_LENGTH.into()).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| format!("A list's name has 1 to {NAME_LENGTH} characters."))
}

fn read_words(typed: &str) -> Result<PracticeList, UserError> {
    let refusal = |cause: &str| format!("That list was not saved: {cause}.");
    let entries = pasted_entries(typed, ListKind::Practice).map_err(|faults| {
        let named = faults.iter().take(FAULTS_NAMED).map(|fault| escape(&fault.to_string()));
        let more = (faults.len() > FAULTS_NAMED)
            .then(|| format!("and {} more", faults.len() - FAULTS_NAMED));
        refusal(&named.chain(more).collect::<Vec<_>>().join(";\n"))
    })?;
    let entries = entries.iter().map(|(written, right)| (written.as_str(), right.as_deref()));
    let list = PracticeList::new(entries, WORDS_A_LIST, Default::default());
    Ok(list.map_err(|error| refusal(&escape(&error.to_string())))?.with_capitals_of(typed))
}

/// How the list was read, and what to check. Its words hold no markup and nothing blocked.
fn page(dictionary: &Dictionary, heading: &str, list: &PracticeList) -> Message {
    let mut parts = list.warnings(dictionary);
    parts.push(format!("The words, as I read them: {}", list.pasted()));
    let body = parts.join("\n\n");
    let message = Message::text(format!(
        "{heading}: {}. To quiz them, pick it under `list` in `/spelling start`.",
        count(list.words().len(), "word")
    ));
    if body.len() <= CARD_BYTES {
        return message.card("Word list", body);
    }
    let beginning = body[..CARD_BYTES].rsplit_once(' ').map_or("", |(whole_words, _)| whole_words);
    message
        .card("Word list", format!("{beginning} …\n\nThe file has the rest."))
        .file("word-list.txt", body.into_bytes())
}

fn overview(lists: &[(String, i64)]) -> Message {
    if lists.is_empty() {
        return Message::text("This server has no lists yet. Make one with `/wordlist save`.");
    }
    let line =
        |(name, words): &(String, i64)| format!("**{}** · {}", escape(name), count(words, "word"));
    Message::text(format!("{}, of {LISTS_A_SERVER} at most.", count(lists.len(), "list")))
        .long_card(
            "This server's word lists".to_owned(),
            &lists.iter().map(line).collect::<Vec<_>>(),
        )
}
