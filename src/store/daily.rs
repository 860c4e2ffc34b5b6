//! Each player's tries at the daily puzzle.

use sqlx::AnyConnection;

use super::{Result, Store, signed, timed};
use crate::{
    lexicon::{Letter, Word},
    table::PersonId,
    time::Day,
};

pub const DAILY_TRIES: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Attempt {
    pub guesses: Word,
    pub solved: bool,
    /// Days solved in a row. Until today's puzzle is over, up to yesterday.
    pub streak: usize,
}

impl Attempt {
    pub fn is_over(&self) -> bool {
        self.solved || self.guesses.len() >= DAILY_TRIES
    }
}

impl Store {
    pub async fn daily_attempt(&self, player: PersonId, day: Day) -> Result<Attempt> {
        timed(async { read(&mut *self.readers.acquire().await?, player, day).await }).await
    }

    /// A guess that repeats an earlier one, or comes after the last, changes nothing.
    pub async fn daily_guess(
        &self,
        player: PersonId,
        day: Day,
        guess: Letter,
        answer: Letter,
    ) -> Result<Attempt> {
        let record = async move |db: &mut AnyConnection| {
            let mut attempt = read(db, player, day).await?;
            if !attempt.is_over() && !attempt.guesses.letter_set().contains(guess) {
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
                attempt = read(db, player, day).await?;
            }
            Ok(attempt)
        };
        self.writer.transact_idempotent(record).await
    }
}

async fn read(db: &mut AnyConnection, player: PersonId, day: Day) -> Result<Attempt> {
    let days: Vec<(i64, String, i64)> = sqlx::query_as(
        "SELECT day, guesses, solved FROM daily WHERE player = $1 AND day <= $2 ORDER BY day DESC",
    )
    .bind(signed(player.0))
    .bind(day.0)
    .fetch_all(db)
    .await?;
    let mut attempt = match days.first() {
        Some((latest, guesses, solved)) if *latest == day.0 => Attempt {
            guesses: Word::parse(guesses).unwrap_or_default(),
            solved: *solved == 1,
            streak: 0,
        },
        _ => Attempt::default(),
    };
    let last = if attempt.is_over() { day.0 } else { day.0 - 1 };
    let solved = days.iter().filter(|(_, _, solved)| *solved == 1).map(|(day, ..)| *day);
    attempt.streak = (0..).zip(solved).take_while(|&(ago, day)| day == last - ago).count();
    Ok(attempt)
}
