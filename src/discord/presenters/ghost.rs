//! GHOST in Discord.

use serenity::{
    builder::{CreateActionRow, CreateCommandOption, CreateModal},
    model::application::ButtonStyle,
};

use super::presenter::{
    About, Panel, Presenter, not_a_word, pointer, seconds, time_allowed, word_form,
};
use crate::{
    discord::{
        options::{
            Arguments, COMPUTER, Choice, DefaultableOption, Number, UNKNOWN, UserError, subcommand,
            text,
        },
        ui::{context::RenderContext, letters::letter_menus, markdown, table_control::Verb},
    },
    games::{
        AnyEvent, Seat,
        ghost::{
            self, Event, Ghost, Loss, LossCause, Move, Options, Proof, Refusal, Side, Until,
            Variant, View,
        },
    },
    lexicon::{Letter, MAX_LETTERS, Word},
    table::News,
    text,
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
const VARIANT: Choice<Variant> = Choice::new("variant", "Where letters may go (default: classic)");
const PROOF: Choice<Proof> = Choice::new("proof", "Who answers a challenge (default: dictionary)");
const SIDE: Choice<Side> =
    Choice::new("side", "In Superghost, where the letter goes (default: end)");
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
            `/ghost play` and `/ghost challenge`. `/ghost start` can change the lives, the shortest word and the clock.\n\n\
            In `variant:superghost` a letter goes at either end, and the letters must occur inside a word. With \
            `proof:player`, whoever is challenged must name a word, and the others vote on one that is not listed.",
        unranked: &[],
    };
    const CLOCK: Number = SECONDS;

    const DEFAULTABLE_OPTIONS: &[&dyn DefaultableOption] =
        &[&LIVES, &UNTIL, &MIN_LENGTH, &SECONDS, &VARIANT, &PROOF];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![COMPUTER.declare()]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        Ok(Options {
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(ghost::DEFAULT_SECONDS)),
            variant: VARIANT.read(arguments)?.unwrap_or(Variant::Classic),
            proof: PROOF.read(arguments)?.unwrap_or(Proof::Dictionary),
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
        let clock = time_allowed(options.seconds, "turn");
        let variant =
            if options.variant == Variant::Superghost { "Superghost: either end · " } else { "" };
        let proof =
            if options.proof == Proof::Player { " · the challenged name a word" } else { "" };
        format!(
            "{variant}{lives}, {until} · words of {}+ letters lose{proof}{clock}",
            options.min_length
        )
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        let letter = text("letter", "One letter, A to Z").required(true);
        let word = text("word", "A word with these letters").required(true);
        vec![
            subcommand("play", "Add a letter").set_sub_options([letter, SIDE.declare()]),
            subcommand("challenge", "Say that the last letter was a bluff"),
            subcommand("prove", "Name your word after a challenge").add_sub_option(word),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Move, UserError> {
        match name {
            "play" => add(
                arguments.text("letter").unwrap_or_default(),
                SIDE.read(arguments)?.unwrap_or(Side::End),
            ),
            _ => Self::tapped_move(name, arguments.text("word").unwrap_or_default()),
        }
    }

    fn tapped_move(name: &str, value: &str) -> Result<Move, UserError> {
        match name {
            "a-m" | "n-z" => add(value, Side::End),
            "start-a-m" | "start-n-z" => add(value, Side::Start),
            "challenge" => Ok(Move::Challenge),
            "prove" => Word::parse(value).map(Move::Prove).map_err(not_a_word),
            "concede" => Ok(Move::Concede),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        let text = match refusal {
            Refusal::NothingToChallenge => {
                "There is nothing to challenge yet. Add the first letter."
            }
            Refusal::TooManyLetters => {
                &format!("No word has more than {MAX_LETTERS} letters. You can only challenge.")
            }
            Refusal::OnlyAtTheEnd => {
                "In this game letters go at the end. Superghost allows the start too."
            }
            Refusal::MustProve => {
                "You have been challenged. Name your word with `/ghost prove`, or give up."
            }
            Refusal::NotChallenged => "You have not been challenged, so there is nothing to prove.",
            Refusal::DoesNotFit { variant, letters } => {
                &format!("Name a word that {} {}.", variant.verb(), markdown::word(letters))
            }
        };
        text.to_owned()
    }

    fn form(view: &View, context: RenderContext) -> Option<CreateModal> {
        let hint = format!("A word that {} {}", view.options.variant.verb(), view.letters.masked());
        Some(word_form(context, "prove", "Name your word", hint))
    }

    fn narrate(event: &Event, view: &View, context: RenderContext) -> String {
        let loss = match event {
            Event::RoundLost(loss) => loss,
            Event::RoundVoided => return "A fresh round begins.".to_owned(),
            Event::ProofRejected { word, tries_left } => {
                return format!(
                    "{} was rejected.{}",
                    context.typed(word),
                    text::tries_left(*tries_left)
                );
            }
        };
        let named_by_player = matches!(loss.cause, LossCause::WrongChallenge { .. })
            && view.options.proof == Proof::Player;
        let shown = |word: &Word| {
            if named_by_player || *word == loss.letters {
                context.typed(word)
            } else {
                markdown::word(word)
            }
        };
        let sentence = text::ghost_loss(loss, &context.name(loss.loser), shown);
        // A result has the letters large above its standings. A new round's board has only this line.
        match loss.cause {
            _ if context.is_over() => sentence,
            LossCause::CompletedWord | LossCause::OutOfTime => {
                format!("{sentence} That costs a life.")
            }
            _ => format!(
                "{} was challenged. {sentence} That costs a life.",
                context.typed(&loss.letters)
            ),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let letters = context.typed(&view.letters);
        let (body, recap) = match (view.plays.last(), view.challenger) {
            (None, _) => ("# \\_\nNo letters yet. Open with any.".to_owned(), String::new()),
            (Some(_), None) => {
                // Computers answer at once, so their letters come with the last person's.
                let since = view
                    .plays
                    .iter()
                    .rposition(|play| context.player(play.seat).person_id().is_some());
                let moves = view.plays[since.unwrap_or(0)..].iter().map(|play| {
                    let side = if play.side == Side::Start { " at the start" } else { "" };
                    format!("{} added **{}**{side}", context.name(play.seat), play.letter)
                });
                let moves = moves.collect::<Vec<_>>().join(". ");
                (format!("# {letters}\n{moves}."), format!("{moves}: {letters}"))
            }
            (Some(play), Some(challenger)) => {
                let challenge =
                    format!("{} challenged {}.", context.name(challenger), context.name(play.seat));
                let verb = view.options.variant.verb();
                (
                    format!("# {letters}\n{challenge} Name a word that {verb} these letters."),
                    challenge,
                )
            }
        };
        let players = context.players().map(|(seat, player)| {
            let standing =
                if player.has_left() { "left".to_owned() } else { Self::standing(view, seat) };
            let next = if view.next == Some(seat) { " · next" } else { "" };
            format!("\n{} {} · {standing}{next}", pointer(seat, view.on_turn), context.name(seat))
        });
        Panel {
            body: format!("{body}\n{}", players.collect::<String>()),
            controls: controls(view, context),
            recap,
            ..Panel::default()
        }
    }

    fn epilogue(_: &View, context: RenderContext) -> String {
        let last_loss = context.news().iter().rev().find_map(|news| match news {
            News::Game(AnyEvent::Ghost(Event::RoundLost(loss))) => Some(loss),
            _ => None,
        });
        let Some(Loss { letters, cause, .. }) = last_loss.filter(|loss| !loss.letters.is_empty())
        else {
            return String::new();
        };
        let link = match cause {
            LossCause::CompletedWord => context.wiktionary(letters),
            LossCause::WrongChallenge { proof: word } | LossCause::Unproved { would_do: word } => {
                context.wiktionary(word)
            }
            LossCause::CaughtBluffing | LossCause::OutOfTime => None,
        };
        format!(
            "# {}{}",
            context.typed(letters),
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

fn add(typed: &str, side: Side) -> Result<Move, UserError> {
    let letter =
        Letter::parse(typed).ok_or("That is not one letter. Play exactly one, from A to Z.")?;
    Ok(Move::Add(letter, side))
}

fn controls(view: &View, context: RenderContext) -> Vec<CreateActionRow> {
    if view.challenger.is_some() {
        return vec![CreateActionRow::Buttons(vec![
            context.shared_control(Verb::Form).button("Name your word", ButtonStyle::Primary),
            context.control("concede").button("Give up", ButtonStyle::Secondary),
        ])];
    }
    let menus: &[(&str, &str)] = match view.options.variant {
        Variant::Superghost if !view.letters.is_empty() => {
            &[("start-", "Add at the start"), ("", "Add at the end")]
        }
        _ => &[("", "Add a letter")],
    };
    let menus = menus.iter().flat_map(|(prefix, invitation)| {
        letter_menus(
            invitation,
            ["a-m", "n-z"].map(|half| context.control(&format!("{prefix}{half}"))),
        )
    });
    let mut rows: Vec<_> = menus.collect();
    let challenge = context.control("challenge").button("Challenge", ButtonStyle::Danger);
    rows.push(CreateActionRow::Buttons(vec![challenge.disabled(view.letters.is_empty())]));
    rows
}
