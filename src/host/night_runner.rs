//! Carries out a game night's steps. A pass may fail part way, and the next one carries on.

use std::{sync::Arc, time::Duration};

use super::{
    DeliveryOutcome, DueTask, Host, HostError, HostedNight, NightError, PendingBoard,
    backoff::Backoff, board_sync::BoardSync, hosted_night::NightState, nights::PASS_EVERY,
};
use crate::{
    basics::Place,
    clock,
    engine::GameId,
    room::{
        night::{Night, NightEnding, NightStep, Progress},
        table::{Action, Address, Input},
    },
    store::StoreError,
};

/// What a night needs of its front end.
pub trait NightChannel {
    /// Not during an outage, which does not count against the night.
    fn is_available(&self, place: Place) -> bool;
    /// Returns the thread's id.
    async fn open_thread(&self, night: &HostedNight, table: usize) -> Result<u64, DeliveryOutcome>;
    async fn deliver(&self, board: PendingBoard);
}

/// A step did not go through, and is left for the next pass.
struct StepError;

impl From<NightError> for StepError {
    fn from(_: NightError) -> Self {
        Self
    }
}

impl Host {
    /// Makes one pass, and sets the timer for the next.
    pub async fn run_night(&self, hosted: &Arc<HostedNight>, channel: &impl NightChannel) {
        if !channel.is_available(hosted.place) {
            let state = &mut *hosted.state.lock().await;
            state.sync.reset_clock_after_outage();
            state.thread_backoff = None;
        } else if self.pass(hosted, channel).await.is_ok_and(|done| done) {
            return self.unload_night(hosted).await;
        }
        let state = &mut *hosted.state.lock().await;
        let next_pass = clock::now() + PASS_EVERY;
        // With no table playing and nothing to show, only a change or the deadline brings work.
        let is_idle = state.sync.is_settled() && state.sync.next_task(state.turn()).is_none();
        state.asleep_until = state.saved.night.deadline().filter(|&at| is_idle && at > next_pass);
        self.timers.set(state.asleep_until.unwrap_or(next_pass), hosted.id);
    }

    /// Returns whether the night has ended, with nothing more to show.
    async fn pass(
        &self,
        hosted: &Arc<HostedNight>,
        channel: &impl NightChannel,
    ) -> Result<bool, StepError> {
        self.take_steps(hosted, channel).await?;
        let mut state = hosted.state.lock().await;
        let ended = state.saved.night.ending.is_some();
        match state.sync.next_task(state.turn()).filter(|&(at, _)| at <= clock::now()) {
            // An input has arrived since the steps were taken.
            _ if self.next_step(&state).is_some() => {}
            None => return Ok(ended && state.sync.is_settled()),
            Some((_, DueTask::Close)) if ended => return Ok(true),
            Some((_, DueTask::Close)) => {
                // Its last board gets a try of its own.
                state.sync = BoardSync::restored(state.saved.board);
                drop(state);
                self.update_night(hosted, |night| night.end(NightEnding::Unreachable)).await?;
            }
            Some(_) => {
                let board = PendingBoard::of_night(hosted, &mut state);
                drop(state);
                channel.deliver(board).await;
                self.take_steps(hosted, channel).await?;
            }
        }
        Ok(false)
    }

    fn next_step(&self, state: &NightState) -> Option<NightStep> {
        let shown_stage = state.sync.live_board().map(|board| board.turn);
        state.saved.night.next_step(clock::now(), |game| self.is_live(game), shown_stage)
    }

    async fn take_steps(
        &self,
        hosted: &HostedNight,
        channel: &impl NightChannel,
    ) -> Result<(), StepError> {
        loop {
            let step = self.next_step(&*hosted.state.lock().await);
            match step {
                None => return Ok(()),
                Some(NightStep::Score(game)) => self.score_table(hosted, game).await?,
                Some(NightStep::StopTable(game)) => {
                    self.stop_table(game).await.map_err(|_| StepError)?
                }
                Some(NightStep::Unseat { game, entrant }) => {
                    self.unseat_leaver(hosted, game, entrant).await?
                }
                Some(NightStep::TimeUp) => {
                    self.update_night(hosted, |night| night.time_up(clock::now())).await?
                }
                Some(NightStep::OpenThread(table)) => {
                    self.open_thread(hosted, table, channel).await?
                }
                Some(NightStep::OpenTable(table)) => self.open_night_table(hosted, table).await?,
            }
        }
    }

