//! A lean stand-in for Discord, whose people play whole games of GHOST in many channels.
//! The tests' stand-in validates and remembers everything, which would swamp what is measured.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws},
    response::Response,
    routing::{get, patch, post, put},
    serve::ListenerExt,
};
use serde_json::json;
use tokio::sync::{Notify, mpsc};

use crate::subject::Kind;

const CHANNELS: u64 = 1000;
/// At full speed, this many interactions are kept unanswered.
const WINDOW: usize = 200;
/// One game: three commands to begin it, then six letters of which the last loses.
const GAME: [&str; 9] = ["start", "join", "begin", "r", "h", "y", "t", "h", "m"];

/// A channel plays on until this step of its next game and then waits its turn, so that a slice has
/// the same mix of moves and results however many channels there are.
const RESTING_STEP: u64 = 4;

/// A channel, and how many interactions it has had.
#[derive(Clone, Copy)]
struct Channel {
    id: u64,
    step: u64,
}

#[derive(Default)]
struct World {
    ready: bool,
    gateway: Option<mpsc::UnboundedSender<String>>,
    sent: u64,
    idle: VecDeque<Channel>,
    playing: VecDeque<Channel>,
    unanswered: HashMap<u64, (Channel, Instant)>,
    waits: Vec<Duration>,
}

#[derive(Clone)]
pub struct Crowd {
    pub url: String,
    kind: Kind,
    world: Arc<Mutex<World>>,
    changed: Arc<Notify>,
}

impl Crowd {
    pub async fn listen(kind: Kind) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let limit =
            json!({ "total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1 });
        let gateway =
            json!({ "url": url.replace("http", "ws"), "shards": 1, "session_start_limit": limit })
                .to_string();
        let gateway = get(async move || gateway);
        let registered = async |State(crowd): State<Crowd>| {
            crowd.change(|world| world.ready = true);
            "[]"
        };
        let routes = Router::new()
            .route("/", get(connect))
            .route("/api/v10/gateway", gateway.clone())
            .route("/api/v10/gateway/bot", gateway)
            .route("/api/v10/applications/1/commands", put(registered))
            .route("/api/v10/interactions/{id}/{token}/callback", post(call_back))
            .route(
                "/api/v10/webhooks/1/{token}/messages/@original",
                patch(async |_: String| message(1)),
            );
        let crowd = Self { url, kind, world: Arc::default(), changed: Arc::default() };
        crowd.change(|world| world.idle = channels(CHANNELS));
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes.with_state(crowd.clone())).into_future());
        crowd
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.changed.notify_one();
        change(&mut self.world.lock().unwrap())
    }

    async fn wait_until(&self, holds: impl Fn(&World) -> bool) {
        while !holds(&self.world.lock().unwrap()) {
            tokio::time::timeout(Duration::from_secs(20), self.changed.notified())
                .await
                .expect("the bot has stalled");
        }
    }

    pub async fn wait_until_ready(&self) {
        self.wait_until(|world| world.ready).await;
    }

    /// Sends interactions round the channels, at `rate` a second or as fast as they are answered.
    pub async fn play(&self, interactions: u64, rate: Option<u64>) -> Vec<Duration> {
        let began = tokio::time::Instant::now();
        for sent in 0..interactions {
            match rate {
                Some(rate) => {
                    tokio::time::sleep_until(began + Duration::from_micros(sent * 1_000_000 / rate))
                        .await
                }
                None => self.wait_until(|world| world.unanswered.len() < WINDOW).await,
            }
            self.wait_until(|world| world.idle.len() + world.playing.len() > 0).await;
            self.change(World::send_next);
        }
        self.wait_until(|world| world.unanswered.is_empty()).await;
        self.change(|world| std::mem::take(&mut world.waits))
    }

    /// Begins a game in each of `games` channels.
    pub async fn fill(&self, games: u64) {
        self.change(|world| world.idle = channels(games));
        // A few channels come round again before the last has begun, hence the extra.
        self.play(games * RESTING_STEP + 2000, None).await;
    }
}

fn channels(count: u64) -> VecDeque<Channel> {
    (1..=count).map(|id| Channel { id, step: 0 }).collect()
}

