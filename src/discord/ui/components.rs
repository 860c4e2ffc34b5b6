//! Rows of controls as Discord takes them. serenity's builders would copy every key of a keyboard.

use serde::{Serialize, Serializer};
use serenity::model::prelude::{ButtonStyle, ChannelType, ComponentType};

use crate::engine::{Button, Entry, Row, Style};

/// The kinds of channel in which, or in whose threads, a game can be played.
const CHANNEL_TYPES: [ChannelType; 5] = {
    use ChannelType::{Forum, News, Stage, Text, Voice};
    [Text, News, Voice, Stage, Forum]
};

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: ComponentType,
    components: Vec<Component<'a>>,
}

#[derive(Serialize)]
struct Component<'a> {
    r#type: ComponentType,
    custom_id: &'a str,
    #[serde(flatten)]
    kind: Kind<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Kind<'a> {
    Button {
        label: &'a str,
        style: ButtonStyle,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Menu {
        placeholder: &'a str,
        options: &'a [Entry],
    },
    ChannelMenu {
        placeholder: &'a str,
        channel_types: &'a [ChannelType],
        min_values: u8,
        max_values: u8,
    },
}

pub fn serialize<S: Serializer>(rows: &[Row], serializer: S) -> Result<S::Ok, S::Error> {
    let action_row =
        |row| ActionRow { r#type: ComponentType::ActionRow, components: components(row) };
    serializer.collect_seq(rows.iter().map(action_row))
}

fn components(row: &Row) -> Vec<Component<'_>> {
    let (r#type, id, kind) = match row {
        Row::Buttons(buttons) => return buttons.iter().map(button).collect(),
        Row::Menu { id, placeholder, entries } => {
            (ComponentType::StringSelect, id, Kind::Menu { placeholder, options: entries })
        }
        Row::ChannelMenu { id, placeholder, most } => {
            let (channel_types, min_values, max_values) = (&CHANNEL_TYPES, 0, *most);
            let kind = Kind::ChannelMenu { placeholder, channel_types, min_values, max_values };
            (ComponentType::ChannelSelect, id, kind)
        }
    };
    vec![Component { r#type, custom_id: &id.0, kind }]
}

fn button(Button { id, label, style, is_disabled }: &Button) -> Component<'_> {
    let style = match style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let kind = Kind::Button { label, style, disabled: *is_disabled };
    Component { r#type: ComponentType::Button, custom_id: &id.0, kind }
}
