//! Attempts at the daily Word Wars puzzle, and the tables made of them.

use std::ops::RangeInclusive;

use sqlx::{Any, AnyConnection, Executor};

use crate::{
    basics::{Day, Language, Person, PersonId, Scope, Timestamp},
    games::wordwars::{Refusal, daily::Attempt},
    lexicon::{Dictionary, Word},
    store::{
        Store,
        db::{
            error::Result,
            query::sql,
            sql::{scope_key, signed},
        },
        retention,
        servers::schedules,
    },
};

/// The attempts that are listed in one server or conversation, in one language.
const LISTED: &str = "puzzle_entries entry JOIN puzzle_attempts USING (player, language, day) JOIN names USING (player, guild)
    WHERE guild = $1 AND language = $2";

/// One player's total over some days.
#[derive(Debug, PartialEq)]
pub struct Standing {
    /// From 1. Equal totals share a rank.
    pub rank: usize,
    pub name: String,
    pub points: i64,
    pub par: i64,
    pub days: i64,
}

async fn read(
    db: impl Executor<'_, Database = Any>,
    player: PersonId,
    day: Day,
    puzzle: Attempt,
) -> Result<Attempt> {
    let select =
        "SELECT attempt FROM puzzle_attempts WHERE player = $1 AND language = $2 AND day = $3";
    let stored =
        sql!(select, player, puzzle.language().code(), day.0).rows::<(String,)>(db).await?.pop();
    Ok(stored.and_then(|(json,)| serde_json::from_str(&json).ok()).unwrap_or(puzzle))
}

impl Store {
    /// `puzzle` itself, if they have not begun it.
    pub async fn puzzle_attempt(
        &self,
        player: PersonId,
        day: Day,
        puzzle: Attempt,
    ) -> Result<Attempt> {
        read(&self.readers, player, day, puzzle).await
    }

    /// Plays a word, or with none stops.
    pub async fn play_puzzle(
        &self,
        player: PersonId,
        (day, puzzle): (Day, Attempt),
        word: Option<Word>,
        dictionary: Dictionary,
        now: Timestamp,
    ) -> Result<std::result::Result<Attempt, Refusal>> {
        let play = async move |db: &mut AnyConnection| {
            let mut attempt = read(&mut *db, player, day, puzzle).await?;
            if let Err(refusal) = attempt.play(word, &dictionary) {
                return Ok(Err(refusal));
            }
            let upsert = "INSERT INTO puzzle_attempts VALUES ($1, $2, $3, $4, $5, $6)
                ON CONFLICT (player, language, day) DO UPDATE SET score = excluded.score, attempt = excluded.attempt";
            let json = serde_json::to_string(&attempt).expect("an attempt is plain data");
            sql!(
                upsert,
                player,
                attempt.language().code(),
                day.0,
                attempt.score(),
                attempt.par(),
                json
            )
            .run(db)
            .await?;
            let listed_in = format!(
                "SELECT guild FROM puzzle_entries WHERE player = {} AND day = {}",
                signed(player.0),
                day.0
            );
            schedules::redraw(&listed_in, now).run(db).await?;
            Ok(Ok(attempt))
        };
        self.writer.transact_idempotent(play).await
    }

    /// Lists a person's attempt in `scope`, whether or not they have begun it.
    pub async fn list_puzzle(
        &self,
        scope: Scope,
        person: Person,
        language: Language,
        day: Day,
        now: Timestamp,
    ) -> Result<()> {
        let list = async move |db: &mut AnyConnection| {
            retention::note_activity(db, scope, now).await?;
            let rename = "INSERT INTO names (player, guild, name) VALUES ($1, $2, $3) ON CONFLICT (player, guild) DO UPDATE SET name = excluded.name";
            sql!(rename, person.id, scope, person.name).run(db).await?;
            let insert =
                "INSERT INTO puzzle_entries VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            if sql!(insert, scope, language.code(), day.0, person.id).run(db).await? > 0 {
                schedules::redraw(&scope_key(scope).to_string(), now).run(db).await?;
            }
            Ok(())
        };
        self.writer.transact_idempotent(list).await
    }

    /// Everyone who has scored, best first.
    pub async fn puzzle_table(
        &self,
        scope: Scope,
        language: Language,
        days: RangeInclusive<Day>,
    ) -> Result<Vec<Standing>> {
        let select = format!(
            "SELECT name, CAST(SUM(score) AS BIGINT), CAST(SUM(par) AS BIGINT), COUNT(*) FROM {LISTED}
             AND day BETWEEN $3 AND $4 AND score > 0 GROUP BY player, name ORDER BY 2 DESC, player"
        );
        let rows = sql!(select, scope, language.code(), days.start().0, days.end().0)
            .rows(&self.readers)
            .await?;
        let mut table: Vec<Standing> = Vec::new();
        for (place, (name, points, par, days)) in (1..).zip(rows) {
            let rank = table
                .last()
                .filter(|above| above.points == points)
                .map_or(place, |above| above.rank);
            table.push(Standing { rank, name, points, par, days });
        }
        Ok(table)
    }

    /// Each listed player's name and words.
    pub async fn puzzle_words(
        &self,
        scope: Scope,
        language: Language,
        day: Day,
    ) -> Result<Vec<(String, Vec<Word>)>> {
        let select =
            format!("SELECT name, attempt FROM {LISTED} AND day = $3 ORDER BY score DESC, player");
        let rows: Vec<(String, String)> =
            sql!(select, scope, language.code(), day.0).rows(&self.readers).await?;
        let words = |(name, json): (String, String)| {
            Some((name, serde_json::from_str::<Attempt>(&json).ok()?.words))
        };
        Ok(rows.into_iter().filter_map(words).collect())
    }

    /// How many puzzles a player has scored in, and in how many of those they made par. With a `scope`, only those listed there count.
    pub async fn puzzle_record(
        &self,
        player: PersonId,
        scope: Option<Scope>,
    ) -> Result<(i64, i64)> {
        let listed = scope.map(|scope| {
            format!("AND (language, day) IN (SELECT language, day FROM puzzle_entries WHERE player = $1 AND guild = {})", scope_key(scope))
        });
        let select = format!(
            "SELECT COUNT(*), COUNT(CASE WHEN score >= par THEN 1 END) FROM puzzle_attempts WHERE player = $1 AND score > 0 {}",
            listed.unwrap_or_default()
        );
        Ok(sql!(select, player).rows(&self.readers).await?.pop().unwrap_or_default())
    }
}
