//! Who sits where in a round, and the ordinary table that they play at.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Night, NightTable, Progress};
use crate::{
    lexicon::Lexicon,
    table::{GameId, Person, Refusal, Table},
    time::Timestamp,
};

const LARGEST_TABLE: usize = 5;

impl Night {
    pub(super) fn seat_next_round(&mut self) {
        self.round += 1;
        let mut waiting = self.by_standing();
        waiting.retain(|&index| self.entrants[index].present);
        // Ids follow from the night's own, so a round seated twice opens no table twice.
        let mut ids = ChaCha8Rng::seed_from_u64(self.id.0);
        ids.set_stream(self.round.into());

        self.tables.clear();
        for tables_left in (1..=waiting.len().div_ceil(LARGEST_TABLE)).rev() {
            let size = waiting.len().div_ceil(tables_left);
            let mut entrants: Vec<usize> = waiting.drain(..size).collect();
            // Seats follow the standings, so the opener is whoever has opened least.
            let opener = (0..size).min_by_key(|&seat| self.entrants[entrants[seat]].openings);
            entrants.rotate_left(opener.unwrap_or(0));
            self.entrants[entrants[0]].openings += 1;
            self.tables.push(NightTable {
                game: GameId(ids.random()),
                entrants,
                thread: None,
                progress: Progress::Planned,
            });
        }
    }

    /// The table's game, begun. It is refused if someone has since been forgotten, or if the
    /// rules cannot begin it.
    pub fn table_for(
        &self,
        seated: &NightTable,
        seed: u64,
        now: Timestamp,
        lexicon: &Lexicon,
    ) -> Result<Table, Refusal> {
        let person = |&index: &usize| {
            self.entrants[index].occupant.person().cloned().ok_or(Refusal::NotSeated)
        };
        let people: Vec<Person> = seated.entrants.iter().map(person).collect::<Result<_, _>>()?;
        Table::begun(seated.game, seed, self.options.clone(), &people, None, now, lexicon)
    }
}
