//! The tasks that run for as long as the bot does. Without one it would look well and do harm.

use std::future::pending;

use anyhow::anyhow;
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};

#[derive(Default)]
pub struct RequiredTasks {
    /// Each gives its task's name once that has ended.
    endings: FuturesUnordered<BoxFuture<'static, &'static str>>,
}

impl RequiredTasks {
    pub fn spawn(&self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        self.endings.push(tokio::spawn(task).map(move |_| name).boxed());
    }

    /// Waits until one of them returns or panics.
    pub async fn failure(mut self) -> anyhow::Error {
        match self.endings.next().await {
            Some(name) => anyhow!("the task that {name} has stopped, so the bot cannot go on"),
            None => pending().await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_task_that_panics_or_returns_is_named_while_the_others_run() {
        for panics in [true, false] {
            let tasks = RequiredTasks::default();
            tasks.spawn("waits", pending());
            tasks.spawn("runs the timers", async move { assert!(!panics) });
            assert_eq!(
                tasks.failure().await.to_string(),
                "the task that runs the timers has stopped, so the bot cannot go on"
            );
        }
    }
}
