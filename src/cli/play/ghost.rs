//! GHOST's classic dialogue.

use anyhow::anyhow;

use super::{
    Dialogue, SharedFlags, ask_for_a_letter,
    local_game::{LocalGame, check_seats, usable_name},
};
use crate::{
    basics::{Language, error_chain},
    cli::{
        console::{BAD, Console, GOOD, LETTERS, paint},
        flags::within,
        hall_of_fame,
        lists::ListPaths,
    },
    engine::{COMPUTER, Seat, Skill},
    games::{
        AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView,
        ghost::{
            self, Event, Ghost, Move, Options, Refusal, Side, Until, Variant, View,
            text::{fate, goal, loss_cause},
        },
    },
    lexicon::{Letter, MAX_LETTERS, Word, definitions},
    text::{self, tr},
};

const HELP: &str =
    "You may bluff with a letter that leads to no word. Enter * to challenge the last letter:
if a word has those letters you lose the round, and if none has, whoever added it does.
Enter quit to stop.";

/// Add a letter each without completing a word
///
/// In Superghost, <s puts an S at the start.
#[derive(clap::Args)]
pub struct Flags {
    /// How many people play, up to 20 with any computer [default: ask]
    #[arg(long, value_name = "N", value_parser = within(1..=*ghost::PLAYERS.end()))]
    players: Option<usize>,
    /// The players' names, separated by commas [default: Player 1, Player 2 and so on]
    #[arg(long, value_delimiter = ',', conflicts_with = "players")]
    names: Vec<String>,
    #[command(flatten)]
    shared: SharedFlags<Ghost>,
}

impl Dialogue for Ghost {
    type Flags = Flags;

    fn play(flags: Flags, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
        let lexicon = &lists.lexicon()?;
        let arguments = &flags.shared.options.arguments(lexicon.language());
        let (options, computer) = (Options::read(arguments)?, arguments.find(&COMPUTER)?);
        let names = names(&flags, computer, console)?;
        check_seats(names.len(), computer, ghost::PLAYERS)?;

        let play = |game, console: &mut Console| play_game(&flags, options, game, console);
        LocalGame::series(AnyOptions::Ghost(options), names, computer, console, lexicon, play)
    }
}

/// Returns whether it was played to its end.
fn play_game(
    flags: &Flags,
    options: Options,
    mut game: LocalGame,
    console: &mut Console,
) -> anyhow::Result<bool> {
    console.aside(format_args!(
        "{} Enter help for the rules, or quit.",
        goal(&options, Language::ENGLISH)
    ))?;
    if options.variant == Variant::Superghost {
        console.say("Superghost: a letter goes at the end, or at the start if you put < before it, as in <s.")?;
    }
    while let Some(AnyView::Ghost(view @ View { on_turn: Some(seat), .. })) = game.view() {
        match game.play_computer()? {
            Some(AnyMove::Ghost(action)) => {
                writeln!(console, "{} {}.", game.name(seat), describe(&action))?
            }
            _ if !take_move(&mut game, seat, &view, console)? => return Ok(false),
            _ => {}
        }
        game.hold_vote(console)?;
        for event in game.events() {
            if let AnyEvent::Ghost(event) = event {
                narrate(event, &options, &game, console)?;
            }
        }
    }
    if !is_one_round(&options) {
        let winners: Vec<_> = game.winners().into_iter().map(|seat| game.name(seat)).collect();
        console.say(paint(
            GOOD,
            text::winners(&winners, Language::ENGLISH).as_deref().unwrap_or("Nobody wins."),
        ))?;
    }
    if flags.shared.review {
        game.review(console)?;
    }
    if let Err(error) = hall_of_fame::save_winners(game.table()) {
        eprintln!(
            "warning: the result was not saved to the hall of fame: {}",
            error_chain(error.as_ref())
        );
    }
    Ok(true)
}

fn names(
    flags: &Flags,
    computer: Option<Skill>,
    console: &mut Console,
) -> anyhow::Result<Vec<String>> {
    let (fewest, most) = ghost::PLAYERS.into_inner();
    if !flags.names.is_empty() {
        return flags.names.iter().try_fold(Vec::new(), |mut names, typed| {
            names.push(usable_name(typed, &names).map_err(|fault| anyhow!("--names: {fault}"))?);
            Ok(names)
        });
    }
    let mut players = flags.players.or(computer.map(|_| 1));
    while players.is_none() {
        let answer = console.prompt("Enter the number of players:")?;
        players = answer.parse().ok().filter(|players| ghost::PLAYERS.contains(players));
        if players.is_none() {
            writeln!(console, "Please enter a number from {fewest} to {most}.")?;
        }
    }
    Ok((1..=players.unwrap_or(fewest)).map(|number| format!("Player {number}")).collect())
}

/// Then the one lost round is the whole story, as in the classic game.
fn is_one_round(options: &Options) -> bool {
    options.lives == 1 && options.until == Until::FirstOut
}

