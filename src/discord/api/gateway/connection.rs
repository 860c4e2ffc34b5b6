//! One connection to the gateway, from hello to its end.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use serenity::{
    constants::{GATEWAY_VERSION, Opcode, close_codes},
    model::gateway::GatewayIntents,
};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use super::{
    Event, ShardHealth,
    dispatch::{self, Ready},
};
use crate::{clock, discord::api::access::TOKEN_HELP, printable::error_chain, time::Timestamp};

/// For connecting, for sending, and for any frame to follow a heartbeat.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(5);
const TIME_TO_GET_READY: Duration = Duration::from_secs(30);
/// Discord takes 120 frames a minute.
const SHORTEST_HEARTBEAT: Duration = Duration::from_secs(1);
/// This much is zeroed before every read, and kept for every shard.
const READ_BUFFER: usize = 16 * 1024;

/// What it takes to resume.
pub(super) struct Session {
    id: String,
    pub(super) url: String,
    sequence: u64,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum End {
    #[error("cannot connect to the gateway: {0}")]
    Unreachable(String),
    #[error("the gateway connection ended: {0}")]
    Dropped(String),
    /// It may have been dead for some time.
    #[error("the gateway stopped answering")]
    Silent,
    #[error("Discord closed the gateway with code {code}: {cause}")]
    Fatal { code: u16, cause: String },
}

/// What a connection reports while it lasts.
pub(super) enum Report {
    /// Identified or resumed, with every missed event delivered.
    Established,
    Event(Event),
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

pub(super) struct Connection<'a> {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    token: &'a str,
    /// Its number, and how many there are.
    shard: [u32; 2],
    session: &'a mut Option<Session>,
    opened: Timestamp,
    established: bool,
    interval: Duration,
    last_beat: Instant,
    next_beat: Instant,
    /// When the connection counts as dead.
    give_up_at: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub(super) async fn open(
        url: &str,
        token: &'a str,
        shard: [u32; 2],
        session: &'a mut Option<Session>,
    ) -> Result<Self, End> {
        let mut url = url::Url::parse(url).map_err(|error| End::Unreachable(error.to_string()))?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let connecting = timeout(
            SOCKET_TIMEOUT,
            tokio_tungstenite::connect_async_with_config(url.as_str(), Some(config), true),
        );
        let (socket, _) =
            (connecting.await.map_err(|_| End::Unreachable("it does not answer".to_owned()))?)
                .map_err(|error| End::Unreachable(error_chain(&error)))?;
        let now = Instant::now();
        Ok(Self {
            socket,
            token,
            shard,
            session,
            opened: clock::now(),
            established: false,
            interval: TIME_TO_GET_READY,
            last_beat: now,
            next_beat: now + TIME_TO_GET_READY,
            give_up_at: Some(now + TIME_TO_GET_READY),
        })
    }

