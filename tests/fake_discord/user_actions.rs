//! Turns what a person does, such as `taps Join`, into the interaction that Discord would send.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

use super::{
    DiscordState, Harness, Message, PEOPLE, ROBOT, Route, User, Venue, state::APPLICATION,
};

pub const CATEGORY: u64 = 599;

/// An interaction that has yet to be sent, or is to be sent again.
#[derive(Clone)]
pub struct Act {
    pub id: u64,
    pub payload: Value,
    pub(super) venue: Venue,
    pub(super) description: String,
}

impl Harness {
    pub fn set_locale(&self, user: User, locale: &str) {
        self.discord.change(|world| world.locales.insert(user.id, locale.to_owned()));
    }

    /// A tap is on the latest message that the user can see with such a control.
    #[track_caller]
    pub fn prepare(&self, user: User, action: &str) -> Act {
        // Above the ids that the fixtures remember, which the bot would take for repeats.
        static NEXT_ID: AtomicU64 = AtomicU64::new(7_000_003_000);
        let (kind, data, message) =
            self.discord.change(|world| interaction_parts(world, user, action));
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let locale = self.discord.change(|world| world.locales.get(&user.id).cloned());
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind,
            "data": data, "message": message, "token": format!("secret-interaction-{id}"),
            "version": 1, "locale": locale.as_deref().unwrap_or("en-US"), "entitlements": [], "attachment_size_limit": 1,
        });
        let whereabouts = self.discord.change(|world| world.whereabouts(user));
        payload.as_object_mut().unwrap().extend(whereabouts.as_object().unwrap().clone());
        Act { id, payload, venue: user.venue, description: format!("{} {action}", user.name) }
    }

    /// A command that ends in its `file` option, with this file.
    pub fn uploads(&self, user: User, command: &str, file: &[u8]) -> Message {
        let id = self.discord.change(|world| {
            world.uploads.push(Some(file.to_vec()));
            world.uploads.len() - 1
        });
        let mut act = self.prepare(user, &format!("{command}{id}"));
        let url = format!("{}/uploads/{id}?ex=1", self.discord.url);
        act.payload["data"]["resolved"]["attachments"] =
            json!({ id.to_string(): { "size": file.len(), "url": url } });
        self.send(&act);
        self.answer_to(&act)
    }

    /// What is offered to someone who has typed a command as far as `typed`.
    #[track_caller]
    pub fn suggestions(&self, user: User, typed: &str) -> Vec<String> {
        let mut act = self.prepare(user, typed);
        act.payload["type"] = json!(4);
        let options = act.payload["data"]["options"][0]["options"].as_array_mut().unwrap();
        options.last_mut().unwrap()["focused"] = json!(true);
        self.send(&act);
        let answer = self.discord.wait_for("suggestions", |world| {
            let mut callbacks = world.calls_to(Route::Callback).into_iter();
            Some(callbacks.find(|call| call.path.contains(&act.id.to_string()))?.body.clone())
        });
        assert_eq!(answer["type"], 8, "an autocomplete takes no other answer");
        let choices = answer["data"]["choices"].as_array().unwrap();
        choices.iter().map(|choice| choice["value"].as_str().unwrap().to_owned()).collect()
    }
}

