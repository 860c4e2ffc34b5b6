//! Opening a table, gathering its players and beginning the game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Ending, Judged, Moment, Phase, Refusal, Table};
use crate::{
    basics::{Person, PersonId, Timestamp},
    engine::{GameId, Next, Occupant, Player, Rules, Seat, Seating, Skill, Step},
    games::{AnyGame, AnyOptions},
    lexicon::Lexicon,
};

const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
/// Bounds the message that mentions them.
pub(super) const PEOPLE_ASKED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub host: PersonId,
    pub rematch_of: Option<GameId>,
    /// The order in which a rematch seats the last game's players.
    pub(super) order: Vec<Occupant>,
    seed: u64,
}

impl Lobby {
    /// The sort is stable, so newcomers stay in joining order after those of the last game.
    pub(super) fn arrange(&self, players: &mut [Player]) {
        players.sort_by_key(|player| {
            self.order.iter().position(|last| last.is(&player.occupant)).unwrap_or(usize::MAX)
        });
    }
}

impl Table {
    /// A lobby with `host` seated, or a game already begun if it needs no lobby.
    /// `seed` decides everything left to chance, so players must not be able to guess it.
    pub fn open(
        id: GameId,
        seed: u64,
        options: AnyOptions,
        host: Person,
        now: Timestamp,
        lexicon: &Lexicon,
    ) -> Result<Self, Refusal> {
        let lobby = Lobby { host: host.id, rematch_of: None, order: Vec::new(), seed };
        let mut table = Self {
            id,
            options,
            players: vec![Player::new(Occupant::Person(host))],
            phase: Phase::Lobby(lobby),
            turn: 0,
            pings: false,
            deadline: None,
            paused: None,
            news: Vec::new(),
            voted_in: Vec::new(),
            solo_seconds: None,
            night: None,
            invitation: None,
            earlier_wins: Vec::new(),
        };
        table.note_seats(now);
        if table.config().seating == Seating::Open {
            table.start_game(Moment { now, lexicon }, seed)?;
        }
        Ok(table)
    }

    /// A game already begun by `people`, seated in order, and then by any computer.
    pub fn begun(
        id: GameId,
        seed: u64,
        options: AnyOptions,
        people: &[Person],
        computer: Option<Skill>,
        now: Timestamp,
        lexicon: &Lexicon,
    ) -> Result<Self, Refusal> {
        let (host, guests) = people.split_first().ok_or(Refusal::TooFewPlayers { needed: 1 })?;
        let mut table = Self::open(id, seed, options, host.clone(), now, lexicon)?;
        for guest in guests {
            table.join(Moment { now, lexicon }, guest.clone())?;
        }
        if let Some(skill) = computer {
            table.add_computer(now, host.id, skill)?;
        }
        table.begin(Moment { now, lexicon }, host.id)?;
        Ok(table)
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self.phase, Phase::Lobby(_))
    }

    /// How long a lobby stays open after its last change.
    pub fn idle_time(&self) -> Duration {
        self.turn_length().unwrap_or_default().max(IDLE_TIME)
    }

    /// Whom a lobby asks to play: its guest, or the last game's players who have yet to join.
    pub fn asked(&self) -> Vec<PersonId> {
        let Phase::Lobby(lobby) = &self.phase else { return Vec::new() };
        if let Some(invitation) = self.invitation {
            return vec![invitation.to];
        }
        let earlier = lobby.order.iter().filter_map(|last| Some(last.person()?.id));
        earlier.filter(|&person| self.seat_of(person).is_err()).take(PEOPLE_ASKED).collect()
    }

    /// Makes a new lobby's first board ping those whom it asks.
    pub fn ping_those_asked(&mut self) {
        self.pings |= self.is_lobby();
    }

    /// How many may gather.
    pub fn capacity(&self) -> usize {
        match self.config().seating {
            Seating::Lobby(seats) => *seats.end(),
            Seating::Open => self.open_seats(),
        }
    }

    pub(super) fn join(&mut self, at: Moment, person: Person) -> Judged {
        if self.seat_of(person.id).is_ok() && self.config().seating != Seating::Open {
            return Err(Refusal::AlreadySeated);
        }
        self.seat_in_lobby(at.now, Player::new(Occupant::Person(person)))?;
        self.begin_if_all_are_back(at);
        Ok(())
    }

    /// Called whenever a lobby's seats change, so that its board shows the game that would begin.
    pub(super) fn note_seats(&mut self, now: Timestamp) {
        AnyGame::suit(&mut self.options, self.players.len());
        self.restart_clock(now);
    }

    pub(super) fn seat_in_lobby(&mut self, now: Timestamp, player: Player) -> Judged {
        if self.config().seating == Seating::Open {
            return Err(Refusal::NoLobby);
        }
        let Phase::Lobby(lobby) = &self.phase else { return Err(Refusal::AlreadyBegun) };
        let seats = self.capacity();
        if self.players.len() >= seats {
            return Err(Refusal::Full { seats });
        }
        self.players.push(player);
        lobby.arrange(&mut self.players);
        self.note_seats(now);
        Ok(())
    }

    pub(super) fn leave_lobby(&mut self, now: Timestamp, seat: Seat) {
        let others = seat.round_from_next(self.players.len()).filter(|&other| other != seat);
        let successor = others.filter_map(|other| self.player(other).person_id()).next();
        let leaver = self.players.remove(seat.0);
        let (Phase::Lobby(lobby), Some(successor)) = (&mut self.phase, successor) else {
            return self.close(Ending::Deserted);
        };
        if leaver.person_id() == Some(lobby.host) {
            lobby.host = successor;
        }
        self.note_seats(now);
    }

    pub(super) fn begin(&mut self, at: Moment, person: PersonId) -> Judged {
        let (Phase::Lobby(lobby), Seating::Lobby(seats)) = (&self.phase, self.config().seating)
        else {
            return Err(Refusal::AlreadyBegun);
        };
        self.seat_of(person)?;
        if self.players.len() < *seats.start() {
            return Err(Refusal::TooFewPlayers { needed: *seats.start() });
        }
        self.start_game(at, lobby.seed)
    }

    fn start_game(&mut self, at: Moment, seed: u64) -> Judged {
        self.note_seats(at.now);
        let (game, events) = AnyGame::start(&self.options, self.players.len(), seed, at.lexicon)
            .map_err(Refusal::Game)?;
        self.phase = Phase::Playing { game, vote: None };
        self.players.iter_mut().for_each(|player| player.wants_stop = false);
        self.advance(at, Step::new(events, Next::NewTurn));
        Ok(())
    }
}
