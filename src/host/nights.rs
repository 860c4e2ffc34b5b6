//! Opens game nights and passes them their inputs. A change is saved before it is adopted.

use std::{sync::Arc, time::Duration};

use dashmap::{DashMap, Entry};

use super::{
    BoardMessage, DeliveryOutcome, Host, HostedNight, PendingBoard, board_sync::BoardSync,
    delivery::DeliveryAttempt, hosted_night::NightState,
};
use crate::{
    basics::{Place, Shards},
    clock,
    engine::GameId,
    room::night::{Night, NightEnding, Refusal},
    store::{SavedNight, StoreError},
};

/// Also the shortest time between two edits of the night's board.
pub(super) const PASS_EVERY: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub(super) struct Nights {
    /// The live night of each channel that has one.
    by_channel: DashMap<u64, Arc<HostedNight>>,
    /// Those, and the nights whose end has yet to be shown.
    by_id: DashMap<GameId, Arc<HostedNight>>,
}

impl Nights {
    pub(super) fn get(&self, id: GameId) -> Option<Arc<HostedNight>> {
        self.by_id.get(&id).map(|night| Arc::clone(&night))
    }

    fn remove(&self, night: &HostedNight) {
        self.free_channel(night);
        self.by_id.remove(&night.id);
    }

    fn free_channel(&self, night: &HostedNight) {
        self.by_channel.remove_if(&night.place.channel, |_, holder| holder.id == night.id);
    }
}

pub enum NightError {
    /// The channel has a night already, shown in this message.
    Busy(Option<u64>),
    Refused(Refusal),
    NotSaved,
}

impl Host {
    pub(super) async fn restore_nights(&self, shards: Shards) -> Result<(), StoreError> {
        for mut saved in self.store.nights(shards, clock::calendar_now()).await? {
            saved.night.resume(clock::now());
            let (live, sync) = (saved.night.ending.is_none(), BoardSync::restored(saved.board));
            let night = HostedNight::new(saved, sync);
            if live {
                self.nights.by_channel.insert(night.place.channel, Arc::clone(&night));
            }
            self.load_night(&night);
        }
        Ok(())
    }

    fn load_night(&self, night: &Arc<HostedNight>) {
        self.nights.by_id.insert(night.id, Arc::clone(night));
        self.timers.set(clock::now(), night.id);
    }

    /// Forgets a night that has nothing more to show.
    pub(super) async fn unload_night(&self, night: &HostedNight) {
        self.nights.remove(night);
        if let Err(error) = self.store.delete_night(night.id).await {
            tracing::warn!("an ended night will be looked at again after a restart: {error}");
        }
    }

    /// Frees the channel of a broken night. Its tables are ordinary games, and play on.
    pub async fn quarantine_night(&self, night: &HostedNight) {
        self.nights.remove(night);
        tracing::error!(
            night = night.id.0.cast_signed(),
            channel = night.place.channel,
            "set aside a broken game night"
        );
        if let Err(error) = self.store.quarantine_night(night.id, clock::calendar_now()).await {
            tracing::warn!("the broken night will be tried again after a restart: {error}");
        }
    }

    pub fn night_in(&self, channel: u64) -> Option<Arc<HostedNight>> {
        self.nights.by_channel.get(&channel).map(|night| Arc::clone(&night))
    }

    /// Whether a live night has a table in this thread.
    pub fn is_night_thread(&self, place: Place) -> bool {
        let night = place.parent.and_then(|channel| self.night_in(channel));
        night.is_some_and(|night| night.has_thread(place.channel))
    }

    pub fn nights_where(&self, wanted: impl Fn(Place) -> bool) -> Vec<Arc<HostedNight>> {
        let nights = self.nights.by_id.iter().filter(|night| wanted(night.place));
        nights.map(|night| Arc::clone(&night)).collect()
    }

    pub async fn open_night(&self, place: Place, night: Night) -> Result<PendingBoard, NightError> {
        let hosted = HostedNight::new(
            SavedNight { place, night, board: None },
            BoardSync::new(clock::now()),
        );
        let state = &mut *hosted.state.lock().await;
        let rival = match self.nights.by_channel.entry(place.channel) {
            Entry::Occupied(taken) => Some(Arc::clone(taken.get())),
            Entry::Vacant(free) => {
                free.insert(Arc::clone(&hosted));
                None
            }
        };
        if let Some(rival) = rival {
            return Err(NightError::Busy(
                rival.state.lock().await.saved.board.map(|board| board.message),
            ));
        }
        if let Err(error) = self.store.save_night(&state.saved, clock::calendar_now()).await {
            tracing::warn!(channel = place.channel, "a new night was not saved: {error}");
            // Anyone already waiting for it must find it over.
            state.saved.night.end(NightEnding::Unreachable);
            self.nights.free_channel(&hosted);
            return Err(NightError::NotSaved);
        }
        self.load_night(&hosted);
        Ok(PendingBoard::of_night(&hosted, state))
    }

    /// Returns the night as it then stands. Its board follows with the night's next pass.
    pub async fn change_night(
        &self,
        hosted: &HostedNight,
        change: impl FnOnce(&mut Night) -> Result<(), Refusal>,
    ) -> Result<Night, NightError> {
        let state = &mut *hosted.state.lock().await;
        let mut night = state.saved.night.clone();
        change(&mut night).map_err(NightError::Refused)?;
        if night != state.saved.night {
            self.save_night(hosted, state, night.clone()).await?;
            state.sync.want_board();
            // If the timer has gone off already, a pass is on its way.
            if state.asleep_until.take().is_some_and(|at| self.timers.cancel(at, hosted.id)) {
                self.timers.set(clock::now() + PASS_EVERY, hosted.id);
            }
        }
        if night.ending.is_some() {
            self.nights.free_channel(hosted);
        }
        Ok(night)
    }

    /// The same, for a change that cannot be refused.
    pub async fn update_night(
        &self,
        hosted: &HostedNight,
        update: impl FnOnce(&mut Night),
    ) -> Result<(), NightError> {
        let change = |night: &mut Night| {
            update(night);
            Ok(())
        };
        self.change_night(hosted, change).await.map(drop)
    }

    pub(super) async fn save_night(
        &self,
        hosted: &HostedNight,
        state: &mut NightState,
        night: Night,
    ) -> Result<(), NightError> {
        let saved = SavedNight { night, board: state.sync.board_ref(), place: state.saved.place };
        if let Err(error) = self.store.save_night(&saved, clock::calendar_now()).await {
            tracing::warn!(
                channel = saved.place.channel,
                "a change to a night was not saved: {error}"
            );
            return Err(NightError::NotSaved);
        }
        hosted.adopt(state, saved);
        Ok(())
    }

    /// The night's board, to answer a tap with. `None` once it is past its lobby.
    pub async fn night_lobby(&self, hosted: &Arc<HostedNight>) -> Option<PendingBoard> {
        let state = &mut *hosted.state.lock().await;
        (state.saved.night.round == 0).then(|| PendingBoard::of_night(hosted, state))
    }

    pub(super) async fn finish_night_delivery(
        &self,
        hosted: &HostedNight,
        attempt: &DeliveryAttempt,
        outcome: DeliveryOutcome,
    ) -> Option<BoardMessage> {
        let state = &mut *hosted.state.lock().await;
        let replaced = state.sync.finish(attempt, outcome, state.turn(), clock::now());
        if state.sync.board_ref().is_some_and(|board| Some(board) != state.saved.board) {
            // If this is not saved, a restart only posts the board again.
            let _ = self.save_night(hosted, state, state.saved.night.clone()).await;
        }
        replaced
    }
}
