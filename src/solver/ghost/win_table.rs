//! Two-player GHOST solved for a computer that keeps to its vocabulary and shows nothing blocked.

use super::{graph::NodeId, round_graph::RoundGraph};
use crate::solver::vocabulary::Vocabulary;

/// Whether each side would win if it were to move. The two differ, as only one is restrained.
const COMPUTER_WINS: u8 = 1;
const OPPONENT_WINS: u8 = 2;

/// By node.
pub struct WinTable(Vec<u8>);

impl WinTable {
    pub fn build(rules: RoundGraph, vocabulary: Vocabulary) -> Self {
        // A computer that knows the whole list knows that people may use its blocked words.
        let opponents = match vocabulary {
            Vocabulary::UNBLOCKED => Vocabulary::WHOLE_LIST,
            limited => limited,
        };
        let improve = |mut wins: u8, node, next: u8| {
            if !rules.ends_round(node) {
                if next & OPPONENT_WINS == 0 && rules.is_playable(node, vocabulary) {
                    wins |= COMPUTER_WINS;
                }
                if next & COMPUTER_WINS == 0 && rules.is_known(node, opponents) {
                    wins |= OPPONENT_WINS;
                }
            }
            wins
        };
        Self(rules.graph.work_backwards(|_| 0, improve))
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    pub fn computer_wins_from(&self, node: NodeId) -> bool {
        self.0[node.index()] & COMPUTER_WINS != 0
    }

    pub fn opponent_wins_from(&self, node: NodeId) -> bool {
        self.0[node.index()] & OPPONENT_WINS != 0
    }
}
