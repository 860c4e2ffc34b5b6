//! `/settings`: a server's settings, shown and changed with menus.

use serenity::{
    async_trait,
    builder::{
        CreateActionRow, CreateCommand, CreateSelectMenu, CreateSelectMenuKind,
        CreateSelectMenuOption,
    },
    model::prelude::{ButtonStyle, ChannelType, Permissions},
};

use crate::{
    discord::{
        bot::Bot,
        handler::{Call, Command, CommandResult, Response},
        options::{Arguments, DefaultableOption, Setting, UNKNOWN},
        presenters,
        ui::{custom_id::CustomId, message::Message},
    },
    games::GameKind,
    guild_settings::GuildSettings,
    store::StoreError,
};

/// A menu takes no more.
const MAX_CHANNELS: u8 = 25;
/// The value that removes a server's default.
const STANDARD: &str = "standard";

pub struct SettingsCommand;

#[async_trait]
impl Command for SettingsCommand {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn needs_server(&self) -> bool {
        true
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command
            .description("This server's defaults, channels, pings and family mode")
            .default_member_permissions(Permissions::MANAGE_GUILD)
    }

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(overview(
            &call.bot.host.guild_config(call.interaction.managed_guild()?).settings,
        )))
    }

    fn controls(&self) -> &'static [&'static str] {
        &["setting"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let [_, topic] = id else { return Err(UNKNOWN.into()) };
        Ok(choose(call.bot, call.interaction.managed_guild()?, topic, call.interaction.values())
            .await?)
    }
}

fn overview(settings: &GuildSettings) -> Message {
    let on_off = |on| if on { "on" } else { "off" };
    let mut lines = Vec::new();
    for &kind in GameKind::ALL {
        let options =
            presenters::read_options(kind, &Arguments::default().or_defaults(kind, settings));
        let described =
            options.map_or_else(|problem| problem, |options| presenters::describe(&options));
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

    let defaults = defaultable_options().map(|(kind, (words, option))| {
        CreateSelectMenuOption::new(label(kind, words), topic(kind, option))
            .description(option.description())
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
    Message::text("This server's settings. Change them with the menus below.")
        .card("Settings", lines.join("\n"))
        .controls(controls)
}

/// Takes a choice from the menu for `topic`.
async fn choose(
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
                |(kind, setting)| Response::Replace(value_page(kind, setting)),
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
        (_, Some((kind, (_, option))))
            if value == STANDARD || option.values().iter().any(|offered| offered == value) =>
        {
            let set = |settings: &mut GuildSettings| {
                let defaults = settings.defaults.entry(kind.name().to_owned()).or_default();
                defaults.insert(option.name().to_owned(), value.to_owned());
                defaults.retain(|_, value| value != STANDARD);
            };
            host.change_settings(guild, set).await?;
        }
        _ => return Ok(Response::say(UNKNOWN)),
    }
    Ok(Response::Replace(overview(&host.guild_config(guild).settings)))
}

fn control(topic: &str) -> CustomId {
    CustomId::new(format_args!("setting:{topic}"))
}

fn defaultable_options() -> impl Iterator<Item = (GameKind, Setting)> {
    GameKind::ALL.iter().flat_map(|&kind| {
        presenters::defaultable_options(kind).iter().map(move |&option| (kind, option))
    })
}

fn topic(kind: GameKind, option: &dyn DefaultableOption) -> String {
    format!("{}.{}", kind.name(), option.name())
}

fn find(wanted: &str) -> Option<(GameKind, Setting)> {
    defaultable_options().find(|&(kind, (_, option))| topic(kind, option) == wanted)
}

fn label(kind: GameKind, words: &str) -> String {
    format!("{}: {words}", presenters::about(kind).title)
}

fn value_page(kind: GameKind, (words, option): Setting) -> Message {
    let values =
        option.values().into_iter().map(|value| CreateSelectMenuOption::new(&value, &value));
    let standard = CreateSelectMenuOption::new("The standard default", STANDARD);
    let controls = vec![
        control(&topic(kind, option))
            .menu("Choose this server's default", values.chain([standard])),
        CreateActionRow::Buttons(vec![control("back").button("Back", ButtonStyle::Secondary)]),
    ];

    Message::text(format!("{}.", option.description()))
        .card(label(kind, words), "An option given to `start` still wins.")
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
