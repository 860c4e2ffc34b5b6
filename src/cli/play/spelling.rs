//! The spelling quiz's classic dialogue.

use super::{Dialogue, SharedFlags, local_game::LocalGame};
use crate::{
    cli::{
        console::{Console, InputEnded},
        flags::within,
    },
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyView, Seat,
        spelling::{self, Answer, Event, Level, Mark, Mode, Options, Quiz, View},
    },
    lexicon::{Lexicon, Spelling, SpellingLists},
    text,
};

/// The keyboard is passed round, so everyone plays from one seat.
const SEAT: Seat = Seat(0);

/// Say whether each word is misspelled
#[derive(clap::Args)]
pub struct Flags {
    /// How many words make a turn, 1 to 20
    #[arg(long, value_name = "N", default_value_t = spelling::DEFAULT_WORDS, value_parser = within(spelling::WORDS))]
    words_per_turn: u32,
    /// How hard the built-in words are
    #[arg(long, default_value = "mixed")]
    level: Level,
    /// Ask the same words in the same order as any other run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    shared: SharedFlags,
}

impl Dialogue for Quiz {
    type Flags = Flags;

    fn play(flags: Flags, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
        let options = Options {
            mode: Mode::Relay,
            words: flags.words_per_turn,
            level: flags.level,
            seconds: None,
            pasted: SpellingLists::default(),
        };
        let seed = flags.seed.unwrap_or_else(rand::random);
        let mut game = LocalGame::begin(
            AnyOptions::Spelling(options),
            vec!["Player".to_owned()],
            None,
            seed,
            lexicon,
        )?;
        console.say(format_args!(
        "Welcome to the spelling quiz. For each word, enter y if it is misspelled and n if it is not.\n\
         A right answer gains a point. A wrong one loses a point, unless you have none.\n\
         A turn is {}.",
        text::count(flags.words_per_turn, "word")
    ))?;

        let mut finished_turns = 0;
        match take_turns(&mut game, console, &mut finished_turns) {
            Err(error) if !error.is::<InputEnded>() => return Err(error),
            _ => {}
        }
        if flags.shared.review {
            game.review(console)?;
        }
        let total = finished_turns + game.table().performance(SEAT).score.unwrap_or(0);
        Ok(console.say(format_args!("Your total is {total} points. Thanks for playing!"))?)
    }
}

fn take_turns(game: &mut LocalGame, console: &mut Console, total: &mut u32) -> anyhow::Result<()> {
    while let Some(AnyView::Spelling(View { word: Some(word), .. })) = game.view() {
        console.say(format_args!("The word is: {}", word.capitalised()))?;
        let misspelled = console.confirm(|console| console.prompt("mis-spelled? y/n:"))?;
        game.play(
            SEAT,
            AnyMove::Spelling(if misspelled { Answer::Misspelled } else { Answer::SpelledRight }),
        )?;

        let more_words = !game.table().is_over();
        for event in game.events() {
            match event {
                AnyEvent::Spelling(Event::Marked { spelling, mark, .. }) => {
                    console.say(if *mark == Mark::Correct { "Correct!" } else { "Incorrect!" })?;
                    if let Spelling::Wrong { correction: Some(correction), .. } = spelling {
                        console.say(format_args!(
                            "The right spelling is: {}",
                            correction.capitalised()
                        ))?;
                    }
                }
                AnyEvent::Spelling(Event::TurnEnded { words, score, .. }) => {
                    *total += score;
                    console.say(format_args!(
                        "You've played {words} times, give someone else a turn!"
                    ))?;
                    console.say(format_args!("You got {score} points."))?;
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
    Ok(console.say("There are no more words: both lists have run out.")?)
}
