//! GHOST in Discord.

use serenity::{
    builder::{CreateActionRow, CreateButton, CreateCommandOption, CreateModal},
    model::application::ButtonStyle,
};

use super::presenter::{
    About, Panel, Presenter, not_a_word, pointer, seconds, time_allowed, word_form,
};
use crate::{
    discord::{
        options::{
            Arguments, COMPUTER, Choice, DefaultableOption, Number, Setting, UNKNOWN, UserError,
            subcommand, text,
        },
        ui::{context::RenderContext, letters, markdown, table_control::Verb},
    },
    games::{
        AnyEvent, Seat,
        ghost::{
            self, Event, Ghost, LossCause, Move, Options, Play, Proof, RareWords, Refusal, Side,
            Until, Variant, View,
        },
    },
    lexicon::{Letter, MAX_LETTERS, Word},
    solver::{
        Solver,
        ghost::{Hint, Suggestion},
    },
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
const RARE_WORDS: Choice<RareWords> = Choice::new(
    "rare_words",
    "Whether a rare word loses on the way to a familiar one (default: skip)",
);
const SIDE: Choice<Side> =
    Choice::new("side", "In Superghost, where the letter goes (default: end)");
const SECONDS: Number = seconds("Seconds for each turn (default: 60)");

/// One life would tie everyone but the loser.
const NIGHT_LIVES: u32 = 2;
const PLAYS_SHOWN: usize = 3;

impl Presenter for Ghost {
    const ABOUT: About = About {
        title: "GHOST",
        summary: "Take turns adding a letter, and don't be the one who completes a word",
        rules: "Take turns adding one letter. If yours completes a word of four or more letters, you lose the round. \
            A rare word doesn't count on the way to a familiar one, so GUES passes for GUESS, unless you play \
            `rare_words:lose`.\n\n\
            You may bluff with a letter that leads to no word. Instead of adding a letter, you may **challenge** the \
            player before you: if any word begins with the letters you lose the round, and if none does they lose it. \
            Running out of time loses it too.\n\n\
            Each lost round costs a life and earns a letter of G-H-O-S-T. Tap a letter (J, Q and Z are under **More**), or use \
            `/ghost play` and `/ghost challenge`. `/ghost start` can change the lives, the shortest word and the clock.\n\n\
            In `variant:superghost` a letter goes at either end, and the letters must occur inside a word. With \
            `proof:player`, whoever is challenged must name a word, and the others vote on one that is not listed.",
        unranked: &[],
        relaxed_alone: true,
    };
    const CLOCK: Number = SECONDS;
    const HINT: Option<fn(&Solver, &View) -> String> = Some(hint);

    const DEFAULTABLE_OPTIONS: &[Setting] = &[
        ("lives", &LIVES),
        ("when the game ends", &UNTIL),
        ("shortest word", &MIN_LENGTH),
        ("seconds a turn", &SECONDS),
        ("classic or Superghost", &VARIANT),
        ("who answers a challenge", &PROOF),
        ("rare words", &RARE_WORDS),
    ];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![COMPUTER.declare()]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        Ok(Options {
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(ghost::DEFAULT_SECONDS)),
            variant: VARIANT.read(arguments)?.unwrap_or(Variant::Classic),
            proof: PROOF.read(arguments)?.unwrap_or(Proof::Dictionary),
            rare_words: RARE_WORDS.read(arguments)?.unwrap_or(RareWords::Skip),
            ..Options::new(
                LIVES.read(arguments)?,
                UNTIL.read(arguments)?,
                MIN_LENGTH.read(arguments)?,
            )
        })
    }

    fn night_options(defaults: &Arguments) -> Result<Options, UserError> {
        Ok(Options {
            lives: LIVES.read(defaults)?.unwrap_or(NIGHT_LIVES),
            until: UNTIL.read(defaults)?.unwrap_or(Until::LastStanding),
            ..Self::read_options(defaults)?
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
        let rare = if options.rare_words == RareWords::Lose { ", however rare" } else { "" };
        format!(
            "{variant}{lives}, {until} · words of {}+ letters lose{rare}{proof}{clock}",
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
            "prove" => Word::parse(value, Default::default()).map(Move::Prove).map_err(not_a_word),
            "concede" => Ok(Move::Concede),
            key => add(key, Side::End).map_err(|_| UNKNOWN.to_owned()),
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

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundLost(_))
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
        let (loser, cause) = (context.name(loss.loser), text::ghost_loss_cause(loss, shown));
        let lost = text::ghost_fate(
            loss,
            &view.options,
            &loser,
            context.is_over() && view.is_latest(loss),
        );
        // A result has the letters large above its standings. A new round's board has only this line.
        let challenged = match loss.cause {
            LossCause::CompletedWord | LossCause::OutOfTime => String::new(),
            _ if context.is_over() => String::new(),
            _ => format!("{} was challenged. ", context.typed(&loss.letters)),
        };
        let meaning = loss.deciding_word().and_then(|word| context.meaning(word));
        let meaning =
            meaning.iter().flat_map(|meaning| meaning.lines()).map(|line| format!("\n-# {line}"));
        format!("{challenged}{cause} {lost}{}", meaning.collect::<String>())
    }

    fn title(options: &Options) -> &'static str {
        match options.variant {
            Variant::Classic => Self::ABOUT.title,
            Variant::Superghost => "Superghost",
        }
    }

    fn goal(view: &View) -> String {
        text::ghost_goal(&view.options)
    }

    fn more(view: &View, context: RenderContext) -> Vec<CreateButton> {
        if has_keyboard(view) && view.challenger.is_none() {
            letters::rare_keys(|letter| key(letter, context))
        } else {
            Vec::new()
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let letters = context.typed(&view.letters);
        let verb = view.options.variant.verb();
        let (position, body) = match (view.plays.last(), view.challenger) {
            (None, _) => ("No letters yet: open with any.".to_owned(), "# \\_".to_owned()),
            (Some(_), None) => (
                format!("The letters are **{letters}**."),
                format!("# {letters}\n{}", latest_plays(view, context)),
            ),
            (Some(play), Some(challenger)) => (
                format!("You are challenged: name a word that {verb} **{letters}**."),
                format!(
                    "# {letters}\n{} challenged {}.",
                    context.name(challenger),
                    context.name(play.seat)
                ),
            ),
        };
        let players = context.players().map(|(seat, player)| {
            let standing =
                text::departure(player).map_or_else(|| Self::standing(view, seat), str::to_owned);
            let next = if view.next == Some(seat) { " · next" } else { "" };
            format!("\n{} {} · {standing}{next}", pointer(seat, view.on_turn), context.name(seat))
        });
        let is_new = view.on_turn.is_some_and(|seat| !context.player(seat).has_moved());
        let hint =
            if is_new && context.is_solo() { "\n\nStuck? **Hint** is under **More**." } else { "" };
        Panel {
            body: format!("{body}\n{}{hint}", players.collect::<String>()),
            controls: controls(view, context),
            position,
            ..Panel::default()
        }
    }

    fn epilogue(_: &View, context: RenderContext) -> String {
        let last_loss = context.news().iter().rev().find_map(|news| match news {
            News::Game(AnyEvent::Ghost(Event::RoundLost(loss))) => Some(loss),
            _ => None,
        });
        let letters = last_loss.map(|loss| &loss.letters).filter(|letters| !letters.is_empty());
        letters.map(|letters| format!("# {}", context.typed(letters))).unwrap_or_default()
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

fn hint(solver: &Solver, view: &View) -> String {
    let verb = view.options.variant.verb();
    match solver.hint_ghost(view) {
        Err(unsolved) => format!("I have no hint, because {unsolved}."),
        Ok(Hint::Add(Suggestion { letter, side, leads_to, is_way_out })) => {
            let place = match side {
                _ if has_keyboard(view) => "",
                Side::Start => " at the start",
                Side::End => " at the end",
            };
            let warning =
                if is_way_out { "" } else { " It is safe for now, but I can't promise a win." };
            format!("Add **{letter}**{place}, heading for **{}**.{warning}", leads_to.example)
        }
        Ok(Hint::Challenge) => format!("**Challenge!** No word {verb} these letters."),
        Ok(Hint::Cornered(bluff)) => {
            let chance = bluff.map(|letter| {
                format!(" Your best chance is to bluff: try **{letter}** at the end.")
            });
            format!(
                "I see no safe letter, and a challenge would fail.{}",
                chance.unwrap_or_default()
            )
        }
        Ok(Hint::Prove(word)) => format!("Name **{word}**."),
        Ok(Hint::GiveUp) => format!(
            "I have no word to offer that {verb} these letters. Name one of your own, or give up."
        ),
    }
}

fn add(typed: &str, side: Side) -> Result<Move, UserError> {
    let letter = Letter::parse(typed, Default::default())
        .ok_or("That is not one letter. Play exactly one, from A to Z.")?;
    Ok(Move::Add(letter, side))
}

fn controls(view: &View, context: RenderContext) -> Vec<CreateActionRow> {
    if view.challenger.is_some() {
        return vec![CreateActionRow::Buttons(vec![
            context.shared_control(Verb::Form).button("Name your word", ButtonStyle::Primary),
            context.control("concede").button("Give up", ButtonStyle::Secondary),
            context.shared_control(Verb::More).button("More", ButtonStyle::Secondary),
        ])];
    }
    let more = context.shared_control(Verb::More).button("More", ButtonStyle::Primary);
    let challenge = context.control("challenge").button("Challenge", ButtonStyle::Danger);
    let others = [more, challenge.disabled(view.letters.is_empty())];
    if has_keyboard(view) {
        return letters::keyboard(|letter| key(letter, context), others);
    }
    let menus = [("start-", "Add at the start"), ("", "Add at the end")].into_iter().flat_map(
        |(prefix, invitation)| {
            letters::menus(
                invitation,
                ["a-m", "n-z"].map(|half| context.control(&format!("{prefix}{half}"))),
            )
        },
    );
    menus.chain([CreateActionRow::Buttons(others.into())]).collect()
}

/// A key cannot say which end its letter goes to, so Superghost has menus once that matters.
fn has_keyboard(view: &View) -> bool {
    view.options.variant == Variant::Classic || view.letters.is_empty()
}

fn key(letter: Letter, context: RenderContext) -> CreateButton {
    letters::key(letter, context.control(&letter.lower().to_string()))
}

/// Earlier boards are deleted, so this is the only record of who added what.
fn latest_plays(view: &View, context: RenderContext) -> String {
    let shown = &view.plays[view.plays.len().saturating_sub(PLAYS_SHOWN)..];
    let play = |play: &Play| {
        let side = if play.side == Side::Start { " at the start" } else { "" };
        format!("{} added **{}**{side}", context.name(play.seat), play.letter)
    };
    shown.iter().map(play).collect::<Vec<_>>().join(" · ")
}
