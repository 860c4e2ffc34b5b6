//! What the host does unasked: clocks, boards that are behind, and games that cannot go on.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use super::{Board, Chore, Delivery, Draft, Game, Host, game::State};
use crate::{
    clock,
    store::{Place, Snapshot},
    table::{Ending, Input, Timestamp},
};

const AT_ONCE: Timestamp = Timestamp(0);

/// What a chore leaves for the front end to do.
pub enum Errand {
    Deliver(Draft),
    /// The game has been closed, and this board still shows it as it was.
    Farewell(Board),
}

impl Host {
    /// Waits for a game that may have a chore to do.
    pub async fn next_due(&self) -> Arc<Game> {
        loop {
            let due = self.timers.next_due().await;
            if let Some(game) = self.roster.get(due) {
                return game;
            }
        }
    }

    /// The chore that is due now. If none is, the game will be woken when one is.
    pub async fn due_chore(&self, game: &Game) -> Option<Chore> {
        self.check_due(game, &mut *game.lock().await)
    }

    fn check_due(&self, game: &Game, state: &mut State) -> Option<Chore> {
        let due = state.next_chore().filter(|&(at, _)| at <= clock::now());
        if due.is_none() {
            self.schedule(game, state);
        }
        due.map(|(_, chore)| chore)
    }

    /// Does `chore` if it is still the one that is due.
    pub async fn do_chore(&self, game: &Arc<Game>, chore: Chore) -> Option<Errand> {
        let state = &mut *game.lock().await;
        let mut errand = None;
        match self.check_due(game, state).filter(|&due| due == chore) {
            Some(Chore::Post | Chore::Edit) => {
                errand = Some(Errand::Deliver(state.draft(game, clock::now())))
            }
            Some(Chore::RunOutClock) if state.kept_waiting => {
                // Only a save shows that the database is back, and a whole clock must follow that.
                let unchanged =
                    Snapshot { revision: state.snapshot.revision + 1, ..state.snapshot.clone() };
                let _ = self.save(state, unchanged, clock::now()).await;
                state.display.owe_clock();
            }
            Some(Chore::RunOutClock) => {
                let time_up = Input::TimeUp(state.table().stamp());
                if self.apply(game, state, time_up, None).await.is_err() {
                    state.display.owe_clock();
                }
            }
            Some(Chore::Close) => {
                self.close(game, state).await;
                errand = state
                    .display
                    .live_board()
                    .filter(|_| state.released)
                    .cloned()
                    .map(Errand::Farewell);
            }
            None => {}
        }
        self.schedule(game, state);
        errand
    }

    /// Ends a game that cannot be shown. A result that it has reached stays recorded.
    async fn close(&self, game: &Game, state: &mut State) {
        if !state.table().is_over()
            && self.apply(game, state, Input::Close(Ending::Unreachable), None).await.is_err()
        {
            state.display.doom();
            return state.display.back_off(Duration::from_secs(5), clock::now());
        }
        tracing::info!(channel = game.place.channel, "closed a game that can no longer be shown");
        self.let_go(game, state);
    }

    fn let_go(&self, game: &Game, state: &mut State) {
        self.release(game, state);
        self.store.close_game(game.id, clock::now());
    }

    /// Takes back a draft. Returns the board, if any, that should now lose its controls.
    pub async fn delivered(&self, draft: Draft, delivery: Delivery) -> Option<Board> {
        let game = &draft.game;
        let state = &mut *game.lock().await;
        let marked = state.display.mark();
        let outdated =
            state.display.finish(&draft.ticket, delivery, &state.snapshot.table, clock::now());
        tracing::debug!(channel = game.place.channel, "draft returned");
        self.schedule(game, state);
        if state.table().is_over() && state.display.is_settled() && !state.released {
            self.let_go(game, state);
        } else if let Some(mark) = state.display.mark().filter(|&mark| Some(mark) != marked)
            && !state.released
        {
            self.store.mark_board(game.id, mark);
        }
        outdated
    }

    /// Gives a fresh clock to the games whose players could not reach us.
    pub fn excuse(&self, affected: impl Fn(Place) -> bool) {
        for game in self.roster.search(affected) {
            game.excused.store(true, Ordering::Release);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    pub fn abandon_server(&self, guild: u64) {
        self.abandon(self.roster.search(|place| place.guild == guild));
    }

    pub fn abandon_channel(&self, channel: u64) {
        self.abandon(self.roster.under(channel));
    }

    /// Closes games whose channels are gone.
    fn abandon(&self, games: Vec<Arc<Game>>) {
        for game in games {
            game.doomed.store(true, Ordering::Release);
            self.timers.set(AT_ONCE, game.id);
        }
    }

    /// Frees the channel of a broken game, without running any more of it.
    pub async fn set_aside(&self, game: &Game) {
        self.release(game, &mut *game.lock().await);
        tracing::error!(
            game = game.id.0.cast_signed(),
            channel = game.place.channel,
            "set aside a broken game"
        );
        if let Err(error) = self.store.set_aside(game.id, clock::now()).await {
            tracing::warn!("the broken game will be tried again after a restart: {error}");
        }
    }

    /// Replaces the game's wake-up with one for its next chore.
    pub(super) fn schedule(&self, game: &Game, state: &mut State) {
        if let Some(at) = state.wake.take() {
            self.timers.cancel(at, game.id);
        }
        // A millisecond on, so that this never cancels a wake-up that the gateway has asked for.
        state.wake = state.next_chore().map(|(at, _)| at.max(AT_ONCE + Duration::from_millis(1)));
        if let Some(at) = state.wake {
            self.timers.set(at, game.id);
        }
    }
}
