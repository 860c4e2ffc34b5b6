//! One hosted game: its table as last saved, and what its channel has seen of it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::{Mutex, MutexGuard};

use super::{
    DueTask, GuildLexicon,
    board_sync::BoardSync,
    delivery::{CurrentTurn, DeliveryAttempt},
};
use crate::{
    place::Place,
    store::Snapshot,
    table::{GameId, Table},
    time::Timestamp,
};

pub struct HostedTable {
    pub id: GameId,
    pub place: Place,
    /// Held while a change is saved, and never while Discord is awaited.
    state: Mutex<TableState>,
    /// Set by the gateway, which cannot wait for the lock, and taken up by whoever next holds it.
    pub(super) outage_ended: AtomicBool,
    pub(super) unreachable: AtomicBool,
}

pub(super) struct TableState {
    pub(super) snapshot: Snapshot,
    pub(super) words: GuildLexicon,
    pub(super) sync: BoardSync,
    pub(super) turn_began: Timestamp,
    /// This game's entry in the timer queue.
    pub(super) wake: Option<Timestamp>,
    /// A person's change was not saved, and nothing has been since.
    pub(super) save_failed: bool,
    /// The game is no longer hosted.
    pub(super) released: bool,
}

impl HostedTable {
    pub(super) fn new(snapshot: Snapshot, words: GuildLexicon, sync: BoardSync) -> Arc<Self> {
        Arc::new(Self {
            id: snapshot.table.id(),
            place: snapshot.place,
            state: Mutex::new(TableState {
                snapshot,
                words,
                sync,
                turn_began: Timestamp(0),
                wake: None,
                save_failed: false,
                released: false,
            }),
            outage_ended: AtomicBool::new(false),
            unreachable: AtomicBool::new(false),
        })
    }

    pub(super) async fn lock(&self) -> MutexGuard<'_, TableState> {
        let mut state = self.state.lock().await;
        if self.outage_ended.swap(false, Ordering::AcqRel) {
            state.sync.reset_clock_after_outage();
        }
        if self.unreachable.swap(false, Ordering::AcqRel) {
            state.sync.lose_board();
            state.sync.mark_unreachable(Timestamp(0));
        }
        state
    }
}

impl TableState {
    pub(super) fn table(&self) -> &Arc<Table> {
        &self.snapshot.table
    }

    pub(super) fn is_live(&self) -> bool {
        !self.released && !self.table().is_over()
    }

    pub(super) fn next_task(&self) -> Option<(Timestamp, DueTask)> {
        self.sync.next_task(self.turn()).filter(|_| !self.released)
    }

    /// A fresh clock is not saved, since a restart gives one anyway.
    pub(super) fn begin_delivery(&mut self, now: Timestamp) -> DeliveryAttempt {
        if self.sync.needs_fresh_clock(now) {
            Arc::make_mut(&mut self.snapshot.table).restart_clock(now);
            self.sync.clock_was_set(now);
            self.sync.want_board();
        }
        self.sync.begin(self.turn())
    }

    pub(super) fn turn(&self) -> CurrentTurn {
        CurrentTurn { number: self.table().stamp().turn, deadline: self.table().deadline() }
    }
}
