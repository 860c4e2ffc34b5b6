//! One hosted game night: as last saved, and what its channel has seen of it.

use std::sync::{Arc, PoisonError};

use tokio::sync::Mutex;

use super::{backoff::Backoff, board_sync::BoardSync, delivery::CurrentTurn};
use crate::{
    basics::{Language, Place, Timestamp},
    engine::GameId,
    room::night::Night,
    store::SavedNight,
};

pub struct HostedNight {
    pub id: GameId,
    pub place: Place,
    pub language: Language,
    pub(super) state: Mutex<NightState>,
    /// A copy of its tables' threads, for drawing their boards without waiting for the night.
    threads: std::sync::Mutex<Vec<u64>>,
}

pub(super) struct NightState {
    pub(super) saved: SavedNight,
    pub(super) sync: BoardSync,
    /// Set while its threads cannot be opened.
    pub(super) thread_backoff: Option<Backoff>,
    /// Its entry in the timer queue, if it was left with nothing to do until then.
    pub(super) asleep_until: Option<Timestamp>,
}

impl HostedNight {
    pub(super) fn new(saved: SavedNight, sync: BoardSync) -> Arc<Self> {
        Arc::new(Self {
            id: saved.night.id,
            place: saved.place,
            language: saved.night.language(),
            threads: threads_of(&saved.night).into(),
            state: Mutex::new(NightState { saved, sync, thread_backoff: None, asleep_until: None }),
        })
    }

    pub(super) fn adopt(&self, state: &mut NightState, saved: SavedNight) {
        *self.threads.lock().unwrap_or_else(PoisonError::into_inner) = threads_of(&saved.night);
        state.saved = saved;
    }

    pub(super) fn has_thread(&self, thread: u64) -> bool {
        self.threads.lock().unwrap_or_else(PoisonError::into_inner).contains(&thread)
    }

    pub async fn current(&self) -> Night {
        self.state.lock().await.saved.night.clone()
    }
}

fn threads_of(night: &Night) -> Vec<u64> {
    night.tables.iter().filter_map(|table| table.thread).collect()
}

impl NightState {
    /// A night keeps its own deadlines, which no board holds up.
    pub(super) fn turn(&self) -> CurrentTurn {
        CurrentTurn { number: self.saved.night.stage(), deadline: None }
    }
}
