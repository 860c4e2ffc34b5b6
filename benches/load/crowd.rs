//! A lean stand-in for Discord, whose people play whole games of GHOST in many channels.
//! The tests' stand-in validates and remembers everything, which would swamp what is measured.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{Path, RawQuery, State, WebSocketUpgrade, ws},
    http::StatusCode,
    response::Response,
    routing::{get, patch, post, put},
    serve::ListenerExt,
};
use serde_json::{Value, json};
use tokio::sync::{Notify, mpsc};

use crate::{
    baseline::Call,
    script::{Channel, GAME, RESTING_STEP, guild_of, message},
    subject::Kind,
};

const CHANNELS: u64 = 1000;
pub const FULL_SPEED: Load = Load::InFlight(200);
/// Discord takes no later answer.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// What the baseline answers with, as Discord would send it back.
const FIXED_EMBED: &str =
    r#"{"content":"","embeds":[{"title":"GHOST","description":"The letters are S."}]}"#;
const FIRST_FLOODED_CHANNEL: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub enum Load {
    PerSecond(u64),
    /// This many are always unanswered.
    InFlight(usize),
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
    /// The latest board at each step of a game. The baseline has none, unless it is lent some.
    boards: HashMap<usize, Arc<str>>,
    /// While they are being recorded.
    calls: Option<Vec<Call>>,
    flood: Flood,
    /// When each of the flood's unanswered interactions was due.
    flooded: HashMap<u64, Instant>,
}

