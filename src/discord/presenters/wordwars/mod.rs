//! Word Wars in Discord.

mod scores;

use serenity::{
    builder::{CreateActionRow, CreateCommandOption, CreateModal},
    model::application::ButtonStyle,
};

use super::presenter::{
    About, Alternative, Panel, Presenter, not_a_word, seconds, time_allowed, word_form,
};
use crate::{
    discord::{
        options::{
            Arguments, COMPUTER, Choice, DefaultableOption, Number, Setting, UNKNOWN, UserError,
            subcommand, text,
        },
        ui::{context::RenderContext, markdown, table_control::Verb},
    },
    games::{
        Seat,
        wordwars::{
            self, Event, Judge, Mode, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars,
        },
    },
    lexicon::LetterSet,
    text::{self, count},
};

const MODE: Choice<Mode> = Choice::new("mode", "Take turns, or all play at once (default: turns)");
const JUDGE: Choice<Judge> =
    Choice::new("judge", "Who decides what is a word, when taking turns (default: both)");
const ENDING: Choice<RoundEnd> =
    Choice::new("ending", "What ends a round, when taking turns (default: all-pass)");
const ROUNDS: Number = Number {
    name: "rounds",
    description: "How many rounds (default: 1)",
    limits: wordwars::ROUNDS,
};
const SECONDS: Number =
    seconds("Seconds for each turn and each vote (default: 90, or 45 together)");

impl Presenter for WordWars {
    const ABOUT: About = About {
        title: "Word Wars",
        summary: "Spell long words for a point a letter, before the consonants run out",
        rules: "Spell words from the letters left, for a point a letter. Consonants (Y is one) get used up, but \
            A, E, I, O and U stay. A letter may repeat within a word. No word from an earlier turn may be played again. \
            The highest score wins.\n\n\
            **Taking turns** (2 to 5 players)\n\
            Each word's consonants leave the alphabet for everyone. A word that is not in the list goes to a vote of \
            the other players. If they reject it, try again; a third lost vote in one turn is a pass. Pass when you \
            cannot go on.\n\n\
            **Together** (2 to 20 players)\n\
            Three consonants are gone from the start. Each turn, everyone sends one listed word in secret, or passes. \
            It needs a consonant. Then all are shown and all score, and the longest word's consonants leave the \
            alphabet. The round ends when nobody plays a word, or none is left. Once you have played, missed clocks never \
            cost you your place, but after two in a row no turn waits for you until you play again.\n\n\
            Running out of time is a pass. Tap the buttons, or use `/wordwars play` and `/wordwars pass`. \
            `/wordwars start` can change the mode, the judge, the ending, the rounds and the clock.",
        unranked: &["games with `judge:players`"],
        relaxed_alone: true,
    };
    const CLOCK: Number = SECONDS;
    const ALTERNATIVE: Alternative = Alternative {
        label: "Begin together",
        advice: "Taking turns (up to 5), the opener has the edge. Together, all play at once and no seat does.",
    };

