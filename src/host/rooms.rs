//! Opening rooms, and putting things in their mailboxes.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::oneshot,
    time::{Instant, timeout},
};

use super::{
    Accepted, Host, HostError, Job, Mailbox, Work,
    mailbox::{Driver, Request},
};
use crate::{
    basics::Place,
    clock,
    engine::GameId,
    room::{Activity, Event, Input, MessageId, Origin, Outcome, Refusal, Room},
    store::StoreError,
};

/// How long a request waits for its room while the database is slow with those before it.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(8);

impl Host {
    /// Gives a new table or night its channel. `request` is the id of whatever asks for it.
    pub async fn open(
        self: &Arc<Self>,
        place: Place,
        activity: Activity,
        request: u64,
    ) -> Result<Accepted, HostError> {
        let words = self.words_at(place, activity.options(), None).await?;
        self.check_computers(&activity, &words).await?;
        let room = Room::new(place, activity, words.revision, request, clock::now());
        if let Some(rival) = self.rooms.rival_of(&room).map(|rival| rival.room()) {
            return Err(if rival.has_taken(request) {
                HostError::Refused(Refusal::Repeated)
            } else {
                HostError::Busy(rival)
            });
        }
        let (mailbox, (reply, accepted)) = (Mailbox::new(None, room), oneshot::channel());
        self.rooms.add(&mailbox);
        mailbox.state().inbox.opener = Some(reply);
        self.wake(&mailbox);
        accepted.await.unwrap_or(Err(HostError::Broken))
    }

    pub async fn request(
        self: &Arc<Self>,
        mailbox: &Arc<Mailbox>,
        input: Input,
        origin: Option<Origin>,
    ) -> Result<Accepted, HostError> {
        let ((reply, mut accepted), made) = (oneshot::channel(), Instant::now());
        match &mut *mailbox.state() {
            state if state.driver == Driver::Gone => return Err(HostError::NoGame),
            state => state.inbox.requests.push(Request { input, origin, made, reply }),
        }
        self.wake(mailbox);
        let answer = match timeout(QUEUE_TIMEOUT, &mut accepted).await {
            Ok(answer) => answer,
            Err(_) => {
                for late in
                    mailbox.state().inbox.requests.extract_if(.., |request| request.made <= made)
                {
                    let _ = late.reply.send(Err(HostError::NotSaved));
                }
                accepted.await
            }
        };
        answer.unwrap_or(Err(HostError::Broken))
    }

    /// Leaves a change to be shown by another route, where no interaction can be answered with it.
    pub fn show_unasked(&self, accepted: Accepted) {
        let job = accepted.board.and_then(|mut board| {
            board.close();
            board.try_recv().ok()
        });
        job.into_iter().for_each(|job| drop(self.front_end.send(Work::Job(job))));
    }

    pub fn notify(self: &Arc<Self>, mailbox: &Arc<Mailbox>, event: Event) {
        mailbox.state().inbox.events.push(event);
        self.wake(mailbox);
    }

    /// To be called before replying to `message`, so that whichever room owns it keeps it.
    pub fn announce_reply(self: &Arc<Self>, channel: u64, message: Option<MessageId>) {
        let Some(message) = message else { return };
        for owner in self.rooms.within(channel).filter(|it| it.room().would_delete(message)) {
            self.notify(&owner, Event::Replied(message));
        }
    }

    pub fn finish(self: &Arc<Self>, job: Job, outcome: Outcome) {
        self.notify(&job.mailbox, Event::Done(job.task, outcome));
    }

    /// A room as it stands here or, if it is not hosted here, as it was last saved.
    pub async fn room(&self, id: GameId) -> Result<Option<Arc<Room>>, StoreError> {
        match self.rooms.get(id) {
            Some(mailbox) => Ok(Some(mailbox.room())),
            None => Ok(self.store.room(id).await?.map(Arc::new)),
        }
    }

    /// Frees the channel of a broken room, without running any more of it.
    pub async fn quarantine(&self, mailbox: &Mailbox) {
        if !self.release(mailbox) {
            return;
        }
        let (game, channel) = (mailbox.id.0.cast_signed(), mailbox.place.channel);
        tracing::error!(game, channel, "set aside a broken game");
        if let Err(error) = self.store.quarantine(mailbox.id, clock::calendar_now()).await {
            tracing::warn!("the broken game will be tried again after a restart: {error}");
        }
        let _ = self.front_end.send(Work::Apologise(mailbox.room()));
    }

    /// Returns whether it had been hosted until now.
    pub(super) fn release(&self, mailbox: &Mailbox) -> bool {
        let (driver, requests) = {
            let state = &mut *mailbox.state();
            state.claims.clear();
            (
                std::mem::replace(&mut state.driver, Driver::Gone),
                std::mem::take(&mut state.inbox.requests),
            )
        };
        requests.into_iter().for_each(|request| drop(request.reply.send(Err(HostError::NoGame))));
        mailbox.ended.cancel();
        self.rooms.remove(mailbox);
        driver != Driver::Gone
    }
}