/// The interaction's type, its data, and the message that it is on.
#[track_caller]
fn interaction_parts(world: &DiscordState, user: User, action: &str) -> (u8, Value, Value) {
    let tap = |wanted: &dyn Fn(&Value) -> bool, values: Option<Vec<&str>>| {
        let (message, control) = find_control(world, user, wanted);
        let mut data =
            json!({ "custom_id": control["custom_id"], "component_type": control["type"] });
        if let Some(values) = values {
            data["values"] = json!(values);
        }
        (3, data, message.json())
    };
    match action.split_once(' ') {
        Some(("taps", label)) => tap(&|control| control["label"] == label, None),
        Some(("picks", choice)) => {
            let (value, menu) = choice.split_once(" in ").unwrap_or((choice, ""));
            let offers_it = |control: &Value| {
                let mut options = control["options"].as_array().into_iter().flatten();
                control["placeholder"].as_str().is_some_and(|text| text.contains(menu))
                    && options.any(|option| option["value"] == value)
            };
            // A letter is picked from keys where there are keys.
            let is_key =
                |control: &Value| value.len() == 1 && control["label"] == value.to_uppercase();
            match is_key(
                find_control(world, user, |control| is_key(control) || offers_it(control)).1,
            ) {
                true => tap(&is_key, None),
                false => tap(&offers_it, Some(vec![value])),
            }
        }
        Some(("chooses", channels)) => {
            tap(&|control| control["type"] == 8, Some(channels.split_whitespace().collect()))
        }
        Some(("types", text)) => {
            let own = world.interactions.values().filter(|opened| opened.user == user.id);
            let forms = own.filter_map(|opened| Some((opened, opened.modal.as_ref()?)));
            let (opened, form) =
                forms.max_by_key(|(opened, _)| opened.sent).expect("no form is open");
            let field = json!({ "type": 4, "custom_id": "word", "value": text });
            let rows = json!([{ "type": 18, "component": field }]);
            let data = json!({ "custom_id": form["custom_id"], "components": rows });
            (5, data, json!(opened.tapped.map(|id| world.message(id).unwrap().json())))
        }
        _ => (2, command_data(world, user, action), Value::Null),
    }
}

#[track_caller]
fn find_control<'a>(
    world: &'a DiscordState,
    user: User,
    wanted: impl Fn(&Value) -> bool,
) -> (&'a Message, &'a Value) {
    let mut controls = world
        .seen_by(user.id, user.channel)
        .flat_map(|message| message.controls().into_iter().map(move |control| (message, control)));
    controls.find(|(_, control)| wanted(control)).expect("there is no such control")
}

/// Reads `/ghost start lives:2` against the commands that the bot has registered.
fn command_data(world: &DiscordState, user: User, typed: &str) -> Value {
    let find = |list: &Value, name: &str| {
        list.as_array().into_iter().flatten().find(|item| item["name"] == name).cloned()
    };
    let mut words = typed.strip_prefix('/').expect("not a deed").split(' ').peekable();
    let command = find(&json!(world.commands_for(user)), words.next().unwrap())
        .expect("no such command here");
    let subcommand = words
        .next_if(|word| !word.contains(':'))
        .map(|name| find(&command["options"], name).expect("no such subcommand"));
    let declared = &subcommand.as_ref().unwrap_or(&command)["options"];

    let mut given: Vec<(Value, String)> = Vec::new();
    for word in words {
        match word
            .split_once(':')
            .and_then(|(name, value)| Some((find(declared, name)?, value.to_owned())))
        {
            Some(option) => given.push(option),
            None => given.last_mut().expect("no such option").1 += &format!(" {word}"),
        }
    }
    let (mut users, mut members) = (json!({}), json!({}));
    let options = given.into_iter().map(|(option, value)| {
        let value = match option["type"].as_u64().unwrap() {
            3 | 11 => json!(value),
            6 => {
                let known = world.names.iter().map(|(&id, name)| (id, name.as_str()));
                let mut known = known.chain(PEOPLE.map(|person| (person.id, person.name)));
                let id = known.find(|(_, name)| *name == value).expect("no such person").0;
                let permissions = world.permissions.get(&id).copied().unwrap_or(Some(1 << 10));
                if let Some(permissions) = permissions
                    .filter(|_| matches!(user.venue, Venue::Server | Venue::ServerWithoutBot))
                {
                    members[id.to_string()] = json!({ "permissions": permissions.to_string() });
                }
                let (is_bot, id) = (id == ROBOT.id, id.to_string());
                users[&id] = json!({ "id": id, "username": value });
                if is_bot {
                    users[&id]["bot"] = json!(true);
                }
                json!(id)
            }
            _ => value.parse().unwrap(),
        };
        json!({ "name": option["name"], "type": option["type"], "value": value })
    });
    let mut options: Vec<Value> = options.collect();
    if let Some(subcommand) = subcommand {
        options = vec![json!({ "name": subcommand["name"], "type": 1, "options": options })];
    }
    json!({ "id": "1", "name": command["name"], "type": 1, "options": options, "resolved": { "users": users, "members": members } })
}