    pub(super) async fn run(mut self, health: &ShardHealth, mut report: impl FnMut(Report)) -> End {
        loop {
            let step = tokio::select! {
                // A frame that has arrived outranks the timer that would call the gateway silent.
                biased;
                () = sleep_until(self.next_beat) => self.beat().await,
                message = self.socket.next() => match message {
                    Some(Ok(Message::Text(text))) => self.receive(&text, health, &mut report).await,
                    Some(Ok(Message::Close(frame))) => Err(self.closed(frame.map_or(1005, |frame| frame.code.into()))),
                    Some(Ok(_)) => Ok(()),
                    Some(Err(error)) => Err(End::Dropped(error_chain(&error))),
                    None => Err(End::Dropped("the socket closed".to_owned())),
                },
                () = sleep_until(self.give_up_at.unwrap_or(self.next_beat)), if self.give_up_at.is_some() => {
                    Err(End::Silent)
                }
                () = health.probe.notified(), if self.established => {
                    self.next_beat = self.next_beat.min(self.last_beat + SHORTEST_HEARTBEAT);
                    Ok(())
                }
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    async fn receive(
        &mut self,
        text: &str,
        health: &ShardHealth,
        report: &mut impl FnMut(Report),
    ) -> Result<(), End> {
        let Ok(frame) = serde_json::from_str::<Frame>(text) else {
            tracing::warn!("ignored a gateway frame that cannot be read");
            return Ok(());
        };
        let data = frame.d.map_or("null", RawValue::get);
        match frame.op {
            Opcode::Hello => self.greet(data).await?,
            Opcode::Heartbeat => self.beat().await?,
            Opcode::Reconnect => {
                return Err(End::Dropped("Discord asked for a new one".to_owned()));
            }
            Opcode::InvalidSession => {
                self.session.take_if(|_| data != "true");
                return Err(End::Dropped("Discord invalidated the session".to_owned()));
            }
            Opcode::Dispatch => {
                let name = frame.t.unwrap_or_default();
                // Only the kind of error, since its text may quote the event.
                if let Err(error) = self.dispatch(name, data, report) {
                    tracing::warn!(name, kind = ?error.classify(), "ignored an event that cannot be read");
                }
                if let (Some(session), Some(sequence)) = (&mut self.session, frame.s) {
                    session.sequence = sequence;
                }
            }
            _ => {}
        }
        if self.established {
            self.give_up_at = None;
            health.hear();
        }
        Ok(())
    }

    fn dispatch(
        &mut self,
        name: &str,
        data: &str,
        report: &mut impl FnMut(Report),
    ) -> serde_json::Result<()> {
        // Whatever comes before the session is established is being replayed.
        let latest_sent_at = if self.established { clock::now() } else { self.opened };
        if name == "READY" {
            let ready: Ready = serde_json::from_str(data)?;
            report(Report::Event(ready.event()));
            *self.session =
                Some(Session { id: ready.session_id, url: ready.resume_gateway_url, sequence: 0 });
        }
        if name == "READY" || name == "RESUMED" {
            self.established = true;
            report(Report::Established);
        } else if let Some(event) = dispatch::parse(name, data, latest_sent_at)? {
            report(Report::Event(event));
        }
        Ok(())
    }

    async fn greet(&mut self, data: &str) -> Result<(), End> {
        let hello: Hello = serde_json::from_str(data)
            .map_err(|_| End::Dropped("its hello cannot be read".to_owned()))?;
        self.interval = Duration::from_millis(hello.heartbeat_interval.max(1).into());
        self.next_beat = Instant::now() + self.interval.mul_f64(rand::random());
        let (op, greeting) = match &self.session {
            Some(session) => (
                Opcode::Resume,
                json!({ "token": self.token, "session_id": session.id, "seq": session.sequence }),
            ),
            None => {
                let properties = json!({ "os": std::env::consts::OS, "browser": "wordhaunt", "device": "wordhaunt" });
                let intents = GatewayIntents::GUILDS.bits();
                (
                    Opcode::Identify,
                    json!({ "token": self.token, "intents": intents, "properties": properties, "shard": self.shard }),
                )
            }
        };
        self.send(op, greeting).await
    }

    async fn beat(&mut self) -> Result<(), End> {
        self.last_beat = Instant::now();
        self.next_beat = self.last_beat + self.interval;
        self.give_up_at.get_or_insert(self.last_beat + SOCKET_TIMEOUT);
        self.send(Opcode::Heartbeat, json!(self.session.as_ref().map(|session| session.sequence)))
            .await
    }

    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), End> {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        let sent =
            timeout(SOCKET_TIMEOUT, self.socket.send(frame)).await.map_err(|_| End::Silent)?;
        sent.map_err(|error| End::Dropped(error_chain(&error)))
    }

    fn closed(&mut self, code: u16) -> End {
        const INVALID_API_VERSION: u16 = 4012;
        let cause = match code {
            close_codes::AUTHENTICATION_FAILED => &format!("it refused the token.\n{TOKEN_HELP}"),
            close_codes::INVALID_SHARD => "invalid shard; check SHARD_COUNT and SHARD_IDS",
            close_codes::SHARDING_REQUIRED => {
                "sharding is required, with more shards than now; raise SHARD_COUNT, or unset it"
            }
            INVALID_API_VERSION => "invalid API version; upgrade wordhaunt",
            close_codes::INVALID_GATEWAY_INTENTS => "invalid intents",
            close_codes::DISALLOWED_GATEWAY_INTENTS => "disallowed intents",
            _ => {
                self.session.take_if(|_| {
                    [close_codes::INVALID_SEQUENCE, close_codes::SESSION_TIMEOUT].contains(&code)
                });
                return End::Dropped(format!("Discord closed it with code {code}"));
            }
        };
        End::Fatal { code, cause: cause.to_owned() }
    }
}
