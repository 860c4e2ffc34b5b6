//! Two-player GHOST solved for a computer that keeps to its vocabulary and shows nothing blocked.

use super::{board::Board, graph::Spot};
use crate::solver::vocabulary::Vocabulary;

/// Whether each side would win if it were to move. The two differ, as only one is restrained.
#[derive(Clone, Copy, Default)]
struct Wins {
    computer: bool,
    opponent: bool,
}

/// By spot.
pub struct Forecast(Vec<Wins>);

impl Forecast {
    pub fn build(board: Board, vocabulary: Vocabulary) -> Self {
        // A computer that knows the whole list knows that people may use its blocked words.
        let opponents = match vocabulary {
            Vocabulary::UNBLOCKED => Vocabulary::WHOLE_LIST,
            limited => limited,
        };
        let improve = |wins: Wins, spot, next: Wins| match board.ends_round(spot) {
            true => wins,
            false => Wins {
                computer: wins.computer || !next.opponent && board.is_playable(spot, vocabulary),
                opponent: wins.opponent || !next.computer && board.is_known(spot, opponents),
            },
        };
        Self(board.graph.work_backwards(|_| Wins::default(), improve))
    }

    pub fn computer_wins_from(&self, spot: Spot) -> bool {
        self.0[spot.index()].computer
    }

    pub fn opponent_wins_from(&self, spot: Spot) -> bool {
        self.0[spot.index()].opponent
    }
}
