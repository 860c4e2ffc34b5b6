//! The stand-in's REST API, and the faults that a test can give it.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{BOT_TOKEN, Call, Discord, DiscordState, Venue, validate};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const FOLLOW_UPS_OF_A_USER_INSTALL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Gateway,
    /// Reading the application or its commands.
    LookUp,
    Commands,
    Callback,
    Original,
    FollowUp,
    EditFollowUp,
    DeleteFollowUp,
    Post,
    Edit,
    DeleteOriginal,
    Delete,
    NewThread,
    Channel,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u32),
    Limit {
        seconds: f64,
        global: bool,
    },
    /// The request takes effect, and the bot is told 502.
    LoseAnswer,
    /// The request takes effect, and the bot is told 204.
    NoContent,
    /// The request has no effect, and no answer comes.
    Hang,
    /// Cloudflare's page, with this status.
    Html(u16),
    /// Discord finds fault with the first embed's title.
    Invalid,
}

type Outcome = (u16, Value);

fn error(status: u16, code: u32) -> Outcome {
    (status, json!({ "code": code, "message": "refused by the stand-in" }))
}

fn title_too_long() -> Outcome {
    let title = json!({ "_errors": [{ "code": "BASE_TYPE_MAX_LENGTH", "message": "Too long." }] });
    let errors = json!({ "embeds": { "0": { "title": title } } });
    (400, json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }))
}

pub(super) async fn handle(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path().trim_start_matches("/api/v10/");
    let parts: Vec<&str> = path.split('/').collect();
    let route = match (method.as_str(), parts.as_slice()) {
        ("GET", ["gateway", "bot"]) => Route::Gateway,
        ("GET", ["applications", "@me"] | ["applications", "900", .., "commands"]) => Route::LookUp,
        ("PUT", ["applications", "900", .., "commands"]) => Route::Commands,
        ("POST", ["interactions", _, _, "callback"]) => Route::Callback,
        ("PATCH", ["webhooks", "900", _, "messages", "@original"]) => Route::Original,
        ("DELETE", ["webhooks", "900", _, "messages", "@original"]) => Route::DeleteOriginal,
        ("PATCH", ["webhooks", "900", _, "messages", _]) => Route::EditFollowUp,
        ("DELETE", ["webhooks", "900", _, "messages", _]) => Route::DeleteFollowUp,
        ("DELETE", ["channels", _, "messages", _]) => Route::Delete,
        ("POST", ["webhooks", "900", _]) => Route::FollowUp,
        ("POST", ["channels", _, "messages"]) => Route::Post,
        ("GET", ["channels", _]) => Route::Channel,
        ("POST", ["channels", _, "threads"]) => Route::NewThread,
        ("PATCH", ["channels", _, "messages", _]) => Route::Edit,
        _ => {
            discord
                .change(|world| world.violations.push(format!("no such route: {method} {path}")));
            return StatusCode::NOT_FOUND.into_response();
        }
    };
    let mut fields = form_fields(&headers, &body);
    let json = fields.remove("payload_json").unwrap_or(&body);
    let mut body: Value = serde_json::from_slice(json).unwrap_or_default();
    let invalid = validate::request(route, &body)
        .and_then(|()| Ok(attach(&mut body, fields)?))
        .err()
        .map(|error| format!("{path}: {error}\n{body}"));
    let (token, has_own_token) =
        (headers.get("authorization"), ["interactions", "webhooks"].contains(&parts[0]));
    let authorised =
        has_own_token || token.is_some_and(|given| *given == format!("Bot {BOT_TOKEN}"));

    let outcome = discord.change(|world| {
        world.violations.extend(invalid);
        world.violations.extend(
            token.filter(|_| has_own_token).map(|_| format!("the bot's token went to {route:?}")),
        );
        let in_reach = world.can_reach(route, &parts);
        world.violations.extend((!in_reach).then(|| format!("out of reach: {method} {path}")));
        let fault =
            world.faults.iter_mut().find(|(faulty, times, _)| *faulty == route && *times > 0);
        let fault = fault.map(|(_, times, fault)| {
            *times -= 1;
            *fault
        });
        let outcome = match fault {
            _ if !authorised => Some(error(401, 0)),
            _ if !in_reach => Some(error(403, 50001)),
            None => Some(world.serve(route, &parts, &body)),
            Some(Fault::Refuse(status, code)) => Some(error(status, code)),
            Some(Fault::Limit { seconds, global }) => {
                Some((429, json!({ "retry_after": seconds, "global": global })))
            }
            Some(Fault::LoseAnswer) => {
                world.serve(route, &parts, &body);
                Some(error(502, 0))
            }
            Some(Fault::NoContent) => {
                world.serve(route, &parts, &body);
                Some((204, Value::Null))
            }
            Some(Fault::Hang) => None,
            Some(Fault::Html(status)) => {
                Some((status, json!("<!DOCTYPE html><title>Blocked</title>")))
            }
            Some(Fault::Invalid) => Some(title_too_long()),
        };
        let status = outcome.as_ref().map_or(0, |(status, _)| *status);
        world.calls.push(Call { route, path: path.to_owned(), body, status, at: Instant::now() });
        outcome
    });
    let Some((status, body)) = outcome else { return std::future::pending().await };
    let status = StatusCode::from_u16(status).unwrap();
    let is_unasked = route == Route::Callback && uri.query() != Some("with_response=true");
    match body {
        Value::String(page) => (status, Html(page)).into_response(),
        _ if is_unasked && status.is_success() => StatusCode::NO_CONTENT.into_response(),
        body => (status, Json(body)).into_response(),
    }
}

