//! The daily puzzles in the terminal.

use anyhow::{Context, ensure};

use super::ask_for_a_letter;
use crate::{
    basics::{Day, Language},
    cli::{
        console::Console,
        runtime::{TERMINAL_PLAYER, with_store},
    },
    clock,
    engine::Solver,
    games::{
        ghost::daily::text as daily,
        wordwars::{Move, Refusal, text::spaced},
    },
    lexicon::{Letter, Lexicon, Word},
    text::{self, List, tr},
};

/// Play today's puzzle
#[derive(clap::Args)]
pub struct Flags {
    /// Which one: the winning letter in a GHOST position, or Word Wars alone against par
    #[arg(long, value_enum, default_value_t = Game::Ghost)]
    game: Game,
    /// Play yesterday's puzzle, which still counts toward your GHOST streak
    #[arg(long, conflicts_with = "date")]
    yesterday: bool,
    /// Play an earlier day's puzzle
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<jiff::civil::Date>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Ghost,
    Wordwars,
}

pub fn play(flags: Flags, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
    let (today, solver) = (Day::of(clock::calendar_now()), Solver::new(lexicon.dictionary.clone()));
    let day = flags.date.map_or(if flags.yesterday { today.previous() } else { today }, Day::from);
    ensure!(day <= today, "the puzzle for {day} is not out yet; today is {today} in UTC");
    ensure!(day >= Day(0), "the puzzles go back only to {}", Day(0));
    match flags.game {
        Game::Ghost => play_ghost(day, today, &solver, console, lexicon),
        Game::Wordwars => play_wordwars(day, &solver, console),
    }
}

fn play_wordwars(day: Day, solver: &Solver, console: &mut Console) -> anyhow::Result<()> {
    const ENGLISH: Language = Language::ENGLISH;
    let puzzle = solver.daily_wordwars(day).context(tr!(ENGLISH, daily_no_position))?;
    with_store(async |store| {
        let mut attempt = store.puzzle_attempt(TERMINAL_PLAYER, day, puzzle.clone()).await?;
        writeln!(
            console,
            "Daily Word Wars, {day}. {}",
            tr!(ENGLISH, puzzle_task, par = attempt.par())
        )?;
        if !attempt.words.is_empty() {
            writeln!(
                console,
                "You have played {}.",
                text::listed(attempt.words.iter().map(Word::spelled))
            )?;
        }
        while !attempt.is_over {
            let lead = tr!(ENGLISH, puzzle_lead, score = attempt.score(), par = attempt.par());
            let typed = console.ask(format_args!(
                "{lead} {}\nEnter a word, or ??? to stop.",
                spaced(attempt.letters().consonants())
            ))?;
            let word = match Move::parse(&typed, attempt.language()) {
                Ok(action) => action.word(),
                Err(cause) => {
                    writeln!(console, "That is not a word: {cause}.")?;
                    continue;
                }
            };
            let dictionary = solver.dictionary.clone();
            match store
                .play_puzzle(
                    TERMINAL_PLAYER,
                    (day, puzzle.clone()),
                    word,
                    dictionary,
                    clock::calendar_now(),
                )
                .await?
            {
                Ok(played) => attempt = played,
                Err(Refusal::UsedLetters(letters)) => console.say(tr!(
                    ENGLISH,
                    wordwars_used_letters,
                    letters = List::of(letters.iter()),
                    count = letters.len()
                ))?,
                Err(refusal) => console.say(super::wordwars::explain(&refusal))?,
            }
        }
        Ok(console.say(attempt.verdict(ENGLISH).join("\n"))?)
    })
}

fn play_ghost(
    day: Day,
    today: Day,
    solver: &Solver,
    console: &mut Console,
    lexicon: &Lexicon,
) -> anyhow::Result<()> {
    let puzzle = daily::puzzle(solver, day)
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
            console.say(daily::verdict(solver, &puzzle, guess, Language::ENGLISH))?;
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
            console.say(daily::verdict(solver, &puzzle, guess, Language::ENGLISH))?;
        }
        Ok(console.say(daily::solution(&puzzle, &attempt, Language::ENGLISH).join("\n"))?)
    })
}
