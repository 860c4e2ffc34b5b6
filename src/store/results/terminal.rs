//! The winners of terminal games, who are known only by name.

use serde::Serialize;

use crate::{
    basics::Timestamp,
    room::table::{Placing, Table},
    store::{
        Store,
        db::{
            error::Result,
            query::{for_rows, row, sql},
            sql::key_of,
        },
    },
};

#[derive(Debug, PartialEq, Serialize)]
pub struct TerminalWinner {
    pub game: String,
    pub name: String,
    pub wins: i64,
    pub best_score: Option<i64>,
}

impl Store {
    pub async fn record_terminal_winners(&self, table: &Table, now: Timestamp) -> Result<()> {
        let winners = table.placings().unwrap_or_default().iter().filter(|placing| placing.won);
        let rows = winners.filter_map(|&Placing { seat, .. }| {
            let name = &*table.player(seat).occupant.person()?.name;
            Some(row![key_of(table), name, table.performance(seat).score, now])
        });
        let insert = "INSERT INTO terminal_wins (game, name, score, finished_at) VALUES ?";
        self.writer.transact(async |db| for_rows(db, insert, rows.collect()).await).await
    }

    /// By game, most wins first. Names that differ only in case are one player.
    pub async fn terminal_winners(&self) -> Result<Vec<TerminalWinner>> {
        let select = sql!("SELECT game, name, score FROM terminal_wins ORDER BY finished_at");
        let wins: Vec<(String, String, Option<i64>)> = select.rows(&self.readers).await?;
        // Grouped here because the two databases fold case differently.
        let mut winners = std::collections::BTreeMap::new();
        for (game, name, score) in wins {
            let key = (game.clone(), name.to_lowercase());
            let first = TerminalWinner { game, name, wins: 0, best_score: None };
            let winner = winners.entry(key).or_insert(first);
            winner.wins += 1;
            winner.best_score = winner.best_score.max(score);
        }
        let mut winners: Vec<_> = winners.into_values().collect();
        winners
            .sort_by(|a, b| (&a.game, b.wins, b.best_score).cmp(&(&b.game, a.wins, a.best_score)));
        Ok(winners)
    }
}
