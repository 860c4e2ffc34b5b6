//! The winners of terminal games, who are known only by name.

use serde::Serialize;
use sqlx::AnyConnection;

use crate::{
    basics::Timestamp,
    room::table::Table,
    store::{
        Store,
        db::{error::Result, sql::key_of},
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
        let winners = table
            .placings()
            .unwrap_or_default()
            .iter()
            .filter(|placing| placing.won && table.player(placing.seat).person_id().is_some());
        let record = async |db: &mut AnyConnection| {
            for winner in winners {
                let insert = sqlx::query(
                    "INSERT INTO terminal_wins (game, name, score, finished_at) VALUES ($1, $2, $3, $4)",
                );
                insert
                    .bind(key_of(table))
                    .bind(table.player(winner.seat).occupant.name())
                    .bind(table.performance(winner.seat).score.map(i64::from))
                    .bind(now.0)
                    .execute(&mut *db)
                    .await?;
            }
            Ok(())
        };
        self.writer.transact(record).await
    }

    /// By game, most wins first. Names that differ only in case are one player.
    pub async fn terminal_winners(&self) -> Result<Vec<TerminalWinner>> {
        let wins: Vec<(String, String, Option<i64>)> =
            sqlx::query_as("SELECT game, name, score FROM terminal_wins ORDER BY finished_at")
                .fetch_all(&self.readers)
                .await?;
        // Grouped here because the two databases fold case differently.
        let mut winners = std::collections::BTreeMap::new();
        for (game, name, score) in wins {
            let key = (game.clone(), name.to_lowercase());
            let winner = winners.entry(key).or_insert(TerminalWinner {
                game,
                name,
                wins: 0,
                best_score: None,
            });
            winner.wins += 1;
            winner.best_score = winner.best_score.max(score);
        }
        let mut winners: Vec<_> = winners.into_values().collect();
        winners
            .sort_by(|a, b| (&a.game, b.wins, b.best_score).cmp(&(&b.game, a.wins, a.best_score)));
        Ok(winners)
    }
}
