//! Runs the solver away from the async workers, a few jobs at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::{lexicon::Dictionary, solver::Solver};

/// Enough that one job building a table does not hold up the quick ones.
const JOBS_AT_ONCE: usize = 4;

pub struct Thinking {
    solver: Arc<Solver>,
    jobs: Semaphore,
}

impl Thinking {
    pub(super) fn new(dictionary: Dictionary) -> Self {
        Self { solver: Arc::new(Solver::new(dictionary)), jobs: Semaphore::new(JOBS_AT_ONCE) }
    }

    /// A panic in `job` becomes the caller's.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Solver) -> T + Send + 'static,
    ) -> T {
        let _turn = self.jobs.acquire().await;
        let solver = Arc::clone(&self.solver);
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
