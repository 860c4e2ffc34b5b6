//! The daily GHOST puzzle.

use crate::{
    basics::{Day, Language},
    clock,
    discord::{
        handler::{Call, CommandResult, Response},
        ui::message::Message,
    },
    engine::{Cost, CustomId, Row, Style, UNKNOWN, button_rows, letters},
    games::ghost::daily::{DAILY_TRIES, is_open, text as daily},
    lexicon::Letter,
    store::StoreError,
    text::{
        markdown::{countdown_to_date, escape},
        msg, tr,
    },
};

pub async fn show(call: Call<'_>, language: Language) -> Result<Message, StoreError> {
    play(call, Day::of(clock::calendar_now()), None, Keys::Common, language).await
}

pub async fn on_control(call: Call<'_>) -> CommandResult {
    let [_, day, step, ref rest @ ..] = call.control()[..] else { return Err(UNKNOWN.into()) };
    let language = CustomId::language(rest).ok_or(UNKNOWN)?;
    let day = Day(day.parse::<i32>().map_err(|_| UNKNOWN)?.into());
    let (guess, keys) = match step {
        "share" => return Ok(share(call, day, language).await?),
        "more" => (None, Keys::Rare),
        "show" => (None, Keys::Common),
        key => (Some(Letter::parse(key, language).ok_or(UNKNOWN)?), Keys::Common),
    };
    if !is_open(day, Day::of(clock::calendar_now())) {
        return Err(msg!(daily_day_over).into());
    }
    Ok(Response::Replace(play(call, day, guess, keys, language).await?))
}

enum Keys {
    Common,
    Rare,
}

async fn play(
    call: Call<'_>,
    day: Day,
    guess: Option<Letter>,
    keys: Keys,
    language: Language,
) -> Result<Message, StoreError> {
    let (bot, person) = (call.bot, &call.interaction.person);
    let (store, solvers) = (&bot.host.store, &bot.host.solvers);
    // The same for everyone, so no server's changes count.
    let shared = &bot.host.shared_lexicon(language).await;
    let control = |day: Day, step: &str| {
        CustomId::new(format_args!("daily:{}:{step}", day.0)).in_language(language)
    };
    let puzzle =
        match solvers.run(Cost::Slow, shared, move |solver| daily::puzzle(solver, day)).await {
            Ok(puzzle) => puzzle,
            Err(why) => return Ok(Message::text(why.in_language(language))),
        };
    let today = Day::of(clock::calendar_now());
    let attempt = match guess {
        Some(guess) => store.daily_guess(person.id, day, today, guess, puzzle.answer).await?,
        None => store.daily_attempt(person.id, language, day, today).await?,
    };
    let other_day = if day != today {
        Some((today, tr!(language, daily_today_label)))
    } else {
        let yesterday = store.daily_attempt(person.id, language, today.previous(), today).await?;
        (!yesterday.is_over()).then(|| (today.previous(), tr!(language, daily_yesterday_label)))
    };
    let other_day =
        other_day.map(|(day, label)| control(day, "show").button(label, Style::Secondary));

    let mut lines = vec![format!("# {}", puzzle.letters), tr!(language, daily_task), String::new()];
    let (asked, guesses) = (puzzle.clone(), attempt.guesses.clone());
    let verdicts = solvers.run(Cost::Slow, shared, move |solver| {
        let verdict = |guess| {
            let mark = if guess == asked.answer { "🟩" } else { "🟥" };
            format!("{mark} {}", escape(&daily::verdict(solver, &asked, guess, language)))
        };
        guesses.letters().map(verdict).collect::<Vec<_>>()
    });
    lines.extend(verdicts.await);
    let controls = if attempt.is_over() {
        lines.push(String::new());
        lines.extend(daily::solution(&puzzle, &attempt, language).iter().map(|line| escape(line)));
        if day == today && other_day.is_some() {
            lines.push(tr!(language, daily_yesterday_open));
        }
        let share = control(day, "share").button(tr!(language, daily_share_label), Style::Primary);
        vec![Row::Buttons([share].into_iter().chain(other_day).collect())]
    } else {
        lines.push(daily::tries_left(&attempt, language));
        let key = |letter: Letter| {
            letters::key(letter, control(day, &letter.lower().to_string()))
                .disabled(!attempt.counts(letter))
        };
        match keys {
            Keys::Common => {
                let more = control(day, "more").button(tr!(language, more_label), Style::Primary);
                letters::keyboard(language, key, [more].into_iter().chain(other_day))
            }
            Keys::Rare => {
                let back = control(day, "show").button(tr!(language, back_label), Style::Primary);
                button_rows(letters::rare_keys(language, key).into_iter().chain([back]))
            }
        }
    };
    let letters = puzzle.letters.to_string();
    let lead = match day == today {
        true => tr!(language, daily_todays_letters, letters),
        false => tr!(language, daily_yesterdays_letters, letters),
    };
    let next = tr!(language, daily_next_puzzle, when = countdown_to_date(today.next().start()));
    Ok(Message::text(lead)
        .line(&format!("-# {next}"))
        .card(tr!(language, daily_card, date = day.to_string()), lines.join("\n"))
        .controls(controls))
}

/// Gives away no letter.
async fn share(call: Call<'_>, day: Day, language: Language) -> Result<Response, StoreError> {
    let (person, today) = (&call.interaction.person, Day::of(clock::calendar_now()));
    let attempt = call.bot.host.store.daily_attempt(person.id, language, day, today).await?;
    if !attempt.is_over() {
        return Ok(Response::say(tr!(language, daily_finish_first)));
    }
    let tries = attempt.guesses.len();
    let (squares, score) = match attempt.solved {
        true => ("🟥".repeat(tries.saturating_sub(1)) + "🟩", tries.to_string()),
        false => ("🟥".repeat(tries), "X".to_owned()),
    };
    let (date, name, result) =
        (day.to_string(), escape(&person.name), format!("{squares} {score}/{DAILY_TRIES}"));
    let shared = tr!(language, daily_shared, date, name, result, count = attempt.streak);
    let option = (language != call.server_language()).then(|| format!(" language:{language}"));
    let command = format!("daily game:ghost{}", option.unwrap_or_default());
    Ok(Response::Public(Message::text(shared).line(&tr!(language, daily_try_it, command))))
}
