//! Word Wars' classic dialogue, and playing together against the computer.

use super::{
    Dialogue, SharedFlags,
    local_game::{LocalGame, check_seats, usable_name},
};
use crate::{
    basics::{Language, error_chain},
    cli::{
        console::{BAD, Console, GOOD, InputEnded, LETTERS, paint},
        flags::within,
        hall_of_fame,
        lists::ListPaths,
    },
    engine::{COMPUTER, Seat, Skill, TRIES},
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView,
        wordwars::{
            Event, Mode, Move, Options, PassCause, Refusal, View, WordWars,
            text::{goal, longest, round_began},
        },
    },
    lexicon::{Lexicon, NotAWord},
    text::{self, tr},
};

const BAD_LETTER: &str = "YOU ENTERED A WORD THAT CONTAINS A LETTER THAT IS USED OR IS NOT VALID. PLEASE ENTER ANOTHER WORD!";

/// Spell long words before the consonants run out
#[derive(clap::Args)]
pub struct Flags {
    /// How many people play, up to 5 with any computer [default: 2]
    #[arg(long, value_name = "N", value_parser = within(1..=*Mode::Turns.players().end()))]
    players: Option<usize>,
    #[command(flatten)]
    shared: SharedFlags<WordWars>,
}

impl Dialogue for WordWars {
    type Flags = Flags;

    fn play(flags: Flags, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
        let lexicon = &lists.lexicon()?;
        let arguments = &flags.shared.options.arguments(lexicon.language());
        let (options, computer) = (Options::read(arguments)?, arguments.find(&COMPUTER)?);
        let people = flags.players.unwrap_or(if computer.is_some() { 1 } else { 2 });
        anyhow::ensure!(
            options.mode == Mode::Turns || (people == 1 && computer.is_some()),
            "--mode together is for one person against --computer, since one screen keeps no word secret"
        );
        check_seats(people, computer, options.mode.players())?;
        console.say("Welcome to the WORD WARS game.\nPress (1) To start the game.\nPress any other key to exit the game")?;
        match console.prompt("Enter your selection:") {
            Ok(selection) if selection == "1" => {
                play_games(&flags, options, computer, people, console, lexicon)?
            }
            Err(error) if !error.is::<InputEnded>() => return Err(error),
            _ => {}
        }
        Ok(console.say("THE GAME IS NOW OVER. THANK YOU FOR PLAYING WORD WARS!!!")?)
    }
}

fn play_games(
    flags: &Flags,
    options: Options,
    computer: Option<Skill>,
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
    let play =
        |game, console: &mut Console| play_game(flags, options, game, console).map(|()| true);
    LocalGame::series(AnyOptions::WordWars(options), names, computer, console, lexicon, play)
}

fn play_game(
    flags: &Flags,
    options: Options,
    mut game: LocalGame,
    console: &mut Console,
) -> anyhow::Result<()> {
    console.say("LETS PLAY WORD WARS!!!")?;
    console.aside(format_args!("{} Enter ??? to pass.", goal(&options, Language::ENGLISH)))?;
    narrate(&game, console)?;

    while let Some(AnyView::WordWars(view)) = game.view() {
        let letters: Vec<String> =
            view.letters.iter().map(|letter| letter.lower().into()).collect();
        writeln!(console, "Alphabet letters left: {}", paint(LETTERS, letters.join(" ")))?;
        if view.exhausted {
            console.say("The word list has no playable word left. Enter ??? to pass.")?;
        }
        match options.mode {
            Mode::Turns => take_turn(&mut game, &view, console)?,
            Mode::Together => play_together(&mut game, console)?,
        }
        narrate(&game, console)?;
    }
    announce_result(&game, console)?;
    if flags.shared.review {
        game.review(console)?;
    }
    Ok(())
}

fn take_turn(game: &mut LocalGame, view: &View, console: &mut Console) -> anyhow::Result<()> {
    let seat = view.awaited[0];
    match game.play_computer()? {
        Some(AnyMove::WordWars(Move::Spell(word))) => {
            writeln!(console, "{} plays {}.", game.name(seat), word.spelled())?
        }
        Some(_) => {}
        None => take_move(game, seat, console)?,
    }
    game.hold_vote(console)
}

fn play_together(game: &mut LocalGame, console: &mut Console) -> anyhow::Result<()> {
    game.play_computer()?;
    take_move(game, Seat(0), console)?;
    let Some(AnyView::WordWars(view)) = game.table().view() else { return Ok(()) };
    for turn in view.simultaneous_turns().next_back().unwrap_or_default() {
        let name = game.name(turn.seat);
        console.say(match &turn.word {
            Some(word) => format!("{name} plays {} for {}.", word.spelled(), turn.points()),
            None => format!("{name} passes."),
        })?;
    }
    Ok(console.say(scores(game))?)
}

fn take_move(game: &mut LocalGame, seat: Seat, console: &mut Console) -> anyhow::Result<()> {
    loop {
        let answer = console.prompt(format_args!("{} enter your word:", game.name(seat)))?;
        let complaint = match Move::parse(&answer, game.table().language()) {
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

pub(super) fn explain(refusal: &Refusal) -> String {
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
        Refusal::NoConsonant => {
            "A word needs at least one consonant. Please enter another word.".to_owned()
        }
    }
}

fn narrate(game: &LocalGame, console: &mut Console) -> std::io::Result<()> {
    game.events().try_for_each(|event| match event {
        AnyEvent::WordWars(event) => console.say(describe(event, game)),
        _ => Ok(()),
    })
}

fn describe(event: &Event, game: &LocalGame) -> String {
    match event {
        Event::Scored { seat, word } => {
            format!("{} scores {}. {}", game.name(*seat), word.len(), scores(game))
        }
        Event::Rejected { word, tries_left, .. } => {
            let rejected = paint(BAD, format_args!("{word} was rejected.")).to_string();
            text::sentences([Some(rejected), text::tries_left(*tries_left, Language::ENGLISH)])
        }
        Event::Passed { seat, why: PassCause::OutOfTries } => {
            format!("{} has lost {} votes and passes.", game.name(*seat), TRIES)
        }
        Event::Passed { seat, .. } => format!("{} passes.", game.name(*seat)),
        Event::RoundBegan(round) => {
            format!("ROUND {round}: the alphabet is full again. {}", scores(game))
        }
        Event::RoundBeganWithout { round, gone } => round_began(*round, *gone, Language::ENGLISH),
        Event::Longest { word, drawn } => longest(&word.spelled(), word, *drawn, Language::ENGLISH),
        Event::NoWordPlayed => tr!(Language::ENGLISH, wordwars_no_word_played),
        Event::NoWordLeft => tr!(Language::ENGLISH, wordwars_no_word_left),
    }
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
        return Ok(writeln!(console, "THE GAME IS TIED with a score of: {best}")?);
    };
    let name = game.name(winner).to_uppercase();
    console
        .say(paint(GOOD, format_args!("WINNER OF THE GAME IS: {name} with a score of: {best}")))?;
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
