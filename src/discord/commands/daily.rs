//! The daily puzzle, played in private.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    clock,
    daily::DAILY_TRIES,
    discord::{
        Bot,
        interactions::router::Response,
        presenters::letter_menus,
        ui::{
            custom_id::{Control, DailyStep},
            markdown::{countdown, escape},
            message::Message,
        },
    },
    lexicon::Letter,
    store::StoreError,
    table::Person,
    text::{count, daily},
    time::Day,
};

pub enum DailyRequest {
    Show,
    Guess(Day, Letter),
    Share(Day),
}

pub async fn serve(
    bot: &Bot,
    person: &Person,
    request: DailyRequest,
) -> Result<Response, StoreError> {
    let today = Day::of(clock::now());
    Ok(match request {
        DailyRequest::Show => Response::Private(play(bot, person, today, None).await?),
        DailyRequest::Guess(day, guess) if day == today => {
            Response::Replace(play(bot, person, today, Some(guess)).await?)
        }
        DailyRequest::Guess(..) => {
            Response::say("That puzzle's day is over. Use `/daily` for today's.")
        }
        DailyRequest::Share(day) => share(bot, person, day).await?,
    })
}

async fn play(
    bot: &Bot,
    person: &Person,
    day: Day,
    guess: Option<Letter>,
) -> Result<Message, StoreError> {
    let (store, solvers) = (&bot.host.store, &bot.host.solvers);
    // The same for everyone, so no server's changes count.
    let shared = bot.host.shared_lexicon();
    let Some(puzzle) = solvers.run(shared, move |solver| solver.daily(day.0)).await else {
        return Ok(Message::text(daily::NO_PUZZLE));
    };
    let attempt = match guess {
        Some(guess) => store.daily_guess(person.id, day, guess, puzzle.answer).await?,
        None => store.daily_attempt(person.id, day).await?,
    };

    let mut lines = vec![format!("# {}", puzzle.letters), daily::TASK.to_owned(), String::new()];
    let (asked, guesses) = (puzzle.clone(), attempt.guesses.clone());
    let verdicts = solvers.run(shared, move |solver| {
        let verdict = |guess| {
            format!(
                "{} {}",
                if guess == asked.answer { "🟩" } else { "🟥" },
                escape(&daily::verdict(solver, &asked, guess))
            )
        };
        guesses.letters().map(verdict).collect::<Vec<_>>()
    });
    lines.extend(verdicts.await);
    let controls = if attempt.is_over() {
        lines.push(String::new());
        lines.extend(daily::solution(&puzzle, &attempt).iter().map(|line| escape(line)));
        lines.push(format!("The next puzzle comes {}.", countdown(Day(day.0 + 1).start())));
        vec![CreateActionRow::Buttons(vec![
            Control::Daily(day, DailyStep::Share).button("Share", ButtonStyle::Primary),
        ])]
    } else {
        lines.push(daily::tries_left(&attempt));
        letter_menus(
            "Try a letter",
            [DailyStep::GuessEarly, DailyStep::GuessLate].map(|step| Control::Daily(day, step)),
        )
    };
    Ok(Message::default().card(format!("Daily GHOST, {day}"), lines.join("\n")).controls(controls))
}

/// Gives away no letter.
async fn share(bot: &Bot, person: &Person, day: Day) -> Result<Response, StoreError> {
    let attempt = bot.host.store.daily_attempt(person.id, day).await?;
    if !attempt.is_over() {
        return Ok(Response::say("Finish the puzzle first, with `/daily`."));
    }
    let tries = attempt.guesses.len();
    let (squares, score) = match attempt.solved {
        true => ("🟥".repeat(tries.saturating_sub(1)) + "🟩", tries.to_string()),
        false => ("🟥".repeat(tries), "X".to_owned()),
    };
    Ok(Response::Public(Message::text(format!(
        "Daily GHOST, {day}: {} got {squares} {score}/{DAILY_TRIES} · streak {}\nTry it with `/daily`.",
        escape(&person.name),
        count(attempt.streak, "day"),
    ))))
}
