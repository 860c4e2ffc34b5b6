//! The spelling quiz in a terminal: the classic dialogue, or typed answers.

use anyhow::ensure;

use super::{Dialogue, SharedFlags, local_game::LocalGame, speaker};
use crate::{
    basics::Language,
    cli::console::{Console, InputEnded},
    cli::lists::{ListFlags, ListPaths},
    cli::runtime::{PLACE, TERMINAL_PLAYER, with_store},
    clock,
    engine::{Arguments, Rules, Seat},
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyView,
        spelling::{Answer, Answering, Event, Mark, Options, Quiz, Refusal},
    },
    lexicon::{NotAWord, Spelling, Term, difference},
    room::table::{self, Action, News, Table},
    text,
};

/// The keyboard is passed round, so everyone plays from one seat.
const SEAT: Seat = Seat(0);
const COMMANDS: &str = "Enter help for the rules, or quit to stop.";

/// Say whether each word is misspelled, or type it right
#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    list: ListFlags,
    /// Ask the same words in the same order as any other run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    shared: SharedFlags<Quiz>,
}

impl Dialogue for Quiz {
    type Flags = Flags;

    fn play(flags: Flags, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
        let lexicon = &lists.lexicon()?;
        let list = lists.practice_list(&flags.list, lexicon)?;
        let arguments = flags.shared.options.arguments(lexicon.language());
        let options = Options::read(&Arguments { list, ..arguments })?;
        let (answering, words) = (options.answering, options.words);
        let seed = flags.seed.unwrap_or_else(rand::random);
        ensure!(
            Self::start(&options, 1, seed, lexicon).err() != Some(Refusal::NoCorrections),
            "--answer type needs misspellings with their corrections, such as “plannet,planet”"
        );
        let (options, names) = (AnyOptions::Spelling(options), vec!["Player".to_owned()]);
        let mut game = LocalGame::begin(options, names, None, seed, lexicon)?;
        writeln!(
            console,
            "Welcome to the spelling quiz. {}\nA turn is {}.",
            rules(answering),
            text::count(words, "word")
        )?;
        if flags.list.capitals {
            console.say("Capitals count.")?;
        }
        if takes_commands(console, answering) {
            console.say(COMMANDS)?;
        }

        let mut finished_turns = 0;
        match take_turns(&mut game, console, &mut finished_turns) {
            Err(error) if !error.is::<InputEnded>() => return Err(error),
            _ => {}
        }
        if let Err(error) = keep_misses(&game) {
            eprintln!("warning: your misses were not saved for practice: {error:#}");
        }
        if flags.shared.review {
            game.review(console)?;
        }
        let total = finished_turns + game.table().performance(SEAT).score.unwrap_or(0);
        Ok(writeln!(console, "Your total is {total} points. Thanks for playing!")?)
    }
}

/// The database is opened only now, so that trouble with it never stops a quiz.
fn keep_misses(game: &LocalGame) -> anyhow::Result<()> {
    let Some(AnyView::Spelling(view)) = game.table().view() else { return Ok(()) };
    let misses = view
        .record
        .attempts(SEAT)
        .filter(|it| it.mark == Mark::Incorrect && !it.spelling.lacks_correction());
    let words = Vec::from_iter(misses.map(|it| it.spelling.intended().clone()));
    if words.is_empty() {
        return Ok(());
    }
    with_store(async |store| {
        Ok(store.note_misses(TERMINAL_PLAYER, PLACE, &words, clock::calendar_now()).await?)
    })
}

fn rules(answering: Answering) -> String {
    let task = match answering {
        Answering::Tap => "enter y if it is misspelled and n if it is not",
        Answering::Listen => "which is spoken, type its spelling",
        Answering::Type => "which may be misspelled, type the right spelling",
    };
    format!(
        "For each word, {task}.\n\
         A right answer gains a point. A wrong one loses a point, unless you have none."
    )
}

/// The classic dialogue has none when it is piped.
fn takes_commands(console: &Console, answering: Answering) -> bool {
    answering != Answering::Tap || console.is_interactive()
}

