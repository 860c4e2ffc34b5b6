//! Word Wars' classic dialogue.

use super::{
    Dialogue, SharedFlags,
    local_game::{LocalGame, check_seats, usable_name},
};
use crate::{
    cli::{
        console::{Console, InputEnded},
        flags::within,
        hall_of_fame,
    },
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView, Seat, TRIES,
        wordwars::{
            self, Event, Judge, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars,
        },
    },
    lexicon::{Lexicon, NotAWord},
    printable::error_chain,
    solver::Skill,
    text,
};

const BAD_LETTER: &str = "YOU ENTERED A WORD THAT CONTAINS A LETTER THAT IS USED OR IS NOT VALID. PLEASE ENTER ANOTHER WORD!";

/// Spell long words before the consonants run out
#[derive(clap::Args)]
pub struct Flags {
    /// How many people play, up to 5 with any computer [default: 2]
    #[arg(long, value_name = "N", value_parser = within(1..=*wordwars::PLAYERS.end()))]
    players: Option<usize>,
    /// Who decides what is a word
    #[arg(long, default_value = "players")]
    judge: Judge,
    /// What ends a round
    #[arg(long, default_value = "first-pass")]
    ending: RoundEnd,
    /// How many rounds, 1 to 10
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(wordwars::ROUNDS))]
    rounds: u32,
    /// Add a computer player after the people, of whom there is then one by default
    #[arg(long, value_name = "LEVEL")]
    computer: Option<Skill>,
    #[command(flatten)]
    shared: SharedFlags,
}

impl Dialogue for WordWars {
    type Flags = Flags;

    fn play(flags: Flags, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
        let people = flags.players.unwrap_or(if flags.computer.is_some() { 1 } else { 2 });
        check_seats(people, flags.computer, wordwars::PLAYERS)?;
        console.say("Welcome to the WORD WARS game.\nPress (1) To start the game.\nPress any other key to exit the game")?;
        match console.prompt("Enter your selection:") {
            Ok(selection) if selection == "1" => play_game(&flags, people, console, lexicon)?,
            Err(error) if !error.is::<InputEnded>() => return Err(error),
            _ => {}
        }
        Ok(console.say("THE GAME IS NOW OVER. THANK YOU FOR PLAYING WORD WARS!!!")?)
    }
}

fn play_game(
    flags: &Flags,
    people: usize,
    console: &mut Console,
    lexicon: &Lexicon,
) -> anyhow::Result<()> {
    let mut names = Vec::new();
    while names.len() < people {
        let typed = console.prompt(format_args!("Enter player {} name:", names.len() + 1))?;
        match usable_name(&typed, &names) {
            Ok(name) => names.push(name),
            Err(fault) => console.say(fault)?,
        }
    }
    let options =
        Options { judge: flags.judge, ending: flags.ending, rounds: flags.rounds, seconds: None };
    let mut game = LocalGame::begin(
        AnyOptions::WordWars(options),
        names,
        flags.computer,
        rand::random(),
        lexicon,
    )?;
    console.say("LETS PLAY WORD WARS!!!")?;

    while let Some(AnyView::WordWars(view @ View { on_turn: Some(seat), .. })) = game.view() {
        let letters: Vec<String> =
            view.letters.iter().map(|letter| letter.lower().into()).collect();
        console.say(format_args!("Alphabet letters left: {}", letters.join(" ")))?;
        if view.exhausted {
            console.say("The word list has no playable word left. Enter ??? to pass.")?;
        }
        match game.play_computer()? {
            Some(AnyMove::WordWars(Move::Spell(word))) => {
                console.say(format_args!("{} plays {word}.", game.name(seat)))?
            }
            Some(_) => {}
            None => take_move(&mut game, seat, console)?,
        }
        game.hold_vote(console)?;
        for event in game.events() {
            if let AnyEvent::WordWars(event) = event {
                narrate(event, &game, console)?;
            }
        }
    }
    announce_result(&game, console)?;
    if flags.shared.review {
        game.review(console)?;
    }
    Ok(())
}

fn take_move(game: &mut LocalGame, seat: Seat, console: &mut Console) -> anyhow::Result<()> {
    loop {
        let answer = console.prompt(format_args!("{} enter your word:", game.name(seat)))?;
        let complaint = match Move::parse(&answer) {
            Err(NotAWord::NonLetter) => BAD_LETTER.to_owned(),
            Err(cause) => {
                format!("That is not a word: {cause}. Enter a word, or ??? if you cannot go on.")
            }
            Ok(action) => match game.play(seat, AnyMove::WordWars(action))? {
                Some(AnyRefusal::WordWars(refusal)) => explain(&refusal),
                _ => return Ok(()),
            },
        };
        console.say(complaint)?;
    }
}

fn explain(refusal: &Refusal) -> String {
    match refusal {
        Refusal::UsedLetters(letters) => {
            format!("{BAD_LETTER}\nAlready used: {}.", text::listed(letters.iter()))
        }
        Refusal::AlreadyPlayed(word) => {
            format!("{word} has already been played. Please enter another word.")
        }
        Refusal::NotListed(word) => {
            format!("{word} is not in the word list. Please enter another word.")
        }
    }
}

fn narrate(event: &Event, game: &LocalGame, console: &mut Console) -> std::io::Result<()> {
    console.say(match event {
        Event::Scored { seat, word } => {
            format!("{} scores {}. {}", game.name(*seat), word.len(), scores(game))
        }
        Event::Rejected { word, tries_left, .. } => {
            format!("{word} was rejected.{}", text::tries_left(*tries_left))
        }
        Event::Passed { seat, why: PassCause::OutOfTries } => {
            format!("{} has lost {} votes and passes.", game.name(*seat), TRIES)
        }
        Event::Passed { seat, .. } => format!("{} passes.", game.name(*seat)),
        Event::RoundBegan(round) => {
            format!("ROUND {round}: the alphabet is full again. {}", scores(game))
        }
    })
}

fn score(game: &LocalGame, seat: Seat) -> u32 {
    game.table().performance(seat).score.unwrap_or(0)
}

fn scores(game: &LocalGame) -> String {
    let each = game
        .table()
        .players()
        .map(|(seat, _)| format!("{} {}", game.name(seat), score(game, seat)));
    format!("Scores: {}", each.collect::<Vec<_>>().join(", "))
}

fn announce_result(game: &LocalGame, console: &mut Console) -> anyhow::Result<()> {
    let best = game.table().players().map(|(seat, _)| score(game, seat)).max().unwrap_or(0);
    let Some(&winner) = game.winners().first() else {
        return Ok(console.say(format_args!("THE GAME IS TIED with a score of: {best}"))?);
    };
    let name = game.name(winner).to_uppercase();
    console.say(format_args!("WINNER OF THE GAME IS: {name} with a score of: {best}"))?;
    if game.table().player(winner).person_id().is_none() {
        return Ok(());
    }
    Ok(console.say(match hall_of_fame::save_winners(game.table()) {
        Ok(()) => "YOUR NAME HAS BEEN SAVED TO THE HALL OF FAME!!!".to_owned(),
        Err(error) => format!(
            "Your name could not be saved to the hall of fame: {}",
            error_chain(error.as_ref())
        ),
    })?)
}
