//! `/daily`: the daily puzzle, played in private.

use serenity::{
    async_trait,
    builder::{CreateActionRow, CreateCommand},
    model::application::ButtonStyle,
};

use crate::{
    clock,
    daily::DAILY_TRIES,
    discord::{
        bot::Bot,
        handler::{Call, Command, CommandResult, Response},
        options::{Arguments, UNKNOWN},
        ui::{
            custom_id::CustomId,
            letters,
            markdown::{countdown_to_date, escape},
            message::Message,
        },
    },
    lexicon::Letter,
    store::StoreError,
    table::Person,
    text::{count, daily},
    time::Day,
};

pub struct Daily;

#[async_trait]
impl Command for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.description("Today's GHOST puzzle: find the one winning letter")
    }

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(
            play(
                call.bot,
                &call.interaction.person,
                Day::of(clock::calendar_now()),
                None,
                Keys::Common,
            )
            .await?,
        ))
    }

    fn controls(&self) -> &'static [&'static str] {
        &["daily"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        let [_, day, step] = *id else { return Err(UNKNOWN.into()) };
        let (day, person) =
            (Day(day.parse::<i32>().map_err(|_| UNKNOWN)?.into()), &call.interaction.person);
        let (guess, keys) = match step {
            "share" => return Ok(share(call.bot, person, day).await?),
            "more" => (None, Keys::Rare),
            "back" => (None, Keys::Common),
            // Earlier releases offered two menus.
            "guess-early" | "guess-late" => {
                (Some(Letter::parse(call.interaction.value()).ok_or(UNKNOWN)?), Keys::Common)
            }
            key => (Some(Letter::parse(key).ok_or(UNKNOWN)?), Keys::Common),
        };
        if day != Day::of(clock::calendar_now()) {
            return Err("That puzzle's day is over. Use `/daily` for today's.".into());
        }
        Ok(Response::Replace(play(call.bot, person, day, guess, keys).await?))
    }
}

enum Keys {
    Common,
    Rare,
}

fn control(day: Day, step: &str) -> CustomId {
    CustomId::new(format_args!("daily:{}:{step}", day.0))
}

async fn play(
    bot: &Bot,
    person: &Person,
    day: Day,
    guess: Option<Letter>,
    keys: Keys,
) -> Result<Message, StoreError> {
    let (store, solvers) = (&bot.host.store, &bot.host.solvers);
    // The same for everyone, so no server's changes count.
    let shared = bot.host.shared_lexicon();
    let puzzle = match solvers.run(shared, move |solver| daily::puzzle(solver, day)).await {
        Ok(puzzle) => puzzle,
        Err(why) => return Ok(Message::text(why)),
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
        lines.push(format!("The next puzzle comes {}.", countdown_to_date(Day(day.0 + 1).start())));
        vec![CreateActionRow::Buttons(vec![
            control(day, "share").button("Share", ButtonStyle::Primary),
        ])]
    } else {
        lines.push(daily::tries_left(&attempt));
        let key = |letter: Letter| {
            letters::key(letter, control(day, &letter.lower().to_string()))
                .disabled(!attempt.counts(letter))
        };
        match keys {
            Keys::Common => {
                letters::keyboard(key, [control(day, "more").button("More", ButtonStyle::Primary)])
            }
            Keys::Rare => vec![CreateActionRow::Buttons(
                [
                    letters::rare_keys(key),
                    vec![control(day, "back").button("Back", ButtonStyle::Primary)],
                ]
                .concat(),
            )],
        }
    };
    Ok(Message::text(format!(
        "Today's letters are **{}**. Find the one letter that wins.",
        puzzle.letters
    ))
    .card(format!("Daily GHOST, {day}"), lines.join("\n"))
    .controls(controls))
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
