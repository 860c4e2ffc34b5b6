//! The daily puzzle in the terminal.

use super::ask_for_a_letter;
use crate::{
    basics::{Day, Language, PersonId},
    cli::{console::Console, runtime::with_store},
    clock,
    engine::Solver,
    games::ghost::daily::text as daily,
    lexicon::{Letter, Lexicon},
    text::tr,
};

/// No Discord id is 0.
const TERMINAL_PLAYER: PersonId = PersonId(0);

/// Find the one winning letter in today's GHOST position
#[derive(clap::Args)]
pub struct Flags {
    /// Play yesterday's puzzle, which still counts toward your streak
    #[arg(long)]
    yesterday: bool,
}

pub fn play(flags: Flags, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
    let (today, solver) = (Day::of(clock::calendar_now()), Solver::new(lexicon.dictionary.clone()));
    let day = if flags.yesterday { today.previous() } else { today };
    let puzzle = daily::puzzle(&solver, day)
        .map_err(|why| anyhow::Error::msg(why.in_language(Language::ENGLISH)))?;
    with_store(async |store| {
        let mut attempt =
            store.daily_attempt(TERMINAL_PLAYER, lexicon.language(), day, today).await?;
        writeln!(console, "Daily GHOST, {day}. {}", tr!(Language::ENGLISH, daily_task))?;
        let minutes = today.next().start().since(clock::calendar_now()).as_secs().div_ceil(60);
        console.aside(format_args!(
            "The next puzzle comes in {} h {} min.",
            minutes / 60,
            minutes % 60
        ))?;
        for guess in attempt.guesses.letters() {
            console.say(daily::verdict(&solver, &puzzle, guess, Language::ENGLISH))?;
        }
        while !attempt.is_over() {
            let question = format!(
                "The letters are {}. {} Enter a letter.",
                puzzle.letters,
                daily::tries_left(&attempt, Language::ENGLISH)
            );
            let Some(guess) = Letter::parse(&console.ask(question)?, lexicon.language()) else {
                writeln!(console, "{}.", ask_for_a_letter(lexicon.language()))?;
                continue;
            };
            attempt = store.daily_guess(TERMINAL_PLAYER, day, today, guess, puzzle.answer).await?;
            console.say(daily::verdict(&solver, &puzzle, guess, Language::ENGLISH))?;
        }
        Ok(console.say(daily::solution(&puzzle, &attempt, Language::ENGLISH).join("\n"))?)
    })
}
