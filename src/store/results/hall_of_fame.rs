//! Reads the hall of fame.

use super::{ALL_GAMES, NIGHT};
use crate::{
    basics::{Language, Scope, Timestamp},
    games::GameKind,
    ranking::Period,
    store::{
        Store,
        db::{error::Result, query::sql, sql::game_key},
    },
};

pub const PAGE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HallQuery {
    /// `None` for all games.
    pub game: Option<GameKind>,
    pub language: Language,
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
    /// From 1. Equal records share a rank.
    pub rank: i64,
    pub name: String,
    pub rating: Option<i64>,
    pub wins: i64,
    pub best_score: Option<i64>,
}

impl Store {
    pub async fn hall_of_fame(
        &self,
        scope: Scope,
        query: HallQuery,
        now: Timestamp,
    ) -> Result<HallPage> {
        let list = async |game: &'static str, ranked: bool| -> Result<Vec<HallRow>> {
            const LIST: &str = "tallies.guild = $1 AND period = $2 AND game = $3 AND ranked = $4 AND wins + ranked > 0";
            let (period, skipped) =
                (query.period.key(now), i64::from(query.page) * PAGE_LENGTH as i64);
            let game = game_key(game, query.language);
            let select = format!(
                "SELECT COALESCE(names.name, page.name), rating, wins, best_score
                 FROM (SELECT * FROM tallies WHERE {LIST} ORDER BY rating DESC, wins DESC, player LIMIT $5 OFFSET $6) page
                 LEFT JOIN names ON names.player = page.player AND names.guild = page.guild
                 ORDER BY rating DESC, wins DESC, page.player");
            let select =
                sql!(select, scope, &*period, &*game, ranked, PAGE_LENGTH as i64 + 1, skipped);
            let rows: Vec<(String, i64, i64, Option<i64>)> = select.rows(&self.readers).await?;
            let Some(&(_, first_rating, first_wins, _)) = rows.first() else {
                return Ok(Vec::new());
            };
            // The page's first record may be shared with rows on earlier pages.
            let better =
                format!("SELECT COUNT(*) FROM tallies WHERE {LIST} AND (rating, wins) > ($5, $6)");
            let better = sql!(better, scope, period, game, ranked, first_rating, first_wins);
            let mut rank = better.numbers(&self.readers).await?[0] + 1;
            let mut record = (first_rating, first_wins);
            let row = |(position, (name, rating, wins, best_score))| {
                if (rating, wins) != record {
                    (rank, record) = (position, (rating, wins));
                }
                let rating = (ranked && query.game.is_some()).then_some(rating);
                HallRow { rank, name, rating, wins, best_score }
            };
            Ok((skipped + 1..).zip(rows).map(row).collect())
        };
        let game = query.game.map_or(ALL_GAMES, GameKind::name);
        let nights = if query.game.is_none() { list(NIGHT, false).await? } else { Vec::new() };
        let mut lists = [list(game, true).await?, list(game, false).await?, nights];
        let has_next = lists.iter().any(|list| list.len() > PAGE_LENGTH);
        lists.iter_mut().for_each(|list| list.truncate(PAGE_LENGTH));
        let [ranked, unranked, nights] = lists;
        Ok(HallPage { ranked, unranked, nights, has_next })
    }
}