    /// A table that was stopped, abandoned or broken has no placings, and scores nothing.
    async fn score_table(&self, hosted: &HostedNight, game: GameId) -> Result<(), StepError> {
        let snapshot = match self.store.snapshot(game).await {
            Err(StoreError::Unreadable(_)) => None,
            snapshot => snapshot.map_err(|_| StepError)?,
        };
        let ended = snapshot.as_ref().map(|snapshot| &*snapshot.table);
        Ok(self.update_night(hosted, |night| night.finish_table(clock::now(), game, ended)).await?)
    }

    async fn unseat_leaver(
        &self,
        hosted: &HostedNight,
        game: GameId,
        entrant: usize,
    ) -> Result<(), StepError> {
        let night = hosted.current().await;
        let person = night.entrants[entrant].occupant.person().cloned();
        if let Some((person, table)) = person.zip(self.registry.get(game)) {
            let address = Address::Game(night.game_of(night.round).kind());
            let leave = Input::Act { person, address, action: Action::Leave };
            // The table refuses someone who is out already, which is as good.
            if let Err(HostError::NotSaved) = self.apply_system_input(&table, leave, |_| true).await
            {
                return Err(StepError);
            }
        }
        Ok(self.update_night(hosted, |night| night.mark_unseated(entrant)).await?)
    }

    async fn open_thread(
        &self,
        hosted: &HostedNight,
        table: usize,
        channel: &impl NightChannel,
    ) -> Result<(), StepError> {
        let earlier = hosted.state.lock().await.thread_backoff;
        if earlier.is_some_and(|backoff| clock::now() < backoff.retry_at) {
            return Err(StepError);
        }
        let opened = channel.open_thread(hosted, table).await;
        let backoff = match opened {
            Err(DeliveryOutcome::Failed) => {
                Some(Backoff::after(earlier, Duration::ZERO, clock::now()))
            }
            Err(DeliveryOutcome::RateLimited(wait)) => {
                Some(Backoff::after(earlier, wait, clock::now()))
            }
            Err(DeliveryOutcome::Outage) => {
                Some(Backoff::after(None, Duration::ZERO, clock::now()))
            }
            _ => None,
        };
        let backoff = backoff.filter(|backoff| !backoff.is_exhausted());
        hosted.state.lock().await.thread_backoff = backoff;
        let update = |night: &mut Night| match opened {
            Ok(thread) => night.tables[table].thread = Some(thread),
            Err(_) if backoff.is_some() => {}
            Err(_) => night.end(NightEnding::Unreachable),
        };
        Ok(self.update_night(hosted, update).await?)
    }

    async fn open_night_table(&self, hosted: &HostedNight, index: usize) -> Result<(), StepError> {
        let (night, parent) = (hosted.current().await, hosted.place);
        let seated = &night.tables[index];
        let place = parent.thread(seated.thread.unwrap_or_default());
        let opened_before =
            self.store.snapshot(seated.game).await.map_err(|_| StepError)?.is_some();
        let words =
            self.words_at(parent, night.game_of(night.round), None).await.map_err(|_| StepError)?;
        // A table that cannot be opened counts as playing, and is then scored as having no result.
        if !opened_before
            && let Ok(table) = night.table_for(seated, rand::random(), clock::now(), &words.lexicon)
        {
            match self.open(place, table, seated.game.0).await {
                // The scheduler posts it, beside the other tables' boards.
                Ok(board) => drop(self.finish_delivery(&board, DeliveryOutcome::Missed).await),
                Err(HostError::NotSaved) => return Err(StepError),
                // Someone has started a game of their own there.
                Err(HostError::Busy { .. }) => {
                    return Ok(self
                        .update_night(hosted, |night| night.tables[index].give_up_thread())
                        .await?);
                }
                Err(_) => {}
            }
        }
        // The night's board does not show this change.
        let state = &mut *hosted.state.lock().await;
        let mut night = state.saved.night.clone();
        night.tables[index].progress = Progress::Playing;
        Ok(self.save_night(hosted, state, night).await?)
    }
}
