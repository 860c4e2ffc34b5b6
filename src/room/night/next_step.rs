//! What a night needs done next. It depends on the saved night alone, so a crash loses no step.

use super::{Night, Progress};
use crate::{basics::Timestamp, engine::GameId};

/// Tables are named by their index in [`Night::tables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightStep {
    Score(GameId),
    StopTable(GameId),
    /// Takes someone who has left the night out of their game.
    Unseat {
        game: GameId,
        entrant: usize,
    },
    OpenThread(usize),
    OpenTable(usize),
    TimeUp,
}

impl Night {
    /// Each stage is a message of its own. A lobby that closes keeps its message.
    pub fn stage(&self) -> u32 {
        match self.ending {
            Some(_) if self.round > 0 => 2 * self.round + 2,
            _ => 2 * self.round + u32::from(self.next_round_at.is_some()),
        }
    }

    /// `shown_stage` is the one that the night's channel has seen. `None` if all it can do is
    /// show its board, or wait.
    pub fn next_step(
        &self,
        now: Timestamp,
        is_live: impl Fn(GameId) -> bool,
        shown_stage: Option<u32>,
    ) -> Option<NightStep> {
        let tables = || self.tables.iter();
        let playing = || tables().filter(|table| table.progress == Progress::Playing);
        if let Some(ended) = playing().find(|table| !is_live(table.game)) {
            return Some(NightStep::Score(ended.game));
        }
        if self.ending.is_some() {
            return tables()
                .find(|table| is_live(table.game))
                .map(|table| NightStep::StopTable(table.game));
        }
        for table in playing() {
            let mut seated = table.entrants.iter().copied();
            if let Some(entrant) = seated.find(|&index| self.entrants[index].leaving_table) {
                return Some(NightStep::Unseat { game: table.game, entrant });
            }
        }
        if let Some(table) = tables().position(|table| table.thread.is_none()) {
            return Some(NightStep::OpenThread(table));
        }
        // No stage is skipped, and the seating is posted before a table's clock starts.
        if shown_stage != Some(self.stage()) {
            return None;
        }
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            return Some(NightStep::TimeUp);
        }
        tables().position(|table| table.progress == Progress::Planned).map(NightStep::OpenTable)
    }
}
