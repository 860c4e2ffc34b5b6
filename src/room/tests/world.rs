//! A room with a channel, a store and a clock that exist only as values.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use crate::{
    basics::{PersonId, Place, Timestamp},
    games::{AnyMove, ghost},
    room::{
        table::{Action, Address, Table},
        *,
    },
    testing::{letter, lexicon, person},
};

pub const PLACE: Place = Place { guild: Some(1), channel: 2, parent: None, answers_only: false };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// `is_known` once the room has been told that it landed.
    Board {
        turn: u32,
        is_known: bool,
    },
    Ping {
        reply_to: MessageId,
    },
    Stub,
    Chat,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Fails(Failure),
    /// The request takes effect, and seems to have failed.
    LosesAnswer,
}

pub struct World {
    pub now: Timestamp,
    pub room: Room,
    pub channel: BTreeMap<MessageId, Message>,
    /// Each notification, with its turn.
    pub pings: Vec<(u32, PersonId)>,
    pub under_way: Vec<Task>,
    /// Meets every request while it is set.
    pub fault: Option<Fault>,
    pub requests_made: usize,
    /// Whether saves that nobody waits for are held back, as they are for a moment in the store.
    pub delays_saves: bool,
    stored: String,
    is_dirty: bool,
    /// When the store was last told that the bot was running.
    heard: Timestamp,
    last_id: u64,
    nonces: HashMap<u64, MessageId>,
}

impl World {
    pub fn new(activity: Activity) -> Self {
        let now = Timestamp(0);
        let mut world = Self {
            now,
            room: Room::new(PLACE, activity, 0, 0, now),
            channel: BTreeMap::new(),
            pings: Vec::new(),
            under_way: Vec::new(),
            fault: None,
            requests_made: 0,
            delays_saves: false,
            stored: String::new(),
            is_dirty: false,
            heard: now,
            last_id: 0,
            nonces: HashMap::new(),
        };
        world.wait(0);
        world
    }

    pub fn table(&self) -> &Arc<Table> {
        self.room.activity.table().unwrap()
    }

    pub fn turn(&self) -> u32 {
        self.room.activity.turn()
    }

    pub fn boards(&self) -> Vec<MessageId> {
        let boards = self.channel.iter().filter(|(_, it)| matches!(it, Message::Board { .. }));
        boards.map(|(&id, _)| id).collect()
    }

    pub fn shows_turn(&self) -> bool {
        let newest = self.boards().pop().map(|id| self.channel[&id]);
        matches!(newest, Some(Message::Board { turn, .. }) if turn == self.turn())
    }

    /// The real seconds until the deadline, if the clock runs from now on.
    pub fn seconds_left(&self) -> u64 {
        self.room.activity.deadline().unwrap().since(self.room.time(self.now)).as_secs()
    }

    pub fn poll(&mut self) {
        loop {
            match self.room.poll(self.now) {
                Effect::Solve => panic!("no computer is seated"),
                Effect::Save => {
                    self.stored = serde_json::to_string(&self.room).unwrap();
                    self.room.handle(self.now, Event::Saved(None));
                }
                Effect::Start { tasks, is_dirty } => {
                    self.is_dirty |= is_dirty;
                    if !self.delays_saves {
                        self.heard = self.now;
                        if std::mem::take(&mut self.is_dirty) {
                            self.stored = serde_json::to_string(&self.room).unwrap();
                        }
                    }
                    self.under_way.extend(tasks);
                    let shows = self.under_way.iter().filter(|it| matches!(it, Task::Show(_)));
                    return assert!(shows.count() <= 1, "two boards are in flight");
                }
            }
        }
    }

    pub fn tell(&mut self, event: Event) {
        self.room.handle(self.now, event);
        self.poll();
    }

    /// Lets time pass, and does every task as it comes.
    pub fn wait(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        loop {
            self.poll();
            if !self.under_way.is_empty() {
                self.finish(0, self.fault);
            } else if self.now < until {
                self.now = self.room.wake_at().map_or(until, |at| at.min(until));
            } else {
                return;
            }
        }
    }

    /// The tasks under way come to nothing.
    pub fn kill_for(&mut self, seconds: u64) {
        self.room = serde_json::from_str(&self.stored).unwrap();
        self.under_way.clear();
        for (id, message) in &mut self.channel {
            if let Message::Board { is_known, .. } = message {
                *is_known = self.room.would_delete(*id) || self.room.board() == Some(*id);
            }
        }
        self.now = self.now + Duration::from_secs(seconds);
        self.tell(Event::Offline(self.heard));
        self.tell(Event::Online);
    }

