//! The spelling quiz in Discord.

use std::cmp::Reverse;

use serenity::{
    builder::{CreateActionRow, CreateCommandOption, CreateModal},
    model::application::{ButtonStyle, CommandOptionType},
};

use super::presenter::{
    About, Panel, Presenter, STANDINGS_SHOWN, pointer, seconds, time_allowed, word_form,
};
use crate::{
    discord::{
        options::{
            Arguments, Choice, LIST, Number, Setting, UNKNOWN, UserError, choice_name, subcommand,
            text,
        },
        ui::{
            context::RenderContext,
            markdown::{escape, escape_styles},
            table_control::Verb,
        },
    },
    games::{
        Seat,
        spelling::{
            self, Answer, Answering, Event, Level, Mark, Mode, Options, Quiz, Refusal, View,
        },
    },
    lexicon::{MAX_LETTERS, Spelling, SpellingLists, Term, difference},
    text::{count, departure},
};

const MODE: Choice<Mode> =
    Choice::new("mode", "Take turns, or let the whole channel answer (default: turns)");
const WORDS: Number = Number {
    name: "words",
    description: "Words in a turn, or in a party (default: 5, or up to 20 of a saved list)",
    limits: spelling::WORDS,
};
const LEVEL: Choice<Level> =
    Choice::new("level", "How hard the built-in words are (default: mixed)");
const SECONDS: Number = seconds("Seconds for each word (default: 20, or 30 to type)");
const ANSWER: Choice<Answering> =
    Choice::new("answer", "Tap right or wrong, or type the right spelling (default: tap)");
const SECONDS_TO_TAP: u32 = 20;
const SECONDS_TO_TYPE: u32 = 30;
/// Discord's limits for a form.
const TITLE_LENGTH: usize = 45;
const HINT_LENGTH: usize = 100;

impl Presenter for Quiz {
    const ABOUT: About = About {
        title: "Spelling quiz",
        summary: "Say whether each word is misspelled, or type its right spelling",
        rules: "Say whether each word is spelled right or misspelled. A right answer gains a point. A wrong one loses a \
            point, unless you have none, and no answer scores nothing. US and UK spellings are both right.\n\n\
            Each player takes a turn of five words, and the highest score wins. With `mode:party` there is no lobby: \
            anyone in the channel answers each word in secret, and the answer is shown when the time is up.\n\n\
            Tap the buttons, or use `/spelling answer`. With `answer:type` you type the right spelling instead: tap \
            **Spell it**, or use `/spelling type`. A party's host can export everyone's answers afterwards.\n\n\
            To quiz your own words, save them with `/wordlist save` and pick them under `list`. Or paste them into \
            `correct` and `misspelled` on `/spelling start`, writing `recieve=receive` to give a correction.",
        unranked: &["parties", "pasted or saved lists"],
        relaxed_alone: false,
    };
    const CLOCK: Number = SECONDS;

