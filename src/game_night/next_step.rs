//! What a night needs done next. It depends on the saved night alone, so a crash loses no step.

use super::{Night, Progress};
use crate::table::GameId;

/// Tables are named by their index in [`Night::tables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightStep {
    Score(GameId),
    StopTable(GameId),
    OpenThread(usize),
    OpenTable(usize),
}

impl Night {
    /// Each stage is a message of its own. A lobby that closes keeps its message.
    pub fn stage(&self) -> u32 {
        self.round + u32::from(self.round > 0 && self.ending.is_some())
    }

    /// `shown_stage` is the one that the night's channel has seen. `None` if all it can do is
    /// show its board, or wait.
    pub fn next_step(
        &self,
        is_live: impl Fn(GameId) -> bool,
        shown_stage: Option<u32>,
    ) -> Option<NightStep> {
        let tables = || self.tables.iter();
        if let Some(ended) =
            tables().find(|table| table.progress == Progress::Playing && !is_live(table.game))
        {
            return Some(NightStep::Score(ended.game));
        }
        if self.ending.is_some() {
            return tables()
                .find(|table| is_live(table.game))
                .map(|table| NightStep::StopTable(table.game));
        }
        if let Some(table) = tables().position(|table| table.thread.is_none()) {
            return Some(NightStep::OpenThread(table));
        }
        // The seating is posted first, since a table's clock starts as soon as it opens.
        let planned = tables().position(|table| table.progress == Progress::Planned);
        planned.filter(|_| shown_stage == Some(self.stage())).map(NightStep::OpenTable)
    }
}
