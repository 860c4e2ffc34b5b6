//! GHOST in Discord.

use serenity::{
    builder::{
        CreateActionRow, CreateCommandOption, CreateSelectMenu, CreateSelectMenuKind,
        CreateSelectMenuOption,
    },
    model::application::ButtonStyle,
};

use super::{About, Panel, Presenter, control, pointer, seconds};
use crate::{
    discord::{
        arguments::{Arguments, Choice, Complaint, Number, subcommand, text},
        markdown::{self, Names},
        request::UNKNOWN,
    },
    games::{
        AnyEvent, Seat,
        ghost::{self, Cause, Event, Ghost, Loss, Move, Options, Refusal, Until, View},
    },
    lexicon::{Letter, LetterSet, MAX_LETTERS},
    table::{News, Table},
};

const LIVES: Number = Number {
    name: "lives",
    description: "Rounds a player may lose (default: 1)",
    limits: ghost::LIVES,
};
const UNTIL: Choice<Until> = Choice::new(
    "until",
    "When the game ends (default: first-out with one life, else last-standing)",
);
const MIN_LENGTH: Number = Number {
    name: "min_length",
    description: "The shortest word that loses a round (default: 4)",
    limits: ghost::MIN_LENGTH,
};
const SECONDS: Number = seconds("Seconds for each turn (default: 60)");

impl Presenter for Ghost {
    const ABOUT: About = About {
        title: "GHOST",
        summary: "Take turns adding a letter, and don't be the one who completes a word",
        rules: "Take turns adding one letter. If yours completes a word of four or more letters, you lose the round.\n\n\
            You may bluff with a letter that leads to no word. Instead of adding a letter, you may **challenge** the \
            player before you: if a word begins with the letters you lose the round, and if none does they lose it. \
            Running out of time loses it too.\n\n\
            Each lost round costs a life and earns a letter of G-H-O-S-T. Tap the menus and buttons, or use \
            `/ghost play` and `/ghost challenge`. `/ghost start` can change the lives, the shortest word and the clock.",
    };

    fn start_options() -> Vec<CreateCommandOption> {
        vec![LIVES.declare(), UNTIL.declare(), MIN_LENGTH.declare(), SECONDS.declare()]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, Complaint> {
        Ok(Options {
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(ghost::DEFAULT_SECONDS)),
            ..Options::new(
                LIVES.read(arguments)?,
                UNTIL.read(arguments)?,
                MIN_LENGTH.read(arguments)?,
            )
        })
    }

