//! The only way a room changes: judge all that waits, save it once, and only then announce it.

use std::{mem, panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::{
    Accepted, GuildLexicon, Host, HostError, Job, Mailbox, Work,
    mailbox::{Driver, Inbox, Reply, Request},
};
use crate::{
    clock,
    engine::Cost,
    room::{Activity, Effect, Event, Input, NightStep, Origin, Room, Seen, Task, table::Action},
};

impl Host {
    /// Makes sure that the room takes another step. An idle room has no task of its own.
    pub(super) fn wake(self: &Arc<Self>, mailbox: &Arc<Mailbox>) {
        let driver = &mut mailbox.state().driver;
        match driver {
            Driver::Idle => {
                *driver = Driver::Running;
                self.tasks.spawn(Box::pin(Arc::clone(self).drive(Arc::clone(mailbox))));
            }
            Driver::Running => *driver = Driver::RunAgain,
            Driver::RunAgain | Driver::Gone => {}
        }
    }

    async fn drive(self: Arc<Self>, mailbox: Arc<Mailbox>) {
        loop {
            if AssertUnwindSafe(self.step(&mailbox)).catch_unwind().await.is_err() {
                return Box::pin(self.quarantine(&mailbox)).await;
            }
            match &mut mailbox.state().driver {
                driver @ Driver::RunAgain => *driver = Driver::Running,
                driver @ Driver::Running => return *driver = Driver::Idle,
                _ => return,
            }
        }
    }

    async fn step(self: &Arc<Self>, mailbox: &Arc<Mailbox>) {
        let (mut room, inbox) = match &mut *mailbox.state() {
            state if state.driver == Driver::Gone => return,
            state => {
                state.driver = Driver::Running;
                (Room::clone(&state.room), mem::take(&mut state.inbox))
            }
        };
        let Inbox { opener, events, requests } = inbox;
        events.into_iter().for_each(|event| room.handle(clock::now(), event));
        // Events cannot be refused, so they stand even if the requests are not saved.
        let before_requests = (!requests.is_empty()).then(|| room.clone());
        let (is_opening, mut moves) = (opener.is_some(), 0);
        let mut accepted: Vec<(Reply, Seen)> =
            opener.map(|reply| (reply, Seen::ByAll)).into_iter().collect();
        let words = if requests.is_empty() { None } else { self.words_for(&room).await.ok() };
        for Request { input, origin, reply, .. } in requests {
            let is_move = matches!(input, Input::Table { action: Action::Move(_), .. });
            let verdict = match &words {
                Some(words) => self.judge(&mut room, input, origin, words).await,
                None => {
                    room.handle(clock::now(), Event::NotSaved);
                    Err(HostError::NotSaved)
                }
            };
            moves += u64::from(is_move && verdict.is_ok());
            match verdict {
                // With no interaction, there is nothing to answer with the board.
                Ok(seen) => accepted.push((reply, origin.map_or(Seen::Privately, |_| seen))),
                Err(error) => drop(reply.send(Err(error))),
            }
        }

        let (tasks, is_dirty) = loop {
            let outcome = match room.poll(clock::now()) {
                Effect::Start { tasks, is_dirty } => break (tasks, is_dirty),
                Effect::Solve => Box::pin(self.play_computer(&mut room)).await,
                Effect::Save => self.save(mailbox, &mut room).await,
            };
            if outcome.is_err() {
                accepted
                    .drain(..)
                    .for_each(|(reply, _)| drop(reply.send(Err(HostError::NotSaved))));
                if is_opening {
                    self.release(mailbox);
                    return;
                }
                (room, moves) = (before_requests.clone().unwrap_or(room), 0);
                room.handle(clock::now(), Event::NotSaved);
            }
        };
        metrics::counter!("wordhaunt_moves_total").increment(moves);
        self.announce(mailbox, Arc::new(room), accepted, tasks, is_dirty);
    }

    async fn judge(
        &self,
        room: &mut Room,
        input: Input,
        origin: Option<Origin>,
        words: &GuildLexicon,
    ) -> Result<Seen, HostError> {
        let before = matches!(input, Input::Table { action: Action::AddComputer(_), .. })
            .then(|| room.clone());
        let seen = room
            .request(clock::now(), input, origin, &words.lexicon)
            .map_err(HostError::Refused)?;
        room.dictionary = words.revision;
        if let Some(before) = before {
            self.check_computers(&room.activity, words).await.inspect_err(|_| *room = before)?;
        }
        Ok(seen)
    }

    /// A game keeps the dictionary that it begins with.
    pub async fn words_for(&self, room: &Room) -> Result<GuildLexicon, HostError> {
        let has_begun = room.activity.table().is_some_and(|table| !table.is_lobby());
        self.words_at(room.place, room.activity.options(), has_begun.then_some(room.dictionary))
            .await
    }

    pub(super) async fn check_computers(
        &self,
        activity: &Activity,
        words: &GuildLexicon,
    ) -> Result<(), HostError> {
        let Some(table) = activity.table().filter(|table| table.has_computer()).cloned() else {
            return Ok(());
        };
        let check =
            self.solvers.run(Cost::Slow, words, move |solver| table.check_computers(solver));
        check.await.map_err(HostError::Unsolved)
    }

    async fn play_computer(&self, room: &mut Room) -> Result<(), HostError> {
        let words = self.words_for(room).await?;
        let cost = room
            .activity
            .table()
            .map_or(Cost::Quick, |table| table.computer_cost(&self.solvers.solver(&words)));
        let (mut next, lexicon) = (room.clone(), words.lexicon.clone());
        let play = self.solvers.run(cost, &words, move |solver| {
            if let Some(refusal) =
                next.play_computer(clock::now(), solver, rand::random(), &lexicon)
            {
                tracing::error!("a computer lost its turn to a refused move: {refusal:?}");
            }
            next
        });
        *room = play.await;
        Ok(())
    }

    async fn save(&self, mailbox: &Mailbox, room: &mut Room) -> Result<(), HostError> {
        let before = mailbox.state().saved.clone();
        let ranking = self.store.save(room.clone(), before, clock::calendar_now()).await.map_err(
            |error| {
                tracing::warn!(channel = room.place.channel, "a change was not saved: {error}");
                HostError::NotSaved
            },
        )?;
        room.handle(clock::now(), Event::Saved(ranking));
        mailbox.state().saved = Some(room.activity.clone());
        if room.activity.is_over() {
            mailbox.ended.cancel();
        }
        Ok(())
    }

    fn announce(
        self: &Arc<Self>,
        mailbox: &Arc<Mailbox>,
        room: Arc<Room>,
        accepted: Vec<(Reply, Seen)>,
        tasks: Vec<Task>,
        is_dirty: bool,
    ) {
        let (wake, mut state) = (room.wake_at(), mailbox.state());
        if state.driver == Driver::Gone {
            return;
        }
        state.room = Arc::clone(&room);
        self.timers.replace(mailbox.id, mem::replace(&mut state.wake, wake), wake);
        for (reply, seen) in accepted {
            let (claim, board) = (seen == Seen::ByAll).then(oneshot::channel).unzip();
            state.claims.extend(claim);
            let _ = reply.send(Ok(Accepted { room: Arc::clone(&room), board }));
        }
        let shows = tasks.iter().any(|task| matches!(task, Task::Show(_)));
        let mut claims = if shows { mem::take(&mut state.claims) } else { Vec::new() };
        drop(state);

        if is_dirty {
            self.store.save_soon(Arc::clone(&room), clock::calendar_now());
        }
        for task in tasks {
            // These two may wait for as long as an outage or a game lasts.
            let is_long = matches!(task, Task::Expire | Task::Night(NightStep::AwaitTable(_)));
            let token = (!is_long).then(|| self.tasks.token());
            let job = Job { mailbox: Arc::clone(mailbox), room: Arc::clone(&room), task, token };
            match job.task {
                Task::Night(step) if step != NightStep::OpenThread => {
                    drop(tokio::spawn(Arc::clone(self).run_night_step(job, step)))
                }
                Task::Show(_)
                    if let Some(claim) = claims.drain(..).rfind(|claim| !claim.is_closed()) =>
                {
                    drop(claim.send(job))
                }
                _ => drop(self.front_end.send(Work::Job(job))),
            }
        }
        if room.is_finished() && room.is_saved() {
            self.release(mailbox);
        }
    }
}
