//! What a night needs done about its tables, each of which is a room of its own.

use super::{Night, NightTable, Progress};
use crate::{
    basics::Timestamp,
    room::task::{NightStep, Outcome},
};

impl Night {
    /// A lobby that closes keeps its stage.
    pub fn stage(&self) -> u32 {
        match self.ending {
            Some(_) if self.round > 0 => 2 * self.round + 2,
            _ if self.is_overdue => u32::MAX,
            _ => 2 * self.round + u32::from(self.next_round_at.is_some()),
        }
    }

    pub fn table_without_thread(&self) -> Option<usize> {
        self.tables
            .iter()
            .position(|table| table.thread.is_none())
            .filter(|_| self.ending.is_none())
    }

    /// The seating must have been shown before a table's clock starts.
    pub fn steps(&self, is_stage_shown: bool) -> Vec<NightStep> {
        let mut steps = Vec::from_iter(self.table_without_thread().map(|_| NightStep::OpenThread));
        let may_open = is_stage_shown && steps.is_empty();
        for table in self.unscored_tables() {
            let game = table.game;
            if self.ending.is_some() {
                steps.push(NightStep::StopTable(game));
            } else if table.progress == Progress::Playing {
                let leavers =
                    table.entrants.iter().filter(|&&index| self.entrants[index].leaving_table);
                steps.extend(leavers.map(|&entrant| NightStep::Unseat { game, entrant }));
                steps.push(NightStep::AwaitTable(game));
            } else if may_open {
                steps.push(NightStep::OpenTable(game));
            }
        }
        steps
    }

    /// Returns whether the night's board shows the change.
    pub fn note_done(&mut self, now: Timestamp, step: NightStep, outcome: Outcome) -> bool {
        if let NightStep::AwaitTable(game) = step
            && let Outcome::Ended(table) = &outcome
            && self.ending.is_none()
        {
            self.finish_table(now, game, table.as_deref());
            return true;
        }
        let is_concerned = |table: &&mut NightTable| match step {
            NightStep::OpenTable(game) | NightStep::StopTable(game) => {
                table.game == game && table.progress != Progress::Scored
            }
            _ => table.thread.is_none(),
        };
        match (step, outcome, self.tables.iter_mut().find(is_concerned)) {
            (NightStep::OpenThread, Outcome::Thread(id), Some(table)) => table.thread = Some(id),
            (NightStep::OpenTable(_), Outcome::Taken, Some(table)) => table.give_up_thread(),
            (NightStep::OpenTable(_), _, Some(table)) => table.progress = Progress::Playing,
            (NightStep::StopTable(_), _, Some(table)) => table.progress = Progress::Scored,
            (NightStep::Unseat { entrant, .. }, ..) => self.entrants[entrant].leaving_table = false,
            _ => {}
        }
        false
    }
}
