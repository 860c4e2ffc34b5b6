//! One connection to the gateway, from hello to its end.

use std::{future::pending, pin::pin, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use serenity::{
    constants::{Opcode, close_codes},
    model::gateway::GatewayIntents,
};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};
use tokio_util::sync::CancellationToken;

use super::{
    Event, ShardHealth,
    dispatch::{self, INTERACTION, Ready},
    heartbeat::Heartbeat,
    socket::Socket,
};
use crate::{
    basics::{Timestamp, error_chain},
    clock,
    discord::api::access::TOKEN_HELP,
};

const SEND_TIMEOUT: Duration = Duration::from_secs(5);
/// For the hello, and for a resume. READY may take far longer in an outage, and is waited for.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(30);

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

    #[error("the gateway stopped answering")]
    Silent,
    #[error("Discord closed the gateway with code {code}: {cause}")]
    Fatal { code: u16, cause: String },
    #[error("the bot is stopping")]
    Stopped,
}

/// What a connection reports while it lasts.
pub(super) enum Report {
    /// Identified or resumed, with every missed event delivered.
    Established,
    Event(Event),
}

#[derive(Deserialize)]
struct Frame<'a, Data> {
    op: Opcode,
    s: Option<u64>,
    t: Option<&'a str>,
    d: Option<Data>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

