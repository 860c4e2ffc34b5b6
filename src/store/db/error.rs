//! What can go wrong with the database.

use std::sync::Arc;

use crate::engine::GameId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    Slow,
    #[error("the connection broke before the database had saved it")]
    Interrupted,
    #[error("the connection broke while the database was saving it")]
    InDoubt,
    #[error("a game's result cannot be recorded: {cause}")]
    Unrecordable { game: GameId, cause: String },
    #[error(transparent)]
    OfBatch(Arc<StoreError>),
    #[error("the shards are locked by another process, or by a connection that has not yet died")]
    Held,
    #[error("PostgreSQL has just started, and any process that was serving comes back first")]
    JustRestarted,
    #[error(
        "it was written by a newer release of wordhaunt, so it was left untouched; upgrade wordhaunt"
    )]
    NewerRelease,
    #[error(
        "an older release of wordhaunt is serving from it, and must stop before it can be upgraded"
    )]
    OlderIsServing,
    #[error("another process has taken over these shards, so this one has stopped")]
    Superseded,
    #[error("a saved game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

impl StoreError {
    /// Whether the database answered with a no, rather than going away.
    pub fn is_refusal(&self) -> bool {
        // PostgreSQL's classes for a broken connection and a shutdown.
        let going_away =
            |code: &str| code.len() == 5 && (code.starts_with("08") || code.starts_with("57"));
        matches!(self, Self::Database(sqlx::Error::Database(error)) if !error.code().is_some_and(|code| going_away(&code)))
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