/// The parts of a multipart body, by name.
fn form_fields<'a>(headers: &HeaderMap, body: &'a [u8]) -> HashMap<&'a str, &'a [u8]> {
    let kind = headers.get("content-type").map_or("", |kind| kind.to_str().unwrap());
    let Some(boundary) = kind.strip_prefix("multipart/form-data; boundary=") else {
        return HashMap::new();
    };
    let cut = |bytes: &'a [u8], mark: &str| {
        let at = bytes.windows(mark.len()).position(|window| window == mark.as_bytes())?;
        Some((&bytes[..at], &bytes[at + mark.len()..]))
    };
    let (mut fields, mut rest) = (HashMap::new(), body);
    while let Some((part, later)) = cut(rest, &format!("\r\n--{boundary}")) {
        let (head, contents) = cut(part, "\r\n\r\n").unwrap();
        fields.insert(str::from_utf8(head).unwrap().split('"').nth(1).unwrap(), contents);
        rest = later;
    }
    fields
}

/// Puts each file into its entry of the message's `attachments`, as `text` or as a picture's size.
fn attach(body: &mut Value, mut files: HashMap<&str, &[u8]>) -> Result<(), &'static str> {
    let list = if body.get("data").is_some() { "/data/attachments" } else { "/attachments" };
    for entry in body.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
        let file = files.remove(&*format!("files[{}]", entry["id"].as_str().unwrap()));
        let file = file.ok_or("an attachment has no file")?;
        if file.starts_with(b"OggS") {
            entry["size"] = json!(file.len());
            continue;
        } else if !entry["filename"].as_str().is_some_and(|name| name.ends_with(".png")) {
            entry["text"] = json!(String::from_utf8_lossy(file));
            continue;
        }
        let picture = tiny_skia::Pixmap::decode_png(file).map_err(|_| "a picture is no PNG")?;
        (entry["width"], entry["height"]) = (json!(picture.width()), json!(picture.height()));
        let alt_text = entry["description"].as_str().unwrap_or_default();
        if !(1..=1024).contains(&alt_text.chars().count()) {
            return Err("a picture's alt text is missing or too long");
        }
    }
    if files.is_empty() { Ok(()) } else { Err("a file is not among the attachments") }
}

