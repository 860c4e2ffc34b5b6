//! The stand-in's gateway: hello, identify, heartbeats, and resuming with what was missed.

use std::collections::VecDeque;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::{HeaderMap, StatusCode},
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
    /// Set if the token is another bot's.
    pub other_application: Option<u64>,
    /// The session's events, in order.
    events: Vec<String>,
    connection: Option<UnboundedSender<Message>>,
    /// The open connection carries nothing, though nobody has closed it.
    silent: bool,
    /// Frames that are held up on their way, in order.
    stalled: Option<VecDeque<Message>>,
    /// Closes every resume with this code.
    pub refuse_resumes: Option<u16>,
    /// Takes an identify, and sends no READY until [`Gateway::get_ready`].
    pub slow: bool,
    pub user_agent: Option<String>,
    /// The codes with which the bot has closed connections.
    pub closes: Vec<u16>,
}

impl Gateway {
    pub fn send(&mut self, frame: Value) {
        let message = Message::text(frame.to_string());
        match (&mut self.stalled, &self.connection) {
            (Some(held), _) => held.push_back(message),
            (None, Some(connection)) if !self.silent => drop(connection.send(message)),
            _ => {}
        }
    }

    pub fn stall(&mut self) {
        self.stalled = Some(VecDeque::new());
    }

    /// Lets the first of the frames that are held up through.
    pub fn trickle(&mut self) {
        let first = self.stalled.as_mut().unwrap().pop_front().unwrap();
        let _ = self.connection.as_ref().unwrap().send(first);
    }

    pub fn end_stall(&mut self) {
        while !self.stalled.as_ref().unwrap().is_empty() {
            self.trickle();
        }
        self.stalled = None;
    }

    pub fn get_ready(&mut self, shard: &Value) {
        let guilds = if self.removed {
            json!([])
        } else {
            json!([{ "id": GUILD.to_string(), "unavailable": true }])
        };
        let application =
            json!({ "id": self.other_application.unwrap_or(APPLICATION).to_string(), "flags": 0 });
        let ready = json!({ "v": 10, "session_id": shard.to_string(), "resume_gateway_url": self.url, "guilds": guilds, "application": application });
        self.dispatch("READY", ready);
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
            let ack = json!({ "op": 11 });
            match self.connection.as_ref().is_some_and(|open| open.same_channel(connection)) {
                true => self.send(ack),
                false => drop(connection.send(Message::text(ack.to_string()))),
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
            if !self.slow {
                self.get_ready(&data["shard"][0]);
            }
        } else if let Some(code) = self.refuse_resumes {
            self.resumes += 1;
            self.close(code);
        } else {
            self.resumes += 1;
            for missed in &self.events[data["seq"].as_u64().unwrap() as usize..] {
                let _ = connection.send(Message::text(missed));
            }
            self.dispatch("RESUMED", json!({}));
        }
    }
}

pub(super) async fn accept(
    State(discord): State<Discord>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let user_agent = headers.get("user-agent").map(|agent| agent.to_str().unwrap().to_owned());
    discord.change(|world| world.gateway.user_agent = user_agent);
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
                Some(Ok(Message::Close(Some(frame)))) => return discord.change(|world| world.shard(shard).closes.push(frame.code)),
                _ => return,
            },
        }
    }
}
