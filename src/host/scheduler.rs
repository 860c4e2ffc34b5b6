//! The work that timers bring: running out clocks, showing boards that are behind, and closing games.

use std::{
    sync::{Arc, PoisonError, atomic::Ordering},
    time::Duration,
};

use super::{
    BoardMessage, DeliveryOutcome, DueTask, Host, HostedNight, HostedTable, PendingBoard, Subject,
    Token, delivery::DeliveryAttempt, hosted_table::TableState, timers::Wake,
};
use crate::{
    basics::{PersonId, Place, Timestamp},
    clock,
    room::table::{Ending, Input},
    store::Snapshot,
};

const AT_ONCE: Timestamp = Timestamp(0);
const RETRY_CLOSE_AFTER: Duration = Duration::from_secs(5);

/// Something whose timer has gone off.
pub enum Due {
    Table(Arc<HostedTable>),
    Night(Arc<HostedNight>),
}

/// What a task leaves for the front end to send.
pub enum Outgoing {
    Deliver(PendingBoard),
    /// The game has been closed, and this board still shows it as it was.
    ClosingNotice(BoardMessage),
}

impl Host {
    /// Waits for the next timer. The table or night may turn out to have nothing to do.
    pub async fn next_due(&self) -> Due {
        loop {
            let Wake::Due(id) = self.timers.next_due().await else {
                tracing::warn!("the process stood still, so every game gets a fresh clock");
                self.reset_clock_after_outage(|_| true);
                continue;
            };
            if let Some(due) = self
                .registry
                .get(id)
                .map(Due::Table)
                .or_else(|| self.nights.get(id).map(Due::Night))
            {
                return due;
            }
        }
    }

    /// The task that is due now. If none is, the game will be woken when one is.
    pub async fn due_task(&self, game: &HostedTable) -> Option<DueTask> {
        self.check_due(game, &mut *game.lock().await, clock::now())
    }

    fn check_due(
        &self,
        game: &HostedTable,
        state: &mut TableState,
        by: Timestamp,
    ) -> Option<DueTask> {
        let due = state.next_task().filter(|&(at, _)| at <= by);
        if due.is_none() {
            self.schedule(game, state);
        }
        due.map(|(_, task)| task)
    }

    /// Does `task` if it is still the next one, and was due `by` then. A later turn's clock is another task.
    pub async fn do_task(
        &self,
        game: &Arc<HostedTable>,
        task: DueTask,
        by: Timestamp,
    ) -> Option<Outgoing> {
        let state = &mut *game.lock().await;
        let mut outgoing = None;
        match self.check_due(game, state, by).filter(|&due| due == task) {
            Some(DueTask::Post | DueTask::Edit | DueTask::RenewClock) => {
                outgoing = Some(Outgoing::Deliver(PendingBoard::of_table(game, state)))
            }
            Some(DueTask::RunOutClock) if state.save_failed => {
                // A move was refused because the database was down. Nobody may lose on time until a save
                // has succeeded and a whole clock has passed since.
                let unchanged =
                    Snapshot { revision: state.snapshot.revision + 1, ..state.snapshot.clone() };
                let _ = self.save(state, unchanged).await;
                state.sync.mark_clock_stale();
            }
            Some(DueTask::RunOutClock) => {
                let time_up = Input::TimeUp(state.table().stamp());
                if self.apply(game, state, time_up, None).await.is_err() {
                    state.sync.mark_clock_stale();
                }
            }
            Some(DueTask::Remind) => {
                let reminded = Snapshot {
                    revision: state.snapshot.revision + 1,
                    reminded: Some(state.turn().number),
                    ..state.snapshot.clone()
                };
                if self.save(state, reminded).await.is_ok() {
                    state.sync.want_reminder();
                }
            }
            Some(DueTask::Close) if state.abandoned_at().is_some_and(|at| by < at) => {
                state.sync.await_interaction()
            }
            Some(DueTask::Close) => {
                self.close(game, state).await;
                outgoing = state
                    .sync
                    .live_board()
                    .filter(|_| state.released)
                    .cloned()
                    .map(Outgoing::ClosingNotice);
            }
            None => {}
        }
        self.schedule(game, state);
        outgoing
    }