    fn describe(options: &Options) -> String {
        let lives = if options.lives == 1 {
            "1 life".to_owned()
        } else {
            format!("{} lives", options.lives)
        };
        let until = match options.until {
            Until::FirstOut => "until the first is out",
            Until::LastStanding => "until one is left",
        };
        let clock = options
            .seconds
            .map(|seconds| format!(" · {} a turn", markdown::span(seconds)))
            .unwrap_or_default();
        format!("{lives}, {until} · words of {}+ letters lose{clock}", options.min_length)
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        vec![
            subcommand("play", "Add a letter")
                .add_sub_option(text("letter", "One letter, A to Z").required(true)),
            subcommand("challenge", "Say that no word begins with these letters"),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Move, Complaint> {
        Self::tapped_move(name, arguments.text("letter").unwrap_or_default())
    }

    fn tapped_move(name: &str, value: &str) -> Result<Move, Complaint> {
        match name {
            "challenge" => Ok(Move::Challenge),
            "play" | "a-m" | "n-z" => Ok(Move::Add(
                Letter::parse(value)
                    .ok_or("That is not one letter. Play exactly one, from A to Z.")?,
            )),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::NothingToChallenge => {
                "There is nothing to challenge yet. Add the first letter.".to_owned()
            }
            Refusal::TooManyLetters => {
                format!("No word has more than {MAX_LETTERS} letters. You can only challenge.")
            }
        }
    }

    fn narrate(event: &Event, table: &Table, names: Names) -> String {
        let Event::RoundLost(loss) = event else { return "A fresh round begins.".to_owned() };
        let cause = match &loss.cause {
            Cause::CompletedWord => format!("{} is a word.", markdown::word(&loss.letters)),
            Cause::WrongChallenge { proof } => {
                format!("{} begins with those letters.", markdown::word(proof))
            }
            Cause::CaughtBluffing => "No word begins with those letters.".to_owned(),
            Cause::OutOfTime => "Time ran out.".to_owned(),
        };
        let sentence = format!("{cause} {} loses!", names.of(loss.loser));
        // A result has the letters large above its standings. A new round's board has only this line.
        match loss.cause {
            Cause::WrongChallenge { .. } | Cause::CaughtBluffing if !table.is_over() => {
                format!("{} was challenged. {sentence}", markdown::word(&loss.letters))
            }
            _ => sentence,
        }
    }

    fn panel(view: &View, table: &Table) -> Panel {
        let names = Names::Written(table);
        let (letters, recap) = match view.last_play {
            Some(play) => {
                let last_move = format!("{} added **{}**", names.of(play.seat), play.letter);
                (
                    format!("# {}\n{last_move}.", view.letters),
                    format!("{last_move}: {}", markdown::word(&view.letters)),
                )
            }
            None => ("# \\_\nNo letters yet. Open with any.".to_owned(), String::new()),
        };
        let players = table.players().map(|(seat, player)| {
            let standing =
                if player.has_left() { "left".to_owned() } else { Self::standing(view, seat) };
            let next = if view.next == Some(seat) { " · next" } else { "" };
            format!("\n{} {} · {standing}{next}", pointer(seat, view.on_turn), names.of(seat))
        });

        // 26 letters fit neither one menu nor a grid of buttons.
        let alphabet: Vec<Letter> = LetterSet::ALPHABET.iter().collect();
        let (early, late) = alphabet.split_at(alphabet.len() / 2);
        let challenge = control(table, "challenge").button("Challenge", ButtonStyle::Danger);
        let controls = vec![
            letter_menu(table, "a-m", early),
            letter_menu(table, "n-z", late),
            CreateActionRow::Buttons(vec![challenge.disabled(view.letters.is_empty())]),
        ];
        Panel { body: format!("{letters}\n{}", players.collect::<String>()), controls, recap }
    }

    fn epilogue(_: &View, table: &Table) -> String {
        let last_loss = table.news().iter().rev().find_map(|news| match news {
            News::Game(AnyEvent::Ghost(Event::RoundLost(loss))) => Some(loss),
            _ => None,
        });
        let Some(Loss { letters, cause, .. }) = last_loss.filter(|loss| !loss.letters.is_empty())
        else {
            return String::new();
        };
        let link = match cause {
            Cause::CompletedWord => markdown::wiktionary(letters),
            Cause::WrongChallenge { proof } => markdown::wiktionary(proof),
            Cause::CaughtBluffing | Cause::OutOfTime => None,
        };
        format!(
            "# {}{}",
            markdown::word(letters),
            link.map(|link| format!("\n{link}")).unwrap_or_default()
        )
    }

    fn standing(view: &View, seat: Seat) -> String {
        let lost = view.lives_lost[seat.0];
        let lives = match view.options.lives.saturating_sub(lost) {
            0 => "👻".to_owned(),
            left => "❤️".repeat(left as usize),
        };
        format!("{lives} {}", ghost::earned_letters(lost)).trim_end().to_owned()
    }
}

fn letter_menu(table: &Table, name: &str, letters: &[Letter]) -> CreateActionRow {
    let options = letters
        .iter()
        .map(|letter| CreateSelectMenuOption::new(letter.to_string(), letter.lower()))
        .collect();
    let menu = CreateSelectMenu::new(
        control(table, name).to_string(),
        CreateSelectMenuKind::String { options },
    );
    CreateActionRow::SelectMenu(
        menu.placeholder(format!("Add a letter, {}", name.to_uppercase().replace('-', " to "))),
    )
}
