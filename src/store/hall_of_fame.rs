//! Reads the hall of fame, and one player's record.

use clap::ValueEnum;

use super::{
    Store,
    db::{
        error::Result,
        sql::{signed, timed},
    },
    nights::NIGHT,
    results::ALL_GAMES,
};
use crate::{
    games::GameKind, lexicon::Word, ranking::Period, solver::Skill, table::PersonId,
    time::Timestamp,
};

pub const PAGE_LENGTH: usize = 10;
/// A rating's trend is its change over this many ranked games.
const TREND_GAMES: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HallQuery {
    /// `None` for all games.
    pub game: Option<GameKind>,
    pub period: Period,
    /// From 0.
    pub page: u32,
}

#[derive(Debug, PartialEq)]
pub struct HallPage {
    /// By rating, or by wins if the page is of all games.
    pub ranked: Vec<HallRow>,
    /// Winners of games that were not ranked, by wins.
    pub unranked: Vec<HallRow>,
    /// Winners of game nights, on a page of all games.
    pub nights: Vec<HallRow>,
    pub has_next: bool,
}

#[derive(Debug, PartialEq)]
pub struct HallRow {
    pub name: String,
    pub rating: Option<i64>,
    pub wins: i64,
    pub best_score: Option<i64>,
}

/// One player's record at one game.
#[derive(Debug, Default, PartialEq)]
pub struct PlayerStats {
    pub games: i64,
    pub ranked_wins: i64,
    pub unranked_wins: i64,
    /// Ranked wins in a row, up to now.
    pub streak: i64,
    pub rating: Option<i64>,
    /// What the last few ranked games did to the rating, latest first.
    pub trend: Vec<i64>,
    pub best_score: Option<i64>,
    pub longest_word: Option<Word>,
    /// The hardest, without hints.
    pub computer_beaten: Option<Skill>,
}

impl Store {
    pub async fn hall_of_fame(
        &self,
        guild: u64,
        query: HallQuery,
        now: Timestamp,
    ) -> Result<HallPage> {
        let list = async |scope: &'static str, ranked: bool| -> Result<Vec<HallRow>> {
            let rows: Vec<(String, i64, i64, Option<i64>)> = sqlx::query_as(
                "SELECT name, rating, wins, best_score FROM tallies
                 WHERE guild = $1 AND period = $2 AND game = $3 AND ranked = $4 AND wins + ranked > 0
                 ORDER BY rating DESC, wins DESC, player LIMIT $5 OFFSET $6",
            )
            .bind(signed(guild))
            .bind(query.period.key(now))
            .bind(scope)
            .bind(i64::from(ranked))
            .bind(PAGE_LENGTH as i64 + 1)
            .bind(i64::from(query.page) * PAGE_LENGTH as i64)
            .fetch_all(&self.readers)
            .await?;
            let rated = ranked && query.game.is_some();
            let row = |(name, rating, wins, best_score)| HallRow {
                name,
                rating: rated.then_some(rating),
                wins,
                best_score,
            };
            Ok(rows.into_iter().map(row).collect())
        };
        let scope = query.game.map_or(ALL_GAMES, GameKind::name);
        let nights =
            if query.game.is_none() { timed(list(NIGHT, false)).await? } else { Vec::new() };
        let mut lists = [timed(list(scope, true)).await?, timed(list(scope, false)).await?, nights];
        let has_next = lists.iter().any(|list| list.len() > PAGE_LENGTH);
        lists.iter_mut().for_each(|list| list.truncate(PAGE_LENGTH));
        let [ranked, unranked, nights] = lists;
        Ok(HallPage { ranked, unranked, nights, has_next })
    }

    pub async fn nights_won(&self, guild: u64, player: PersonId) -> Result<i64> {
        let wins = sqlx::query_scalar(
            "SELECT wins FROM tallies WHERE guild = $1 AND period = 'all' AND game = $2 AND ranked = 0 AND player = $3",
        );
        let wins = wins.bind(signed(guild)).bind(NIGHT).bind(signed(player.0));
        timed(async { Ok(wins.fetch_optional(&self.readers).await?.unwrap_or(0)) }).await
    }

    /// A career for each game that `player` has finished in this server.
    pub async fn player_stats(
        &self,
        guild: u64,
        player: PersonId,
    ) -> Result<Vec<(GameKind, PlayerStats)>> {
        let mut player_stats = Vec::new();
        for &game in GameKind::ALL {
            let stats = timed(self.stats(guild, player, game)).await?;
            if stats.games > 0 {
                player_stats.push((game, stats));
            }
        }
        Ok(player_stats)
    }

    async fn stats(&self, guild: u64, player: PersonId, game: GameKind) -> Result<PlayerStats> {
        type Tally = (i64, i64, i64, i64, i64, Option<i64>, Option<String>);
        let tallies: Vec<Tally> = sqlx::query_as(
            "SELECT ranked, games, wins, streak, rating, best_score, longest_word FROM tallies
             WHERE guild = $1 AND period = 'all' AND game = $2 AND ranked IN (0, 1) AND player = $3",
        )
        .bind(signed(guild))
        .bind(game.name())
        .bind(signed(player.0))
        .fetch_all(&self.readers)
        .await?;
        let trend = sqlx::query_scalar(
            "SELECT rating_change FROM placings WHERE player = $1 AND guild = $2 AND game = $3 AND ranked = 1
             ORDER BY finished_at DESC LIMIT $4",
        )
        .bind(signed(player.0))
        .bind(signed(guild))
        .bind(game.name())
        .bind(TREND_GAMES)
        .fetch_all(&self.readers)
        .await?;

        let beaten: Option<i64> = sqlx::query_scalar(
            "SELECT level FROM computers_beaten WHERE player = $1 AND guild = $2 AND game = $3",
        )
        .bind(signed(player.0))
        .bind(signed(guild))
        .bind(game.name())
        .fetch_optional(&self.readers)
        .await?;
        let computer_beaten =
            Skill::value_variants().iter().copied().find(|&skill| beaten == Some(skill as i64));
        let mut stats = PlayerStats { trend, computer_beaten, ..PlayerStats::default() };
        for (ranked, games, wins, streak, rating, best_score, longest_word) in tallies {
            stats.games += games;
            stats.best_score = stats.best_score.max(best_score);
            let longest_word = longest_word.and_then(|word| Word::parse(&word).ok());
            stats.longest_word =
                stats.longest_word.into_iter().chain(longest_word).max_by_key(Word::len);
            if ranked == 1 {
                (stats.ranked_wins, stats.streak, stats.rating) = (wins, streak, Some(rating));
            } else {
                stats.unranked_wins = wins;
            }
        }
        Ok(stats)
    }
}
