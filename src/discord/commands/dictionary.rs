//! `/dictionary` and `/word`: a server's own changes to the word list.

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
    lexicon::{Change, Edit, Tier, TooManyChanges, Word},
    place::Place,
    store::StoreError,
    table::PersonId,
    text::{self, count},
};

/// Bounds a message, since each may have 64 letters.
const WORDS_NAMED: usize = 6;
const PAGE_LENGTH: usize = 40;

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
    let apply = |changes: &mut _| edit.apply(words, changes, |word| shared.contains(word));
    let changed = match bot.host.change_words(guild, apply).await? {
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
