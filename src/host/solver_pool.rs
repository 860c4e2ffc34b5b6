//! Runs the solver away from the async workers, a few jobs at a time.

use tokio::sync::Semaphore;

use super::{GuildLexicon, in_background};
use crate::{
    engine::{Cost, Solver},
    lexicon::Dictionary,
};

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

    pub fn solver(&self, words: &GuildLexicon) -> Solver {
        self.shared.for_server(words.lexicon.dictionary.clone())
    }

    /// Slow jobs wait in a queue of their own. A panic in `job` becomes the caller's.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        words: &GuildLexicon,
        job: impl FnOnce(&Solver) -> T + Send + 'static,
    ) -> T {
        let queue = if cost == Cost::Quick { &self.quick_jobs } else { &self.slow_jobs };
        let (_turn, solver) = (queue.acquire().await, self.solver(words));
        in_background(move || job(&solver)).await
    }
}
