//! Where a game is played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: u64,
    pub channel: u64,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<u64>,
}
