//! Runs the solver away from the async workers, a few jobs at a time.

use tokio::sync::Semaphore;

use super::{GuildLexicon, background::in_background};
use crate::{engine::Solver, lexicon::Dictionary};

const QUICK_JOBS_AT_ONCE: usize = 3;
/// Enough that a long review does not hold up the building of a table.
const SLOW_JOBS_AT_ONCE: usize = 2;

pub struct SolverPool {
    shared: Solver,
    quick_jobs: Semaphore,
    slow_jobs: Semaphore,
}

impl SolverPool {
    pub(super) fn new(dictionary: Dictionary) -> Self {
        Self {
            shared: Solver::new(dictionary),
            quick_jobs: Semaphore::new(QUICK_JOBS_AT_ONCE),
            slow_jobs: Semaphore::new(SLOW_JOBS_AT_ONCE),
        }
    }

    /// A job that turns out to need slow work is run afresh in a queue of its own, so `job` must
    /// have no effect but its result. A panic in it becomes the caller's.
    pub async fn run<T: Send + 'static>(
        &self,
        words: &GuildLexicon,
        job: impl FnOnce(&Solver) -> T + Clone + Send + 'static,
    ) -> T {
        let solver = || self.shared.for_server(words.lexicon.dictionary.clone());
        let (hurried, attempt) = (solver(), job.clone());
        if let Some(outcome) = in_turn(&self.quick_jobs, move || hurried.if_quick(attempt)).await {
            return outcome;
        }
        let solver = solver();
        in_turn(&self.slow_jobs, move || job(&solver)).await
    }
}

async fn in_turn<T: Send + 'static>(
    queue: &Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let _turn = queue.acquire().await;
    in_background(work).await
}