    const DEFAULTABLE_OPTIONS: &[Setting] = &[
        ("turns or a party", &MODE),
        ("number of words", &WORDS),
        ("difficulty", &LEVEL),
        ("seconds a word", &SECONDS),
        ("tap or type", &ANSWER),
    ];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![
            text(LIST, "Quiz only the words of one of this server's saved lists")
                .set_autocomplete(true),
            text("correct", "Your own correctly spelled words, between spaces or commas"),
            text(
                "misspelled",
                "Your own misspellings, between spaces or commas; wrong=right gives a correction",
            ),
        ]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        let pasted =
            SpellingLists::from_pasted(arguments.text("correct"), arguments.text("misspelled"))
                .map_err(|error| {
                    format!("I can't use those lists: {}.", escape(&error.to_string()))
                })?;
        let answering = ANSWER.read(arguments)?.unwrap_or_default();
        if let Some(word) = pasted.first_uncorrected().filter(|_| answering == Answering::Type) {
            return Err(format!(
                "To be typed, {} needs its right spelling. Write it as `wrong=right`.",
                escape(&word.masked())
            ));
        }
        let words = match &arguments.list {
            None => WORDS.read(arguments)?.unwrap_or(spelling::DEFAULT_WORDS),
            Some(_) if pasted.has_own() => {
                return Err("Give either `list`, or `correct` and `misspelled`.".to_owned());
            }
            Some(list) => {
                let whole_list = (list.words().len() as u32).min(*spelling::WORDS.end());
                WORDS.read(&arguments.clone().without_default(&WORDS))?.unwrap_or(whole_list)
            }
        };
        let seconds = if answering == Answering::Type { SECONDS_TO_TYPE } else { SECONDS_TO_TAP };
        Ok(Options {
            language: Default::default(),
            mode: MODE.read(arguments)?.unwrap_or(Mode::Turns),
            words,
            level: LEVEL.read(arguments)?.unwrap_or(Level::Mixed),
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(seconds)),
            pasted,
            answering,
            list: arguments.list.clone(),
        })
    }

    /// A night's tables seat their players, which a party does not.
    fn night_options(defaults: &Arguments) -> Result<Options, UserError> {
        Ok(Options { mode: Mode::Turns, ..Self::read_options(defaults)? })
    }

    fn describe(options: &Options) -> String {
        let source = if let Some(list) = &options.list {
            format!("a saved list of {}, each asked once", list.words().len())
        } else if options.pasted.has_own() {
            "pasted lists".to_owned()
        } else {
            format!("level {}", choice_name(&options.level))
        };
        let clock = time_allowed(options.seconds, "word");
        let typed =
            if options.answering == Answering::Type { " · type the right spelling" } else { "" };
        format!("{} each · {source}{typed}{clock}", count(options.words, "word"))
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
            subcommand("type", "Type the word's right spelling")
                .add_sub_option(text("word", "The right spelling").required(true)),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Answer, UserError> {
        match (name, arguments.flag("misspelled")) {
            ("answer", Some(true)) => Ok(Answer::Misspelled),
            ("answer", Some(false)) => Ok(Answer::SpelledRight),
            ("type", _) => typed(arguments.text("word").unwrap_or_default()),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn tapped_move(name: &str, value: &str) -> Result<Answer, UserError> {
        match name {
            "right" => Ok(Answer::SpelledRight),
            "misspelled" => Ok(Answer::Misspelled),
            "type" => typed(value),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::AlreadyAnswered => {
                "You have already answered this word, and your first answer stands.".to_owned()
            }
            Refusal::AnswerBy(Answering::Tap) => {
                "In this quiz you only say whether the word is misspelled. Tap a button, or use `/spelling answer`.".to_owned()
            }
            Refusal::AnswerBy(Answering::Type) => {
                "In this quiz you type the word. Tap **Spell it**, or use `/spelling type`.".to_owned()
            }
            Refusal::NoCorrections => {
                "My list of misspellings has no corrections, so it can't be typed. Use `answer:tap`, or a saved list.".to_owned()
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
            Answer::Typed(word) => &escape_styles(&word.masked()),
            Answer::Simulated { .. } => "the computer's",
        };
        format!("Your answer is in: {said}. You'll see how you did when the time is up.")
    }

    fn form(view: &View, context: RenderContext) -> Option<CreateModal> {
        let word = context.term(view.word.as_ref()?);
        let title: String = format!("Spell it right: {word}").chars().take(TITLE_LENGTH).collect();
        let hint = view.clue.as_deref().unwrap_or("If it is right already, type it as it is");
        Some(word_form(context, "type", &title, hint.chars().take(HINT_LENGTH).collect()))
    }

    fn goal(view: &View) -> String {
        match view.answering {
            Answering::Tap => "Say whether each word is spelled right or misspelled.".to_owned(),
            Answering::Type => {
                "The word may be misspelled. Type it right, even if it is right already.".to_owned()
            }
        }
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::TurnEnded { .. })
    }

    fn narrate(event: &Event, view: &View, context: RenderContext) -> String {
        match event {
            Event::Shortened { words } => {
                format!("The lists are short, so everyone gets {}.", count(words, "word"))
            }
            Event::Marked { seat, spelling, mark } => {
                let letters = (view.record.typed(*seat, spelling))
                    .filter(|_| *mark == Mark::Incorrect)
                    .and_then(|typed| {
                        context.unless_redacted(&difference(typed, spelling.intended()))
                    })
                    .map(|letters| format!("\n✏️ {letters}"));
                let mark = match mark {
                    Mark::Correct => "✅ Correct!",
                    Mark::Incorrect => "❌ Incorrect!",
                    Mark::Unanswered => "⌛ No answer.",
                };
                format!("{mark} {}{}", solution(spelling, context), letters.unwrap_or_default())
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
            None => view.record.seats().collect(),
        };
        if view.on_turn.is_none() {
            seats.sort_by_key(|&seat| Reverse(view.record.score(seat)));
        }
        for &seat in seats.iter().take(STANDINGS_SHOWN) {
            let left =
                departure(context.player(seat)).map(|how| format!(" · {how}")).unwrap_or_default();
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
        let (buttons, position) = match view.answering {
            Answering::Tap => (
                vec![
                    context.control("right").button("Spelled right", ButtonStyle::Primary),
                    context.control("misspelled").button("Misspelled", ButtonStyle::Primary),
                ],
                format!("Is **{word}** spelled right?"),
            ),
            Answering::Type => {
                let clue = view.clue.as_ref().and_then(|clue| context.unless_redacted(clue));
                let clue = clue.map(|clue| format!(" ({clue})")).unwrap_or_default();
                (
                    vec![
                        context.shared_control(Verb::Form).button("Spell it", ButtonStyle::Primary),
                    ],
                    format!("Type the right spelling of **{word}**{clue}."),
                )
            }
        };
        Panel {
            body: lines.join("\n"),
            controls: vec![CreateActionRow::Buttons(buttons)],
            invitation: if view.host_sees_answers {
                "Anyone may answer, once and in secret. Afterwards the host can export names and answers."
            } else {
                "Anyone may answer, once and in secret."
            },
            position,
        }
    }

    fn epilogue(_: &View, _: RenderContext) -> String {
        String::new()
    }

    fn standing(view: &View, seat: Seat) -> String {
        count(view.record.score(seat), "point")
    }
}

fn typed(text: &str) -> Result<Answer, UserError> {
    Term::parse(text).map(Answer::Typed).map_err(|_| {
        format!("That did not count. Type one word of up to {MAX_LETTERS} letters, with any apostrophe or hyphen.")
    })
}

fn shown(word: &Term, context: RenderContext) -> String {
    escape_styles(&context.term(word))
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
