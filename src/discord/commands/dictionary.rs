//! `/dictionary`: a server's own changes to the word list.

use clap::ValueEnum;
use serenity::{async_trait, builder::CreateCommand, model::Permissions};

use crate::{
    discord::{
        bot::Bot,
        handler::{Call, Command, CommandResult, Response},
        options::{self, Arguments, UNKNOWN, UserError, choice_name, subcommand},
        ui::{
            custom_id::CustomId,
            markdown::{self, escape},
            message::Message,
            pagination::page_buttons,
        },
    },
    guild_settings::GuildSettings,
    lexicon::{BadEntry, Change, Edit, TooManyChanges, Word, pasted_words},
    store::StoreError,
    text::{self, count},
};

/// Bounds a message, since each may have 64 letters.
const WORDS_NAMED: usize = 6;
/// As many as one message is sure to hold.
const FAULTS_NAMED: usize = 12;
const PAGE_LENGTH: usize = 40;

pub struct DictionaryCommand;

#[async_trait]
impl Command for DictionaryCommand {
    fn name(&self) -> &'static str {
        "dictionary"
    }

    fn needs_server(&self) -> bool {
        true
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let edits = Edit::value_variants().iter().map(|edit| {
            let help = edit
                .to_possible_value()
                .and_then(|value| value.get_help().map(ToString::to_string));
            let words = options::text("words", "Words, between spaces or commas").required(true);
            subcommand(&choice_name(edit), help.unwrap_or_default()).add_sub_option(words)
        });
        command
            .description("Change what counts as a word in this server")
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .set_options(edits.chain([subcommand("list", "Show this server's changes")]).collect())
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        let guild = call.interaction.managed_guild()?;
        if subcommand == "list" {
            return Ok(Response::Private(list(call.bot, guild, 0).await?));
        }
        let wanted = Edit::from_str(subcommand, false).map_err(|_| UNKNOWN)?;
        Ok(edit(
            call.bot,
            guild,
            wanted,
            &parse_words(arguments.text("words").unwrap_or_default())?,
        )
        .await?)
    }

    fn controls(&self) -> &'static [&'static str] {
        &["dictionary", "add"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let guild = call.interaction.managed_guild()?;
        Ok(match *id {
            ["add", word] => {
                edit(
                    call.bot,
                    guild,
                    Edit::Add,
                    &[Word::parse(word, Default::default()).map_err(|_| UNKNOWN)?],
                )
                .await?
            }
            [_, page] => {
                Response::Replace(list(call.bot, guild, page.parse().map_err(|_| UNKNOWN)?).await?)
            }
            _ => return Err(UNKNOWN.into()),
        })
    }
}

/// For a button that adds `word`.
pub fn add_control(word: &Word) -> CustomId {
    CustomId::new(format_args!("add:{}", word.lower()))
}

fn parse_words(typed: &str) -> Result<Vec<Word>, UserError> {
    let mut words = pasted_words(typed, Default::default()).map_err(|faults| {
        let line = |BadEntry { position, text, cause }: &BadEntry| {
            format!("Entry {position}, “{}”, {cause}.", escape(text))
        };
        let mut lines: Vec<String> = faults.iter().take(FAULTS_NAMED).map(line).collect();
        lines.extend(
            (faults.len() > FAULTS_NAMED)
                .then(|| format!("So too for {} more.", faults.len() - FAULTS_NAMED)),
        );
        format!("{}\nNothing was changed.", lines.join("\n"))
    })?;
    words.sort();
    words.dedup();
    if words.is_empty() { Err("Give at least one word.".to_owned()) } else { Ok(words) }
}

async fn edit(bot: &Bot, guild: u64, edit: Edit, words: &[Word]) -> Result<Response, StoreError> {
    let shared = &bot.host.shared_lexicon(Default::default()).await.lexicon.dictionary;
    let apply = |changes: &mut _| edit.apply(words, changes, |word| shared.contains(word));
    let changed = match bot.host.change_words(guild, Default::default(), apply).await? {
        Ok(changed) => changed,
        Err(TooManyChanges(changes)) => {
            return Ok(Response::say(format!(
                "That would make {changes} changes, and a server may have 5,000. Nothing was changed. Make room with `/dictionary reset`."
            )));
        }
    };
    let settings = &bot.host.guild_config(guild).settings;
    let unchanged: Vec<&Word> = words.iter().filter(|word| !changed.contains(word)).collect();
    let (done, needless) = match edit {
        Edit::Add => ("Added", "Already in the list"),
        Edit::Remove => ("Removed", "Not in the list anyway"),
        Edit::Reset => ("Reset", "Never changed"),
    };
    let mut lines = Vec::new();
    if !changed.is_empty() {
        lines.push(format!(
            "{done} {}. Games under way keep the dictionary they began with.",
            named(&changed, settings)
        ));
    }
    if !unchanged.is_empty() {
        lines.push(format!("{needless}: {}.", named(&unchanged, settings)));
    }
    Ok(Response::say(lines.join("\n")))
}

fn named(words: &[&Word], settings: &GuildSettings) -> String {
    let shown = words.iter().take(WORDS_NAMED).map(|word| markdown::typed(word, settings));
    text::listed(
        shown.chain(
            (words.len() > WORDS_NAMED).then(|| format!("{} more", words.len() - WORDS_NAMED)),
        ),
    )
}

async fn list(bot: &Bot, guild: u64, page: u32) -> Result<Message, StoreError> {
    let changes = bot.host.current_words(guild, Default::default()).await?.changes;
    let settings = &bot.host.guild_config(guild).settings;
    let pages = changes.len().div_ceil(PAGE_LENGTH).max(1);
    let page = (page as usize).min(pages - 1);
    let mut lines = Vec::new();
    for (kind, heading) in [(Change::Added, "Added"), (Change::Removed, "Removed")] {
        let on_page = changes.iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH);
        let words: Vec<String> = on_page
            .filter(|&(_, change)| *change == kind)
            .map(|(word, _)| markdown::typed(word, settings))
            .collect();
        lines.extend((!words.is_empty()).then(|| format!("\n**{heading}**\n{}", words.join(", "))));
    }
    let buttons = page_buttons(page as u32, page + 1 < pages, |page| {
        CustomId::new(format_args!("dictionary:{page}"))
    });
    let message = Message::text(format!("{}, of 5,000 at most.", count(changes.len(), "change")))
        .controls(buttons);
    Ok(if lines.is_empty() {
        message
    } else {
        message.card("This server's dictionary", lines.join("\n").trim())
    })
}
