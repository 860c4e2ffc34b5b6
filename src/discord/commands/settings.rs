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
    basics::{GuildSettings, Language},
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::{Arguments, DefaultableOption, Setting, UNKNOWN},
        ui::{custom_id::CustomId, message::Message},
    },
    games::{GameKind, presenters},
    text::{Text, msg, tr},
};

/// A menu takes no more.
const MAX_CHANNELS: u8 = 25;
/// The value that removes a server's default.
const STANDARD: &str = "standard";
/// The topic that stands among the games' defaults.
const LANGUAGE: &str = "language";

pub struct SettingsCommand;

#[async_trait]
impl Command for SettingsCommand {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn needs_server(&self) -> bool {
        true
    }

    fn description(&self) -> Text {
        msg!(settings_description)
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.default_member_permissions(Permissions::MANAGE_GUILD)
    }

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(overview(
            &call.bot.host.guild_config(call.interaction.managed_guild()?).settings,
            call.language(),
        )))
    }

    fn controls(&self) -> &'static [&'static str] {
        &["setting"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let [_, topic] = id else { return Err(UNKNOWN.into()) };
        choose(call, call.interaction.managed_guild()?, topic, call.interaction.values()).await
    }
}

fn overview(settings: &GuildSettings, language: Language) -> Message {
    let mut lines = Vec::new();
    for &kind in GameKind::ALL {
        let options =
            presenters::read_options(kind, &Arguments::default().or_defaults(kind, settings));
        let described = options.map_or_else(
            |problem| problem.in_language(language),
            |options| presenters::describe(&options, language),
        );
        let title = presenters::about(kind).title.in_language(language);
        lines.push(format!("**{title}**\n{described}\n"));
    }
    let channels: Vec<String> =
        settings.channels.iter().map(|channel| format!("<#{channel}>")).collect();
    lines.extend([
        tr!(language, settings_language, language = settings.language.description().name),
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
        .controls(menus(settings, language))
}

fn menus(settings: &GuildSettings, language: Language) -> Vec<CreateActionRow> {
    let own_language =
        CreateSelectMenuOption::new(tr!(language, settings_language_option), LANGUAGE)
            .description(tr!(language, settings_language_help_option));
    let defaults = defaultable_options().map(|(kind, (words, option))| {
        CreateSelectMenuOption::new(label(kind, words, language), topic(kind, *option))
            .description(option.description().in_language(language))
    });
    let switch = |topic: &str, texts: [Text; 3]| {
        let [placeholder, on, off] = texts.map(|text| text.in_language(language));
        let options =
            [CreateSelectMenuOption::new(on, "on"), CreateSelectMenuOption::new(off, "off")];
        control(topic).menu(&placeholder, options)
    };
    let mut controls = vec![
        control("defaults").menu(
            &tr!(language, settings_defaults_placeholder),
            [own_language].into_iter().chain(defaults),
        ),
        channel_menu(language),
        switch(
            "pings",
            [
                msg!(settings_pings_placeholder),
                msg!(settings_pings_on_option),
                msg!(settings_pings_off_option),
            ],
        ),
        switch(
            "family",
            [
                msg!(settings_family_placeholder),
                msg!(settings_family_on_option),
                msg!(settings_family_off_option),
            ],
        ),
    ];
    if !settings.channels.is_empty() {
        let label = tr!(language, settings_any_channel_label);
        controls.push(CreateActionRow::Buttons(vec![
            control("anywhere").button(&label, ButtonStyle::Secondary),
        ]));
    }
    controls
}

/// Takes a choice from the menu for `topic`.
async fn choose(call: Call<'_>, guild: u64, topic: &str, values: &[String]) -> CommandResult {
    let (host, value) = (&call.bot.host, values.first().map_or("", String::as_str));
    match (topic, find(topic)) {
        ("back", _) => {}
        ("defaults", _) if value == LANGUAGE => {
            return Ok(Response::Replace(language_page(call.language())));
        }
        ("defaults", _) => {
            let (kind, setting) = find(value).ok_or(UNKNOWN)?;
            return Ok(Response::Replace(value_page(kind, setting, call.language())));
        }
        (LANGUAGE, _) => {
            let language = Language::from_code(value).ok_or(UNKNOWN)?;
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
        _ => return Err(UNKNOWN.into()),
    }
    Ok(Response::Replace(overview(&host.guild_config(guild).settings, call.language())))
}

fn control(topic: &str) -> CustomId {
    CustomId::new(format_args!("setting:{topic}"))
}

fn defaultable_options() -> impl Iterator<Item = (GameKind, &'static Setting)> {
    GameKind::ALL.iter().flat_map(|&kind| {
        presenters::defaultable_options(kind).iter().map(move |option| (kind, option))
    })
}

fn topic(kind: GameKind, option: &dyn DefaultableOption) -> String {
    format!("{}.{}", kind.name(), option.name())
}

fn find(wanted: &str) -> Option<(GameKind, &'static Setting)> {
    defaultable_options().find(|&(kind, (_, option))| topic(kind, *option) == wanted)
}

fn label(kind: GameKind, setting: &Text, language: Language) -> String {
    tr!(language, setting_option, game = presenters::about(kind).title, setting)
}

fn value_page(kind: GameKind, (words, option): &Setting, language: Language) -> Message {
    let values =
        option.values().into_iter().map(|value| CreateSelectMenuOption::new(&value, &value));
    let standard = CreateSelectMenuOption::new(tr!(language, settings_standard_option), STANDARD);
    Message::text(option.description().in_language(language) + ".")
        .card(label(kind, words, language), tr!(language, settings_start_wins))
        .controls(value_menu(&topic(kind, *option), values.chain([standard]), language))
}

fn language_page(language: Language) -> Message {
    let values =
        Language::all().map(|it| CreateSelectMenuOption::new(&it.description().name, it.code()));
    Message::text(tr!(language, settings_language_help_option) + ".")
        .card(tr!(language, settings_language_option), tr!(language, settings_start_wins))
        .controls(value_menu(LANGUAGE, values, language))
}

fn value_menu(
    topic: &str,
    values: impl Iterator<Item = CreateSelectMenuOption>,
    language: Language,
) -> Vec<CreateActionRow> {
    let back = control("back").button(&tr!(language, back_label), ButtonStyle::Secondary);
    vec![
        control(topic).menu(&tr!(language, settings_value_placeholder), values),
        CreateActionRow::Buttons(vec![back]),
    ]
}

fn channel_menu(language: Language) -> CreateActionRow {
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
        .placeholder(tr!(language, settings_channels_placeholder));
    CreateActionRow::SelectMenu(menu.min_values(0).max_values(MAX_CHANNELS))
}
