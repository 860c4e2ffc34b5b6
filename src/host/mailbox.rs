//! One hosted room: the room as last saved, and what waits to be put to it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::{sync::oneshot, time::Instant};
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};

use crate::{
    basics::{Place, Timestamp},
    engine::{GameId, Unsolved},
    room::{Activity, Event, Input, Origin, Refusal, Room, Task, table},
};

pub struct Mailbox {
    pub id: GameId,
    pub place: Place,
    /// The answers under way in its channel. It is closed, so that waiting ends when there are none.
    pub answers: TaskTracker,
    /// Cancelled once its end has been saved, or it has broken.
    pub(super) ended: CancellationToken,
    state: Mutex<State>,
}

pub(super) struct State {
    pub room: Arc<Room>,
    /// What the store has. `None` until the first save.
    pub saved: Option<Activity>,
    pub inbox: Inbox,
    /// The requests that would like to be answered with the next board.
    pub claims: Vec<oneshot::Sender<Job>>,
    pub driver: Driver,
    /// Its entry in the timer queue.
    pub wake: Option<Timestamp>,
}

#[derive(Default)]
pub(super) struct Inbox {
    /// Waits to hear how the first save went.
    pub opener: Option<Reply>,
    pub events: Vec<Event>,
    pub requests: Vec<Request>,
}

/// One task at a time drives a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Driver {
    Idle,
    Running,
    /// It has been woken since its step began.
    RunAgain,
    /// The room is no longer hosted.
    Gone,
}

pub(super) struct Request {
    pub input: Input,
    pub origin: Option<Origin>,
    pub made: Instant,
    pub reply: Reply,
}

pub(super) type Reply = oneshot::Sender<Result<Accepted, HostError>>;

/// A saved change.
pub struct Accepted {
    pub room: Arc<Room>,
    /// Brings the task of showing it, unless that goes to another. Whoever gets it must finish it.
    /// `None` if it is to be answered in private.
    pub board: Option<oneshot::Receiver<Job>>,
}

/// Why nothing changed.
#[derive(Debug)]
pub enum HostError {
    NoGame,
    /// This room has the channel.
    Busy(Arc<Room>),
    Refused(Refusal),
    NotSaved,
    /// The room has panicked, and is closed.
    Broken,
    /// No computer can be seated.
    Unsolved(Unsolved),
}

/// A task, with the room as it stood when the task began. Hand it back with `Host::finish`.
#[must_use]
pub struct Job {
    pub mailbox: Arc<Mailbox>,
    pub room: Arc<Room>,
    pub task: Task,
    /// Keeps a stop waiting.
    pub token: Option<TaskTrackerToken>,
}

/// What the front end is to do.
pub enum Work {
    Job(Job),
    /// Tell this room's players that it has broken.
    Apologise(Arc<Room>),
}

impl From<table::Refusal> for HostError {
    fn from(refusal: table::Refusal) -> Self {
        Self::Refused(Refusal::Table(refusal))
    }
}

impl Mailbox {
    pub(super) fn new(saved: Option<Activity>, room: Room) -> Arc<Self> {
        let (id, place, answers, ended) =
            (room.id(), room.place, TaskTracker::new(), CancellationToken::new());
        answers.close();
        if room.activity.is_over() {
            ended.cancel();
        }
        let (room, (inbox, claims, wake)) = (Arc::new(room), Default::default());
        let state = State { room, saved, inbox, claims, driver: Driver::Idle, wake };
        Arc::new(Self { id, place, answers, ended, state: Mutex::new(state) })
    }

    /// Never held while anything is awaited.
    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn room(&self) -> Arc<Room> {
        Arc::clone(&self.state().room)
    }
}
