//! Records a finished game or night.
//!
//! In a join, SQLite plans the statement again for every new value of a bare `$1`, which costs more
//! than running it. A `+` or a cast hides the value from the planner.

pub mod daily;
pub mod hall_of_fame;
pub mod player_stats;
pub mod ratings;
pub mod terminal;

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{AnyConnection, AssertSqlSafe};

use super::db::{
    error::Result,
    sql::{game_key, key_of, placeholders, scope_key, signed},
};
use crate::{
    basics::{Day, Language, PersonId, Scope, Timestamp},
    engine::GameId,
    ranking,
    ranking::Period,
    room::{
        night::Night,
        table::{Placing, RankingOutcome, Table, Unranked},
    },
};

/// Stands for every game in the tallies.
pub const ALL_GAMES: &str = "all";

/// Stands where a game's name would, in results and tallies.
pub const NIGHT: &str = "night";

/// `None` if the table closed with no result.
pub async fn record(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    now: Timestamp,
) -> Result<Option<RankingOutcome>> {
    let Some(placings) = table.placings() else { return Ok(None) };
    let ranking = match why_unranked(db, scope, table, now).await? {
        Some(reason) => RankingOutcome::Unranked(reason),
        None => RankingOutcome::Ranked(ratings::update(db, scope, table, placings).await?),
    };
    insert_result(
        db,
        scope,
        table.id(),
        key_of(table),
        matches!(ranking, RankingOutcome::Ranked(_)),
        now,
    )
    .await?;
    insert_placings(db, scope, table, placings, &ranking, now).await?;
    add_to_tallies(db, scope, table.id(), [table.kind().name(), ALL_GAMES], table.language(), now)
        .await?;
    if let Some((person, level)) = ranking::computer_beaten(table) {
        let upsert = sqlx::query(
            "INSERT INTO computers_beaten (guild, game, player, level) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, guild, game) DO UPDATE SET level = excluded.level
             WHERE excluded.level > computers_beaten.level",
        );
        upsert
            .bind(scope_key(scope))
            .bind(key_of(table))
            .bind(signed(person.0))
            .bind(level as i64)
            .execute(db)
            .await?;
    }
    Ok(Some(ranking))
}

/// Does nothing unless the night has been played to its end.
pub async fn crown(
    db: &mut AnyConnection,
    scope: Scope,
    night: &Night,
    now: Timestamp,
) -> Result<()> {
    if night.crowned().next().is_none() {
        return Ok(());
    }
    let game = game_key(NIGHT, night.language());
    insert_result(db, scope, night.id, game.clone(), false, now).await?;
    for person in night.crowned().filter_map(|entrant| entrant.occupant.person()) {
        let insert = sqlx::query(
            "INSERT INTO placings (guild, game_id, player, name, game, finished_at, ranked, moved, place, won)
             VALUES ($1, $2, $3, $4, $5, $6, 0, 1, 1, 1)",
        );
        let insert =
            insert.bind(scope_key(scope)).bind(signed(night.id.0)).bind(signed(person.id.0));
        insert.bind(&person.name).bind(&game).bind(now.0).execute(&mut *db).await?;
    }
    add_to_tallies(db, scope, night.id, [NIGHT, NIGHT], night.language(), now).await
}

async fn insert_result(
    db: &mut AnyConnection,
    scope: Scope,
    id: GameId,
    game: String,
    is_ranked: bool,
    now: Timestamp,
) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO results (guild, game_id, game, finished_at, ranked) VALUES ($1, $2, $3, $4, $5)",
    );
    let insert = insert.bind(scope_key(scope)).bind(signed(id.0)).bind(game).bind(now.0);
    Ok(insert.bind(i64::from(is_ranked)).execute(db).await.map(drop)?)
}

async fn why_unranked(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    now: Timestamp,
) -> Result<Option<Unranked>> {
    let players = match ranking::ranked_players(table) {
        Ok(players) => players,
        Err(reason) => return Ok(Some(reason)),
    };
    let today: Vec<(i64, i64)> = sqlx::query_as(
        "SELECT mine.game_id, other.player FROM placings mine
         CROSS JOIN placings other
         WHERE mine.player = +$1 AND mine.guild = +$2 AND mine.game = CAST($3 AS TEXT)
           AND mine.ranked = 1 AND mine.finished_at >= +$4
           AND other.guild = mine.guild AND other.game_id = mine.game_id AND other.moved = 1",
    )
    .bind(players.first().map(|person| signed(person.0)))
    .bind(scope_key(scope))
    .bind(key_of(table))
    .bind(Day::of(now).start().0)
    .fetch_all(db)
    .await?;
    let mut games: BTreeMap<i64, BTreeSet<PersonId>> = BTreeMap::new();
    for (game, player) in today {
        games.entry(game).or_default().insert(PersonId(player.cast_unsigned()));
    }
    Ok(ranking::check_daily_limit(&players, &Vec::from_iter(games.into_values())).err())
}

