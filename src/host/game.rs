//! One hosted game: its table as last saved, and what its channel has seen of it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::{Mutex, MutexGuard};

use super::{
    Chore, Edition,
    display::{Display, Ticket},
};
use crate::{
    store::{Entry, Place, Snapshot},
    table::{GameId, Table, Timestamp},
};

pub struct Game {
    pub id: GameId,
    pub place: Place,
    /// Held while a change is saved, and never while Discord is awaited.
    state: Mutex<State>,
    /// News from the gateway, which cannot wait for the lock.
    pub(super) excused: AtomicBool,
    pub(super) doomed: AtomicBool,
}

pub(super) struct State {
    pub(super) snapshot: Snapshot,
    pub(super) edition: Edition,
    pub(super) display: Display,
    pub(super) turn_began: Timestamp,
    /// This game's entry in the timer queue.
    pub(super) wake: Option<Timestamp>,
    /// A person's change was not saved, and nothing has been since.
    pub(super) kept_waiting: bool,
    /// The host has let go of the game.
    pub(super) released: bool,
}

/// A table on its way to its channel. Hand it back to the host, delivered or not.
#[must_use]
pub struct Draft {
    pub game: Arc<Game>,
    pub table: Arc<Table>,
    pub entry: Option<Entry>,
    pub ticket: Ticket,
}

impl Game {
    pub(super) fn new(snapshot: Snapshot, edition: Edition, display: Display) -> Arc<Self> {
        Arc::new(Self {
            id: snapshot.table.id(),
            place: snapshot.place,
            state: Mutex::new(State {
                snapshot,
                edition,
                display,
                turn_began: Timestamp(0),
                wake: None,
                kept_waiting: false,
                released: false,
            }),
            excused: AtomicBool::new(false),
            doomed: AtomicBool::new(false),
        })
    }

    pub(super) async fn lock(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().await;
        if self.excused.swap(false, Ordering::AcqRel) {
            state.display.excuse();
        }
        if self.doomed.swap(false, Ordering::AcqRel) {
            state.display.lose_board();
            state.display.doom();
        }
        state
    }
}

impl State {
    pub(super) fn table(&self) -> &Arc<Table> {
        &self.snapshot.table
    }

    pub(super) fn is_live(&self) -> bool {
        !self.released && !self.table().is_over()
    }

    pub(super) fn next_chore(&self) -> Option<(Timestamp, Chore)> {
        self.display.next_chore(self.table()).filter(|_| !self.released)
    }

    /// A fresh clock is not saved, since a restart gives one anyway.
    pub(super) fn draft(&mut self, game: &Arc<Game>, now: Timestamp) -> Draft {
        if self.display.needs_fresh_clock(now) {
            Arc::make_mut(&mut self.snapshot.table).restart_clock(now);
            self.display.clock_was_set(now);
            self.display.want_board();
        }
        tracing::debug!(channel = game.place.channel, "board drafted");
        Draft {
            game: Arc::clone(game),
            table: Arc::clone(self.table()),
            entry: self.snapshot.entry.clone(),
            ticket: self.display.begin(&self.snapshot.table),
        }
    }
}
