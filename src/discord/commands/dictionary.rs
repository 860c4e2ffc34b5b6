//! `/dictionary` and `/word`: a server's own changes to the word list.

use clap::ValueEnum;

use crate::{
    discord::{
        Bot,
        interactions::router::Response,
        options::UserError,
        ui::{
            custom_id::{Control, page_buttons},
            markdown::{self, escape},
            message::Message,
        },
    },
    guild_settings::GuildSettings,
    host::GuildConfig,
    lexicon::{Change, Changes, Dictionary, Tier, Word},
    place::Place,
    store::StoreError,
    table::PersonId,
    text::{self, count},
};

pub const MAX_CHANGES: usize = 5000;
/// Bounds a message, since each may have 64 letters.
const WORDS_NAMED: usize = 6;
const PAGE_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Edit {
    /// Make these words count in this server
    Add,
    /// Stop these words from counting in this server
    Remove,
    /// Undo this server's changes to these words
    Reset,
}

pub fn parse_words(typed: &str) -> Result<Vec<Word>, UserError> {
    let entries =
        typed.split(|c: char| c.is_whitespace() || c == ',').filter(|entry| !entry.is_empty());
    let parse = |(number, entry): (usize, &str)| {
        Word::parse(entry).map_err(|cause| {
            let letters: String = entry.chars().filter(|c| c.is_alphabetic()).collect();
            let blocked = Word::parse(&letters).ok().filter(Word::is_blocked);
            let quoted = escape(
                &blocked.map_or_else(|| entry.chars().take(30).collect(), |word| word.masked()),
            );
            format!("Entry {number}, “{quoted}”, is not a word: {cause}. Nothing was changed.")
        })
    };
    let mut words = (1..).zip(entries).map(parse).collect::<Result<Vec<_>, _>>()?;
    words.sort();
    words.dedup();
    if words.is_empty() { Err("Give at least one word.".to_owned()) } else { Ok(words) }
}

pub async fn edit(
    bot: &Bot,
    guild: u64,
    edit: Edit,
    words: &[Word],
) -> Result<Response, StoreError> {
    let shared = &bot.host.shared_lexicon().lexicon.dictionary;
    let changed =
        match bot.host.change_words(guild, |changes| apply(changes, shared, edit, words)).await? {
            Ok(changed) => changed,
            Err(complaint) => return Ok(Response::say(complaint)),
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

/// Returns the words that it made a difference to. Only differences from the shared list are kept.
fn apply<'a>(
    changes: &mut Changes,
    shared: &Dictionary,
    edit: Edit,
    words: &'a [Word],
) -> Result<Vec<&'a Word>, UserError> {
    let mut changed = Vec::new();
    for word in words {
        let wanted = match (edit, shared.contains(word)) {
            (Edit::Add, false) => Some(Change::Added),
            (Edit::Remove, true) => Some(Change::Removed),
            _ => None,
        };
        let before = match wanted {
            Some(change) => changes.insert(word.clone(), change),
            None => changes.remove(word),
        };
        changed.extend((before != wanted).then_some(word));
    }
    if changes.len() > MAX_CHANGES {
        return Err(format!(
            "That would make {} changes, and a server may have 5,000. Nothing was changed. Make room with `/dictionary reset`.",
            changes.len()
        ));
    }
    Ok(changed)
}

fn named(words: &[&Word], settings: &GuildSettings) -> String {
    let shown = words.iter().take(WORDS_NAMED).map(|word| markdown::typed(word, settings));
    text::listed(
        shown.chain(
            (words.len() > WORDS_NAMED).then(|| format!("{} more", words.len() - WORDS_NAMED)),
        ),
    )
}

pub fn list(guild_config: &GuildConfig, page: u32) -> Message {
    let pages = guild_config.changes.len().div_ceil(PAGE_LENGTH).max(1);
    let page = (page as usize).min(pages - 1);
    let mut lines =
        vec![format!("{}, of 5,000 at most.", count(guild_config.changes.len(), "change"))];
    for (kind, heading) in [(Change::Added, "Added"), (Change::Removed, "Removed")] {
        let on_page = guild_config.changes.iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH);
        let words: Vec<String> = on_page
            .filter(|&(_, change)| *change == kind)
            .map(|(word, _)| markdown::typed(word, &guild_config.settings))
            .collect();
        lines.extend((!words.is_empty()).then(|| format!("\n**{heading}**\n{}", words.join(", "))));
    }
    let buttons = page_buttons(page as u32, page + 1 < pages, Control::DictionaryPage);
    Message::default().card("This server's dictionary", lines.join("\n")).controls(buttons)
}

pub async fn look_up(bot: &Bot, place: Place, asker: PersonId, word: &Word) -> Response {
    if bot.host.live_table(place.channel).await.is_ok_and(|table| table.is_playing(asker)) {
        return Response::say(
            "No looking up words while you are playing here. Ask again when the game is over.",
        );
    }
    let guild_config = bot.host.guild_config(place.guild);
    let tier = guild_config.words.lexicon.dictionary.find(word).and_then(|found| found.tier());
    let verdict = match (tier, guild_config.changes.get(word)) {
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
    let link = markdown::wiktionary(word).map(|link| format!("\n{link}")).unwrap_or_default();
    Response::Private(Message::default().card(
        "Word",
        format!("{} {verdict}.{link}", markdown::typed(word, &guild_config.settings)),
    ))
}
