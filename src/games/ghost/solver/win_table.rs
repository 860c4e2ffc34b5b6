//! GHOST solved for one player who keeps to a vocabulary and shows nothing that it avoids.

use std::sync::Arc;

use bit_vec::BitVec;

use super::{
    graph::NodeId,
    lookahead::Lookahead,
    round_graph::{RoundGraph, RoundOptions},
};
use crate::{
    engine::{Solver, Table, Vocabulary},
    lexicon::Word,
};

/// When one player's turns come, by the number of letters played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turns {
    players: usize,
    first: usize,
}

impl Turns {
    /// For the player who is to add to `letters`.
    pub fn facing(letters: &Word, players: usize) -> Self {
        let players = players.max(2);
        Self { players, first: letters.len() % players }
    }

    pub fn moves_at(self, length: usize) -> bool {
        length % self.players == self.first
    }
}

/// By node, whether the player can be sure that someone else loses the round.
pub struct WinTable(BitVec);

impl WinTable {
    fn build(rules: RoundGraph, vocabulary: Vocabulary, turns: Turns) -> Self {
        // A player who knows the whole list knows that others may use any of it.
        let opponents = match vocabulary {
            Vocabulary::VOLUNTEERED => Vocabulary::WHOLE_LIST,
            limited => limited,
        };
        let length = |node| rules.graph.length(node) as usize;
        let improve = |wins: bool, next, wins_next: bool| {
            if rules.ends_round(next) {
                wins
            } else if turns.moves_at(length(next) - 1) {
                wins || wins_next && rules.is_playable(next, vocabulary)
            } else {
                wins && (wins_next || !rules.is_known(next, opponents))
            }
        };
        let wins = rules.graph.work_backwards(|node| !turns.moves_at(length(node)), improve);
        Self(wins.into_iter().collect())
    }

    pub fn wins_at(&self, node: NodeId) -> bool {
        self.0[node.index()]
    }
}

impl Table for WinTable {
    fn bytes(&self) -> usize {
        self.0.len() / 8
    }
}

impl Solver {
    /// Whether the player wins by making `letters`, on this very list. It is exact in the classic game.
    pub(super) fn wins_exactly(
        &self,
        letters: &Word,
        options: RoundOptions,
        vocabulary: Vocabulary,
        turns: Turns,
    ) -> bool {
        let ahead = self.look_ahead(options, letters);
        let table = self.win_table(&ahead, options, vocabulary, turns);
        ahead.far.node(letters.letters()).is_some_and(|node| table.wins_at(node))
    }

    /// For the graph that `ahead` plans on.
    pub(super) fn win_table(
        &self,
        ahead: &Lookahead,
        options: RoundOptions,
        vocabulary: Vocabulary,
        turns: Turns,
    ) -> Arc<WinTable> {
        let build =
            || WinTable::build(RoundGraph { graph: &ahead.far, options }, vocabulary, turns);
        match ahead.plans_on_shared() {
            true => self.table((options, vocabulary, turns), build),
            false => Arc::new(build()),
        }
    }
}
