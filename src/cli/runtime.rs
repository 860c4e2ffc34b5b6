//! Runs the little async work that a command has.

use crate::{
    basics::{PersonId, Scope},
    config,
    store::Store,
};

/// No Discord id is 0.
pub const TERMINAL_PLAYER: PersonId = PersonId(0);
pub const PLACE: Scope = Scope::Guild(0);

pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

pub fn with_store<T>(work: impl AsyncFnOnce(&Store) -> anyhow::Result<T>) -> anyhow::Result<T> {
    block_on(async {
        let store = Store::open(&config::database()?).await?;
        let outcome = work(&store).await;
        store.close().await;
        outcome
    })
}
