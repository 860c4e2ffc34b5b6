//! `/settings`: a server's house rules, shown and changed with menus.

use serenity::{
    builder::{CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption},
    model::prelude::{ButtonStyle, ChannelType},
};

use crate::{
    discord::{
        Bot,
        interactions::{parse::UNKNOWN, router::Response},
        options::{Arguments, DefaultableOption},
        presenters,
        ui::{custom_id::Control, message::Message},
    },
    games::GameKind,
    guild_settings::GuildSettings,
    store::StoreError,
};

/// A menu takes no more.
const MAX_CHANNELS: u8 = 25;
/// The value that removes a server's default.
const STANDARD: &str = "standard";

pub fn overview(settings: &GuildSettings) -> Message {
    let on_off = |on| if on { "on" } else { "off" };
    let mut lines = Vec::new();
    for &kind in GameKind::ALL {
        let options =
            presenters::read_options(kind, &Arguments::default().or_defaults(kind, settings));
        let described =
            options.map_or_else(|complaint| complaint, |options| presenters::describe(&options));
        lines.push(format!("**{}**\n{described}\n", presenters::about(kind).title));
    }
    let channels: Vec<String> =
        settings.channels.iter().map(|channel| format!("<#{channel}>")).collect();
    let channels = if channels.is_empty() {
        "any channel".to_owned()
    } else {
        format!("{}, and their threads", channels.join(", "))
    };
    lines.push(format!("**Games may start in** {channels}"));
    lines.push(format!("**Turn pings** are {}", on_off(settings.pings)));
    lines.push(format!(
        "**Family mode** is {}. It masks offensive words that players type.",
        on_off(settings.family_mode)
    ));

    let defaults = defaultable_options().map(|(kind, preset)| {
        let label = format!("{}: {}", presenters::about(kind).title, preset.name());
        CreateSelectMenuOption::new(label, topic(kind, preset)).description(preset.description())
    });
    let switch = |name: &str, label: &str| {
        let options = [true, false]
            .map(|on| CreateSelectMenuOption::new(format!("{label} {}", on_off(on)), on_off(on)));
        control(name).menu(label, options)
    };
    let mut controls = vec![
        control("defaults").menu("Change a game's default", defaults),
        channel_menu(),
        switch("pings", "Turn pings"),
        switch("family", "Family mode"),
    ];
    if !settings.channels.is_empty() {
        controls.push(CreateActionRow::Buttons(vec![
            control("anywhere").button("Allow any channel", ButtonStyle::Secondary),
        ]));
    }
    Message::default().card("Settings", lines.join("\n")).controls(controls)
}

/// Takes a choice from the menu for `topic`.
pub async fn choose(
    bot: &Bot,
    guild: u64,
    topic: &str,
    values: &[String],
) -> Result<Response, StoreError> {
    let (host, value) = (&bot.host, values.first().map_or("", String::as_str));
    match (topic, find(topic)) {
        ("back", _) => {}
        ("defaults", _) => {
            return Ok(find(value).map_or_else(
                || Response::say(UNKNOWN),
                |(kind, preset)| Response::Replace(value_page(kind, preset)),
            ));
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
        (_, Some((kind, preset)))
            if value == STANDARD || preset.values().iter().any(|offered| offered == value) =>
        {
            let set = |settings: &mut GuildSettings| {
                let defaults = settings.defaults.entry(kind.name().to_owned()).or_default();
                defaults.insert(preset.name().to_owned(), value.to_owned());
                defaults.retain(|_, value| value != STANDARD);
            };
            host.change_settings(guild, set).await?;
        }
        _ => return Ok(Response::say(UNKNOWN)),
    }
    Ok(Response::Replace(overview(&host.guild_config(guild).settings)))
}

fn control(topic: &str) -> Control {
    Control::Setting(topic.to_owned())
}

fn defaultable_options() -> impl Iterator<Item = (GameKind, &'static dyn DefaultableOption)> {
    GameKind::ALL.iter().flat_map(|&kind| {
        presenters::defaultable_options(kind).iter().map(move |&preset| (kind, preset))
    })
}

fn topic(kind: GameKind, preset: &dyn DefaultableOption) -> String {
    format!("{}.{}", kind.name(), preset.name())
}

fn find(wanted: &str) -> Option<(GameKind, &'static dyn DefaultableOption)> {
    defaultable_options().find(|&(kind, preset)| topic(kind, preset) == wanted)
}

fn value_page(kind: GameKind, preset: &dyn DefaultableOption) -> Message {
    let values =
        preset.values().into_iter().map(|value| CreateSelectMenuOption::new(&value, &value));
    let standard = CreateSelectMenuOption::new("The standard default", STANDARD);
    let controls = vec![
        control(&topic(kind, preset))
            .menu("Choose this server's default", values.chain([standard])),
        CreateActionRow::Buttons(vec![control("back").button("Back", ButtonStyle::Secondary)]),
    ];
    let title = format!("{}: {}", presenters::about(kind).title, preset.name());
    Message::default()
        .card(title, format!("{}.\nAn option given to `start` still wins.", preset.description()))
        .controls(controls)
}

fn channel_menu() -> CreateActionRow {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Stage,
            ChannelType::Forum,
        ]),
        // serenity writes these as numbers, which Discord's API description does not allow.
        default_channels: None,
    };
    let menu = CreateSelectMenu::new(control("channels").to_string(), kind)
        .placeholder("Choose all the channels for games");
    CreateActionRow::SelectMenu(menu.min_values(0).max_values(MAX_CHANNELS))
}
