//! The spelling quiz in Discord.

use std::cmp::Reverse;

use serenity::{
    builder::{CreateActionRow, CreateCommandOption},
    model::application::{ButtonStyle, CommandOptionType},
};

use super::presenter::{About, Panel, Presenter, STANDINGS_SHOWN, pointer, seconds, time_allowed};
use crate::{
    discord::{
        options::{
            Arguments, Choice, DefaultableOption, Number, UNKNOWN, UserError, choice_name,
            subcommand, text,
        },
        ui::{context::RenderContext, markdown::escape},
    },
    games::{
        Seat,
        spelling::{self, Answer, Event, Level, Mark, Mode, Options, Quiz, Refusal, View},
    },
    lexicon::{Spelling, SpellingLists, Word},
    text::count,
};

const MODE: Choice<Mode> =
    Choice::new("mode", "Take turns, or let the whole channel answer (default: turns)");
const WORDS: Number = Number {
    name: "words",
    description: "Words in a turn, or in a party (default: 5)",
    limits: spelling::WORDS,
};
const LEVEL: Choice<Level> =
    Choice::new("level", "How hard the built-in words are (default: mixed)");
const SECONDS: Number = seconds("Seconds for each word (default: 20)");

impl Presenter for Quiz {
    const ABOUT: About = About {
        title: "Spelling quiz",
        summary: "Say whether each word is spelled right or misspelled",
        rules: "Say whether each word is spelled right or misspelled. A right answer gains a point. A wrong one loses a \
            point, unless you have none, and no answer scores nothing. US and UK spellings are both right.\n\n\
            Each player takes a turn of five words, and the highest score wins. With `mode:party` there is no lobby: \
            anyone in the channel answers each word in secret, and the answer is shown when the time is up.\n\n\
            Tap the buttons, or use `/spelling answer`. To quiz your own words, paste them into `correct` and \
            `misspelled` on `/spelling start`, writing `recieve=receive` to give a correction.",
        unranked: &["parties", "pasted lists"],
        relaxed_alone: false,
    };
    const CLOCK: Number = SECONDS;

