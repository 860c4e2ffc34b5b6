//! Everything the stand-in knows: messages, interactions and the calls it has had.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{Fault, Gateway, Route, Venue, validate};

pub const APPLICATION: u64 = 900;
const KEYBOARD: &str =
    "[A] [B] [C] [D] [E] [F] [G] [H] [I] [K] [L] [M] [N] [O] [P] [R] [S] [T] [U] [V] [W] [X] [Y]";

#[derive(Default)]
pub struct DiscordState {
    /// The files that people have sent, each until it is fetched.
    pub uploads: Vec<Option<Vec<u8>>>,
    pub messages: BTreeMap<u64, Message>,
    /// By the bot.
    pub deleted: HashMap<u64, Message>,
    /// Posts to these are refused.
    pub deleted_channels: Vec<u64>,
    /// Each channel's last public message, which Discord remembers even once it is deleted.
    pub last_messages: HashMap<u64, u64>,
    /// Private threads, and whether the bot is a member of each.
    pub private_threads: HashMap<u64, bool>,
    pub interactions: HashMap<u64, Interaction>,
    pub calls: Vec<Call>,
    /// As last registered, and in each scope.
    pub commands: Value,
    pub commands_by_path: HashMap<String, Value>,
    pub endpoint_url: Option<String>,
    pub is_private: bool,
    pub requires_code_grant: bool,
    /// The permissions of those whom an option names, unless they are View Channel. `None` for a non-member.
    pub permissions: HashMap<u64, Option<u64>>,
    /// Whether the application lets people add it to their accounts, and who has.
    pub user_installs: bool,
    pub installed_by: Vec<u64>,
    /// Of each channel that an interaction has come from.
    pub venues: HashMap<u64, Venue>,
    /// How far tests have moved the clock on.
    pub skipped: Duration,
    pub nonces: HashMap<String, u64>,
    /// Each is used for as many calls as it says.
    pub faults: Vec<(Route, usize, Fault)>,
    /// Shard 0's, and then the others'.
    pub gateway: Gateway,
    pub other_shards: HashMap<u64, Gateway>,
    pub recommended_shards: u64,
    /// As last identified with.
    pub shard_count: u64,
    pub names: HashMap<u64, String>,
    /// Anyone else's is `en-US`.
    pub locales: HashMap<u64, String>,
    pub transcript: Vec<String>,
    pub violations: Vec<String>,
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub body: Value,
    /// The only user who sees it.
    pub private_to: Option<u64>,
    /// Those notified of the turn that it shows, by itself or by a line below it.
    pub pinged: Vec<u64>,
    pub reply_to: Option<u64>,
}

pub struct Interaction {
    pub user: u64,
    pub channel: u64,
    pub tapped: Option<u64>,
    pub sent: Instant,
    /// [`DiscordState::skipped`], when it was sent.
    pub skipped: Duration,
    /// No server has authorised it, only someone's account.
    pub by_user_install: bool,
    /// The callback's type, and when it came.
    pub answer: Option<(u64, Instant)>,
    /// The message that `@original` means.
    pub original: Option<u64>,
    pub modal: Option<Value>,
    /// Its callback only acknowledged it, or reset or took away controls.
    pub is_only_acknowledged: bool,
    /// The channel's board when it was sent.
    pub board_before: Option<(u64, Value)>,
    pub follow_ups: Vec<u64>,
    pub private_follow_up: Option<u64>,
    pub original_edited: bool,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub route: Route,
    pub path: String,
    pub body: Value,
    pub status: u16,
    pub at: Instant,
}

impl Message {
    /// The content and embeds, as one text.
    pub fn text(&self) -> String {
        let embeds = self.body["embeds"].as_array().into_iter().flatten();
        let parts = [&self.body["content"]]
            .into_iter()
            .chain(embeds.flat_map(|embed| [&embed["title"], &embed["description"]]));
        parts
            .filter_map(Value::as_str)
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn controls(&self) -> Vec<&Value> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        rows.flat_map(|row| row["components"].as_array().unwrap()).collect()
    }

    /// The letters or word that stand large in a board's plain text.
    pub fn position(&self) -> String {
        let mut lines = self.body["content"].as_str().unwrap().lines();
        let heading = lines.find(|line| line.starts_with('#')).expect("it shows no position");
        heading.trim_start_matches(['#', ' ']).to_owned()
    }

