//! Word Wars in Discord.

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
        ui::{context::RenderContext, markdown, table_control::Verb},
    },
    games::{
        Seat,
        wordwars::{
            self, Event, Judge, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars,
        },
    },
    lexicon::LetterSet,
    text::{self, count},
};

const JUDGE: Choice<Judge> = Choice::new("judge", "Who decides what is a word (default: both)");
const ENDING: Choice<RoundEnd> = Choice::new("ending", "What ends a round (default: all-pass)");
const ROUNDS: Number = Number {
    name: "rounds",
    description: "How many rounds (default: 1)",
    limits: wordwars::ROUNDS,
};
const SECONDS: Number = seconds("Seconds for each turn and each vote (default: 90)");
/// For each player. Words of vowels alone can be voted in without end.
const WORDS_SHOWN: usize = 6;

impl Presenter for WordWars {
    const ABOUT: About = About {
        title: "Word Wars",
        summary: "Spell long words for a point a letter, before the consonants run out",
        rules: "Take turns spelling a word from the letters left. It scores a point for each letter, and its consonants \
            (Y is one) leave the alphabet for everyone. A, E, I, O and U stay. A letter may repeat within a word, but \
            no word may be played twice.\n\n\
            A word that is not in the list goes to a vote of the other players. If they reject it, try again; a third \
            lost vote in one turn is a pass.\n\n\
            Pass when you cannot go on. Running out of time is a pass too. The highest score wins. Tap the buttons, or \
            use `/wordwars play` and `/wordwars pass`. `/wordwars start` can change the judge, the ending, the rounds \
            and the clock.",
        unranked: &["`judge:players`"],
        relaxed_alone: true,
    };
    const CLOCK: Number = SECONDS;

    const DEFAULTABLE_OPTIONS: &[&dyn DefaultableOption] = &[&JUDGE, &ENDING, &ROUNDS, &SECONDS];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![COMPUTER.declare()]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        Ok(Options {
            judge: JUDGE.read(arguments)?.unwrap_or(Judge::Both),
            ending: ENDING.read(arguments)?.unwrap_or(RoundEnd::AllPass),
            rounds: ROUNDS.read(arguments)?.unwrap_or(1),
            seconds: Some(SECONDS.read(arguments)?.unwrap_or(wordwars::DEFAULT_SECONDS)),
        })
    }

    fn describe(options: &Options) -> String {
        let judge = match options.judge {
            Judge::Players => "every word goes to a vote",
            Judge::Both => "unlisted words go to a vote",
            Judge::Dictionary => "listed words only",
        };
        let ending = match options.ending {
            RoundEnd::FirstPass => "until the first pass",
            RoundEnd::AllPass => "until all have passed",
        };
        let clock = time_allowed(options.seconds, "turn");
        format!("{}, {ending} · {judge}{clock}", count(options.rounds, "round"))
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        vec![
            subcommand("play", "Play a word")
                .add_sub_option(text("word", "Your word, or ??? to pass").required(true)),
            subcommand("pass", "Play no more words this round"),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Move, UserError> {
        Self::tapped_move(name, arguments.text("word").unwrap_or_default())
    }

    fn tapped_move(name: &str, value: &str) -> Result<Move, UserError> {
        match name {
            "pass" => Ok(Move::Pass),
            "play" => Move::parse(value).map_err(not_a_word),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        let reason = match refusal {
            Refusal::UsedLetters(letters) => {
                let verb = if letters.len() == 1 { "has" } else { "have" };
                format!("{} {verb} already been used.", text::listed(letters.iter()))
            }
            Refusal::AlreadyPlayed(word) => {
                format!("{} has already been played in this game.", markdown::word(word))
            }
            Refusal::NotListed(word) => {
                format!("{} is not in the word list.", markdown::word(word))
            }
        };
        format!("{reason} Try another word.")
    }

    fn form(view: &View, context: RenderContext) -> Option<CreateModal> {
        Some(word_form(context, "play", "Play a word", spaced(view.letters)))
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundBegan(_))
    }

    fn narrate(event: &Event, _: &View, context: RenderContext) -> String {
        match event {
            Event::Scored { seat, word } => {
                format!(
                    "{} played **{}** for {}.",
                    context.name(*seat),
                    context.typed(word),
                    count(word.len(), "point")
                )
            }
            Event::Rejected { word, tries_left, .. } => {
                format!("{} was rejected.{}", context.typed(word), text::tries_left(*tries_left))
            }
            Event::Passed { seat, why } => match why {
                PassCause::Chose => format!("{} passed.", context.name(*seat)),
                PassCause::OutOfTime => {
                    format!("{} ran out of time, which is a pass.", context.name(*seat))
                }
                PassCause::OutOfTries => {
                    format!("{} lost a third vote, which is a pass.", context.name(*seat))
                }
            },
            Event::RoundBegan(round) => format!("Round {round} begins with the whole alphabet."),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let mut lines = Vec::new();
        if view.options.rounds > 1 {
            lines.push(format!("Round {} of {}", view.round, view.options.rounds));
        }
        lines.push(format!("Letters left:\n### {}", spaced(view.letters)));
        let used = LetterSet::ALPHABET.without(view.letters);
        if !used.is_empty() {
            lines.push(format!("Used: {}", spaced(used)));
        }
        if view.exhausted {
            lines.push("**The word list has no playable word left.**".to_owned());
        }
        lines.push(String::new());
        for (seat, player) in context.players() {
            let mut parts = vec![context.name(seat), Self::standing(view, seat)];
            parts.extend(view.passed.contains(&seat).then(|| "passed".to_owned()));
            parts.extend(player.has_left().then(|| "left".to_owned()));
            parts.extend(words_of(view, seat, context));
            lines.push(format!("{} {}", pointer(seat, view.on_turn), parts.join(" · ")));
        }
        let buttons = vec![
            context.shared_control(Verb::Form).button("Play a word", ButtonStyle::Primary),
            context.control("pass").button("Pass", ButtonStyle::Secondary),
        ];
        Panel {
            body: lines.join("\n"),
            controls: vec![CreateActionRow::Buttons(buttons)],
            position: format!("Letters left: **{}**.", spaced(view.letters)),
            ..Panel::default()
        }
    }

    fn epilogue(_: &View, context: RenderContext) -> String {
        let words =
            context.players().filter_map(|(seat, _)| context.performance(seat).longest_word);
        let Some(longest) = words.max_by_key(|word| word.len()) else { return String::new() };
        format!(
            "Longest word: **{}**\n{}",
            context.typed(&longest),
            context.meaning(&longest).unwrap_or_default()
        )
        .trim_end()
        .to_owned()
    }

    fn standing(view: &View, seat: Seat) -> String {
        count(view.scores[seat.0], "point")
    }
}

fn spaced(letters: LetterSet) -> String {
    letters.iter().map(|letter| letter.to_string()).collect::<Vec<_>>().join(" ")
}

/// A player's latest words this round.
fn words_of(view: &View, seat: Seat, context: RenderContext) -> Option<String> {
    let own = view.turns.iter().filter(|turn| (turn.seat, turn.round) == (seat, view.round));
    let mut words: Vec<String> =
        own.filter_map(|turn| turn.word.as_ref()).map(|word| context.typed(word)).collect();
    if words.len() > WORDS_SHOWN {
        words.splice(..words.len() - WORDS_SHOWN, ["…".to_owned()]);
    }
    (!words.is_empty()).then(|| words.join(", "))
}
