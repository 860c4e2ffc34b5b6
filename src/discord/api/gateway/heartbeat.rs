//! When to send a heartbeat, and when a connection that answers none counts as dead.

use std::{collections::VecDeque, time::Duration};

use tokio::time::Instant;

/// For any frame to follow a heartbeat.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(5);
/// For its own answer, which may be behind a backlog of events.
const ACK_TIMEOUT: Duration = Duration::from_secs(30);
/// Discord takes 120 frames a minute.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Heartbeat {
    interval: Duration,
    last_sent: Instant,
    /// `None` until Discord has said hello.
    pub(super) next: Option<Instant>,
    /// When each was sent. Discord answers them in order.
    unanswered: VecDeque<Instant>,
    last_frame: Instant,
}

impl Heartbeat {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        let (interval, next, unanswered) = Default::default();
        Self { interval, last_sent: now, next, unanswered, last_frame: now }
    }

    pub(super) fn start(&mut self, interval: Duration) {
        self.interval = interval;
        self.next = Some(Instant::now() + interval.mul_f64(rand::random()));
    }

    /// Brings the next one as far forward as Discord allows.
    pub(super) fn hurry(&mut self) {
        self.next = self.next.map(|next| next.min(self.last_sent + SHORTEST_INTERVAL));
    }

    pub(super) fn note_sent(&mut self) {
        self.last_sent = Instant::now();
        self.next = self.next.map(|_| self.last_sent + self.interval);
        self.unanswered.push_back(self.last_sent);
    }

    pub(super) fn note_frame(&mut self) {
        self.last_frame = Instant::now();
    }

    /// Returns when the heartbeat that it answers was sent.
    pub(super) fn note_ack(&mut self) -> Option<Instant> {
        self.unanswered.pop_front()
    }

    pub(super) fn dead_at(&self) -> Option<Instant> {
        let &sent = self.unanswered.front()?;
        Some((sent.max(self.last_frame) + SILENCE_TIMEOUT).min(sent + ACK_TIMEOUT))
    }

    /// The last time at which players are known to have been getting through.
    pub(super) fn last_known_alive(&self) -> Instant {
        self.unanswered.front().map_or(self.last_frame, |&sent| sent.min(self.last_frame))
    }
}
