//! Each player's tries at the daily puzzle.

use sqlx::AnyConnection;

use super::{
    Store,
    db::{
        error::Result,
        sql::{signed, timed},
    },
};
use crate::{
    daily::{Attempt, DayPlayed},
    lexicon::{Letter, Word},
    table::PersonId,
    time::Day,
};

impl Store {
    pub async fn daily_attempt(&self, player: PersonId, day: Day, today: Day) -> Result<Attempt> {
        timed(async { read(&mut *self.readers.acquire().await?, player, day, today).await }).await
    }

    pub async fn daily_guess(
        &self,
        player: PersonId,
        day: Day,
        today: Day,
        guess: Letter,
        answer: Letter,
    ) -> Result<Attempt> {
        let record = async move |db: &mut AnyConnection| {
            let mut attempt = read(db, player, day, today).await?;
            if attempt.counts(guess) {
                attempt.guesses.push(guess);
                sqlx::query(
                    "INSERT INTO daily (player, day, guesses, solved) VALUES ($1, $2, $3, $4)
                     ON CONFLICT (player, day) DO UPDATE SET guesses = excluded.guesses, solved = excluded.solved",
                )
                .bind(signed(player.0))
                .bind(day.0)
                .bind(attempt.guesses.as_str())
                .bind(i64::from(guess == answer))
                .execute(&mut *db)
                .await?;
                attempt = read(db, player, day, today).await?;
            }
            Ok(attempt)
        };
        self.writer.transact_idempotent(record).await
    }
}

async fn read(db: &mut AnyConnection, player: PersonId, day: Day, today: Day) -> Result<Attempt> {
    let days: Vec<(i64, String, i64)> = sqlx::query_as(
        "SELECT day, guesses, solved FROM daily WHERE player = $1 AND day <= $2 ORDER BY day DESC",
    )
    .bind(signed(player.0))
    .bind(today.0)
    .fetch_all(db)
    .await?;
    let played = |(day, guesses, solved): (i64, String, i64)| DayPlayed {
        day: Day(day),
        guesses: Word::parse(&guesses).unwrap_or_default(),
        solved: solved == 1,
    };
    Ok(Attempt::on(day, today, &Vec::from_iter(days.into_iter().map(played))))
}
