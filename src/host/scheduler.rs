//! What the host does unasked: clocks, boards that are behind, and games that cannot go on.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use super::{
    BoardMessage, DeliveryOutcome, DueTask, Host, HostedTable, PendingBoard, hosted_table::State,
};
use crate::{
    clock,
    place::Place,
    store::Snapshot,
    table::{Ending, Input},
    time::Timestamp,
};

const AT_ONCE: Timestamp = Timestamp(0);

/// What a chore leaves for the front end to do.
pub enum Outgoing {
    Deliver(PendingBoard),
    /// The game has been closed, and this board still shows it as it was.
    Farewell(BoardMessage),
}

impl Host {
    /// Waits for a game that may have a chore to do.
    pub async fn next_due(&self) -> Arc<HostedTable> {
        loop {
            let due = self.timers.next_due().await;
            if let Some(game) = self.registry.get(due) {
                return game;
            }
        }
    }

    /// The chore that is due now. If none is, the game will be woken when one is.
    pub async fn due_task(&self, game: &HostedTable) -> Option<DueTask> {
        self.check_due(game, &mut *game.lock().await)
    }

    fn check_due(&self, game: &HostedTable, state: &mut State) -> Option<DueTask> {
        let due = state.next_task().filter(|&(at, _)| at <= clock::now());
        if due.is_none() {
            self.schedule(game, state);
        }
        due.map(|(_, task)| task)
    }

    /// Does `chore` if it is still the one that is due.
    pub async fn do_task(&self, game: &Arc<HostedTable>, task: DueTask) -> Option<Outgoing> {
        let state = &mut *game.lock().await;
        let mut outgoing = None;
        match self.check_due(game, state).filter(|&due| due == task) {
            Some(DueTask::Post | DueTask::Edit) => {
                outgoing = Some(Outgoing::Deliver(state.pending(game, clock::now())))
            }
            Some(DueTask::RunOutClock) if state.kept_waiting => {
                // Only a save shows that the database is back, and a whole clock must follow that.
                let unchanged =
                    Snapshot { revision: state.snapshot.revision + 1, ..state.snapshot.clone() };
                let _ = self.save(state, unchanged, clock::now()).await;
                state.sync.mark_clock_stale();
            }
            Some(DueTask::RunOutClock) => {
                let time_up = Input::TimeUp(state.table().stamp());
                if self.apply(game, state, time_up, None).await.is_err() {
                    state.sync.mark_clock_stale();
                }
            }
            Some(DueTask::Close) => {
                self.close(game, state).await;
                outgoing = state
                    .sync
                    .live_board()
                    .filter(|_| state.released)
                    .cloned()
                    .map(Outgoing::Farewell);
            }
            None => {}
        }
        self.schedule(game, state);
        outgoing
    }

    /// Ends a game that cannot be shown. A result that it has reached stays recorded.
    async fn close(&self, game: &HostedTable, state: &mut State) {
        if !state.table().is_over()
            && self.apply(game, state, Input::Close(Ending::Unreachable), None).await.is_err()
        {
            state.sync.mark_unreachable();
            return state.sync.back_off(Duration::from_secs(5), clock::now());
        }
        tracing::info!(channel = game.place.channel, "closed a game that can no longer be shown");
        self.unload(game, state);
    }

    fn unload(&self, game: &HostedTable, state: &mut State) {
        self.release(game, state);
        self.store.close_game(game.id, clock::now());
    }

    /// Takes back a draft. Returns the board, if any, that should now lose its controls.
    pub async fn delivered(
        &self,
        pending: PendingBoard,
        delivery: DeliveryOutcome,
    ) -> Option<BoardMessage> {
        let game = &pending.game;
        let state = &mut *game.lock().await;
        let marked = state.sync.mark();
        let outdated =
            state.sync.finish(&pending.attempt, delivery, &state.snapshot.table, clock::now());
        tracing::debug!(channel = game.place.channel, "draft returned");
        self.schedule(game, state);
        if state.table().is_over() && state.sync.is_settled() && !state.released {
            self.unload(game, state);
        } else if let Some(mark) = state.sync.mark().filter(|&mark| Some(mark) != marked)
            && !state.released
        {
            self.store.mark_board(game.id, mark);
        }
        outdated
    }

    /// Gives a fresh clock to the games whose players could not reach us.
    pub fn reset_clock_after_outage(&self, affected: impl Fn(Place) -> bool) {
        for game in self.registry.search(affected) {
            game.outage_ended.store(true, Ordering::Release);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    pub fn abandon_server(&self, guild: u64) {
        self.abandon(self.registry.search(|place| place.guild == guild));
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
        if let Err(error) = self.store.quarantine(game.id, clock::now()).await {
            tracing::warn!("the broken game will be tried again after a restart: {error}");
        }
    }

    /// Replaces the game's wake-up with one for its next chore.
    pub(super) fn schedule(&self, game: &HostedTable, state: &mut State) {
        if let Some(at) = state.wake.take() {
            self.timers.cancel(at, game.id);
        }
        // A millisecond on, so that this never cancels a wake-up that the gateway has asked for.
        state.wake = state.next_task().map(|(at, _)| at.max(AT_ONCE + Duration::from_millis(1)));
        if let Some(at) = state.wake {
            self.timers.set(at, game.id);
        }
    }
}