    /// Ends a game that cannot be shown. A result that it has reached stays recorded.
    async fn close(&self, game: &HostedTable, state: &mut TableState) {
        if !state.table().is_over()
            && self.apply(game, state, Input::Close(Ending::Unreachable), None).await.is_err()
        {
            return state.sync.mark_unreachable(clock::now() + RETRY_CLOSE_AFTER);
        }
        tracing::info!(channel = game.place.channel, "closed a game that can no longer be shown");
        self.unload(game, state);
    }

    fn unload(&self, game: &HostedTable, state: &mut TableState) {
        self.release(game, state);
        self.store.close_game(game.id, clock::calendar_now());
    }

    /// Records how a delivery went. Returns the board, if any, that it has replaced.
    pub async fn finish_delivery(
        &self,
        pending: &PendingBoard,
        outcome: DeliveryOutcome,
    ) -> Option<BoardMessage> {
        let replaced = match &pending.subject {
            Subject::Table { hosted, .. } => {
                self.finish_table_delivery(hosted, &pending.attempt, outcome).await
            }
            Subject::Night { hosted, .. } => {
                self.finish_night_delivery(hosted, &pending.attempt, outcome).await
            }
        };
        tracing::debug!(channel = pending.place.channel, "delivery finished");
        replaced
    }

    async fn finish_table_delivery(
        &self,
        game: &HostedTable,
        attempt: &DeliveryAttempt,
        outcome: DeliveryOutcome,
    ) -> Option<BoardMessage> {
        let state = &mut *game.lock().await;
        let stored = state.sync.board_ref();
        let replaced = state.sync.finish(attempt, outcome, state.turn(), clock::now());
        self.schedule(game, state);
        match state.sync.board_ref() {
            _ if state.released => {}
            _ if state.table().is_over() && state.sync.is_settled() => self.unload(game, state),
            Some(board) if Some(board) != stored => self.store.mark_board(game.id, board),
            _ => {}
        }
        replaced
    }

    /// Gives a fresh clock to the games whose players could not reach us.
    pub fn reset_clock_after_outage(&self, affected: impl Fn(Place) -> bool) {
        for game in self.registry.search(affected) {
            game.outage_ended.store(true, Ordering::Release);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    /// Gives `person` a fresh clock if it is their turn, since the answer may have been their way to move.
    pub fn note_failed_answer(&self, channel: u64, person: PersonId) {
        if let Some(game) = self.registry.live_in(channel) {
            game.failed_answers.lock().unwrap_or_else(PoisonError::into_inner).insert(person);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    /// Gives the games of a direct message a way to be shown, those that have ended unseen too.
    pub async fn offer_token(&self, channel: u64, token: Token, tapped: Option<u64>) {
        for game in self.registry.under(channel) {
            let state = &mut *game.lock().await;
            state.sync.offer_token(token.clone(), tapped);
            self.schedule(&game, state);
        }
    }

    pub fn abandon_server(&self, guild: u64) {
        self.abandon(self.registry.search(|place| place.guild == Some(guild)));
    }

    pub fn abandon_channel(&self, channel: u64) {
        self.abandon(self.registry.under(channel));
    }

    /// Closes games whose channels are gone.
    fn abandon(&self, games: Vec<Arc<HostedTable>>) {
        for game in games {
            game.unreachable.store(true, Ordering::Release);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    /// Frees the channel of a broken game, without running any more of it.
    pub async fn quarantine(&self, game: &HostedTable) {
        self.release(game, &mut *game.lock().await);
        tracing::error!(
            game = game.id.0.cast_signed(),
            channel = game.place.channel,
            "set aside a broken game"
        );
        if let Err(error) = self.store.quarantine(game.id, clock::calendar_now()).await {
            tracing::warn!("the broken game will be tried again after a restart: {error}");
        }
    }

    /// Replaces the game's wake-up with one for its next task.
    pub(super) fn schedule(&self, game: &HostedTable, state: &mut TableState) {
        if let Some(at) = state.wake.take() {
            self.timers.cancel(at, game.id);
        }
        // The gateway queues its own wake-ups at `AT_ONCE`. Ours are later, so that cancelling one of
        // ours never removes one of those.
        state.wake = state.next_task().map(|(at, _)| at.max(AT_ONCE + Duration::from_millis(1)));
        if let Some(at) = state.wake {
            self.timers.set(at, game.id);
        }
    }
}
