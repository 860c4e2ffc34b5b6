//! Holds every live room. It feeds each its events in order, saves a change before anyone can see
//! it, and hands out the tasks that follow.

mod dictionaries;
mod erasure;
mod guild_config;
mod mailbox;
mod night_tables;
mod registry;
mod rooms;
mod solver_pool;
mod step;
mod timers;

use std::sync::Arc;

pub use dictionaries::GuildLexicon;
pub use erasure::Erasure;
pub use mailbox::{Accepted, HostError, Job, Mailbox, Work};
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use self::{
    dictionaries::Dictionaries,
    guild_config::GuildConfigs,
    registry::Registry,
    solver_pool::SolverPool,
    timers::{Timers, Wake},
};
use crate::{
    basics::{Shards, Timestamp},
    clock,
    lexicon::Lexicon,
    room::Event,
    store::{Store, StoreError},
};

pub struct Host {
    pub store: Store,
    pub solvers: SolverPool,
    pub rooms: Registry,
    /// The work that a stop waits for.
    pub tasks: TaskTracker,
    guild_configs: GuildConfigs,
    dictionaries: Dictionaries,
    timers: Timers,
    front_end: mpsc::UnboundedSender<Work>,
}

impl Host {
    /// Takes up the open rooms of `shards`, each paused since its shard last heard Discord. They
    /// wait for [`Event::Online`]. Returns the queue of what the front end is to do.
    pub async fn restore(
        store: Store,
        lexicon: Lexicon,
        shards: Shards,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<Work>), StoreError> {
        let saved = store.open_rooms(shards, clock::calendar_now()).await?;
        let (heard, (front_end, work)) =
            (store.last_heard(shards).await?, mpsc::unbounded_channel());
        let host = Arc::new(Self {
            solvers: SolverPool::new(lexicon.dictionary.clone()),
            guild_configs: GuildConfigs::load(&store, shards).await?,
            dictionaries: Dictionaries::new(lexicon),
            store,
            rooms: Registry::default(),
            tasks: TaskTracker::new(),
            timers: Timers::default(),
            front_end,
        });
        for mut room in saved {
            let since = heard.get(&shards.of(room.place.guild)).copied().unwrap_or_default();
            room.handle(clock::now(), Event::Offline(since));
            // Two can meet only if one broke while the database was down.
            if let Some(holder) = host.rooms.rival_of(&room) {
                host.quarantine(&holder).await;
            }
            let mailbox = Mailbox::new(Some(room.activity.clone()), room);
            host.store.save_soon(mailbox.room(), clock::calendar_now());
            host.rooms.add(&mailbox);
        }
        Ok((host, work))
    }

    /// Wakes the rooms in their time. Returns when the process turns out to have stood still, with since when.
    pub async fn run_timers(self: &Arc<Self>) -> Timestamp {
        loop {
            match self.timers.next_due().await {
                Wake::Due(id) => self.rooms.get(id).iter().for_each(|mailbox| self.wake(mailbox)),
                Wake::AfterFreeze(since) => return since,
            }
        }
    }
}

/// A panic in `work` becomes the caller's.
pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down.
        Err(Err(_)) => std::future::pending().await,
    }
}
