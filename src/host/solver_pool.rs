//! Runs the solver away from the async workers, a few jobs at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::GuildLexicon;
use crate::{
    lexicon::Dictionary,
    solver::{Cache, Solver},
};

/// Enough that one job building a table does not hold up the quick ones.
const JOBS_AT_ONCE: usize = 4;

/// Solvers kept for servers that have changed their dictionaries. Each has tables of its own.
const OWN_SOLVERS: usize = 4;

pub struct SolverPool {
    shared: Arc<Solver>,
    own: Cache<(u64, u32), Solver>,
    jobs: Semaphore,
}

impl SolverPool {
    pub(super) fn new(dictionary: Dictionary) -> Self {
        Self {
            shared: Arc::new(Solver::new(dictionary)),
            own: Cache::new(OWN_SOLVERS),
            jobs: Semaphore::new(JOBS_AT_ONCE),
        }
    }

    /// A panic in `job` becomes the caller's.
    pub async fn run<T: Send + 'static>(
        &self,
        words: &GuildLexicon,
        job: impl FnOnce(&Solver) -> T + Send + 'static,
    ) -> T {
        let _turn = self.jobs.acquire().await;
        let solver = match words.key {
            None => Arc::clone(&self.shared),
            Some(key) => self.own.get(key, || Solver::new(words.lexicon.dictionary.clone())),
        };
        match tokio::task::spawn_blocking(move || job(&solver))
            .await
            .map_err(|error| error.try_into_panic())
        {
            Ok(outcome) => outcome,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The runtime is shutting down.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}
