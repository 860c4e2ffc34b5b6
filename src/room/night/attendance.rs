//! Joining a night, leaving it, sitting out and being forgotten.

use std::collections::BTreeSet;

use super::{Entrant, Night, NightEnding, NightTable, PEOPLE, Progress, Refusal};
use crate::{
    basics::{Person, PersonId},
    engine::Occupant,
};

impl Night {
    pub(super) fn find(&self, person: PersonId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.occupant.is_person(person))
    }

    pub fn present(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.present)
    }

    pub fn has_enough_people(&self) -> bool {
        self.present().count() >= *PEOPLE.start()
    }

    /// The table at which `person` was seated, until it is scored.
    pub fn table_of(&self, person: PersonId) -> Option<&NightTable> {
        let index = self.find(person)?;
        self.unscored_tables().find(|table| table.entrants.contains(&index))
    }

    pub fn unscored_tables(&self) -> impl Iterator<Item = &NightTable> {
        self.tables.iter().filter(|table| table.progress != Progress::Scored)
    }

    pub(super) fn join(&mut self, person: &Person) -> Result<(), Refusal> {
        let found = self.find(person.id);
        let present = found.is_some_and(|index| self.entrants[index].present);
        // Someone who has missed the start of their game may say that they are back before it ends.
        if present && self.table_of(person.id).is_none() {
            return Err(Refusal::AlreadyIn);
        } else if self.round >= self.rounds {
            return Err(Refusal::LastRound);
        } else if !present && self.present().count() >= *PEOPLE.end() {
            return Err(Refusal::Full);
        }
        let index = found.unwrap_or_else(|| {
            self.entrants.push(Entrant::new(person.clone()));
            self.entrants.len() - 1
        });
        if self.host == PersonId(0) {
            self.host = person.id;
        }
        let entrant = &mut self.entrants[index];
        (entrant.present, entrant.joined_in) = (true, self.round);
        Ok(())
    }

    pub(super) fn leave(&mut self, person: PersonId) -> Result<(), Refusal> {
        let index = self
            .find(person)
            .filter(|&index| self.entrants[index].present)
            .ok_or(Refusal::NotIn)?;
        self.entrants[index].present = false;
        self.entrants[index].leaving_table = self.table_of(person).is_some();
        if self.round == 0 {
            self.entrants.remove(index);
        }
        let successor =
            self.present().find_map(|entrant| entrant.occupant.person()).map(|next| next.id);
        match successor {
            Some(successor) if self.host == person => self.host = successor,
            None if self.round == 0 && self.is_weekly => self.host = PersonId(0),
            None if self.round == 0 => self.end(NightEnding::Deserted),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn sit_out(&mut self, index: usize) {
        let entrant = &mut self.entrants[index];
        if entrant.present && entrant.joined_in < self.round {
            (entrant.present, entrant.absent_in) = (false, Some(self.round));
        }
    }

    /// Those who made no move in this round, and have not come back.
    pub fn absentees(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| {
            entrant.absent_in == Some(self.round) && entrant.joined_in < self.round
        })
    }

    /// Those who signed up, when their hour comes. In a break, those who have just been made to
    /// sit out, if there is a round to come back for. Everyone who is still there, for the crown.
    pub fn to_ping(&self) -> Vec<PersonId> {
        let called: Vec<&Entrant> = match self.next_round_at {
            _ if self.crowned().next().is_some() => self.present().collect(),
            _ if self.ending.is_some() => Vec::new(),
            _ if self.round == 0 && self.stage() > 0 => self.present().collect(),
            Some(_) if self.round < self.rounds => self.absentees().collect(),
            _ => Vec::new(),
        };
        called.iter().filter_map(|entrant| Some(entrant.occupant.person()?.id)).collect()
    }

    pub fn known_people(&self) -> BTreeSet<PersonId> {
        let entrants =
            self.entrants.iter().filter_map(|entrant| Some(entrant.occupant.person()?.id));
        entrants.chain(Some(self.host).filter(|host| host.0 != 0)).collect()
    }

    /// The person leaves, and the night keeps nothing of who they were.
    pub fn forget(&mut self, person: PersonId) {
        let _ = self.leave(person);
        if let Some(index) = self.find(person) {
            self.entrants[index].occupant = Occupant::Forgotten;
        }
        if self.host == person {
            let successor = self.present().find_map(|entrant| entrant.occupant.person());
            self.host = successor.map_or(PersonId(0), |next| next.id);
        }
    }
}