    pub fn chat(&mut self) {
        self.post(Message::Chat, &[], None);
    }

    pub fn ask(&mut self, input: Input, via: Via) -> Result<Seen, Refusal> {
        self.last_id += 1;
        let last_message = self.channel.keys().next_back().copied();
        let origin =
            Origin { id: self.last_id, latest_sent_at: self.now, sent_at: None, via, last_message };
        let seen = self.room.request(self.now, input, Some(origin), lexicon());
        self.poll();
        seen
    }

    pub fn act(&mut self, number: u64, action: Action, via: Via) -> Result<Seen, Refusal> {
        let address = match via {
            Via::Board(_) => Address::Stamp(self.table().stamp()),
            _ => Address::Game(self.table().kind()),
        };
        self.ask(Input::Table { person: person(number), address, action }, via)
    }

    pub fn tap(&self) -> Via {
        Via::Board(self.boards().pop().unwrap())
    }

    /// The player on turn adds a letter, which ends no game.
    pub fn add_letter(&mut self, via: Via) -> Result<Seen, Refusal> {
        let add = ghost::Move::Add(letter('x'), ghost::Side::End);
        self.act(self.table().awaited_people()[0].0, Action::Move(AnyMove::Ghost(add)), via)
    }

    /// Carries out a task that is under way, and tells the room how it went.
    pub fn finish(&mut self, index: usize, fault: Option<Fault>) {
        let task = self.under_way.remove(index);
        self.requests_made += 1;
        let outcome = match fault {
            Some(Fault::Fails(failure)) => Outcome::Failed(failure),
            Some(Fault::LosesAnswer) => {
                self.land(&task);
                Outcome::Failed(Failure::Outage)
            }
            None => self.carry_out(&task),
        };
        if let (Task::Show(_), Outcome::Sent(sent)) = (&task, &outcome)
            && let Some(Message::Board { is_known, .. }) = self.channel.get_mut(&sent.message)
        {
            *is_known = true;
        }
        self.tell(Event::Done(task, outcome));
    }

    /// Has a task take effect in the channel, without the room hearing of it.
    pub fn land(&mut self, task: &Task) {
        if *task != Task::Expire {
            self.carry_out(task);
        }
    }

    fn carry_out(&mut self, task: &Task) -> Outcome {
        let sent = |message| Outcome::Sent(Sent { message, ..Sent::default() });
        match task {
            Task::Show(Show { edits: Some(id), turn, .. }) => match self.channel.get_mut(id) {
                Some(message) => {
                    *message = Message::Board { turn: *turn, is_known: true };
                    sent(*id)
                }
                None => Outcome::Failed(Failure::MessageGone),
            },
            Task::Show(show) => {
                let board = Message::Board { turn: show.turn, is_known: false };
                sent(self.post(board, &show.to_ping, Some(show.nonce)))
            }
            // A follow-up takes no nonce.
            Task::Ping(ping) => {
                let line = Message::Ping { reply_to: ping.board };
                sent(self.post(line, &ping.people, None))
            }
            Task::Retire(Retire { message, kind: Kind::RepliedTo, .. }) => {
                self.channel.entry(*message).and_modify(|it| *it = Message::Stub);
                Outcome::Done
            }
            Task::Retire(retire) => {
                self.channel.remove(&retire.message);
                Outcome::Done
            }
            Task::Expire => {
                let _ = self.room.request(self.now, Input::TimeUp(self.now), None, lexicon());
                Outcome::Done
            }
            Task::Night(_) => Outcome::Failed(Failure::RateLimited(Duration::from_secs(300))),
        }
    }

    fn post(&mut self, message: Message, people: &[PersonId], nonce: Option<u64>) -> MessageId {
        let earlier = nonce.and_then(|nonce| self.nonces.get(&nonce));
        if let Some(&id) = earlier.filter(|id| self.channel.contains_key(id)) {
            return id;
        }
        self.last_id += 1;
        self.channel.insert(self.last_id, message);
        self.nonces.extend(nonce.map(|nonce| (nonce, self.last_id)));
        let turn = self.turn();
        self.pings.extend(people.iter().map(|&person| (turn, person)));
        self.last_id
    }
}
