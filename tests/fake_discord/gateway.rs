//! The stand-in's gateway: hello, identify, heartbeats, and resuming with what was missed.

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_TOKEN, Discord, GUILD, state::APPLICATION};

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub identifies: u64,
    pub resumes: u64,
    pub intents: Option<u64>,
    /// Turns new connections away.
    pub down: bool,
    /// The bot has been removed from the server.
    pub removed: bool,
    /// The session's events, in order.
    events: Vec<String>,
    connection: Option<UnboundedSender<Message>>,
    /// The open connection carries nothing, though nobody has closed it.
    silent: bool,
}

impl Gateway {
    pub fn send(&self, frame: Value) {
        if let Some(connection) = self.connection.as_ref().filter(|_| !self.silent) {
            let _ = connection.send(Message::text(frame.to_string()));
        }
    }

    pub fn dispatch(&mut self, name: &str, data: Value) {
        let frame = json!({ "op": 0, "s": self.events.len() + 1, "t": name, "d": data });
        self.events.push(frame.to_string());
        self.send(frame);
    }

    pub fn close(&mut self, code: u16) {
        if let Some(connection) = self.connection.take() {
            let _ = connection.send(Message::Close(Some(CloseFrame { code, reason: "".into() })));
        }
    }

    pub fn fall_silent(&mut self) {
        self.silent = true;
    }

    fn receive(&mut self, frame: &Value, connection: &UnboundedSender<Message>) {
        let data = &frame["d"];
        if frame["op"] == 1 {
            let is_silent = self.silent
                && self.connection.as_ref().is_some_and(|open| open.same_channel(connection));
            if !is_silent {
                let _ = connection.send(Message::text(json!({ "op": 11 }).to_string()));
            }
            return;
        }
        (self.connection, self.silent) = (Some(connection.clone()), false);
        if data["token"] != BOT_TOKEN {
            self.close(4004);
        } else if frame["op"] == 2 {
            self.identifies += 1;
            self.intents = data["intents"].as_u64();
            self.events.clear();
            let guilds = if self.removed {
                json!([])
            } else {
                json!([{ "id": GUILD.to_string(), "unavailable": true }])
            };
            let application = json!({ "id": APPLICATION.to_string(), "flags": 0 });
            self.dispatch("READY", json!({ "v": 10, "session_id": data["shard"][0].to_string(), "resume_gateway_url": self.url, "guilds": guilds, "application": application }));
        } else {
            self.resumes += 1;
            for missed in &self.events[data["seq"].as_u64().unwrap() as usize..] {
                let _ = connection.send(Message::text(missed));
            }
            self.dispatch("RESUMED", json!({}));
        }
    }
}

pub(super) async fn accept(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.change(|world| world.gateway.down) {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (connection, mut outbox) = unbounded_channel();
    let mut shard = 0;
    let _ = connection.send(Message::text(
        json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string(),
    ));
    loop {
        tokio::select! {
            Some(message) = outbox.recv() => drop(socket.send(message).await),
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => {
                    let frame: Value = serde_json::from_str(&text).unwrap();
                    let resumed = frame["d"]["session_id"].as_str().map(|id| id.parse().unwrap());
                    shard = frame["d"]["shard"][0].as_u64().or(resumed).unwrap_or(shard);
                    discord.change(|world| {
                        world.shard_count = frame["d"]["shard"][1].as_u64().unwrap_or(world.shard_count);
                        world.shard(shard).receive(&frame, &connection);
                    });
                }
                _ => return,
            },
        }
    }
}