pub(super) struct Connection<'a> {
    socket: Socket,
    token: &'a str,
    /// Its number, and how many there are.
    shard: [u32; 2],
    session: &'a mut Option<Session>,
    health: &'a ShardHealth,
    report: &'a mut dyn FnMut(Report),
    /// The millisecond before it opened, which no turn begun by a replayed move can share.
    before_opening: Timestamp,
    established: bool,
    heartbeat: Heartbeat,
    handshake_deadline: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub(super) fn new(
        socket: Socket,
        token: &'a str,
        shard: [u32; 2],
        session: &'a mut Option<Session>,
        health: &'a ShardHealth,
        report: &'a mut dyn FnMut(Report),
    ) -> Self {
        Self {
            socket,
            token,
            shard,
            session,
            health,
            report,
            before_opening: clock::now() - Duration::from_millis(1),
            established: false,
            heartbeat: Heartbeat::new(),
            handshake_deadline: Some(Instant::now() + HANDSHAKE_TIMEOUT),
        }
    }

    /// Returns why it ended, and when it was last known to be working.
    pub(super) async fn run(mut self, stop: &CancellationToken) -> (End, Instant) {
        let mut stopped = pin!(stop.cancelled());
        // Moving a timer costs less than making one for each frame.
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let dead_at = self.heartbeat.dead_at().into_iter().chain(self.handshake_deadline).min();
            self.heartbeat.next.into_iter().for_each(|next| timer.as_mut().reset(next));
            let step = tokio::select! {
                // A frame that has arrived outranks the timer that would call the gateway silent.
                biased;
                () = &mut stopped => Err(self.close().await),
                () = &mut timer, if self.heartbeat.next.is_some() => self.beat().await,
                // Before the frames, which under load may never pause.
                () = self.health.probe.notified(), if self.established => {
                    self.heartbeat.hurry();
                    Ok(())
                }
                message = self.socket.next() => match message {
                    Some(Ok(message)) => self.take(message).await,
                    Some(Err(error)) => Err(End::Dropped(error_chain(&error))),
                    None => Err(End::Dropped("the socket closed".to_owned())),
                },
                () = sleep_until_any(dead_at) => Err(End::Silent),
            };
            if let Err(end) = step {
                return (end, self.heartbeat.last_known_alive());
            }
        }
    }

    async fn take(&mut self, message: Message) -> Result<(), End> {
        self.heartbeat.note_frame();
        match message {
            Message::Text(text) => self.receive(&text).await,
            Message::Close(frame) => {
                Err(self.closed(frame.map_or(1005, |frame| frame.code.into())))
            }
            _ => Ok(()),
        }
    }

    /// Ends the session, or Discord would show the bot as online for minutes more.
    async fn close(&mut self) -> End {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = self.socket.close(Some(frame)).await;
        End::Stopped
    }

    async fn receive(&mut self, text: &str) -> Result<(), End> {
        // A tap brings its whole board with it, which is too long to go through twice.
        if text.contains(INTERACTION)
            && let Ok(Frame { t: Some(INTERACTION), s, d: Some(payload), .. }) =
                serde_json::from_str(text)
        {
            let event = Event::Interaction(payload, self.latest_sent_at());
            (self.report)(Report::Event(event));
            self.note_sequence(s);
            return Ok(());
        }
        let Ok(frame) = serde_json::from_str::<Frame<&RawValue>>(text) else {
            tracing::warn!("ignored a gateway frame that cannot be read");
            return Ok(());
        };
        let data = frame.d.map_or("null", RawValue::get);
        match frame.op {
            Opcode::Hello => self.greet(data).await?,
            Opcode::Heartbeat => self.beat().await?,
            Opcode::HeartbeatAck => {
                if let Some(sent) = self.heartbeat.note_ack().filter(|_| self.established) {
                    self.health.note_ack(sent);
                }
            }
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
                if let Err(error) = self.dispatch(name, data) {
                    tracing::warn!(name, kind = ?error.classify(), "ignored an event that cannot be read");
                }
                self.note_sequence(frame.s);
            }
            _ => {}
        }

        Ok(())
    }

    fn note_sequence(&mut self, sequence: Option<u64>) {
        if let (Some(session), Some(sequence)) = (&mut self.session, sequence) {
            session.sequence = sequence;
        }
    }

    /// Whatever comes before the session is established is being replayed.
    fn latest_sent_at(&self) -> Timestamp {
        if self.established { clock::now() } else { self.before_opening }
    }

    fn dispatch(&mut self, name: &str, data: &str) -> serde_json::Result<()> {
        if name == "READY" {
            let ready: Ready = serde_json::from_str(data)?;
            (self.report)(Report::Event(ready.event()));
            *self.session =
                Some(Session { id: ready.session_id, url: ready.resume_gateway_url, sequence: 0 });
        }
        if name == "READY" || name == "RESUMED" {
            (self.established, self.handshake_deadline) = (true, None);
            (self.report)(Report::Established);
        } else if let Some(event) = dispatch::parse(name, data, self.latest_sent_at())? {
            (self.report)(Report::Event(event));
        }
        Ok(())
    }

    async fn greet(&mut self, data: &str) -> Result<(), End> {
        let hello: Hello = serde_json::from_str(data)
            .map_err(|_| End::Dropped("its hello cannot be read".to_owned()))?;
        self.heartbeat.start(Duration::from_millis(hello.heartbeat_interval.max(1).into()));
        self.handshake_deadline.take_if(|_| self.session.is_none());
        let (token, intents) = (self.token, GatewayIntents::GUILDS.bits());
        if let Some(Session { id, sequence, .. }) = &self.session {
            let resume = json!({ "token": token, "session_id": id, "seq": sequence });
            return self.send(Opcode::Resume, resume).await;
        }
        let properties =
            json!({ "os": std::env::consts::OS, "browser": "wordhaunt", "device": "wordhaunt" });
        let identify = json!({ "token": token, "intents": intents, "properties": properties, "shard": self.shard });
        self.send(Opcode::Identify, identify).await
    }

    async fn beat(&mut self) -> Result<(), End> {
        self.heartbeat.note_sent();
        self.send(Opcode::Heartbeat, json!(self.session.as_ref().map(|session| session.sequence)))
            .await
    }

    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), End> {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        let sent = timeout(SEND_TIMEOUT, self.socket.send(frame)).await.map_err(|_| End::Silent)?;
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

/// With no time, it never wakes.
async fn sleep_until_any(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
