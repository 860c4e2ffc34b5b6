//! Each player's tries at the daily puzzle.

use sqlx::AnyConnection;

use crate::{
    basics::{Day, Language, PersonId},
    games::ghost::daily::{Attempt, DayPlayed},
    lexicon::{Letter, Word},
    store::{
        Store,
        db::{
            error::Result,
            sql::{signed, timed},
        },
    },
};

impl Store {
    pub async fn daily_attempt(
        &self,
        player: PersonId,
        language: Language,
        day: Day,
        today: Day,
    ) -> Result<Attempt> {
        timed(async {
            read(&mut *self.readers.acquire().await?, player, language, day, today).await
        })
        .await
    }

    pub async fn daily_guess(
        &self,
        player: PersonId,
        day: Day,
        today: Day,
        guess: Letter,
        answer: Letter,
    ) -> Result<Attempt> {
        let language = answer.language();
        let record = async move |db: &mut AnyConnection| {
            let mut attempt = read(db, player, language, day, today).await?;
            if attempt.counts(guess) {
                attempt.guesses.push(guess);
                let upsert = sqlx::query(
                    "INSERT INTO daily (player, language, day, guesses, solved) VALUES ($1, $2, $3, $4, $5)
                     ON CONFLICT (player, language, day) DO UPDATE SET guesses = excluded.guesses, solved = excluded.solved",
                );
                let upsert = upsert.bind(signed(player.0)).bind(language.code()).bind(day.0);
                upsert
                    .bind(attempt.guesses.lower())
                    .bind(i64::from(guess == answer))
                    .execute(&mut *db)
                    .await?;
                attempt = read(db, player, language, day, today).await?;
            }
            Ok(attempt)
        };
        self.writer.transact_idempotent(record).await
    }
}

async fn read(
    db: &mut AnyConnection,
    player: PersonId,
    language: Language,
    day: Day,
    today: Day,
) -> Result<Attempt> {
    let select = sqlx::query_as(
        "SELECT day, guesses, solved FROM daily
         WHERE player = $1 AND language = $2 AND day <= $3 ORDER BY day DESC",
    );
    let days: Vec<(i64, String, i64)> =
        select.bind(signed(player.0)).bind(language.code()).bind(today.0).fetch_all(db).await?;
    let played = |(day, guesses, solved): (i64, String, i64)| DayPlayed {
        day: Day(day),
        guesses: Word::parse(&guesses, language).unwrap_or_default(),
        solved: solved == 1,
    };
    Ok(Attempt::on(day, today, &Vec::from_iter(days.into_iter().map(played))))
}
