//! Lets the rest of the bot make sure that players can reach it.

use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

#[derive(Default)]
pub struct Link {
    last_heard: watch::Sender<Option<Instant>>,
    pub(super) probe: Notify,
}

impl Link {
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

    pub(super) fn hear(&self) {
        self.last_heard.send_replace(Some(Instant::now()));
    }
}