    pub fn has(&self, label: &str) -> bool {
        self.controls().iter().any(|control| control["label"] == label)
    }

    /// The game and turn that its controls are stamped with.
    pub fn stamp(&self) -> Option<(i64, u64)> {
        let parts: Vec<&str> = self.controls().first()?["custom_id"].as_str()?.split(':').collect();
        Some((u64::from_str_radix(parts[1], 16).ok()?.cast_signed(), parts[2].parse().ok()?))
    }

    /// Whether it is there only to notify people of the board above it.
    pub fn is_ping_line(&self) -> bool {
        let has = |list: &Value| list.as_array().is_some_and(|list| !list.is_empty());
        has(&self.body["allowed_mentions"]["users"])
            && !has(&self.body["embeds"])
            && self.controls().is_empty()
    }

    pub fn is_clip(&self) -> bool {
        self.body["attachments"][0]["filename"].as_str().is_some_and(|name| name.ends_with(".ogg"))
    }

    pub fn is_live_board(&self) -> bool {
        let is_of_result = |control: &Value| {
            let id = control["custom_id"].as_str().unwrap_or_default();
            id.ends_with(":rematch") || id.ends_with(":review")
        };
        self.private_to.is_none()
            && self.stamp().is_some()
            && !self.controls().into_iter().any(is_of_result)
    }

    pub fn deadline(&self) -> i64 {
        self.text().split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
    }

    /// A clock begins when its first board arrives, a moment after that was drawn.
    pub fn keeps_deadline_of(&self, earlier: &Self) -> bool {
        (0..=2).contains(&(self.deadline() - earlier.deadline()))
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(),
            "author": { "id": APPLICATION.to_string(), "username": "wordhaunt" },
            "content": self.body["content"].as_str().unwrap_or_default(),
            "embeds": self.body.get("embeds").unwrap_or(&json!([])),
            "components": self.body.get("components").unwrap_or(&json!([])),
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "pinned": false, "type": 0,
            "flags": if self.private_to.is_some() { 64 } else { 0 },
        })
    }
}