    const DEFAULTABLE_OPTIONS: &[Setting] = &[
        ("turns or together", &MODE),
        ("who judges words", &JUDGE),
        ("when a round ends", &ENDING),
        ("number of rounds", &ROUNDS),
        ("seconds a turn", &SECONDS),
    ];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![COMPUTER.declare()]
    }

    fn read_options(arguments: &Arguments) -> Result<Options, UserError> {
        options(arguments, Mode::Turns)
    }

    fn alternative_options(arguments: &Arguments) -> Result<Option<Options>, UserError> {
        MODE.read(arguments)?.is_none().then(|| options(arguments, Mode::Together)).transpose()
    }

    fn night_options(defaults: &Arguments) -> Result<Options, UserError> {
        options(defaults, Mode::Together)
    }

    fn describe(options: &Options) -> String {
        let (rounds, clock) =
            (count(options.rounds, "round"), time_allowed(options.seconds, "turn"));
        if options.mode == Mode::Together {
            return format!("{rounds}, all playing at once · listed words only{clock}");
        }
        let judge = match options.judge {
            Judge::Players => "every word goes to a vote",
            Judge::Both => "unlisted words go to a vote",
            Judge::Dictionary => "listed words only",
        };
        let ending = match options.ending {
            RoundEnd::FirstPass => "until the first pass",
            RoundEnd::AllPass => "until all have passed",
        };
        format!("{rounds}, {ending} · {judge}{clock}")
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        vec![
            subcommand("play", "Play a word")
                .add_sub_option(text("word", "Your word, or ??? to pass").required(true)),
            subcommand(
                "pass",
                "Play no more words this round or, playing together, none this turn",
            ),
        ]
    }

    fn commanded_move(name: &str, arguments: &Arguments) -> Result<Move, UserError> {
        Self::tapped_move(name, arguments.text("word").unwrap_or_default())
    }

    fn tapped_move(name: &str, value: &str) -> Result<Move, UserError> {
        match name {
            "pass" => Ok(Move::Pass),
            "play" => Move::parse(value, Default::default()).map_err(not_a_word),
            _ => Err(UNKNOWN.to_owned()),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        let reason = match refusal {
            Refusal::UsedLetters(letters) => {
                let verb = if letters.len() == 1 { "is" } else { "are" };
                format!("{} {verb} not among the letters left.", text::listed(letters.iter()))
            }
            Refusal::AlreadyPlayed(word) => {
                format!("{} has already been played in this game.", markdown::word(word))
            }
            Refusal::NotListed(word) => {
                format!("{} is not in the word list.", markdown::word(word))
            }
            Refusal::NoConsonant => "A word needs at least one consonant.".to_owned(),
        };
        format!("{reason} Try another word.")
    }

    fn receipt(action: &Move) -> String {
        let sent = match action {
            Move::Spell(word) => {
                format!("**{}** is in, for {}.", markdown::word(word), count(word.len(), "point"))
            }
            Move::Pass => "You pass this turn.".to_owned(),
        };
        format!("{sent} It stays secret until all have answered or time is up.")
    }

    fn title(options: &Options) -> &'static str {
        match options.mode {
            Mode::Turns => Self::ABOUT.title,
            Mode::Together => "Word Wars Together",
        }
    }

    fn goal(view: &View) -> String {
        text::wordwars::goal(view.options.mode).to_owned()
    }

    fn form(view: &View, context: RenderContext) -> Option<CreateModal> {
        Some(word_form(context, "play", "Play a word", spaced(view.letters)))
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundBegan(_) | Event::RoundBeganWithout { round: 2.., .. })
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
                    format!("{} had a third word rejected, which is a pass.", context.name(*seat))
                }
            },
            Event::RoundBegan(round) => format!("Round {round} begins with the whole alphabet."),
            Event::RoundBeganWithout { round, gone } => text::wordwars::round_began(*round, *gone),
            Event::Longest { word, drawn } => {
                text::wordwars::longest(&format!("**{}**", context.typed(word)), word, *drawn)
            }
            Event::NoWordPlayed => text::wordwars::NO_WORD_PLAYED.to_owned(),
            Event::NoWordLeft => text::wordwars::NO_WORD_LEFT.to_owned(),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let mut lines = Vec::new();
        if view.options.rounds > 1 {
            lines.push(format!("Round {} of {}", view.round, view.options.rounds));
        }
        lines.push(format!("Letters left:\n### {}", spaced(view.letters)));
        let used = LetterSet::alphabet(Default::default()).without(view.letters);
        if !used.is_empty() {
            // Together, a round begins with some gone that nobody used.
            let how = if view.options.mode == Mode::Together { "Gone" } else { "Used" };
            lines.push(format!("{how}: {}", spaced(used)));
        }
        if view.exhausted {
            lines.push("**The word list has no playable word left.**".to_owned());
        }
        lines.push(String::new());
        let mut buttons = vec![
            context.shared_control(Verb::Form).button("Play a word", ButtonStyle::Primary),
            context.control("pass").button("Pass", ButtonStyle::Secondary),
        ];
        match view.options.mode {
            Mode::Turns => lines.extend(scores::in_turns(view, context)),
            Mode::Together => {
                lines.extend(scores::together(view, context));
                // A game night's players have seen no lobby.
                buttons.push(
                    context.shared_control(Verb::Rules).button("Rules", ButtonStyle::Secondary),
                );
            }
        }
        Panel {
            body: lines.join("\n"),
            controls: vec![CreateActionRow::Buttons(buttons)],
            position: format!("Letters left: **{}**.", spaced(view.letters)),
            ..Panel::default()
        }
    }

    fn epilogue(view: &View, context: RenderContext) -> String {
        let words =
            context.players().filter_map(|(seat, _)| context.performance(seat).longest_word);
        let Some(longest) = words.max_by_key(|word| word.len()) else { return String::new() };
        let last_turn =
            scores::last_turn(view, context).filter(|_| view.options.mode == Mode::Together);
        format!(
            "{}Longest word: **{}**\n{}",
            last_turn.map(|words| words + "\n\n").unwrap_or_default(),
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

fn options(arguments: &Arguments, default_mode: Mode) -> Result<Options, UserError> {
    let mode = MODE.read(arguments)?.unwrap_or(default_mode);
    Ok(Options {
        language: Default::default(),
        mode,
        judge: JUDGE.read(arguments)?.unwrap_or(Judge::Both),
        ending: ENDING.read(arguments)?.unwrap_or(RoundEnd::AllPass),
        rounds: ROUNDS.read(arguments)?.unwrap_or(1),
        seconds: Some(SECONDS.read(arguments)?.unwrap_or(mode.default_seconds())),
    })
}
