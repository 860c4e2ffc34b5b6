//! `/settings`: a server's settings, shown and changed with menus.

use futures_util::FutureExt;
use serenity::model::Permissions;

use crate::{
    basics::{GuildSettings, Language},
    discord::{
        handler::{Call, Command, CommandResult, Response},
        ui::message::Message,
    },
    engine::{CustomId, Entry, OptionSpec, Row, Style, UNKNOWN, Values},
    games::GameKind,
    text::{Key, Text, msg, tr},
};

/// A menu takes no more.
const MAX_CHANNELS: u8 = 25;
/// What a menu offers of a range of numbers that is too wide for it.
const ROUND_FIGURES: [u32; 14] =
    [5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 3600, 21_600, 86_400];
/// The value that removes a server's default.
const STANDARD: &str = "standard";
/// The topic of the menus that lead to a page: of the language, of a game, or of one of its options.
const PAGES: &str = "defaults";
const LANGUAGE: &str = "language";

pub fn command() -> Command {
    Command::new("settings", msg!(settings_description), |call| run(call).boxed())
        .in_servers_for(Permissions::MANAGE_GUILD)
        .controls(&["setting"], |call| on_control(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    call.interaction.managed_guild()?;
    Ok(Response::Private(overview(call)))
}

async fn on_control(call: Call<'_>) -> CommandResult {
    let [_, topic] = call.control()[..] else { return Err(UNKNOWN.into()) };
    let (guild, values) = (call.interaction.managed_guild()?, &call.interaction.values);
    let (host, value) = (&call.bot.host, call.interaction.value());
    match (topic, find(topic)) {
        ("back", _) => {}
        (PAGES, _) => return Ok(Response::Replace(page(call, value).ok_or(UNKNOWN)?)),
        (LANGUAGE, _) => {
            let language = (value != STANDARD)
                .then(|| Language::from_code(value).ok_or(UNKNOWN))
                .transpose()?;
            host.change_settings(guild, |settings| settings.language = language).await?
        }
        ("pings", _) => {
            host.change_settings(guild, |settings| settings.pings = value == "on").await?
        }
        ("family", _) => {
            host.change_settings(guild, |settings| settings.family_mode = value != "off").await?
        }
        ("channels" | "anywhere", _) => {
            let channels = values
                .iter()
                .filter_map(|id| id.parse().ok())
                .filter(|&id| id != 0)
                .take(MAX_CHANNELS.into());
            host.change_settings(guild, |settings| settings.channels = channels.collect()).await?;
        }
        (_, Some((kind, option)))
            if entries(option, call.language()).iter().any(|entry| entry.value == value) =>
        {
            let set = |settings: &mut GuildSettings| {
                let defaults = settings.defaults.entry(kind.name().to_owned()).or_default();
                defaults.insert(option.name.to_owned(), value.to_owned());
                defaults.retain(|_, value| value != STANDARD);
            };
            host.change_settings(guild, set).await?;
        }
        _ => return Err(UNKNOWN.into()),
    }
    Ok(Response::Replace(overview(call)))
}

fn overview(call: Call<'_>) -> Message {
    let (config, language) =
        (call.bot.host.guild_config(call.interaction.place.guild), call.language());
    let settings = &config.settings;
    let game = |&kind: &GameKind| {
        format!("**{}**\n{}\n", kind.about().title.in_language(language), describe(call, kind))
    };
    let mut lines: Vec<String> = GameKind::ALL.iter().map(game).collect();
    let channels: Vec<String> =
        settings.channels.iter().map(|channel| format!("<#{channel}>")).collect();
    lines.extend([
        match settings.language {
            Some(chosen) => tr!(language, settings_language, language = chosen.description().name),
            None => tr!(language, settings_language, language = msg!(settings_any_language_option)),
        },
        match channels.len() {
            0 => tr!(language, settings_any_channel),
            count => tr!(language, settings_channels, channels = channels.join(", "), count),
        },
        match settings.pings {
            true => tr!(language, settings_pings_on),
            false => tr!(language, settings_pings_off),
        },
        match settings.family_mode {
            true => tr!(language, settings_family_on),
            false => tr!(language, settings_family_off),
        },
    ]);
    Message::text(tr!(language, settings_lead))
        .card(tr!(language, settings_card), lines.join("\n"))
        .controls(menus(language))
        .controls(vec![channel_menu(language)])
        .controls(Vec::from_iter(
            (!settings.channels.is_empty())
                .then(|| button("anywhere", tr!(language, settings_any_channel_label))),
        ))
}

fn describe(call: Call<'_>, kind: GameKind) -> String {
    let options = kind.read_options(&call.defaults(kind));
    options.map_or_else(|problem| problem.in_language(call), |it| it.describe(call.language()))
}

fn menus(language: Language) -> Vec<Row> {
    let own_language = Entry::new(tr!(language, settings_language_option), LANGUAGE)
        .description(tr!(language, settings_language_help_option));
    let games = GameKind::ALL
        .iter()
        .map(|kind| Entry::new(kind.about().title.in_language(language), kind.name()));
    let switch = |topic: &str, texts: [Key; 3]| {
        let [placeholder, on, off] = texts.map(|key| Text::from(key).in_language(language));
        control(topic).menu(placeholder, [Entry::new(on, "on"), Entry::new(off, "off")])
    };
    use crate::text::keys::*;
    let pings = [settings_pings_placeholder, settings_pings_on_option, settings_pings_off_option];
    let family =
        [settings_family_placeholder, settings_family_on_option, settings_family_off_option];
    let pages = [own_language].into_iter().chain(games);
    let pages = control(PAGES).menu(tr!(language, settings_defaults_placeholder), pages);
    vec![pages, switch("pings", pings), switch("family", family)]
}

fn control(topic: &str) -> CustomId {
    CustomId::new(format_args!("setting:{topic}"))
}

fn button(topic: &str, label: String) -> Row {
    Row::Buttons(vec![control(topic).button(label, Style::Secondary)])
}

/// Reads a topic such as `ghost.lives`.
fn find(topic: &str) -> Option<(GameKind, &'static OptionSpec)> {
    let (game, name) = topic.split_once('.')?;
    let kind = GameKind::named(game)?;
    let option = kind.about().options.iter().find(|it| it.name == name && it.setting.is_some());
    Some((kind, option?))
}

fn label(kind: GameKind, option: &OptionSpec, language: Language) -> Option<String> {
    let (game, setting) = (kind.about().title, Text::from(option.setting?));
    Some(tr!(language, setting_option, game, setting))
}

/// Each game's options have a menu of their own, since one holds only 25 entries.
fn page(call: Call<'_>, topic: &str) -> Option<Message> {
    let language = call.language();
    let values = |entries: Vec<Entry>| {
        control(topic).menu(tr!(language, settings_value_placeholder), entries)
    };
    let (lead, title, menu) = if topic == LANGUAGE {
        let languages = Language::all().map(|it| Entry::new(&it.description().name, it.code()));
        let lead = tr!(language, settings_language_help_option);
        (
            lead,
            tr!(language, settings_language_option),
            values(
                languages
                    .chain([Entry::new(tr!(language, settings_any_language_option), STANDARD)])
                    .collect(),
            ),
        )
    } else if let Some(kind) = GameKind::named(topic) {
        let options = kind.about().options.iter().filter_map(|option| {
            let entry =
                Entry::new(label(kind, option, language)?, format!("{topic}.{}", option.name));
            Some(entry.description(option.description().in_language(language)))
        });
        let menu = control(PAGES).menu(tr!(language, settings_defaults_placeholder), options);
        (describe(call, kind), kind.about().title.in_language(language), menu)
    } else {
        let (kind, option) = find(topic)?;
        let lead = option.description().in_language(language);
        (lead, label(kind, option, language)?, values(entries(option, language)))
    };
    let back = button("back", tr!(language, back_label));
    let page = Message::text(lead + ".").card(title, tr!(language, settings_start_wins));
    Some(page.controls(vec![menu, back]))
}

/// The defaults that a server may choose for `option`.
fn entries(option: &OptionSpec, language: Language) -> Vec<Entry> {
    let numbers = match option.values {
        Values::Number(least, most) if most - least < 24 => Vec::from_iter(least..=most),
        Values::Number(least, most) => {
            ROUND_FIGURES.into_iter().filter(|number| (least..=most).contains(number)).collect()
        }
        _ => Vec::new(),
    };
    let numbers = numbers.iter().map(|number| Entry::new(number.to_string(), number.to_string()));
    let choices = option
        .choices()
        .into_iter()
        .map(|(value, help)| Entry::new(value, value).description(help.in_language(language)));
    numbers
        .chain(choices)
        .chain([Entry::new(tr!(language, settings_standard_option), STANDARD)])
        .collect()
}

fn channel_menu(language: Language) -> Row {
    let placeholder = tr!(language, settings_channels_placeholder);
    Row::ChannelMenu { id: control("channels"), placeholder, most: MAX_CHANNELS }
}
