//! Who sits where in a round, and the ordinary table that they play at.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Night, NightTable, Progress};
use crate::{
    basics::{Person, Timestamp},
    engine::{GameId, Seating},
    lexicon::Lexicon,
    room::table::{NightRound, Refusal, Table},
};

const LARGEST_TABLE: usize = 5;

impl Night {
    /// Splits `waiting`, in their order, into even tables. Each takes over a thread of the last round.
    pub(super) fn seat(&mut self, mut waiting: Vec<usize>) {
        // Ids follow from the night's own, so a round seated twice opens no table twice.
        let mut ids = ChaCha8Rng::seed_from_u64(self.id.0);
        ids.set_stream(self.round.into());
        let largest = match self.game_of(self.round).config().seating {
            Seating::Lobby(seats) if self.is_final() => *seats.end(),
            _ => LARGEST_TABLE,
        };

        let mut threads = std::mem::take(&mut self.tables).into_iter().map(|table| table.thread);
        for tables_left in (1..=waiting.len().div_ceil(largest)).rev() {
            let size = waiting.len().div_ceil(tables_left);
            let mut entrants: Vec<usize> = waiting.drain(..size).collect();
            // Seats follow the standings, so the opener is whoever has opened least.
            let opener = (0..size).min_by_key(|&seat| self.entrants[entrants[seat]].openings);
            entrants.rotate_left(opener.unwrap_or(0));
            self.entrants[entrants[0]].openings += 1;
            let thread = threads.next().flatten();
            self.tables.push(NightTable {
                game: GameId(ids.random()),
                entrants,
                thread,
                reuses_thread: thread.is_some(),
                progress: Progress::Planned,
            });
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.leaving_table = false);
    }

    /// The table's game, begun without anyone who has since been forgotten. It is refused if the
    /// rules cannot begin it.
    pub fn table_for(
        &self,
        seated: &NightTable,
        seed: u64,
        now: Timestamp,
        lexicon: &Lexicon,
    ) -> Result<Table, Refusal> {
        let person = |&index: &usize| self.entrants[index].occupant.person().cloned();
        let people: Vec<Person> = seated.entrants.iter().filter_map(person).collect();
        let options = self.game_of(self.round).clone();
        let table = Table::begun(seated.game, seed, options, &people, None, now, lexicon)?;
        let round = NightRound { number: self.round, rounds: self.rounds, began: now };
        Ok(table.in_night(round))
    }
}

impl NightTable {
    pub fn give_up_thread(&mut self) {
        (self.thread, self.reuses_thread) = (None, false);
    }

    pub(super) fn replay_in_new_thread(&mut self) {
        self.give_up_thread();
        (self.game, self.progress) = (GameId(self.game.0.wrapping_add(1)), Progress::Planned);
    }
}
