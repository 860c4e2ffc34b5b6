//! One hosted game: its table as last saved, and what its channel has seen of it.

use std::{
    collections::BTreeSet,
    sync::{
        Arc, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::sync::{Mutex, MutexGuard};
use tokio_util::task::TaskTracker;

use super::{
    DueTask,
    board_sync::BoardSync,
    delivery::{CurrentTurn, DeliveryAttempt},
    request::{HostError, RequestId, WaitingMove},
};
use crate::{
    basics::{Language, PersonId, Place, Timestamp},
    clock,
    engine::GameId,
    room::table::{Action, Address, Input, Table},
    store::Snapshot,
};

/// A game in a direct message is closed when nobody has touched it for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct HostedTable {
    pub id: GameId,
    pub place: Place,
    pub language: Language,
    /// How many may enter just by moving. 0 for a game with a lobby.
    pub open_seats: usize,
    /// The answers under way in its channel. It is closed, so that waiting ends when there are none.
    pub answers: TaskTracker,
    /// Held while a change is saved, and never while Discord is awaited.
    state: Mutex<TableState>,
    /// Set by the gateway, which cannot wait for the lock, and taken up by whoever next holds it.
    pub(super) outage_ended: AtomicBool,
    pub(super) unreachable: AtomicBool,
    /// The people whose answers were not delivered.
    pub(super) failed_answers: std::sync::Mutex<BTreeSet<PersonId>>,
    /// Open-seat moves that wait to be saved together.
    pub(super) waiting_moves: std::sync::Mutex<Vec<WaitingMove>>,
}

pub(super) struct TableState {
    pub(super) snapshot: Snapshot,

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
    pub(super) fn new(snapshot: Snapshot, sync: BoardSync) -> Arc<Self> {
        let answers = TaskTracker::new();
        answers.close();
        Arc::new(Self {
            answers,
            id: snapshot.table.id(),
            place: snapshot.place,
            language: snapshot.table.language(),
            open_seats: snapshot.table.open_seats(),
            failed_answers: Default::default(),
            waiting_moves: Default::default(),
            state: Mutex::new(TableState {
                snapshot,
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
        let failed = std::mem::take(
            &mut *self.failed_answers.lock().unwrap_or_else(PoisonError::into_inner),
        );
        if !failed.is_empty() {
            state.make_up_for_failed_answers(&failed);
        }
        state
    }
}

impl TableState {
    pub(super) fn table(&self) -> &Arc<Table> {
        &self.snapshot.table
    }

    fn make_up_for_failed_answers(&mut self, failed: &BTreeSet<PersonId>) {
        if self.table().awaited_people().iter().any(|person| failed.contains(person)) {
            self.sync.mark_clock_stale();
        }
    }

    pub(super) fn check_request(&self, input: &Input, request: RequestId) -> Result<(), HostError> {
        if self.snapshot.recent_request_ids.contains(&request.id) {
            return Err(HostError::Repeated);
        }
        let shown_at = self.sync.first_shown_at(self.turn());
        let is_unseen = self.snapshot.place.answers_only && !self.sync.has_pinged(self.turn());
        let predates_turn = is_unseen
            || request.latest_sent_at < self.turn_began
            || request.sent_at.zip(shown_at).is_some_and(|(sent, shown)| sent < shown);
        match input {
            // A control is stamped with its turn. A command is not, and must not land on a later one.
            Input::Act { person, address: Address::Game(_), action: Action::Move(_) }
                if predates_turn && self.table().seat_to_move(person.id).is_ok() =>
            {
                Err(HostError::Outdated)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        !self.released && !self.table().is_over()
    }

    pub(super) fn next_task(&self) -> Option<(Timestamp, DueTask)> {
        match self.sync.next_task(self.turn()) {
            _ if self.released => None,
            Some((expires, DueTask::RunOutClock)) => Some(
                self.remind_at(expires)
                    .map_or((expires, DueTask::RunOutClock), |at| (at, DueTask::Remind)),
            ),
            task => task.or_else(|| Some((self.abandoned_at()?, DueTask::Close))),
        }
    }

    fn remind_at(&self, expires: Timestamp) -> Option<Timestamp> {
        let is_owed =
            !self.has_reminded() && !self.snapshot.place.answers_only && clock::now() < expires;
        let lead = self.table().reminder_lead().filter(|_| is_owed)?;
        Some(Timestamp(expires.0 - lead.as_millis() as i64))
    }

    pub(super) fn has_reminded(&self) -> bool {
        self.snapshot.reminded == Some(self.turn().number)
    }

    /// `None` in a server, where a game that cannot be shown is closed at once.
    pub(super) fn abandoned_at(&self) -> Option<Timestamp> {
        Some(self.snapshot.saved_at? + ABANDONED_AFTER)
            .filter(|_| self.snapshot.place.guild.is_none())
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
