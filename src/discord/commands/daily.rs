//! `/daily`: the daily puzzle, played in private.

use serenity::{
    async_trait,
    builder::{CreateActionRow, CreateCommand},
    model::application::ButtonStyle,
};

use crate::{
    clock,
    daily::{DAILY_TRIES, is_open},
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
            "show" => (None, Keys::Common),
            // Earlier releases offered two menus.
            "guess-early" | "guess-late" => (
                Some(Letter::parse(call.interaction.value(), Default::default()).ok_or(UNKNOWN)?),
                Keys::Common,
            ),
            key => (Some(Letter::parse(key, Default::default()).ok_or(UNKNOWN)?), Keys::Common),
        };
        if !is_open(day, Day::of(clock::calendar_now())) {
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
    let shared = &bot.host.shared_lexicon(Default::default()).await;
    let puzzle = match solvers.run(shared, move |solver| daily::puzzle(solver, day)).await {
        Ok(puzzle) => puzzle,
        Err(why) => return Ok(Message::text(why)),
    };
    let today = Day::of(clock::calendar_now());
    let attempt = match guess {
        Some(guess) => store.daily_guess(person.id, day, today, guess, puzzle.answer).await?,
        None => store.daily_attempt(person.id, Default::default(), day, today).await?,
    };
    let other_day = if day != today {
        Some((today, "Today"))
    } else {
        let yesterday =
            store.daily_attempt(person.id, Default::default(), today.previous(), today).await?;
        (!yesterday.is_over()).then_some((today.previous(), "Yesterday"))
    };
    let other_day =
        other_day.map(|(day, label)| control(day, "show").button(label, ButtonStyle::Secondary));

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
        if day == today && other_day.is_some() {
            lines.push("Yesterday's puzzle is still open, and counts toward it.".to_owned());
        }
        let share = control(day, "share").button("Share", ButtonStyle::Primary);
        vec![CreateActionRow::Buttons([share].into_iter().chain(other_day).collect())]
    } else {
        lines.push(daily::tries_left(&attempt));
        let key = |letter: Letter| {
            letters::key(letter, control(day, &letter.lower().to_string()))
                .disabled(!attempt.counts(letter))
        };
        match keys {
            Keys::Common => letters::keyboard(
                key,
                [control(day, "more").button("More", ButtonStyle::Primary)]
                    .into_iter()
                    .chain(other_day),
            ),
            Keys::Rare => vec![CreateActionRow::Buttons(
                [
                    letters::rare_keys(key),
                    vec![control(day, "show").button("Back", ButtonStyle::Primary)],
                ]
                .concat(),
            )],
        }
    };
    let whose = if day == today { "Today's" } else { "Yesterday's" };
    let next = countdown_to_date(today.next().start());
    Ok(Message::text(format!(
        "{whose} letters are **{}**. Find the one letter that wins.",
        puzzle.letters
    ))
    .line(&format!("-# The next puzzle comes {next}."))
    .card(format!("Daily GHOST, {day}"), lines.join("\n"))
    .controls(controls))
}

/// Gives away no letter.
async fn share(bot: &Bot, person: &Person, day: Day) -> Result<Response, StoreError> {
    let attempt = bot
        .host
        .store
        .daily_attempt(person.id, Default::default(), day, Day::of(clock::calendar_now()))
        .await?;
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
