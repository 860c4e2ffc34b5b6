//! Each player's tries at the daily puzzle.

use sqlx::AnyConnection;

use crate::{
    basics::{Day, Language, PersonId},
    games::ghost::daily::{Attempt, DayPlayed},
    lexicon::{Letter, Word},
    store::{
        Store,
        db::{error::Result, query::sql},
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
        read(&mut *self.readers.acquire().await?, player, language, day, today).await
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
                let upsert = "INSERT INTO daily (player, language, day, guesses, solved) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (player, language, day) DO UPDATE SET guesses = excluded.guesses, solved = excluded.solved";
                let guesses = attempt.guesses.lower();
                sql!(upsert, player, language.code(), day.0, guesses, guess == answer)
                    .run(db)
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
    let select = "SELECT day, guesses, solved FROM daily
        WHERE player = $1 AND language = $2 AND day <= $3 ORDER BY day DESC";
    let days = sql!(select, player, language.code(), today.0).rows(db).await?;
    let played = |(day, guesses, solved): (i64, String, i64)| DayPlayed {
        day: Day(day),
        guesses: Word::parse(&guesses, language).unwrap_or_default(),
        solved: solved == 1,
    };
    Ok(Attempt::on(day, today, &Vec::from_iter(days.into_iter().map(played))))
}
