//! The log. It never holds up the bot: if nobody reads it, lines are dropped.

use std::io::{self, IsTerminal, Write};

use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use crate::basics::error_chain;

const LINES_BUFFERED: usize = 8192;

/// Dropping it writes out what is buffered, for a second at most.
pub struct Log {
    writer: NonBlocking,
    _worker: WorkerGuard,
}

impl Log {
    pub fn start(level: LevelFilter) -> Self {
        let (writer, _worker) =
            NonBlockingBuilder::default().buffered_lines_limit(LINES_BUFFERED).finish(io::stderr());
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(writer.clone())
            .with_ansi(io::stderr().is_terminal())
            .with_target(false);
        // Only our own events: at their finer levels, the libraries log URLs and frames that hold tokens.
        tracing_subscriber::registry()
            .with(lines)
            .with(Targets::new().with_target("wordhaunt", level))
            .init();
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        Self { writer, _worker }
    }

    /// Why the bot has exited, at any log level.
    pub fn write_last_error(mut self, error: &anyhow::Error) {
        let _ =
            self.writer.write_all(format!("error: {}\n", error_chain(error.as_ref())).as_bytes());
    }
}