/// What became of a flood's interactions. A late answer counts as none.
#[derive(Clone, Copy, Default)]
pub struct Flood {
    pub sent: u64,
    pub served: u64,
    pub told_busy: u64,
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
            .route("/api/v10/applications/@me", get(async || r#"{"id":"1"}"#))
            .route("/api/v10/applications/1/commands", put(registered))
            .route("/api/v10/interactions/{id}/{token}/callback", post(call_back))
            .route("/api/v10/webhooks/1/{token}", post(follow_up))
            .route("/api/v10/webhooks/1/{token}/messages/{message}", patch(edit).delete(delete));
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

    /// Plays a game in each channel, and returns each answer with the calls that came after it.
    pub async fn record_calls(&self) -> Vec<Vec<Call>> {
        self.change(|world| world.calls = Some(Vec::new()));
        self.play(CHANNELS * GAME.len() as u64, Load::InFlight(1)).await;
        let calls = self.change(|world| world.calls.take()).unwrap();
        let is_answer = |call: &Call| matches!(call, Call::Answer(_));
        let moves = calls.chunk_by(|_, next| !is_answer(next));
        moves.filter(|calls| is_answer(&calls[0])).map(Vec::from).collect()
    }

    fn record(&self, call: fn(Value) -> Call, body: &str) {
        if let Some(calls) = &mut self.world.lock().unwrap().calls {
            calls.push(call(serde_json::from_str(body).unwrap()));
        }
    }

    /// From now on its people tap the boards that `other` has seen, and so send the same frames.
    pub fn borrow_boards(&self, other: &Self) {
        let boards = other.change(|world| world.boards.clone());
        self.change(|world| world.boards = boards);
    }

    /// Waits until a flood's late answers have stopped coming.
    pub async fn wait_until_quiet(&self) {
        let unanswered = || self.world.lock().unwrap().flooded.len();
        let mut before = None;
        while before.replace(unanswered()) != before {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    /// Sends interactions round the channels. Returns how long each waited for its first response.
    pub async fn play(&self, interactions: u64, load: Load) -> Vec<Duration> {
        let began = tokio::time::Instant::now();
        for sent in 0..interactions {
            match load {
                Load::PerSecond(rate) => drop(pace(began, sent, rate).await),
                Load::InFlight(most) => {
                    self.wait_until(|world| world.unanswered.len() < most).await
                }
            }
            self.wait_until(|world| world.idle.len() + world.playing.len() > 0).await;
            self.change(World::send_next);
        }
        self.wait_until(|world| world.unanswered.is_empty()).await;
        self.change(|world| std::mem::take(&mut world.waits))
    }

    /// Floods some more channels with `rate` interactions a second in all, answered or not.
    pub async fn flood(
        &self,
        script: fn(u64, u64, u64) -> String,
        channels: u64,
        interactions: u64,
        rate: u64,
    ) -> Flood {
        let began = tokio::time::Instant::now();
        for number in 0..interactions {
            let due = pace(began, number, rate).await;
            self.change(|world| {
                world.flood.sent += 1;
                let channel = FIRST_FLOODED_CHANNEL + number % channels;
                let id = world.send(|id| script(id, channel, number / channels));
                world.flooded.insert(id, due);
            });
        }
        tokio::time::sleep(ANSWER_WITHIN).await;
        self.change(|world| world.flood)
    }

    /// Begins a game in each of `games` channels.
    pub async fn fill(&self, games: u64) {
        self.change(|world| world.idle = channels(games));
        // A few channels come round again before the last has begun, hence the extra.
        self.play(games * RESTING_STEP + 2000, FULL_SPEED).await;
    }
}

/// Returns when the interaction was due.
async fn pace(began: tokio::time::Instant, sent: u64, rate: u64) -> Instant {
    let due = began + Duration::from_micros(sent * 1_000_000 / rate);
    tokio::time::sleep_until(due).await;
    due.into_std()
}

fn channels(count: u64) -> VecDeque<Channel> {
    (1..=count).map(|id| Channel { id, steps: 0, board: None }).collect()
}

impl World {
    fn send_next(&mut self) {
        let queue = if self.playing.len() > 100 || self.idle.is_empty() {
            &mut self.playing
        } else {
            &mut self.idle
        };
        let channel = queue.pop_front().unwrap();
        let id = self.send(|id| channel.next_deed(id));
        self.unanswered.insert(id, (channel, Instant::now()));
    }

    fn send(&mut self, frame: impl FnOnce(u64) -> String) -> u64 {
        self.sent += 1;
        self.gateway.as_ref().unwrap().send(frame(self.sent + 1)).unwrap();
        self.sent + 1
    }
}

async fn call_back(
    State(crowd): State<Crowd>,
    Path((id, _)): Path<(u64, String)>,
    RawQuery(query): RawQuery,
    body: String,
) -> Response {
    crowd.record(Call::Answer, &body);
    let (kind, parts) =
        body.strip_suffix('}').unwrap().split_once(r#","data":"#).unwrap_or_default();
    let answered = crowd.change(|world| world.unanswered.remove(&id));
    let shown_in = match &answered {
        Some((Channel { board: Some((tapped, _)), .. }, _)) if kind.ends_with('7') => *tapped,
        _ => id,
    };
    let shown: Arc<str> =
        message(shown_in, if crowd.kind == Kind::Baseline { FIXED_EMBED } else { parts }).into();
    crowd.change(|world| match answered {
        None if world.flooded.remove(&id).is_none_or(|due| due.elapsed() > ANSWER_WITHIN) => {}
        None if body.contains("too busy") => world.flood.told_busy += 1,
        None => world.flood.served += 1,
        Some((channel, sent)) => {
            let is_board = body.contains("custom_id") && !body.contains(r#""flags":64"#);
            assert!(
                is_board || crowd.kind == Kind::Baseline,
                "a move was refused or deferred: {body}"
            );
            world.waits.push(sent.elapsed());
            if crowd.kind != Kind::Baseline {
                world.boards.insert(channel.step(), Arc::clone(&shown));
            }
            let board = world.boards.get(&channel.step()).unwrap_or(&shown);
            let board = Some((shown_in, Arc::clone(board)));
            let channel = Channel { steps: channel.steps + 1, board, ..channel };
            if channel.is_resting() { &mut world.idle } else { &mut world.playing }
                .push_back(channel);
        }
    });
    let response = Response::builder();
    match query.as_deref() {
        Some("with_response=true") => {
            response.body(format!(r#"{{"resource":{{"message":{shown}}}}}"#).into())
        }
        _ => response.status(204).body(().into()),
    }
    .unwrap()
}

/// Its id is that of the interaction, with which the token begins.
async fn follow_up(State(crowd): State<Crowd>, Path(token): Path<String>, parts: String) -> String {
    crowd.record(Call::FollowUp, &parts);
    message(token.trim_end_matches('t').parse().unwrap(), &parts)
}

async fn edit(State(crowd): State<Crowd>, parts: String) -> String {
    crowd.record(Call::Edit, &parts);
    message(1, &parts)
}

async fn delete(State(crowd): State<Crowd>) -> StatusCode {
    crowd.record(|_| Call::Delete, "null");
    StatusCode::NO_CONTENT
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

/// It names the players' servers, or a start there would queue behind a flood's posts to ask about one.
fn ready(crowd: &Crowd) -> Value {
    let guild = |id: u64| json!({ "id": id.to_string(), "unavailable": true });
    let guilds = Vec::from_iter((1..=guild_of(CHANNELS)).map(guild));
    json!({ "op": 0, "s": 1, "t": "READY", "d": {
        "v": 10, "user": { "id": "1", "username": "bot" }, "guilds": guilds, "session_id": "s",
        "resume_gateway_url": crowd.url.replace("http", "ws"), "application": { "id": "1", "flags": 0 },
    } })
}
