//! Lets the rest of the bot make sure that players can reach it.

use std::sync::atomic::{AtomicBool, Ordering};

use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

#[derive(Default)]
pub struct ShardHealth {
    /// Every event that Discord had before this time has been passed on.
    caught_up_to: watch::Sender<Option<Instant>>,
    /// Asks the connection for an early heartbeat.
    pub(super) probe: Notify,
    connected: AtomicBool,
    ever_connected: AtomicBool,
}

impl ShardHealth {
    /// Returns once every move made before now has arrived. The stream is in order but may stall
    /// or die without a sound, so only the answer to a later heartbeat shows that.
    pub async fn catch_up(&self) {
        let (asked, mut caught_up_to) = (Instant::now(), self.caught_up_to.subscribe());
        self.probe.notify_one();
        let _ = caught_up_to.wait_for(|time| time.is_some_and(|time| time >= asked)).await;
    }

    pub fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Acquire)
    }

    pub fn has_ever_connected(&self) -> bool {
        self.ever_connected.load(Ordering::Acquire)
    }

    pub(super) fn note_connected(&self) {
        self.connected.store(true, Ordering::Release);
        self.ever_connected.store(true, Ordering::Release);
        // Their heartbeat may have been lost with the last connection.
        if self.caught_up_to.receiver_count() > 0 {
            self.probe.notify_one();
        }
    }

    /// Returns whether it had been connected.
    pub(super) fn note_disconnected(&self) -> bool {
        self.connected.swap(false, Ordering::AcqRel)
    }

    pub(super) fn note_ack(&self, heartbeat_sent: Instant) {
        self.caught_up_to.send_replace(Some(heartbeat_sent));
    }
}