/// Returns false if the player quits.
fn take_move(
    game: &mut LocalGame,
    seat: Seat,
    view: &View,
    console: &mut Console,
) -> anyhow::Result<bool> {
    let (name, letters) = (game.name(seat), paint(LETTERS, &view.letters));
    let question = match view.challenger {
        Some(_) => format!(
            "{name}, you are challenged. Enter a word that {} {letters}, or enter * to give up.",
            view.options.variant.verb()
        ),
        None if view.letters.is_empty() && console.is_interactive() => {
            format!("{name}, it's your turn. Enter the first letter.")
        }
        None => format!(
            "{name}, it's your turn. The letters are {letters}. Enter a letter or enter * to challenge."
        ),
    };
    loop {
        let answer = console.ask(&question)?;
        let action = if view.challenger.is_some() {
            parse_proof(&answer, view.options.language)
        } else {
            parse_move(&answer, view.options.language)
        };
        // HELP and QUIT are words too, and one that answers the challenge is taken as that.
        let is_proof = matches!(&action, Ok(Move::Prove(word)) if view.options.variant.proves(word, &view.letters));
        let is_command = |command: &str| {
            console.is_interactive() && !is_proof && answer.eq_ignore_ascii_case(command)
        };
        let reply = match action {
            _ if is_command("quit") => return Ok(false),
            _ if is_command("help") => {
                format!("{}\n{HELP}", goal(&view.options, Language::ENGLISH))
            }
            Err(problem) => problem,
            Ok(action) => match game.play(seat, AnyMove::Ghost(action))? {
                Some(AnyRefusal::Ghost(refusal)) => explain(&refusal),
                _ => return Ok(true),
            },
        };
        console.say(reply)?;
    }
}

fn parse_move(answer: &str, language: Language) -> Result<Move, String> {
    if answer == "*" {
        return Ok(Move::Challenge);
    }
    let (typed, side) =
        answer.strip_prefix('<').map_or((answer, Side::End), |typed| (typed, Side::Start));
    let letter = Letter::parse(typed, language)
        .ok_or_else(|| format!("{}, or * to challenge.", ask_for_a_letter(language)))?;
    Ok(Move::Add(letter, side))
}

fn parse_proof(answer: &str, language: Language) -> Result<Move, String> {
    match answer {
        "*" => Ok(Move::Concede),
        _ => Word::parse(answer, language)
            .map(Move::Prove)
            .map_err(|cause| format!("That is not a word: {cause}.")),
    }
}

fn describe(action: &Move) -> String {
    match action {
        Move::Add(letter, Side::End) => format!("adds {letter}"),
        Move::Add(letter, Side::Start) => format!("adds {letter} at the start"),
        Move::Challenge => "challenges".to_owned(),
        Move::Prove(word) => format!("names {}", word.masked()),
        Move::Concede => "gives up".to_owned(),
    }
}

fn explain(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NothingToChallenge => {
            "There is nothing to challenge yet. Enter a letter.".to_owned()
        }
        Refusal::TooManyLetters => {
            format!("No word has more than {MAX_LETTERS} letters. Enter * to challenge.")
        }
        Refusal::OnlyAtTheEnd => {
            "Letters go at the end, unless you play --variant superghost.".to_owned()
        }
        Refusal::MustProve | Refusal::NotChallenged => {
            "That move is not open to you now.".to_owned()
        }
        Refusal::TooShort(length) => format!("It must be a word of {length} or more letters."),
        Refusal::DoesNotFit { variant, letters } => {
            format!("It must be a word that {} {letters}.", variant.verb())
        }
    }
}

fn narrate(
    event: &Event,
    options: &Options,
    game: &LocalGame,
    console: &mut Console,
) -> std::io::Result<()> {
    match event {
        Event::WordSkipped(word) => console.say(tr!(
            Language::ENGLISH,
            ghost_word_skipped,
            word = word.spelled().to_string()
        )),
        Event::WordTooShort(word) => {
            console.say(tr!(Language::ENGLISH, ghost_word_too_short, word = word.spelled()))
        }
        Event::RoundLost(loss) => {
            let loser = game.name(loss.loser);
            // What the players spelled themselves is no secret from them.
            let shown = |word: &Word| {
                if *word == loss.letters { word.spelled() } else { word.volunteered() }
            };
            let is_classic = !console.is_interactive() || game.table().is_over();
            let fate = if is_classic {
                format!("{loser} loses!")
            } else {
                fate(loss, options, &loser, false, Language::ENGLISH)
            };
            writeln!(
                console,
                "{} {}",
                loss_cause(loss, shown, Language::ENGLISH),
                paint(BAD, fate)
            )?;
            for sense in loss.deciding_word().map(definitions).unwrap_or_default() {
                console.aside(format_args!("  {sense}"))?;
            }
            if is_one_round(options) {
                return Ok(());
            }
            let fate = if loss.lives_lost == options.lives { " and is out" } else { "" };
            writeln!(console, "{loser} has {}{fate}.", ghost::earned_letters(loss.lives_lost))
        }
        Event::ProofRejected { word, tries_left } => {
            console.say(text::rejected(&word.to_string(), *tries_left, Language::ENGLISH))
        }
        Event::RoundVoided => Ok(()),
    }
}