    const DEFAULTABLE_OPTIONS: &[&dyn DefaultableOption] = &[&MODE, &WORDS, &LEVEL, &SECONDS];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![
            text("correct", "Your own correctly spelled words, between spaces or commas"),
            text(
                "misspelled",
                "Your own misspellings, between spaces or commas; wrong=right gives a correction",
            ),
        ]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        let pasted =
            SpellingLists::from_pasted(arguments.text("correct"), arguments.text("misspelled"));
        Ok(Options {
            mode: MODE.read(arguments)?.unwrap_or(Mode::Turns),
            words: WORDS.read(arguments)?.unwrap_or(spelling::DEFAULT_WORDS),
            level: LEVEL.read(arguments)?.unwrap_or(Level::Mixed),
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(spelling::DEFAULT_SECONDS)),
            pasted: pasted.map_err(|error| {
                format!("I can't use those lists: {}.", escape(&error.to_string()))
            })?,
        })
    }

    /// A night's tables seat their players, which a party does not.
    fn night_options(defaults: &Arguments) -> Result<Options, UserError> {
        Ok(Options { mode: Mode::Turns, ..Self::read_options(defaults)? })
    }

    fn describe(options: &Options) -> String {
        let source = if options.pasted.has_own() {
            "pasted lists".to_owned()
        } else {
            format!("level {}", choice_name(&options.level))
        };
        let clock = time_allowed(options.seconds, "word");
        format!("{} each · {source}{clock}", count(options.words, "word"))
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        let verdict = CreateCommandOption::new(
            CommandOptionType::Boolean,
            "misspelled",
            "True if it is misspelled",
        );
        vec![
            subcommand("answer", "Say whether the word is misspelled")
                .add_sub_option(verdict.required(true)),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Answer, UserError> {
        match (name, arguments.flag("misspelled")) {
            ("answer", Some(true)) => Ok(Answer::Misspelled),
            ("answer", Some(false)) => Ok(Answer::SpelledRight),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn tapped_move(name: &str, _: &str) -> Result<Answer, UserError> {
        match name {
            "right" => Ok(Answer::SpelledRight),
            "misspelled" => Ok(Answer::Misspelled),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::AlreadyAnswered => {
                "You have already answered this word, and your first answer stands.".to_owned()
            }
            Refusal::TooFewWords { words, players } => {
                format!(
                    "The lists have only {}, which is too few for {}.",
                    count(words, "word"),
                    count(players, "player")
                )
            }
        }
    }

    fn receipt(answer: &Answer) -> String {
        let said = match answer {
            Answer::SpelledRight => "spelled right",
            Answer::Misspelled => "misspelled",
        };
        format!("Your answer is in: {said}. You'll see how you did when the time is up.")
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::TurnEnded { .. })
    }

    fn narrate(event: &Event, _: &View, context: RenderContext) -> String {
        match event {
            Event::Shortened { words } => {
                format!("The lists are short, so everyone gets {}.", count(words, "word"))
            }
            Event::Marked { spelling, mark, .. } => {
                let mark = match mark {
                    Mark::Correct => "✅ Correct!",
                    Mark::Incorrect => "❌ Incorrect!",
                    Mark::Unanswered => "⌛ No answer.",
                };
                format!("{mark} {}", solution(spelling, context))
            }
            Event::Revealed { spelling, answers: 0, .. } => {
                format!("{} Nobody answered.", solution(spelling, context))
            }
            Event::Revealed { spelling, right, answers } => {
                format!("{} {right} of {answers} got it.", solution(spelling, context))
            }
            Event::TurnEnded { seat, score, .. } => {
                format!("{} got {}.", context.name(*seat), count(score, "point"))
            }
            Event::FellSilent => "Two words went unanswered, so the quiz ends here.".to_owned(),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let word = view.word.as_ref().map(|word| shown(word, context)).unwrap_or_default();
        let mut lines =
            vec![format!("## The word is: {word}\nWord {} of {}\n", view.number, view.turn_length)];
        let mut seats: Vec<Seat> = match view.on_turn {
            Some(_) => context.players().map(|(seat, _)| seat).collect(),
            None => view.scores.keys().copied().collect(),
        };
        if view.on_turn.is_none() {
            seats.sort_by_key(|seat| Reverse(view.scores.get(seat)));
        }
        for &seat in seats.iter().take(STANDINGS_SHOWN) {
            let left = if context.player(seat).has_left() { " · left" } else { "" };
            let name = context.name(seat);
            lines.push(format!(
                "{} {name} · {}{left}",
                pointer(seat, view.on_turn),
                Self::standing(view, seat)
            ));
        }
        if seats.len() > STANDINGS_SHOWN {
            lines.push(format!("and {} more", seats.len() - STANDINGS_SHOWN));
        }
        let buttons = vec![
            context.control("right").button("Spelled right", ButtonStyle::Primary),
            context.control("misspelled").button("Misspelled", ButtonStyle::Primary),
        ];
        Panel {
            body: lines.join("\n"),
            controls: vec![CreateActionRow::Buttons(buttons)],
            invitation: "Anyone may answer, once and in secret.",
            position: format!("Is **{word}** spelled right?"),
        }
    }

    fn epilogue(_: &View, _: RenderContext) -> String {
        String::new()
    }

    fn standing(view: &View, seat: Seat) -> String {
        count(view.scores.get(&seat).unwrap_or(&0), "point")
    }
}

/// Every word is cased alike, however its list wrote it.
fn shown(word: &Word, context: RenderContext) -> String {
    if context.plain(word) == word.to_string() { word.capitalised() } else { context.typed(word) }
}

fn solution(spelling: &Spelling, context: RenderContext) -> String {
    let shown = |word| shown(word, context);
    match spelling {
        Spelling::Right(word) => format!("**{}** is spelled right.", shown(word)),
        Spelling::Wrong { written, correction: None } => {
            format!("{} is misspelled.", shown(written))
        }
        Spelling::Wrong { written, correction: Some(correction) } => {
            format!("{} is misspelled: it should be **{}**.", shown(written), shown(correction))
        }
    }
}