/// One statement, since a party may have hundreds of players.
async fn insert_placings(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    placings: &[Placing],
    ranking: &RankingOutcome,
    now: Timestamp,
) -> Result<()> {
    let people: Vec<_> = placings
        .iter()
        .filter_map(|placing| Some((placing, table.player(placing.seat).occupant.person()?)))
        .collect();
    if people.is_empty() {
        return Ok(());
    }
    let mut insert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO placings (guild, game_id, game, finished_at, player, name, ranked, moved, place,
                               won, score, record_score, longest_word, rating, rating_change)
         VALUES {}",
        placeholders(4, 11, people.len())
    )))
    .bind(scope_key(scope))
    .bind(signed(table.id().0))
    .bind(key_of(table))
    .bind(now.0);
    for (placing, person) in people {
        let performance = table.performance(placing.seat);
        let rating = match ranking {
            RankingOutcome::Ranked(moves) => {
                moves.iter().find(|rating| rating.seat == placing.seat)
            }
            RankingOutcome::Unranked(_) => None,
        };
        insert = insert
            .bind(signed(person.id.0))
            .bind(&person.name)
            .bind(i64::from(rating.is_some()))
            .bind(i64::from(table.player(placing.seat).has_moved()))
            .bind(placing.rank as i64)
            .bind(i64::from(placing.won))
            .bind(performance.score.map(i64::from))
            .bind(performance.record_score.map(i64::from))
            .bind(performance.longest_word.map(|word| word.lower()))
            .bind(rating.map(|rating| rating.after))
            .bind(rating.map(|rating| rating.after - rating.before));
    }
    insert.execute(db).await?;
    Ok(())
}

/// Adds a result's placings to the tallies of `scopes`, which may be one and the same, and notes
/// its players' names.
async fn add_to_tallies(
    db: &mut AnyConnection,
    scope: Scope,
    result: GameId,
    scopes: [&'static str; 2],
    language: Language,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO tallies (guild, period, game, ranked, player, name, games, wins, streak, rating,
                              best_score, longest_word)
         SELECT guild, periods.period, scopes.scope, ranked, player, name, 1, won, won,
                CASE WHEN scopes.scope = game THEN COALESCE(rating, 0) ELSE 0 END,
                CASE WHEN scopes.scope = game THEN record_score END,
                longest_word
         FROM placings,
              (SELECT $3 AS period UNION ALL SELECT $4 UNION ALL SELECT $5) periods,
              (SELECT $6 AS scope UNION SELECT $7) scopes
         WHERE guild = +$1 AND game_id = +$2
         ON CONFLICT (guild, period, game, ranked, player) DO UPDATE SET
             name = excluded.name,
             games = tallies.games + 1,
             wins = tallies.wins + excluded.wins,
             streak = (tallies.streak + 1) * excluded.wins,
             rating = excluded.rating,
             best_score = CASE WHEN excluded.best_score > COALESCE(tallies.best_score, -1)
                 THEN excluded.best_score ELSE tallies.best_score END,
             longest_word = CASE WHEN length(excluded.longest_word) > COALESCE(length(tallies.longest_word), 0)
                 THEN excluded.longest_word ELSE tallies.longest_word END",
    )
    .bind(scope_key(scope))
    .bind(signed(result.0))
    .bind(Period::Week.key(now))
    .bind(Period::Month.key(now))
    .bind(Period::All.key(now))
    .bind(game_key(scopes[0], language))
    .bind(game_key(scopes[1], language)).execute(&mut *db).await?;
    let rename = sqlx::query(
        "INSERT INTO names (player, guild, name)
         SELECT player, guild, name FROM placings WHERE guild = +$1 AND game_id = +$2
         ON CONFLICT (player, guild) DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name");
    rename.bind(scope_key(scope)).bind(signed(result.0)).execute(db).await?;
    Ok(())
}
