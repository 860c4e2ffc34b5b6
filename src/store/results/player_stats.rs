//! Reads one player's record, alone and against another.

use strum::VariantArray;

use super::NIGHT;
use crate::{
    basics::{Language, PersonId, Scope, Timestamp},
    engine::Skill,
    games::GameKind,
    lexicon::Word,
    store::{
        Store,
        db::{error::Result, query::sql, sql::game_key},
    },
};

/// A rating's trend is its change over this many ranked games.
const TREND_GAMES: usize = 5;

#[derive(Clone, Copy)]
pub struct RecordOf {
    pub scope: Scope,
    pub language: Language,
    pub player: PersonId,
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
    /// The last 50 ranked games, oldest first.
    pub history: Vec<RatedGame>,
    pub best_score: Option<i64>,
    pub longest_word: Option<Word>,
    /// The hardest, without hints.
    pub computer_beaten: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub finished_at: Timestamp,
    pub before: i64,
    pub after: i64,
}

/// How often one player has placed above, below and level with another.
#[derive(Debug, PartialEq)]
pub struct HeadToHead {
    pub game: GameKind,
    pub won: i64,
    pub lost: i64,
    pub tied: i64,
}

impl PlayerStats {
    /// What the last few ranked games did to the rating, and how many they were.
    pub fn trend(&self) -> (i64, usize) {
        let recent = &self.history[self.history.len().saturating_sub(TREND_GAMES)..];
        (recent.iter().map(|game| game.after - game.before).sum(), recent.len())
    }
}

impl Store {
    pub async fn nights_won(&self, who: RecordOf) -> Result<i64> {
        let select = "SELECT wins FROM tallies WHERE guild = $1 AND period = 'all' AND game = $2 AND ranked = 0 AND player = $3";
        let wins = sql!(select, who.scope, game_key(NIGHT, who.language), who.player)
            .numbers(&self.readers);
        Ok(wins.await?.pop().unwrap_or(0))
    }

    /// The record at each game that `player` has finished in this server.
    pub async fn player_stats(&self, who: RecordOf) -> Result<Vec<(GameKind, PlayerStats)>> {
        let mut player_stats = Vec::new();
        for &game in GameKind::ALL {
            let stats = self.stats(who, game).await?;
            if stats.games > 0 {
                player_stats.push((game, stats));
            }
        }
        Ok(player_stats)
    }

    async fn stats(&self, who: RecordOf, game: GameKind) -> Result<PlayerStats> {
        let RecordOf { scope, language, player } = who;
        type Tally = (i64, i64, i64, i64, i64, Option<i64>, Option<String>);
        let own =
            |select: &'static str| sql!(select, scope, game_key(game.name(), language), player);
        let select =
            "SELECT ranked, games, wins, streak, rating, best_score, longest_word FROM tallies
            WHERE guild = $1 AND period = 'all' AND game = $2 AND ranked IN (0, 1) AND player = $3";
        let tallies: Vec<Tally> = own(select).rows(&self.readers).await?;
        if tallies.is_empty() {
            return Ok(PlayerStats::default());
        }
        let select = "SELECT finished_at, rating, rating_change FROM placings
            WHERE guild = $1 AND game = $2 AND player = $3 AND ranked = 1 ORDER BY finished_at DESC LIMIT 50";
        let history = own(select).rows(&self.readers).await?;
        let select =
            "SELECT level FROM computers_beaten WHERE guild = $1 AND game = $2 AND player = $3";
        let beaten = own(select).numbers(&self.readers).await?;
        let computer_beaten = Skill::VARIANTS.iter().copied().find(|&it| beaten == [it as i64]);
        let rated = |&(at, after, change): &(i64, i64, i64)| RatedGame {
            finished_at: Timestamp(at),
            before: after - change,
            after,
        };
        let mut stats = PlayerStats {
            history: history.iter().rev().map(rated).collect(),
            computer_beaten,
            ..PlayerStats::default()
        };
        for (ranked, games, wins, streak, rating, best_score, longest_word) in tallies {
            stats.games += games;
            stats.best_score = stats.best_score.max(best_score);
            let longest_word = longest_word.and_then(|word| Word::parse(&word, language).ok());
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

    pub async fn head_to_head(&self, who: RecordOf, rival: PersonId) -> Result<Vec<HeadToHead>> {
        let select = "SELECT mine.game, COUNT(CASE WHEN mine.place < theirs.place THEN 1 END),
                    COUNT(CASE WHEN mine.place > theirs.place THEN 1 END), COUNT(*)
             FROM placings mine CROSS JOIN placings theirs
             WHERE mine.player = $1 AND mine.guild = $2
               AND theirs.guild = mine.guild AND theirs.game_id = mine.game_id AND theirs.player = $3
             GROUP BY mine.game";
        let rows: Vec<(String, i64, i64, i64)> =
            sql!(select, who.player, who.scope, rival).rows(&self.readers).await?;
        let record = |&game: &GameKind| {
            let &(_, won, lost, games) =
                rows.iter().find(|(name, ..)| *name == game_key(game.name(), who.language))?;
            Some(HeadToHead { game, won, lost, tied: games - won - lost })
        };
        Ok(GameKind::ALL.iter().filter_map(record).collect())
    }
}
