//! Lets the rest of the bot make sure that players can reach it.

use std::sync::atomic::{AtomicBool, Ordering};

use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

#[derive(Default)]
pub struct ShardHealth {
    last_heard: watch::Sender<Option<Instant>>,
    pub(super) probe: Notify,
    pub(super) connected: AtomicBool,
}

impl ShardHealth {
    /// Returns once the gateway has been heard from again, so any move made before now has arrived.
    /// A connection can die without a sound, and no clock may run out while it is dead.
    pub async fn confirm(&self) {
        let asked = Instant::now();
        self.probe.notify_one();
        let _ = self
            .last_heard
            .subscribe()
            .wait_for(|heard| heard.is_some_and(|heard| heard > asked))
            .await;
    }

    pub fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Acquire)
    }

    pub fn has_ever_connected(&self) -> bool {
        self.last_heard.borrow().is_some()
    }

    pub(super) fn hear(&self) {
        self.last_heard.send_replace(Some(Instant::now()));
    }
}
