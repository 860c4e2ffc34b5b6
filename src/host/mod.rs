//! Holds every channel's table. It takes one input at a time for each, saves a change before
//! anyone can see it, and keeps track of what each channel has yet to be shown.

mod background;
mod backoff;
mod board_sync;
mod delivery;
mod dictionaries;
mod erasure;
mod guild_config;
mod hosted_night;
mod hosted_table;
mod night_runner;
mod nights;
mod open_seats;
mod pending_board;
mod registry;
mod request;
mod scheduler;
mod solver_pool;
mod tables;
mod timers;

pub use board_sync::DueTask;
pub use delivery::{BoardMessage, DeliveryOutcome, Token};
pub use dictionaries::GuildLexicon;
pub use erasure::Erasure;
pub use hosted_night::HostedNight;
pub use hosted_table::HostedTable;
pub use night_runner::NightChannel;
pub use nights::NightError;
pub use pending_board::{PendingBoard, Subject};
pub use request::{HostError, RequestId};
pub use scheduler::{Due, Outgoing};
pub use tables::Accepted;

use self::{
    board_sync::BoardSync, dictionaries::Dictionaries, guild_config::GuildConfigs, nights::Nights,
    registry::Registry, solver_pool::SolverPool, timers::Timers,
};
use crate::{
    basics::Shards,
    clock,
    lexicon::Lexicon,
    store::{Store, StoreError},
};

pub struct Host {
    pub store: Store,
    guild_configs: GuildConfigs,
    dictionaries: Dictionaries,
    pub solvers: SolverPool,
    registry: Registry,
    nights: Nights,
    timers: Timers,
}

impl Host {
    /// Takes up the open games and nights of `shards`. Each gets a fresh clock.
    pub async fn restore(
        store: Store,
        lexicon: Lexicon,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let saved = store.open_games(shards, clock::calendar_now()).await?;
        let host = Self {
            solvers: SolverPool::new(lexicon.dictionary.clone()),
            guild_configs: GuildConfigs::load(&store, shards).await?,
            dictionaries: Dictionaries::new(lexicon),
            store,
            registry: Registry::default(),
            nights: Nights::default(),
            timers: Timers::default(),
        };
        let mut journals = host.store.journals(shards).await?;
        for (mut snapshot, mark) in saved {
            let (id, entries) = (snapshot.table.id(), journals.take_after(&mut snapshot));
            let Some(snapshot) = open_seats::replay(snapshot, &entries, &host.dictionaries.own)
            else {
                tracing::error!(
                    game = id.0.cast_signed(),
                    "set aside a game whose saved moves do not fit it"
                );
                host.store.quarantine(id, clock::calendar_now()).await?;
                continue;
            };
            let live = !snapshot.table.is_over();
            let game = HostedTable::new(snapshot, BoardSync::restored(mark));
            host.registry.add(&game);
            host.schedule(&game, &mut *game.lock().await);
            // Two can meet only if one broke while the database was down.
            while live && let Some(holder) = host.registry.claim_channel(&game) {
                host.quarantine(&holder).await;
            }
        }
        host.restore_nights(shards).await?;
        Ok(host)
    }
}