impl World {
    fn send_next(&mut self) {
        let queue = if self.playing.len() > 100 || self.idle.is_empty() {
            &mut self.playing
        } else {
            &mut self.idle
        };
        let channel = queue.pop_front().unwrap();
        self.sent += 1;
        let (id, step) = (self.sent + 1, (channel.step % GAME.len() as u64) as usize);
        // The pairs change from game to game, so that results are ranked and move ratings.
        let pair = channel.id * 1000 + channel.step / GAME.len() as u64 % 100 * 2;
        let user =
            100_000_000_000_000_000 + pair + u64::from(step == 1 || step > 2 && step % 2 == 0);
        let subcommand = match GAME[step] {
            "start" => {
                r#""start","options":[{"name":"seconds","type":4,"value":86400}]"#.to_owned()
            }
            name @ ("join" | "begin") => format!(r#""{name}","options":[]"#),
            letter => {
                format!(r#""play","options":[{{"name":"letter","type":3,"value":"{letter}"}}]"#)
            }
        };
        let (guild, channel_id, token) = (channel.id / 10 + 1, channel.id, format!("{id:t<200}"));
        let frame = format!(
            r#"{{"op":0,"s":{id},"t":"INTERACTION_CREATE","d":{{"id":"{id}","application_id":"1","type":2,"token":"{token}","version":1,"locale":"en-US","entitlements":[],"attachment_size_limit":1,"guild_id":"{guild}","channel_id":"{channel_id}","channel":{{"id":"{channel_id}","type":0,"name":"games"}},"app_permissions":"8","member":{{"user":{{"id":"{user}","username":"player","global_name":"Player"}},"roles":[],"deaf":false,"mute":false,"flags":0,"permissions":"0"}},"data":{{"id":"1","name":"ghost","type":1,"options":[{{"type":1,"name":{subcommand}}}]}}}}}}"#
        );
        self.unanswered.insert(id, (channel, Instant::now()));
        self.gateway.as_ref().unwrap().send(frame).unwrap();
    }
}

fn message(id: u64) -> String {
    format!(r#"{{"id":"{id}","channel_id":"1","content":"","type":0}}"#)
}

async fn call_back(
    State(crowd): State<Crowd>,
    Path((id, _)): Path<(u64, String)>,
    body: String,
) -> Response {
    let is_board = body.starts_with(r#"{"type":4"#) && !body.contains(r#""flags":64"#);
    assert!(is_board || crowd.kind == Kind::Baseline, "a move was refused or deferred: {body}");
    crowd.change(|world| {
        let (channel, sent) = world.unanswered.remove(&id).unwrap();
        world.waits.push(sent.elapsed());
        let channel = Channel { step: channel.step + 1, ..channel };
        match channel.step % GAME.len() as u64 {
            RESTING_STEP => world.idle.push_back(channel),
            _ => world.playing.push_back(channel),
        }
    });
    let response = Response::builder();
    match crowd.kind {
        Kind::Wordhaunt => {
            response.body(format!(r#"{{"resource":{{"message":{}}}}}"#, message(id)).into())
        }
        Kind::Baseline => response.status(204).body(().into()),
    }
    .unwrap()
}

async fn connect(State(crowd): State<Crowd>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |mut socket| {
        let (frames, mut outbox) = mpsc::unbounded_channel();
        frames.send(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string()).unwrap();
        loop {
            tokio::select! {
                Some(frame) = outbox.recv() => drop(socket.send(ws::Message::text(frame)).await),
                received = socket.recv() => {
                    let Some(Ok(ws::Message::Text(text))) = received else { return };
                    let _ = frames.send(if text.contains(r#""op":1"#) { json!({ "op": 11 }) } else { ready(&crowd) }.to_string());
                    crowd.change(|world| {
                        world.gateway = Some(frames.clone());
                        world.ready |= crowd.kind == Kind::Baseline;
                    });
                }
            }
        }
    })
}

fn ready(crowd: &Crowd) -> serde_json::Value {
    json!({ "op": 0, "s": 1, "t": "READY", "d": {
        "v": 10, "user": { "id": "1", "username": "bot" }, "guilds": [], "session_id": "s",
        "resume_gateway_url": crowd.url.replace("http", "ws"), "application": { "id": "1", "flags": 0 },
    } })
}
