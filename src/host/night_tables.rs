//! What a night asks of the rooms in which its tables play.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;

use super::{Host, HostError, Job};
use crate::{
    clock,
    engine::GameId,
    room::{
        Activity, Failure, Input, NightStep, Outcome,
        night::Night,
        table::{Action, Address},
    },
    store::StoreError,
};

const TRY_AGAIN: Outcome = Outcome::Failed(Failure::Outage);

impl Host {
    pub(super) async fn run_night_step(self: Arc<Self>, job: Job, step: NightStep) {
        let Some(night) = job.room.activity.night() else { return };
        let work = async {
            match step {
                NightStep::OpenThread => Outcome::Done,
                NightStep::OpenTable(game) => {
                    self.open_table(&job, night, game).await.unwrap_or(TRY_AGAIN)
                }
                NightStep::AwaitTable(game) => self.await_table(game).await,
                NightStep::StopTable(game) => self.tell(game, Some(Input::Stop)).await,
                NightStep::Unseat { game, entrant } => {
                    let address = Address::Game(night.game_of(night.round).kind());
                    let person = night.entrants[entrant].occupant.person().cloned();
                    let leave = |person| Input::Table { person, address, action: Action::Leave };
                    self.tell(game, person.map(leave)).await
                }
            }
        };
        match AssertUnwindSafe(work).catch_unwind().await {
            Ok(outcome) => self.finish(job, outcome),
            Err(_) => self.quarantine(&job.mailbox).await,
        }
    }

    /// A table that cannot be opened counts as playing, and is then scored as having no result.
    async fn open_table(
        self: &Arc<Self>,
        job: &Job,
        night: &Night,
        game: GameId,
    ) -> Option<Outcome> {
        let seated = night.tables.iter().find(|table| table.game == game)?;
        let place = job.room.place.thread(seated.thread?);
        match self.room(game).await {
            Ok(None) => {}
            Ok(Some(_)) | Err(StoreError::Unreadable(_)) => return Some(Outcome::Done),
            Err(_) => return None,
        }
        let words = self.words_at(place, night.game_of(night.round), None).await.ok()?;
        // The night may have been stopped, or have forgotten someone, in the meantime.
        let latest = job.mailbox.room();
        let latest = latest.activity.night().filter(|night| night.ending.is_none());
        let table = latest.and_then(|night| {
            night.table_for(seated, rand::random(), clock::now(), &words.lexicon).ok()
        });
        let Some(table) = table else { return Some(Outcome::Done) };
        match self.open(place, Activity::Table(Arc::new(table)), game.0).await {
            Ok(accepted) => self.show_unasked(accepted),
            Err(HostError::NotSaved) => return None,
            Err(HostError::Busy(_)) => return Some(Outcome::Taken),
            Err(_) => {}
        }
        Some(Outcome::Done)
    }

    async fn await_table(&self, game: GameId) -> Outcome {
        let hosted = self.rooms.get(game);
        if let Some(mailbox) = hosted {
            mailbox.ended.cancelled().await;
        }
        match self.store.room(game).await {
            Ok(room) => Outcome::Ended(room.and_then(|room| room.activity.table().cloned())),
            Err(StoreError::Unreadable(_)) => Outcome::Ended(None),
            Err(_) => TRY_AGAIN,
        }
    }

    /// A refusal is as good as done: the table has ended or must be played out, or the person is out already.
    async fn tell(self: &Arc<Self>, game: GameId, input: Option<Input>) -> Outcome {
        let Some((mailbox, input)) = self.rooms.get(game).zip(input) else { return Outcome::Done };
        match self.request(&mailbox, input, None).await {
            Err(HostError::NotSaved) => TRY_AGAIN,
            _ => Outcome::Done,
        }
    }
}
