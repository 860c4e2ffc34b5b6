//! Two-player GHOST solved for a computer that keeps to its vocabulary and shows nothing blocked.

use super::{graph::NodeId, round_graph::RoundGraph};
use crate::solver::vocabulary::Vocabulary;

/// Whether each side would win if it were to move. The two differ, as only one is restrained.
#[derive(Clone, Copy, Default)]
struct Wins {
    computer: bool,
    opponent: bool,
}

/// By spot.
pub struct WinTable(Vec<Wins>);

impl WinTable {
    pub fn build(rules: RoundGraph, vocabulary: Vocabulary) -> Self {
        // A computer that knows the whole list knows that people may use its blocked words.
        let opponents = match vocabulary {
            Vocabulary::UNBLOCKED => Vocabulary::WHOLE_LIST,
            limited => limited,
        };
        let improve = |wins: Wins, node, next: Wins| match rules.ends_round(node) {
            true => wins,
            false => Wins {
                computer: wins.computer || !next.opponent && rules.is_playable(node, vocabulary),
                opponent: wins.opponent || !next.computer && rules.is_known(node, opponents),
            },
        };
        Self(rules.graph.work_backwards(|_| Wins::default(), improve))
    }

    pub fn computer_wins_from(&self, node: NodeId) -> bool {
        self.0[node.index()].computer
    }

    pub fn opponent_wins_from(&self, node: NodeId) -> bool {
        self.0[node.index()].opponent
    }
}
