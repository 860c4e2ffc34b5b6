//! A game night: rounds of ordinary tables, seated by standing.
//!
//! Like a table it is a plain value. It is advanced from its tables' results, and telling it the
//! same result twice changes nothing.

mod next_step;
mod seating;

use std::{cmp::Reverse, ops::RangeInclusive, time::Duration};

pub use next_step::NightStep;
use serde::{Deserialize, Serialize};

use crate::{
    games::{AnyGame, AnyOptions, Rules},
    table::{Authority, GameId, Occupant, Person, PersonId, Placing},
    time::Timestamp,
};

pub const PEOPLE: RangeInclusive<usize> = 2..=60;
pub const ROUNDS: RangeInclusive<u32> = 1..=10;
pub const DEFAULT_ROUNDS: u32 = 3;
/// Everyone waits for the slowest table, so a night ignores a server's slower default.
pub const LONGEST_TURN_SECONDS: u32 = 300;
const IDLE_TIME: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub id: GameId,
    pub options: AnyOptions,
    pub rounds: u32,
    pub host: PersonId,
    /// In joining order. Once play has begun nobody is taken out, so a place here names a person.
    pub entrants: Vec<Entrant>,
    /// From 1; 0 in the lobby.
    pub round: u32,
    /// This round's.
    pub tables: Vec<NightTable>,
    pub lobby_closes: Timestamp,
    pub ending: Option<NightEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub occupant: Occupant,
    pub half_points: u32,
    /// The rounds in which they have moved first.
    pub openings: u32,
    /// Wants a seat in the next round.
    pub present: bool,
}

impl Entrant {
    fn new(person: Person) -> Self {
        Self { occupant: Occupant::Person(person), half_points: 0, openings: 0, present: true }
    }
}

/// One table of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightTable {
    pub game: GameId,
    /// Places in [`Night::entrants`], by seat.
    pub entrants: Vec<usize>,
    pub thread: Option<u64>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Planned,
    Playing,
    Scored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NightEnding {
    /// After the last round, or when too few are left for another.
    Finished,
    Stopped,
    LobbyExpired,
    Deserted,
    /// Its threads or its standings could not be posted.
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Join,
    Leave,
    Begin,
    Stop(Authority),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    AlreadyIn,
    NotIn,
    Full,
    LastRound,
    AlreadyBegun,
    NotHost(PersonId),
    TooFew,
}

