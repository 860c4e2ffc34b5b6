//! A game night: rounds of ordinary tables, seated by standing.
//!
//! Like a table it is a plain value. It is advanced from its tables' results, and telling it the
//! same result twice changes nothing.

mod attendance;
mod schedule;
mod scoring;
mod seating;
mod steps;
#[cfg(test)]
mod tests;
mod time_left;

use std::{iter, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};
pub use time_left::time_left;

use super::table::Authority;
use crate::{
    basics::{Language, Person, PersonId, Timestamp},
    engine::{GameId, Occupant, Rules},
    games::{AnyGame, AnyOptions},
};

pub const PEOPLE: RangeInclusive<usize> = 2..=60;
pub const ROUNDS: RangeInclusive<u32> = 1..=10;
/// Someone who joins in the first round still gets 15 moves.
pub const DEFAULT_ROUNDS: &str = "5";
/// Everyone waits for the slowest table, so a night ignores a server's slower default.
pub const TURN_SECONDS: RangeInclusive<u32> = 10..=300;
pub const MINUTES_AHEAD: RangeInclusive<u32> = 1..=7 * 24 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub id: GameId,
    /// For the first round, and for the final.
    pub options: AnyOptions,
    /// The games that take their turns after that one.
    pub other_games: Vec<AnyOptions>,
    pub rounds: u32,
    pub host: PersonId,
    /// It opened with nobody in it, and so may be empty again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_weekly: bool,
    /// In joining order. Once play has begun nobody is taken out, so a place here names a person.
    pub entrants: Vec<Entrant>,
    /// From 1; 0 in the lobby. The final comes after the last of `rounds`.
    pub round: u32,
    /// This round's.
    pub tables: Vec<NightTable>,
    /// The real time for which people have signed up, until the night begins. The others are by the room's clock.
    pub starts_at: Option<Timestamp>,
    /// That time passed long ago with nobody called, so the night begins only if someone asks.
    pub is_overdue: bool,
    /// Set in a break, and while those who signed up are gathering.
    pub next_round_at: Option<Timestamp>,
    pub lobby_closes: Timestamp,
    pub ending: Option<NightEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub occupant: Occupant,
    pub half_points: u32,
    /// Has sat at a table where two people really played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_contested: bool,
    /// The rounds in which they have moved first.
    pub openings: u32,
    /// Wants a seat in the next round.
    pub present: bool,
    /// The round during which they last tapped Join.
    joined_in: u32,
    /// The round that last made them sit out.
    absent_in: Option<u32>,
    /// Has left the night, and their table has yet to be told.
    leaving_table: bool,
    /// Places in [`Night::entrants`], once for each meeting.
    opponents: Vec<usize>,
    /// Counted for the leaders only, when the rounds are over.
    pub opponents_half_points: u32,
    in_final: Final,
}

impl Entrant {
    fn new(person: Person) -> Self {
        Self {
            occupant: Occupant::Person(person),
            half_points: 0,
            has_contested: false,
            openings: 0,
            present: true,
            joined_in: 0,
            absent_in: None,
            leaving_table: false,
            opponents: Vec::new(),
            opponents_half_points: 0,
            in_final: Final::NotReached,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Final {
    NotReached,
    Reached,
    Won,
}

/// One table of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightTable {
    pub game: GameId,
    /// Places in [`Night::entrants`], in the order of play.
    pub entrants: Vec<usize>,
    pub thread: Option<u64>,
    /// Its thread is an earlier round's, and may have been deleted or locked since.
    reuses_thread: bool,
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
    /// Stopped by a player who was behind.
    Conceded,
    LobbyExpired,
    Deserted,
    /// Its channel is gone.
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Join,
    Leave,
    /// Begins the first round, or cuts a break short.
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
    CrownAtStake,
    AlreadyBegun,
    NotHost(PersonId),
    TooFew,
}

/// What a night is opened with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightPlan {
    pub options: AnyOptions,
    pub other_games: Vec<AnyOptions>,
    pub rounds: u32,
    /// From its sign-up to its hour. Without it, the night waits for Begin.
    pub wait: Option<Duration>,
}

impl Night {
    /// Without a `host`, the first to join is its host.
    pub fn open(id: GameId, plan: NightPlan, host: Option<Person>, now: Timestamp) -> Self {
        Self {
            id,
            options: plan.options,
            other_games: plan.other_games,
            rounds: plan.rounds,
            is_weekly: host.is_none(),
            host: host.as_ref().map_or(PersonId(0), |host| host.id),
            entrants: host.into_iter().map(Entrant::new).collect(),
            round: 0,
            tables: Vec::new(),
            starts_at: plan.wait.map(|wait| now + wait),
            is_overdue: false,
            next_round_at: None,
            lobby_closes: now + schedule::IDLE_TIME,
            ending: None,
        }
    }

    /// A refusal changes nothing.
    pub fn act(&mut self, now: Timestamp, person: &Person, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::Join => self.join(person)?,
            Action::Leave => self.leave(person.id)?,
            Action::Begin | Action::Stop(Authority::Member)
                if !self.may_lead(person.id, action) =>
            {
                return Err(Refusal::NotHost(self.host));
            }
            Action::Begin if self.round > 0 && self.next_round_at.is_none() => {
                return Err(Refusal::AlreadyBegun);
            }
            Action::Begin if !self.has_enough_people() => return Err(Refusal::TooFew),
            Action::Begin => self.begin_next_round(),
            Action::Stop(_) if self.is_crown_at_stake() && self.find(person.id).is_some() => {
                return Err(Refusal::CrownAtStake);
            }
            Action::Stop(_) => self.end(self.ending_if_stopped_by(person.id)),
        }
        self.keep_lobby_open(now);
        Ok(())
    }

    /// Anyone who has joined may begin it, but only its host may before its hour or in a break.
    fn may_lead(&self, person: PersonId, action: Action) -> bool {
        let is_due = self.round == 0 && (self.starts_at.is_none() || self.stage() > 0);
        person == self.host || (is_due && action == Action::Begin && self.find(person).is_some())
    }

    /// Every game of the night, in the order of play.
    pub fn games(&self) -> impl Iterator<Item = &AnyOptions> + Clone {
        iter::once(&self.options).chain(&self.other_games)
    }

    /// What is played in a round, from 1.
    pub fn game_of(&self, round: u32) -> &AnyOptions {
        let mut games = self.games().cycle().take(self.rounds as usize);
        games.nth(round.saturating_sub(1) as usize).unwrap_or(&self.options)
    }

    /// That of all its games.
    pub fn language(&self) -> Language {
        self.options.config().language
    }

    pub fn is_final(&self) -> bool {
        self.round > self.rounds
    }

    /// Whether what was stored is within its limits, and names only its own entrants.
    pub fn is_within_limits(&self) -> bool {
        let seated = self.tables.iter().flat_map(|table| &table.entrants);
        let met = self.entrants.iter().flat_map(|entrant| &entrant.opponents);
        ROUNDS.contains(&self.rounds)
            && self.round <= self.rounds + 1
            && self.games().all(|options| AnyGame::is_within_limits(options, None))
            && seated.chain(met).all(|&index| index < self.entrants.len())
    }

    /// The first ending stands.
    pub fn end(&mut self, ending: NightEnding) {
        self.ending.get_or_insert(ending);
    }
}