/// Obeys commands until something else is entered. To quit is to end the input.
fn read_answer(
    game: &LocalGame,
    console: &mut Console,
    answering: Answering,
    prompt: &str,
) -> anyhow::Result<String> {
    loop {
        let answer = console.prompt(prompt)?;
        // HELP and QUIT are words too, and one that is the right spelling is taken as that.
        let is_command = |command| {
            answer.eq_ignore_ascii_case(command)
                && takes_commands(console, answering)
                && !Term::parse(command).is_ok_and(|word| is_right(game, word))
        };
        if is_command("quit") {
            return Err(InputEnded.into());
        } else if !is_command("help") {
            return Ok(answer);
        }
        writeln!(console, "{}\n{COMMANDS}", rules(answering))?;
    }
}

fn is_right(game: &LocalGame, word: Term) -> bool {
    let after = game.after(SEAT, Action::Move(AnyMove::Spelling(Answer::Typed(word))));
    after.iter().flat_map(Table::news).any(|news| {
        matches!(news, News::Game(AnyEvent::Spelling(Event::Marked { mark: Mark::Correct, .. })))
    })
}

/// `None` if the word is to be said again.
fn ask(
    game: &LocalGame,
    console: &mut Console,
    answering: Answering,
) -> anyhow::Result<Option<Answer>> {
    if answering == Answering::Tap {
        let misspelled = console
            .confirm(|console| read_answer(game, console, answering, "mis-spelled? y/n:"))?;
        return Ok(Some(if misspelled { Answer::Misspelled } else { Answer::SpelledRight }));
    }
    loop {
        match Term::parse(&read_answer(game, console, answering, "Spell it:")?) {
            Ok(word) => return Ok(Some(Answer::Typed(word.in_language(game.table().language())))),
            Err(NotAWord::Empty) if answering == Answering::Listen => return Ok(None),
            Err(_) => console.say("Please type letters, with any apostrophe, hyphen or space.")?,
        }
    }
}

fn take_turns(game: &mut LocalGame, console: &mut Console, total: &mut u32) -> anyhow::Result<()> {
    while let Some(AnyView::Spelling(view)) = game.view()
        && let Some(word) = &view.word
    {
        let _clip = match view.answering {
            Answering::Listen => Some(speaker::say(console, word)?),
            _ => writeln!(console, "The word is: {}", view.cased(word).as_written())
                .map(|()| None)?,
        };
        if let Some(clue) = &view.clue {
            writeln!(console, "({clue})")?;
        }
        let Some(answer) = ask(game, console, view.answering)? else { continue };
        if let Err(table::Refusal::Game(refusal)) =
            game.after(SEAT, Action::Move(AnyMove::Spelling(answer.clone())))
        {
            console.say(refusal.explain().in_language(Language::ENGLISH))?;
            continue;
        }
        game.play(SEAT, AnyMove::Spelling(answer.clone()))?;

        let more_words = !game.table().is_over();
        for event in game.events() {
            match event {
                AnyEvent::Spelling(Event::Marked { spelling, mark, .. }) => {
                    console.say(if *mark == Mark::Correct { "Correct!" } else { "Incorrect!" })?;
                    if let Spelling::Wrong { correction: Some(correction), .. } = spelling {
                        writeln!(
                            console,
                            "The right spelling is: {}",
                            view.cased(correction).as_written()
                        )?;
                    }
                    if let (Answer::Typed(typed), Mark::Incorrect) = (&answer, mark) {
                        let typed = typed.as_marked(spelling.intended(), view.tests_capitals);
                        console.say(difference(&typed, spelling.intended()))?;
                    }
                }
                AnyEvent::Spelling(Event::TurnEnded { words, score, .. }) => {
                    *total += score;
                    writeln!(console, "You've played {words} times, give someone else a turn!")?;
                    writeln!(console, "You got {score} points.")?;
                    if more_words
                        && !console
                            .confirm(|console| console.ask("Would you like to play again? y/n"))?
                    {
                        return Ok(());
                    }
                }
                _ => {}
            }
        }
    }
    let run_out = match game.table().options() {
        AnyOptions::Spelling(Options { list: Some(_), .. }) => "the list has",
        _ => "both lists have",
    };
    Ok(writeln!(console, "There are no more words: {run_out} run out.")?)
}
