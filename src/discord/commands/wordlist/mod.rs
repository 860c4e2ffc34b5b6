//! `/wordlist`: a server's saved lists for the spelling quiz.

mod progress;
mod save;

use futures_util::FutureExt;
use serenity::model::Permissions;

use crate::{
    basics::{Language, printable},
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{declare, subcommand},
        ui::message::Message,
    },
    engine::{OptionSpec, UNKNOWN, Values},
    games::{AnyOptions, spelling::Mode},
    host::in_background,
    lexicon::{PracticeList, Term},
    store::{LISTS_A_SERVER, ListSummary},
    text::{Argument, Text, keys, labelled, markdown::escape, msg, tr, word_lists},
};

const NAME: OptionSpec = OptionSpec::text("name", keys::wordlist_save_name_description);
const NAME_LENGTH: u16 = 40;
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
        .controls(&[save::FORM], |call| save::on_form(call).boxed())
        .options([
            save.set_sub_options([name].into_iter().chain(save::OPTIONS.iter().map(declare))),
            subcommand("show", msg!(wordlist_show_description), &[shown]),
            subcommand(
                "progress",
                msg!(wordlist_progress_description),
                &[saved(keys::wordlist_progress_name_description)],
            ),
            subcommand("delete", msg!(wordlist_delete_description), &[deleted.required()]),
        ])
        .in_servers_for(Permissions::MANAGE_MESSAGES)
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let guild = call.interaction.moderated_guild()?;
    let (store, language) = (&call.bot.host.store, call.language());
    let name = arguments.text(&NAME).map(read_name).transpose()?;
    Ok(Response::Private(match (call.interaction.subcommand.as_str(), name) {
        ("save", Some(name)) => return save::on_command(call, guild, name).await,
        ("show", Some(name)) => {
            let list = load(call, &name).await?;
            let size = size(list.words().len());
            let heading = tr!(language, wordlist_shown, name = escape(&name), size);
            page(call, &heading, &list).await?
        }
        ("progress", name) => progress::report(call, guild, name).await?,
        ("show", None) => overview(&store.word_lists(guild).await?, language),
        ("delete", Some(name)) => match store.delete_word_list(guild, &name).await? {
            true => Message::text(tr!(language, wordlist_deleted, name = escape(&name))),
            false => return Err(no_such_list(&name).into()),
        },
        _ => return Err(UNKNOWN.into()),
    }))
}

/// A rematch takes a saved list as it now stands, and only if this person may start it.
pub async fn as_saved_now(
    call: Call<'_>,
    options: &AnyOptions,
) -> Result<AnyOptions, CommandError> {
    let mut options = options.clone();
    if let AnyOptions::Spelling(quiz) = &mut options
        && let Some(saved) = quiz.list.as_ref().and_then(|list| list.saved_as.as_ref())
    {
        let list = load(call, &saved.name).await?;
        if list.is_private() && quiz.mode != Mode::Party {
            return Err(msg!(spelling_private_is_party).into());
        } else if !quiz.answering.is_offered_in(list.language()) {
            return Err(msg!(spelling_no_voice).into());
        }
        quiz.list = Some(list);
    }
    Ok(options)
}

/// To anyone but a moderator, a private list does not exist.
pub async fn load(call: Call<'_>, name: &str) -> Result<PracticeList, CommandError> {
    let (guild, name) = (call.interaction.guild()?, read_name(name)?);
    let list = call.bot.host.store.word_list(guild, &name).await?;
    let is_moderator = call.interaction.moderated_guild().is_ok();
    let list =
        list.filter(|it| is_moderator || !it.is_private()).ok_or_else(|| no_such_list(&name))?;
    // Misspelling its words would otherwise load their language on this thread.
    call.bot.host.shared_lexicon(list.language()).await;
    Ok(list)
}

pub async fn suggest(call: Call<'_>) -> CommandResult {
    let lists = call.bot.host.store.word_lists(call.interaction.guild()?).await?;
    let is_moderator = call.interaction.moderated_guild().is_ok();
    let (names, typed) = (
        lists.into_iter().filter(|it| is_moderator || !it.is_private).map(|it| it.name),
        call.interaction.value().trim().to_lowercase(),
    );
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

/// How the list was read, and what to check. Its words hold no markup and nothing blocked.
async fn page(call: Call<'_>, heading: &str, list: &PracticeList) -> Result<Message, CommandError> {
    let words = call.bot.host.current_words(call.interaction.place.guild, list.language()).await?;
    let (own, language) = (list.clone(), call.language());
    let mut parts =
        in_background(move || word_lists::warnings(&own, &words.lexicon.dictionary, language))
            .await;
    parts.extend(list.words().any(Term::has_capitals).then(|| match list.tests_capitals {
        true => tr!(language, spelling_capitals_count),
        false => tr!(language, wordlist_capitals_ignored),
    }));
    parts.extend(list.is_private().then(|| tr!(language, wordlist_is_private)));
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

fn overview(lists: &[ListSummary], language: Language) -> Message {
    if lists.is_empty() {
        return Message::text(tr!(language, wordlist_none));
    }
    let line = |ListSummary { name, words, is_private }: &ListSummary| {
        let lock = if *is_private { " · 🔒" } else { "" };
        format!("**{}** · {}{lock}", escape(name), size(*words).in_language(language))
    };
    Message::text(tr!(language, wordlist_count, count = lists.len(), most = LISTS_A_SERVER))
        .long_card(
            tr!(language, wordlist_overview_card),
            &lists.iter().map(line).collect::<Vec<_>>(),
        )
}