impl Night {
    pub fn open(
        id: GameId,
        options: AnyOptions,
        rounds: u32,
        host: Person,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            options,
            rounds,
            host: host.id,
            entrants: vec![Entrant::new(host)],
            round: 0,
            tables: Vec::new(),
            lobby_closes: now + IDLE_TIME,
            ending: None,
        }
    }

    /// A refusal changes nothing.
    pub fn act(&mut self, now: Timestamp, person: &Person, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::Join => self.join(person)?,
            Action::Leave => self.leave(person.id)?,
            Action::Begin | Action::Stop(Authority::Member) if person.id != self.host => {
                return Err(Refusal::NotHost(self.host));
            }
            Action::Begin if self.round > 0 => return Err(Refusal::AlreadyBegun),
            Action::Begin if self.present().count() < *PEOPLE.start() => {
                return Err(Refusal::TooFew);
            }
            Action::Begin => self.seat_next_round(),
            Action::Stop(_) => self.end(NightEnding::Stopped),
        }
        self.keep_lobby_open(now);
        Ok(())
    }

    pub fn keep_lobby_open(&mut self, now: Timestamp) {
        if self.round == 0 {
            self.lobby_closes = now + IDLE_TIME;
        }
    }

    pub fn close_idle_lobby(&mut self, now: Timestamp) {
        if self.round == 0 && now >= self.lobby_closes {
            self.end(NightEnding::LobbyExpired);
        }
    }

    /// Whether what was stored is within its limits, and seats only its own entrants.
    pub fn is_sound(&self) -> bool {
        let mut seated = self.tables.iter().flat_map(|table| &table.entrants);
        ROUNDS.contains(&self.rounds)
            && AnyGame::is_sound(&self.options, None)
            && seated.all(|&index| index < self.entrants.len())
    }

    /// The first ending stands.
    pub fn end(&mut self, ending: NightEnding) {
        self.ending.get_or_insert(ending);
    }

    fn find(&self, person: PersonId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.occupant.is_person(person))
    }

    pub fn present(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.present)
    }

    fn join(&mut self, person: &Person) -> Result<(), Refusal> {
        match self.find(person.id) {
            Some(index) if self.entrants[index].present => return Err(Refusal::AlreadyIn),
            _ if self.round == self.rounds => return Err(Refusal::LastRound),
            _ if self.present().count() >= *PEOPLE.end() => return Err(Refusal::Full),
            Some(index) => self.entrants[index].present = true,
            None => self.entrants.push(Entrant::new(person.clone())),
        }
        Ok(())
    }

    fn leave(&mut self, person: PersonId) -> Result<(), Refusal> {
        let index = self
            .find(person)
            .filter(|&index| self.entrants[index].present)
            .ok_or(Refusal::NotIn)?;
        self.entrants[index].present = false;
        if self.round == 0 {
            self.entrants.remove(index);
        }
        let successor =
            self.present().find_map(|entrant| entrant.occupant.person()).map(|next| next.id);
        match successor {
            Some(successor) if self.host == person => self.host = successor,
            None if self.round == 0 => self.end(NightEnding::Deserted),
            _ => {}
        }
        Ok(())
    }

    /// The person leaves, and the night keeps nothing of who they were.
    pub fn forget(&mut self, person: PersonId) {
        let _ = self.leave(person);
        if let Some(index) = self.find(person) {
            self.entrants[index].occupant = Occupant::Forgotten;
        }
        if self.host == person {
            self.host = PersonId(0);
        }
    }

    /// Scores a table that has ended: a point for each opponent beaten, and half for each tie.
    /// `placings` is empty if it had no result. The last table of a round brings on the next.
    pub fn score(&mut self, game: GameId, placings: &[Placing]) {
        let unscored =
            |table: &&mut NightTable| table.game == game && table.progress != Progress::Scored;
        let Some(table) = self.tables.iter_mut().find(unscored) else { return };
        table.progress = Progress::Scored;
        for placing in placings {
            let opponents = placings.iter().filter(|other| other.seat != placing.seat);
            let halves = opponents.map(|other| {
                u32::from(other.rank > placing.rank) + u32::from(other.rank >= placing.rank)
            });
            self.entrants[table.entrants[placing.seat.0]].half_points += halves.sum::<u32>();
        }
        if self.ending.is_some()
            || self.tables.iter().any(|table| table.progress != Progress::Scored)
        {
            return;
        }
        if self.round < self.rounds && self.present().count() >= *PEOPLE.start() {
            self.seat_next_round();
        } else {
            self.end(NightEnding::Finished);
        }
    }

    /// Places in [`Night::entrants`], best first, and in joining order among equals.
    pub fn by_standing(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&index| Reverse(self.entrants[index].half_points));
        order
    }

    /// From 1. Equal points share a rank.
    pub fn rank(&self, entrant: &Entrant) -> usize {
        1 + self.entrants.iter().filter(|other| other.half_points > entrant.half_points).count()
    }

    /// Nobody, unless the night was played to its end and someone scored.
    pub fn crowned(&self) -> impl Iterator<Item = &Entrant> {
        let finished = self.ending == Some(NightEnding::Finished);
        self.entrants
            .iter()
            .filter(move |entrant| finished && entrant.half_points > 0 && self.rank(entrant) == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::Seat,
        testing::{ghost_options, person},
    };

    const NOW: Timestamp = Timestamp(0);

    fn begun(people: u64, rounds: u32) -> Night {
        let mut night = Night::open(GameId(1), ghost_options(), rounds, person(1), NOW);
        (2..=people).for_each(|number| night.act(NOW, &person(number), Action::Join).unwrap());
        night.act(NOW, &person(1), Action::Begin).unwrap();
        night
    }

    fn placed(ranks: &[usize]) -> Vec<Placing> {
        ranks
            .iter()
            .enumerate()
            .map(|(seat, &index)| Placing { seat: Seat(seat), rank: index, won: index == 1 })
            .collect()
    }

    fn seating(night: &Night) -> Vec<Vec<usize>> {
        night.tables.iter().map(|table| table.entrants.clone()).collect()
    }

    #[test]
    fn tables_are_even_and_seat_two_to_five() {
        for people in 2..=60 {
            let sizes: Vec<usize> = seating(&begun(people, 1)).iter().map(Vec::len).collect();
            let (smallest, largest) = (*sizes.iter().min().unwrap(), *sizes.iter().max().unwrap());
            assert!(smallest >= 2 && largest <= 5 && largest - smallest <= 1, "{sizes:?}");
            assert_eq!(
                (sizes.iter().sum::<usize>() as u64, sizes.len() as u64),
                (people, people.div_ceil(5))
            );
        }
    }

    #[test]
    fn a_round_is_scored_once_and_the_next_is_seated_by_standing() {
        let mut night = begun(7, 2);
        assert_eq!(seating(&night), [vec![0, 1, 2, 3], vec![4, 5, 6]]);
        let games: Vec<GameId> = night.tables.iter().map(|table| table.game).collect();
        night.act(NOW, &person(2), Action::Leave).unwrap();
        night.act(NOW, &person(8), Action::Join).unwrap();
        for _ in 0..2 {
            night.score(games[0], &placed(&[4, 2, 2, 1]));
            night.score(games[1], &[]);
        }
        let halves: Vec<u32> = night.entrants.iter().map(|entrant| entrant.half_points).collect();
        assert_eq!(halves, [0, 3, 3, 6, 0, 0, 0, 0]);
        assert_eq!(seating(&night), [vec![3, 2, 0, 4], vec![5, 6, 7]]);
        assert_eq!(night.act(NOW, &person(9), Action::Join), Err(Refusal::LastRound));

        night.score(night.tables[0].game, &placed(&[4, 1, 1, 3]));
        assert_eq!(night.crowned().count(), 0);
        night.score(night.tables[1].game, &[]);
        assert_eq!(
            night.crowned().map(|entrant| entrant.occupant.name()).collect::<Vec<_>>(),
            ["P3"]
        );
    }

    #[test]
    fn the_opener_rotates_whoever_leads() {
        let mut night = begun(2, 4);
        let mut openers = Vec::new();
        while night.ending.is_none() {
            openers.push(night.tables[0].entrants[0]);
            night.score(night.tables[0].game, &placed(&[2, 1]));
        }
        assert_eq!(openers, [0, 1, 0, 1]);
    }

    #[test]
    fn a_night_with_too_few_left_ends_early_and_crowns_all_its_leaders() {
        let mut night = begun(2, 5);
        night.act(NOW, &person(1), Action::Leave).unwrap();
        night.score(night.tables[0].game, &placed(&[1, 1]));
        assert_eq!((night.host, night.crowned().count()), (PersonId(2), 2));
    }
}
