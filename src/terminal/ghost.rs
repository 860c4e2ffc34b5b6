//! GHOST's classic dialogue.

use anyhow::anyhow;

use super::{
    Console, NoClock, records,
    sitting::{Sitting, usable_name},
    within,
};
use crate::{
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView,
        ghost::{self, Cause, Event, Loss, Move, Options, Refusal, Until},
    },
    lexicon::{Letter, Lexicon, MAX_LETTERS},
    prose,
};

#[derive(clap::Args)]
pub struct Flags {
    /// How many play, 2 to 20 [default: ask]
    #[arg(long, value_name = "N", value_parser = within(ghost::PLAYERS))]
    players: Option<usize>,
    /// The players' names, separated by commas [default: Player 1, Player 2 and so on]
    #[arg(long, value_delimiter = ',', conflicts_with = "players")]
    names: Vec<String>,
    /// Rounds a player may lose, 1 to 5 [default: 1]
    #[arg(long, value_name = "N", value_parser = within(ghost::LIVES))]
    lives: Option<u32>,
    /// When the game ends [default: first-out with one life, else last-standing]
    #[arg(long)]
    until: Option<Until>,
    /// The shortest word that loses a round, 3 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = within(ghost::MIN_LENGTH))]
    min_length: Option<u32>,
    #[command(flatten)]
    _clock: NoClock,
}

pub fn play(flags: Flags, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
    let options = Options::new(flags.lives, flags.until, flags.min_length);
    // In the classic game the one lost round is the whole story.
    let classic = options.lives == 1 && options.until == Until::FirstOut;
    let mut sitting = Sitting::begin(
        AnyOptions::Ghost(options),
        names(&flags, console)?,
        rand::random(),
        lexicon,
    )?;

    while let Some(AnyView::Ghost(ghost::View { on_turn: Some(seat), letters, .. })) =
        sitting.view()
    {
        let answer = console.ask(format_args!(
            "{}, it's your turn. The letters are {letters}. Enter a letter or enter * to challenge.",
            sitting.name(seat)
        ))?;
        let Some(action) = parse_move(&answer) else {
            console.say("Please enter one letter from A to Z, or * to challenge.")?;
            continue;
        };
        if let Some(AnyRefusal::Ghost(refusal)) = sitting.play(seat, AnyMove::Ghost(action))? {
            console.say(explain(refusal))?;
            continue;
        }
        for event in sitting.events() {
            if let AnyEvent::Ghost(Event::RoundLost(loss)) = event {
                let loser = sitting.name(loss.loser);
                console.say(format_args!("{} {loser} loses!", cause(loss)))?;
                if !classic {
                    let fate = if loss.lives_lost == options.lives { " and is out" } else { "" };
                    console.say(format_args!(
                        "{loser} has {}{fate}.",
                        ghost::earned_letters(loss.lives_lost)
                    ))?;
                }
            }
        }
    }

    if !classic {
        let winners: Vec<_> =
            sitting.winners().into_iter().map(|seat| sitting.name(seat)).collect();
        console.say(prose::winners(&winners).as_deref().unwrap_or("Nobody wins."))?;
    }
    if let Err(error) = records::save_winners(&sitting) {
        eprintln!(
            "warning: the result was not saved to the hall of fame: {}",
            prose::causes(error.as_ref())
        );
    }
    Ok(())
}

fn names(flags: &Flags, console: &mut Console) -> anyhow::Result<Vec<String>> {
    let (fewest, most) = ghost::PLAYERS.into_inner();
    if !flags.names.is_empty() {
        anyhow::ensure!(
            ghost::PLAYERS.contains(&flags.names.len()),
            "--names takes {fewest} to {most} names"
        );
        return flags.names.iter().try_fold(Vec::new(), |mut names, typed| {
            names.push(usable_name(typed, &names).map_err(|fault| anyhow!("--names: {fault}"))?);
            Ok(names)
        });
    }
    let mut players = flags.players;
    while players.is_none() {
        let answer = console.prompt("Enter the number of players:")?;
        players = answer.parse().ok().filter(|players| ghost::PLAYERS.contains(players));
        if players.is_none() {
            console.say(format_args!("Please enter a number from {fewest} to {most}."))?;
        }
    }
    Ok((1..=players.unwrap_or(fewest)).map(|number| format!("Player {number}")).collect())
}

fn parse_move(answer: &str) -> Option<Move> {
    match answer {
        "*" => Some(Move::Challenge),
        _ => Letter::parse(answer).map(Move::Add),
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::NothingToChallenge => {
            "There is nothing to challenge yet. Enter a letter.".to_owned()
        }
        Refusal::TooManyLetters => {
            format!("No word has more than {MAX_LETTERS} letters. Enter * to challenge.")
        }
    }
}

fn cause(loss: &Loss) -> String {
    match &loss.cause {
        Cause::CompletedWord => format!("{} is a word.", loss.letters),
        Cause::WrongChallenge { proof } => format!("{} begins with those letters.", proof.masked()),
        Cause::CaughtBluffing => "No word begins with those letters.".to_owned(),
        Cause::OutOfTime => "Time is up.".to_owned(),
    }
}
