//! Runs the little async work that a command has.

use crate::{config, store::Store};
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
