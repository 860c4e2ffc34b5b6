//! Records a finished game or night.
//!
//! In a join, SQLite plans the statement again for every new value of a bare `$1`, which costs more
//! than running it. A `+` or a cast hides the value from the planner.

pub mod daily;
pub mod hall_of_fame;
pub mod player_stats;
pub mod puzzle;
pub mod ratings;
pub mod terminal;

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use super::db::{
    error::Result,
    query::{Sql, Value, in_chunks, row, run_all, sql},
    sql::{game_key, key_of},
};
use crate::{
    basics::{Day, PersonId, Scope, Timestamp},
    engine::GameId,
    ranking::{self, Movers, Period},
    room::{
        night::Night,
        table::{Placing, RankingOutcome, Table, Unranked},
    },
};

/// Stands for every game in the tallies.
pub const ALL_GAMES: &str = "all";

/// Stands where a game's name would, in results and tallies.
pub const NIGHT: &str = "night";

const INSERT_RESULT: &str = "INSERT INTO results (guild, game_id, game, finished_at, ranked, movers) VALUES ($1, $2, $3, $4, $5, $6)";

/// `None` if the table closed with no result.
pub async fn record(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    now: Timestamp,
) -> Result<Option<RankingOutcome>> {
    let Some(placings) = table.placings().filter(|all| !all.is_empty()) else { return Ok(None) };
    let (ranking, mut writes) = match why_unranked(db, scope, table, now).await? {
        Some(reason) => (RankingOutcome::Unranked(reason), Vec::new()),
        None => {
            let (moves, writes) = ratings::rate(db, scope, table, placings).await?;
            (RankingOutcome::Ranked(moves), writes)
        }
    };
    let (id, game, is_ranked) =
        (table.id(), key_of(table), matches!(ranking, RankingOutcome::Ranked(_)));
    writes.push(sql!(INSERT_RESULT, scope, id, &*game, now, is_ranked, movers(table) as i64));
    writes.extend(insert_placings(scope, table, placings, &ranking, now));
    writes.extend(add_to_tallies(scope, id, [&game, &game_key(ALL_GAMES, table.language())], now));
    if let Some((person, level)) = ranking::computer_beaten(table) {
        let upsert =
            "INSERT INTO computers_beaten (guild, game, player, level) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, guild, game) DO UPDATE SET level = excluded.level
            WHERE excluded.level > computers_beaten.level";
        writes.push(sql!(upsert, scope, game, person, level as i64));
    }
    run_all(db, writes).await?;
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
    sql!(INSERT_RESULT, scope, night.id, &*game, now, false, 0_i64).run(db).await?;
    for person in night.crowned().filter_map(|entrant| entrant.occupant.person()) {
        let insert = "INSERT INTO placings (guild, game_id, player, name, game, finished_at, ranked, moved, place, won)
            VALUES ($1, $2, $3, $4, $5, $6, 0, 1, 1, 1)";
        sql!(insert, scope, night.id, person.id, &*person.name, &*game, now).run(db).await?;
    }
    run_all(db, add_to_tallies(scope, night.id, [&game, &game], now).into()).await
}

async fn why_unranked(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    now: Timestamp,
) -> Result<Option<Unranked>> {
    let people = match ranking::ranked_players(table) {
        Ok(people) => people,
        Err(reason) => return Ok(Some(reason)),
    };
    let select = "SELECT mine.game_id, movers, other.player FROM placings mine CROSS JOIN results CROSS JOIN placings other
         WHERE mine.guild = +$1 AND mine.game = CAST($2 AS TEXT)
           AND mine.ranked = 1 AND mine.finished_at >= +$3 AND mine.finished_at < +$4
           AND results.guild = mine.guild AND results.game_id = mine.game_id
           AND other.guild = mine.guild AND other.game_id = mine.game_id AND other.moved = 1";
    let select =
        sql!(select, scope, key_of(table), Day::of(now).start(), Day::of(now).next().start())
            .and_among("mine.player", people.iter().copied());
    let mut today: BTreeMap<i64, Movers> = BTreeMap::new();
    for (game, count, player) in select.rows::<(i64, i64, i64)>(db).await? {
        let movers = today.entry(game).or_default();
        movers.count = count as usize;
        movers.people.insert(PersonId(player.cast_unsigned()));
    }
    let game = Movers { people, count: movers(table) };
    Ok(ranking::check_daily_limit(&game, &Vec::from_iter(today.into_values())).err())
}

fn movers(table: &Table) -> usize {
    table.players().filter(|(_, player)| player.moved).count()
}

fn insert_placings(
    scope: Scope,
    table: &Table,
    placings: &[Placing],
    ranking: &RankingOutcome,
    now: Timestamp,
) -> impl Iterator<Item = Sql> {
    let row = |&Placing { seat, rank, won }: &Placing| {
        let (player, performance) = (table.player(seat), table.performance(seat));
        let person = player.occupant.person()?;
        let rating = match ranking {
            RankingOutcome::Ranked(moves) => moves.iter().find(|rating| rating.seat == seat),
            RankingOutcome::Unranked(_) => None,
        };
        let (after, change) = rating.map(|it| (it.after, it.after - it.before)).unzip();
        let (is_ranked, word) =
            (rating.is_some(), performance.longest_word.map(|word| word.lower()));
        let result: Vec<Value> =
            row![scope, table.id(), key_of(table), now, person.id, &*person.name, is_ranked];
        let record =
            row![player.moved, rank as i64, won, performance.score, performance.record_score];
        Some([result, record, row![word, after, change]].into_iter().flatten().collect())
    };
    let insert = "INSERT INTO placings (guild, game_id, game, finished_at, player, name, ranked,
        moved, place, won, score, record_score, longest_word, rating, rating_change) VALUES ?";
    in_chunks(insert, placings.iter().filter_map(row).collect())
}

/// Adds a result's placings to the tallies of two games, which may be one and the same, and notes
/// its players' names.
fn add_to_tallies(
    scope: Scope,
    result: GameId,
    [game, all]: [&str; 2],
    now: Timestamp,
) -> [Sql; 2] {
    let upsert = "INSERT INTO tallies (guild, period, game, ranked, player, name, games, wins, streak, rating,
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
                 THEN excluded.longest_word ELSE tallies.longest_word END";
    let [week, month, ever] = [Period::Week, Period::Month, Period::All].map(|it| it.key(now));
    let rename = "INSERT INTO names (player, guild, name)
        SELECT player, guild, name FROM placings WHERE guild = +$1 AND game_id = +$2
        ON CONFLICT (player, guild) DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name";
    [sql!(upsert, scope, result, week, month, ever, game, all), sql!(rename, scope, result)]
}
