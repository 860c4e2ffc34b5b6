//! A board on its way to its channel.

use std::sync::Arc;

use super::{
    delivery::DeliveryAttempt,
    hosted_night::{HostedNight, NightState},
    hosted_table::{HostedTable, TableState},
};
use crate::{
    basics::Place,
    clock,
    engine::GameId,
    ranking::RankingOutcome,
    room::{night::Night, table::Table},
};

/// Hand it back to the host, delivered or not.
#[must_use]
pub struct PendingBoard {
    pub id: GameId,
    pub place: Place,
    pub subject: Subject,
    pub attempt: DeliveryAttempt,
}

/// What a board shows, as it stood when the delivery began.
pub enum Subject {
    Table {
        hosted: Arc<HostedTable>,
        table: Arc<Table>,
        ranking: Option<RankingOutcome>,
        is_reminder: bool,
    },
    Night {
        hosted: Arc<HostedNight>,
        night: Box<Night>,
    },
}

impl PendingBoard {
    pub(super) fn of_table(hosted: &Arc<HostedTable>, state: &mut TableState) -> Self {
        let attempt = state.begin_delivery(clock::now());
        let subject = Subject::Table {
            hosted: Arc::clone(hosted),
            table: Arc::clone(state.table()),
            ranking: state.snapshot.ranking.clone(),
            is_reminder: attempt.pings && state.has_reminded(),
        };
        Self::new(hosted.id, hosted.place, subject, attempt)
    }

    pub(super) fn of_night(hosted: &Arc<HostedNight>, state: &mut NightState) -> Self {
        let subject = Subject::Night {
            hosted: Arc::clone(hosted),
            night: Box::new(state.saved.night.clone()),
        };
        Self::new(hosted.id, hosted.place, subject, state.sync.begin(state.turn()))
    }

    fn new(id: GameId, place: Place, subject: Subject, attempt: DeliveryAttempt) -> Self {
        tracing::debug!(channel = place.channel, "delivery begun");
        Self { id, place, subject, attempt }
    }
}