impl DiscordState {
    /// All but the lines that only ping.
    pub fn public_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.visible_in(channel).filter(|message| !message.is_ping_line() && !message.is_clip())
    }

    pub fn visible_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages
            .values()
            .filter(move |message| message.channel == channel && message.private_to.is_none())
    }

    /// The messages that Discord would head with "Original message was deleted".
    pub fn orphans(&self) -> Vec<&Message> {
        let is_orphan =
            |it: &&Message| it.reply_to.is_some_and(|to| self.deleted.contains_key(&to));
        self.messages.values().filter(is_orphan).collect()
    }

    /// Whether or not the bot has since deleted it.
    pub fn message(&self, id: u64) -> Option<&Message> {
        self.messages.get(&id).or(self.deleted.get(&id))
    }

    /// The message that answers an interaction, by whichever route.
    pub fn answer(&self, id: u64) -> Option<&Message> {
        let interaction = &self.interactions[&id];
        if !interaction.is_only_acknowledged {
            let is_form = interaction.answer?.0 == 9;
            return self.message(interaction.original.or(interaction.tapped.filter(|_| is_form))?);
        }
        let is_private = |id: &u64| self.message(*id).is_some_and(|it| it.private_to.is_some());
        let edited =
            interaction.original.filter(|id| interaction.original_edited && is_private(id));
        let board = self.public_in(interaction.channel).next_back();
        let board = board.filter(|it| interaction.board_before != Some((it.id, it.body.clone())));
        interaction.private_follow_up.or(edited).and_then(|id| self.message(id)).or(board)
    }

    /// Latest first.
    pub fn seen_by(&self, user: u64, channel: u64) -> impl Iterator<Item = &Message> {
        self.messages.values().rev().filter(move |message| {
            message.channel == channel && message.private_to.is_none_or(|only| only == user)
        })
    }

    pub fn shard(&mut self, shard: u64) -> &mut Gateway {
        if shard == 0 {
            return &mut self.gateway;
        }
        let gateway = self.other_shards.entry(shard).or_default();
        gateway.url.clone_from(&self.gateway.url);
        gateway
    }

    /// Messages and threads are numbered by the calls, and will be numbered from `first` on.
    pub fn skip_ids(&mut self, first: usize) {
        let (path, body, at) = (String::new(), Value::Null, Instant::now());
        self.calls.resize(first, Call { route: Route::LookUp, path, body, status: 200, at });
    }

    pub fn calls_to(&self, route: Route) -> Vec<&Call> {
        self.calls.iter().filter(|call| call.route == route).collect()
    }

    pub(super) fn post(
        &mut self,
        channel: u64,
        body: &Value,
        viewer: Option<u64>,
        reply_to: Option<u64>,
    ) -> u64 {
        // Ids are never used again, even after a deletion.
        let id = self.calls.len() as u64 + 1;
        let private_to = viewer.filter(|_| body["flags"].as_u64().unwrap_or(0) & 64 != 0);
        let content = body["content"].as_str().unwrap_or_default();
        let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten();
        let allowed = allowed.map(|user| user.as_str().unwrap().parse().unwrap());
        let pinged: Vec<u64> =
            allowed.filter(|user| content.contains(&format!("<@{user}>"))).collect();
        let heading = match (private_to, pinged.as_slice()) {
            (Some(user), _) => format!("only {} sees", self.names[&user]),
            (None, []) => "new message".to_owned(),
            (None, users) => format!(
                "new message, pinging {}",
                users
                    .iter()
                    .map(|user| self.names.get(user).map_or("someone", String::as_str))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        };
        let message = Message { id, channel, body: body.clone(), private_to, pinged, reply_to };
        let board = self.public_in(channel).next_back().filter(|_| message.is_ping_line());
        if let Some(board) = board.map(|board| board.id) {
            self.messages.get_mut(&board).unwrap().pinged.clone_from(&message.pinged);
        }
        self.last_messages.extend(private_to.is_none().then_some((channel, id)));
        self.messages.insert(id, message);
        self.transcribe(&heading, id);
        id
    }

    /// Whether the message exists.
    pub(super) fn edit(&mut self, id: u64, changes: &Value) -> bool {
        let Some(message) = self.messages.get_mut(&id) else { return false };
        if validate::is_empty_update(changes) {
            return true;
        }
        let before = (message.stamp(), message.is_live_board());
        for (field, value) in changes.as_object().unwrap() {
            message.body[field] = value.clone();
        }
        if (message.stamp(), message.is_live_board()) != before {
            message.pinged.clear();
        }
        self.transcribe("edited", id);
        true
    }

    /// `text` with names for mentions, and without what differs from run to run.
    pub fn readable(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (user, name) in &self.names {
            text = text.replace(&format!("<@{user}>"), &format!("@{name}"));
        }
        for (index, thread) in
            self.calls.iter().enumerate().filter(|(_, call)| call.route == Route::NewThread)
        {
            text = text.replace(
                &format!("<#{}>", 1_000_000 + index),
                &format!("#{}", thread.body["name"].as_str().unwrap()),
            );
        }
        match text.split_once("<t:") {
            Some((before, after)) => {
                format!("{before}<countdown>{}", after.split_once('>').unwrap().1)
            }
            None => text,
        }
    }

    fn transcribe(&mut self, heading: &str, id: u64) {
        let message = &self.messages[&id];
        let text = self.readable(&message.text());
        let label = |control: &&Value| {
            let disabled = if control["disabled"] == true { " (off)" } else { "" };
            format!(
                "[{}{disabled}]",
                control["label"].as_str().or(control["placeholder"].as_str()).unwrap()
            )
        };
        let controls = message
            .controls()
            .iter()
            .map(label)
            .collect::<Vec<_>>()
            .join(" ")
            .replace(KEYBOARD, "[A] … [Y]");
        let lines: Vec<&str> = text.lines().chain(controls.lines()).collect();
        self.transcript.push(match lines.as_slice() {
            [line] => format!("  {heading}: {line}"),
            _ => format!(
                "  {heading}:\n{}",
                lines
                    .iter()
                    .map(|line| format!("  | {line}").trim_end().to_owned())
                    .collect::<Vec<_>>()
                    .join("\n")
            ),
        });
    }
}
