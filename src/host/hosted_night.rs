//! One hosted game night: as last saved, and what its channel has seen of it.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::{backoff::Backoff, board_sync::BoardSync, delivery::CurrentTurn};
use crate::{game_night::Night, place::Place, store::SavedNight, table::GameId};

pub struct HostedNight {
    pub id: GameId,
    pub place: Place,
    pub(super) state: Mutex<NightState>,
}

pub(super) struct NightState {
    pub(super) saved: SavedNight,
    pub(super) sync: BoardSync,
    /// Set while its threads cannot be opened.
    pub(super) thread_backoff: Option<Backoff>,
}

impl HostedNight {
    pub(super) fn new(saved: SavedNight, sync: BoardSync) -> Arc<Self> {
        Arc::new(Self {
            id: saved.night.id,
            place: saved.place,
            state: Mutex::new(NightState { saved, sync, thread_backoff: None }),
        })
    }

    pub async fn current(&self) -> Night {
        self.state.lock().await.saved.night.clone()
    }
}

impl NightState {
    /// A night keeps its own deadlines, which no board holds up.
    pub(super) fn turn(&self) -> CurrentTurn {
        CurrentTurn { number: self.saved.night.stage(), deadline: None }
    }
}