impl DiscordState {
    /// A channel's routes need the bot to be there, and only a server has threads.
    fn can_reach(&self, route: Route, path: &[&str]) -> bool {
        let ["channels", channel, ..] = path else { return true };
        self.venues.get(&channel.parse().unwrap()).is_none_or(|&venue| {
            venue.has_bot() && (route != Route::NewThread || venue == Venue::Server)
        })
    }

    fn serve(&mut self, route: Route, path: &[&str], body: &Value) -> Outcome {
        let number = |index: usize| path[index].rsplit('-').next().unwrap().parse::<u64>().unwrap();
        match route {
            _ if path[0] == "channels" && self.private_threads.get(&number(1)) == Some(&false) => {
                error(403, 50001)
            }
            Route::Channel => (200, json!({ "id": path[1], "type": 12 })),
            Route::Gateway => {
                let remaining = 1000 - self.gateway.identifies;
                let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1 });
                (
                    200,
                    json!({ "url": self.gateway.url, "shards": self.recommended_shards.max(1), "session_start_limit": limit }),
                )
            }
            Route::LookUp if path[1] == "@me" => {
                let installs = match self.user_installs {
                    true => json!({ "0": {}, "1": {} }),
                    false => json!({ "0": {} }),
                };
                (
                    200,
                    json!({ "id": "900", "interactions_endpoint_url": self.endpoint_url, "integration_types_config": installs,
                        "bot_public": !self.is_private, "bot_require_code_grant": self.requires_code_grant }),
                )
            }
            Route::LookUp => {
                (200, self.commands_by_path.get(&path.join("/")).cloned().unwrap_or(json!([])))
            }
            Route::Commands => {
                let commands = body.as_array().into_iter().flatten();
                let mut types = commands.filter_map(|one| one["integration_types"].as_array());
                if !self.user_installs && types.any(|types| types.contains(&json!(1))) {
                    return error(400, 50035);
                }
                let has_entry_point =
                    |list: &Value| list.as_array().unwrap().iter().any(|it| it["type"] == 4);
                if self.commands_by_path.get(&path.join("/")).is_some_and(has_entry_point)
                    && !has_entry_point(body)
                {
                    return error(400, 50240);
                }
                self.commands_by_path.insert(path.join("/"), body.clone());
                if *body != json!([]) {
                    self.commands = body.clone();
                }
                (200, json!([]))
            }
            Route::Callback => self.call_back(number(2), body),
            Route::FollowUp | Route::Original | Route::DeleteOriginal => {
                self.use_token(route, number(2), None, body)
            }
            Route::EditFollowUp | Route::DeleteFollowUp => {
                self.use_token(route, number(2), Some(number(4)), body)
            }
            Route::Post if self.deleted_channels.contains(&number(1)) => error(404, 10003),
            Route::Post => {
                let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
                let id = nonce.and_then(|nonce| self.nonces.get(nonce).copied());
                if id.is_some_and(|id| !self.messages.contains_key(&id)) {
                    return error(404, 10008);
                }
                let id = id.unwrap_or_else(|| self.post(number(1), body, None, None));
                self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), id)));
                (200, json!({ "id": id.to_string() }))
            }
            Route::NewThread => (201, json!({ "id": (1_000_000 + self.calls.len()).to_string() })),
            Route::Edit | Route::Delete
                if self
                    .messages
                    .get(&number(3))
                    .is_some_and(|message| message.private_to.is_some()) =>
            {
                error(404, 10008)
            }
            Route::Edit => self.patch(number(3), body),
            Route::Delete => self.delete(number(3)),
        }
    }

    /// `named` is the message in the path, unless that is `@original`.
    fn use_token(&mut self, route: Route, id: u64, named: Option<u64>, body: &Value) -> Outcome {
        let interaction = self.interactions.get_mut(&id).unwrap();
        if interaction.answer.is_none() {
            return error(404, 10015);
        }
        if interaction.sent.elapsed() + (self.skipped - interaction.skipped) > TOKEN_LIFE {
            return error(401, 50027);
        }
        if route == Route::FollowUp {
            return self.follow_up(id, body);
        }
        let Some(message) = named.or(interaction.original) else { return error(404, 10015) };
        let is_original = interaction.original == Some(message);
        if !is_original && !interaction.follow_ups.contains(&message) {
            return error(404, 10008);
        }
        if matches!(route, Route::DeleteOriginal | Route::DeleteFollowUp) {
            return self.delete(message);
        }
        interaction.original_edited |= is_original && !validate::keeps_text(body);
        self.patch(message, body)
    }

    fn follow_up(&mut self, id: u64, body: &Value) -> Outcome {
        let interaction = &self.interactions[&id];
        if interaction.by_user_install
            && interaction.follow_ups.len() >= FOLLOW_UPS_OF_A_USER_INSTALL
        {
            return error(400, 40094);
        }
        // The first one after a deferral only fills in the placeholder, and so pings nobody.
        let placeholder = interaction.original.and_then(|id| self.messages.get(&id));
        if placeholder.is_some_and(|message| message.text() == "Thinking…") {
            return self.use_token(Route::Original, id, None, body);
        }
        let message =
            self.post(interaction.channel, body, Some(interaction.user), interaction.original);
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.follow_ups.push(message);
        if self.messages[&message].private_to.is_some() {
            interaction.private_follow_up = Some(message);
        }
        (200, self.messages[&message].json())
    }

    fn delete(&mut self, id: u64) -> Outcome {
        let Some(message) = self.messages.remove(&id) else { return error(404, 10008) };
        let what = if message.is_ping_line() { "ping" } else { "board" };
        self.transcript.push(format!("  the old {what} is deleted"));
        self.deleted.insert(id, message);
        (204, Value::Null)
    }

    fn patch(&mut self, message: u64, body: &Value) -> Outcome {
        if self.edit(message, body) {
            (200, self.messages[&message].json())
        } else {
            error(404, 10008)
        }
    }

    fn call_back(&mut self, id: u64, body: &Value) -> Outcome {
        let interaction = &self.interactions[&id];
        let (user, channel, tapped) = (interaction.user, interaction.channel, interaction.tapped);
        let unsure = self
            .calls
            .iter()
            .rev()
            .take(200)
            .any(|call| call.status == 502 && call.path.contains(&id.to_string()));
        if interaction.answer.is_some() {
            self.violations
                .extend((!unsure).then(|| format!("interaction {id} was answered twice")));
            return error(400, 40060);
        }
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return error(404, 10062);
        }
        let (kind, data) = (body["type"].as_u64().unwrap(), &body["data"]);
        let original = match (kind, tapped) {
            (4, _) => Some(self.post(channel, data, Some(user), tapped)),
            (5, _) => Some(self.post(
                channel,
                &json!({ "content": "Thinking…", "flags": data["flags"] }),
                Some(user),
                tapped,
            )),
            (6, Some(_)) => tapped,
            (7, Some(message)) if self.edit(message, data) => tapped,
            (7, Some(_)) => return error(404, 10008),
            (8, None) => None,
            (9, _) => {
                let field = &data["components"][0];
                self.transcript.push(
                    format!("  form: {} ({})", data["title"], field["description"])
                        .replace('"', ""),
                );
                None
            }
            _ => {
                self.violations.push(format!("callback type {kind} does not fit interaction {id}"));
                return error(400, 50035);
            }
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answer = Some((kind, Instant::now()));
        interaction.original = original;
        interaction.is_only_acknowledged = kind == 6 || (kind == 7 && validate::keeps_text(data));
        interaction.modal = (kind == 9).then(|| data.clone());
        let message = original.and_then(|id| self.messages.get(&id)).map(|message| message.json());
        (
            200,
            json!({ "interaction": { "id": id.to_string() }, "resource": { "type": kind, "message": message } }),
        )
    }
}
