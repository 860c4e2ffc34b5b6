//! Points, standings, tie-breaks and the crown.

use std::cmp::Reverse;

use super::{Entrant, Final, Night, NightEnding, Progress};
use crate::{
    basics::{PersonId, Timestamp},
    engine::GameId,
    room::table::{Ending, Stage, Table},
};

/// How one seat's game went.
pub(super) struct SeatResult {
    /// A place in [`Night::entrants`]. `None` for someone who has been forgotten.
    pub entrant: Option<usize>,
    /// `None` if the game had no result.
    pub rank: Option<usize>,
    pub absent: bool,
    pub was_contest: bool,
}

impl Entrant {
    /// Higher is better.
    fn standing(&self) -> (bool, u32, u32, Final) {
        (self.has_contested, self.half_points, self.opponents_half_points, self.in_final)
    }
}

impl Night {
    /// Takes in a game that has ended. `ended` is `None` if it never opened, or cannot be read.
    pub fn finish_table(&mut self, now: Timestamp, game: GameId, ended: Option<&Table>) {
        let mut tables = self.tables.iter();
        let Some(index) = tables.position(|it| it.game == game && it.progress != Progress::Scored)
        else {
            return;
        };
        if self.tables[index].reuses_thread && ended.is_some_and(was_never_reached) {
            return self.tables[index].replay_in_new_thread();
        }
        let results = ended.map(|table| self.results_of(table)).unwrap_or_default();
        self.score(now, index, &results);
    }

    fn results_of(&self, table: &Table) -> Vec<SeatResult> {
        let placings = table.placings().unwrap_or_default();
        let results = table.players().map(|(seat, player)| SeatResult {
            entrant: player.person_id().and_then(|person| self.find(person)),
            rank: placings.iter().find(|placing| placing.seat == seat).map(|placing| placing.rank),
            absent: table.is_absent(seat),
            was_contest: table.why_no_contest().is_none(),
        });
        results.collect()
    }

    /// A point for each opponent beaten, and half for each tie. The final only picks a winner.
    pub(super) fn score(&mut self, now: Timestamp, table: usize, results: &[SeatResult]) {
        self.tables[table].progress = Progress::Scored;
        for result in results {
            let Some(index) = result.entrant else { continue };
            match result.rank {
                _ if result.absent => self.sit_out(index),
                Some(1) if self.is_final() => self.entrants[index].in_final = Final::Won,
                Some(rank) if !self.is_final() => {
                    let entrant = &mut self.entrants[index];
                    entrant.has_contested |= result.was_contest;
                    for other in results.iter().filter(|other| other.entrant != Some(index)) {
                        entrant.half_points += u32::from(other.rank > Some(rank))
                            + u32::from(other.rank >= Some(rank));
                        entrant.opponents.extend(other.entrant);
                    }
                }
                _ => {}
            }
        }
        if self.ending.is_none() && self.unscored_tables().next().is_none() {
            self.end_round(now);
        }
    }

    /// Parts the leaders by their opponents' points. Returns those still in front who are present.
    pub(super) fn break_ties(&mut self) -> Vec<usize> {
        let points: Vec<u32> = self.entrants.iter().map(|entrant| entrant.half_points).collect();
        let most =
            self.entrants.iter().filter(|it| it.has_contested).map(|it| it.half_points).max();
        for leader in self.entrants.iter_mut().filter(|entrant| Some(entrant.half_points) == most) {
            leader.opponents_half_points = leader.opponents.iter().map(|&met| points[met]).sum();
        }
        self.finalists()
    }

    /// The leaders who are present.
    pub fn finalists(&self) -> Vec<usize> {
        let leads = |entrant: &Entrant| entrant.present && self.rank(entrant) == Some(1);
        (0..self.entrants.len()).filter(|&index| leads(&self.entrants[index])).collect()
    }

    /// A leader who has stayed for the final places above one who has not.
    pub(super) fn call_finalists(&mut self) -> Vec<usize> {
        let finalists = self.break_ties();
        finalists.iter().for_each(|&index| self.entrants[index].in_final = Final::Reached);
        finalists
    }

    /// Places in [`Night::entrants`], best first, and in joining order among equals.
    pub fn by_standing(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&index| Reverse(self.entrants[index].standing()));
        order
    }

    /// From 1, and shared by equals. Nobody has one before they score, nor for walkovers alone.
    pub fn rank(&self, entrant: &Entrant) -> Option<usize> {
        let ahead = self.entrants.iter().filter(|other| other.standing() > entrant.standing());
        (entrant.has_contested && entrant.half_points > 0).then(|| 1 + ahead.count())
    }

    /// Once its last round has begun, no player may stop a night in which anyone has scored.
    pub(super) fn is_crown_at_stake(&self) -> bool {
        self.round >= self.rounds
            && self.entrants.iter().any(|entrant| self.rank(entrant).is_some())
    }

    /// One who is behind cannot keep the crown from the leader by stopping the night.
    pub(super) fn ending_if_stopped_by(&self, person: PersonId) -> NightEnding {
        let is_behind =
            self.find(person).is_some_and(|index| self.rank(&self.entrants[index]) != Some(1))
                && self.entrants.iter().any(|entrant| self.rank(entrant).is_some());
        if is_behind { NightEnding::Conceded } else { NightEnding::Stopped }
    }

    /// Nobody, unless the night was finished or conceded, and someone scored.
    pub fn crowned(&self) -> impl Iterator<Item = &Entrant> {
        let finished = matches!(self.ending, Some(NightEnding::Finished | NightEnding::Conceded));
        self.entrants.iter().filter(move |entrant| finished && self.rank(entrant) == Some(1))
    }
}

fn was_never_reached(table: &Table) -> bool {
    matches!(table.stage(), Stage::Over { ending: Ending::Unreachable, .. })
        && !table.a_person_has_moved()
}
