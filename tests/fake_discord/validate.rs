//! Checks request bodies with twilight-validate and, where it is at hand, Discord's API description.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use jsonschema::Validator;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use twilight_model::{
    application::command::Command,
    channel::message::{Component, Embed},
};

use super::Route;

type Checked = Result<(), Box<dyn std::error::Error>>;

pub const VOICE: u64 = 1 << 13;
const SCHEMAS: [&str; 10] = [
    "CreateMessageInteractionCallbackRequest",
    "UpdateMessageInteractionCallbackRequest",
    "ModalInteractionCallbackRequest",
    "MessageCreateRequest",
    "MessageEditRequestPartial",
    "IncomingWebhookRequestPartial",
    "IncomingWebhookUpdateRequestPartial",
    "ApplicationCommandUpdateRequest",
    "CreateTextThreadWithoutMessageRequest",
    "ApplicationCommandAutocompleteCallbackRequest",
];

static OPENAPI: LazyLock<Option<HashMap<&str, Validator>>> = LazyLock::new(|| {
    let path =
        std::path::Path::new(&std::env::var_os("WORDHAUNT_SHARED")?).join("discord/openapi.json");
    let spec: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let validator = |name| {
        let schema = json!({ "$ref": format!("#/components/schemas/{name}"), "components": spec["components"] });
        (name, jsonschema::draft202012::new(&schema).unwrap())
    };
    Some(SCHEMAS.map(validator).into())
});

/// Compiles the schemas, which would otherwise eat into the first interaction's three seconds.
pub fn prepare() {
    LazyLock::force(&OPENAPI);
}

pub fn request(route: Route, body: &Value) -> Checked {
    let [create, update, modal, post, edit, follow_up, original, command, thread, choices] =
        SCHEMAS;
    let (schema, shown) = match (route, body["type"].as_u64()) {
        (
            Route::Gateway
            | Route::LookUp
            | Route::Channel
            | Route::Delete
            | Route::DeleteOriginal
            | Route::DeleteFollowUp,
            _,
        ) => {
            return Ok(());
        }
        (Route::Commands, _) => {
            return body.as_array().ok_or("not a list")?.iter().try_for_each(|one| {
                if one["type"] == 4 {
                    return Ok(());
                }
                // The description wants a number here, where Discord's documentation wants a string.
                let mut described = one.clone();
                described["default_member_permissions"] = json!(
                    one["default_member_permissions"]
                        .as_str()
                        .map(|bits| bits.parse::<u64>().unwrap())
                );
                conforms(command, &described)?;
                self::command(one)
            });
        }
        (Route::Callback, Some(5)) => return conforms(create, body),
        (Route::Callback, Some(6)) => return conforms(update, body),
        (Route::Callback, Some(8)) => {
            let offered = body["data"]["choices"].as_array().ok_or("no choices")?.len();
            return if offered > 25 {
                Err("too many choices".into())
            } else {
                conforms(choices, body)
            };
        }
        (Route::Callback, Some(9)) => return conforms(modal, body).and(form(&body["data"])),
        (Route::Callback, Some(4)) => (create, &body["data"]),
        (Route::Callback, _) => (update, &body["data"]),
        (Route::NewThread, _) => return conforms(thread, body),
        (Route::Post, _) => (post, body),
        (Route::Edit, _) => (edit, body),
        (Route::FollowUp, _) => (follow_up, body),
        (Route::Original | Route::EditFollowUp, _) => (original, body),
    };
    conforms(schema, body)?;
    message(shown)
}

fn conforms(schema: &str, body: &Value) -> Checked {
    match OPENAPI.as_ref().map(|schemas| schemas[schema].validate(body)) {
        Some(Err(error)) => Err(format!("{schema}: {error}").into()),
        _ => Ok(()),
    }
}

fn list<T: DeserializeOwned>(value: &Value) -> serde_json::Result<Vec<T>> {
    Ok(serde_json::from_str::<Option<_>>(&value.to_string())?.unwrap_or_default())
}

/// It changes nothing, and resets a menu.
pub fn is_empty_update(body: &Value) -> bool {
    body.as_object().is_some_and(|fields| fields.keys().eq(["allowed_mentions"]))
}

/// It is an edit that at most takes a message's controls away.
pub fn keeps_text(body: &Value) -> bool {
    is_empty_update(body)
        || (body.as_object().is_some_and(|fields| fields.len() == 2)
            && body["components"] == json!([]))
}

fn message(body: &Value) -> Checked {
    let (content, embeds) =
        (body["content"].as_str().unwrap_or_default(), list::<Embed>(&body["embeds"])?);
    twilight_validate::message::content(content)?;
    twilight_validate::message::embeds(&embeds)?;
    if body["flags"].as_u64().is_some_and(|flags| flags & VOICE != 0) {
        let (file, rest) = (&body["attachments"][0], [&body["embeds"], &body["components"]]);
        let is_whole = file["duration_secs"].is_number() && file["waveform"].is_string();
        if !(is_whole && content.is_empty() && rest == [&json!([]); 2]) {
            return Err("a voice message holds one described clip and nothing else".into());
        }
    } else if content.is_empty() && !keeps_text(body) {
        return Err("the message has no plain text".into());
    }
    if body["allowed_mentions"]["parse"] != json!([]) {
        return Err("the message may ping whomever it mentions".into());
    }
    components(body)
}

/// Rows are deprecated in a form, and a field in a label may have none of its own.
fn form(body: &Value) -> Checked {
    let is_label = |it: &Value| it["type"] == 18 && it["component"].get("label").is_none();
    let parts = body["components"].as_array().ok_or("the form is empty")?;
    if parts.iter().all(is_label) { Ok(()) } else { Err("a form is not made of labels".into()) }
}

fn components(body: &Value) -> Checked {
    twilight_validate::message::components(&list::<Component>(&body["components"])?, false)?;
    let rows = body["components"].as_array().into_iter().flatten();
    let mut ids = HashSet::new();
    let unique = rows
        .flat_map(|row| row["components"].as_array().unwrap())
        .all(|control| ids.insert(&control["custom_id"]));
    if unique { Ok(()) } else { Err("two controls share an id".into()) }
}

fn command(body: &Value) -> Checked {
    let mut body = body.clone();
    (body["version"], body["type"]) = (json!("1"), json!(1));
    let command: Command = serde_json::from_value(body)?;
    twilight_validate::command::command(&command)?;
    let subcommands = command.options.iter().filter_map(|option| option.options.as_ref());
    for options in subcommands.chain([&command.options]) {
        twilight_validate::command::options(options)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs WORDHAUNT_SHARED"]
fn bodies_are_checked_against_the_api_description() {
    assert!(conforms("MessageCreateRequest", &json!({ "content": "text" })).is_ok());
    assert!(conforms("MessageCreateRequest", &json!({ "content": 1 })).is_err());
}
