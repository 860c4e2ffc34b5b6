//! Word Wars in Discord.

use serenity::{
    builder::{CreateActionRow, CreateCommandOption, CreateModal},
    model::application::ButtonStyle,
};

use super::{
    Event, Judge, Mode, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars, scores,
};
use crate::{
    basics::Language,
    discord::{
        options::{
            Arguments, COMPUTER, Choice, DefaultableOption, LANGUAGE, Number, Setting, UNKNOWN,
            UserError, subcommand, text,
        },
        ui::{markdown, table_control::Verb},
    },
    engine::{
        About, Alternative, Panel, Presenter, RenderContext, Seat, not_a_word, seconds,
        time_a_turn, word_form,
    },
    games::wordwars,
    lexicon::LetterSet,
    text,
    text::{List, Text, msg, tr},
};

const MODE: Choice<Mode> =
    Choice::new("mode", msg!(wordwars_mode_description), |value| match value {
        Mode::Turns => msg!(wordwars_turns_choice),
        Mode::Together => msg!(wordwars_together_choice),
    });
const JUDGE: Choice<Judge> =
    Choice::new("judge", msg!(wordwars_judge_description), |value| match value {
        Judge::Players => msg!(wordwars_players_choice),
        Judge::Both => msg!(wordwars_both_choice),
        Judge::Dictionary => msg!(wordwars_dictionary_choice),
    });
const ENDING: Choice<RoundEnd> =
    Choice::new("ending", msg!(wordwars_ending_description), |value| match value {
        RoundEnd::FirstPass => msg!(wordwars_first_pass_choice),
        RoundEnd::AllPass => msg!(wordwars_all_pass_choice),
    });
const ROUNDS: Number = Number {
    name: "rounds",
    description: msg!(wordwars_rounds_description),
    limits: wordwars::ROUNDS,
};
const SECONDS: Number = seconds(msg!(wordwars_seconds_description));

impl Presenter for WordWars {
    const ABOUT: About = About {
        title: msg!(wordwars_name),
        summary: msg!(wordwars_description),
        rules: msg!(wordwars_rules_page),
        unranked: msg!(wordwars_unranked),
        relaxed_alone: true,
    };
    const CLOCK: Number = SECONDS;
    const ALTERNATIVE: Alternative =
        Alternative { label: msg!(wordwars_begin_together_label), advice: msg!(wordwars_advice) };

    const DEFAULTABLE_OPTIONS: &[Setting] = &[
        (msg!(setting_together_choice), &MODE),
        (msg!(setting_judge_choice), &JUDGE),
        (msg!(setting_ending_choice), &ENDING),
        (msg!(setting_rounds_choice), &ROUNDS),
        (msg!(setting_seconds_a_turn_choice), &SECONDS),
    ];

    fn other_options() -> Vec<CreateCommandOption> {
        vec![COMPUTER.declare(), LANGUAGE.declare()]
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

    fn describe(options: &Options, language: Language) -> Vec<String> {
        let count = options.rounds;
        let (rounds, judge) = match (options.mode, options.ending) {
            (Mode::Together, _) => {
                (tr!(language, wordwars_rounds_together, count), Judge::Dictionary)
            }
            (_, RoundEnd::FirstPass) => {
                (tr!(language, wordwars_rounds_first_pass, count), options.judge)
            }
            (_, RoundEnd::AllPass) => {
                (tr!(language, wordwars_rounds_all_pass, count), options.judge)
            }
        };
        let judge = match judge {
            Judge::Players => tr!(language, wordwars_judge_players),
            Judge::Both => tr!(language, wordwars_judge_both),
            Judge::Dictionary => tr!(language, wordwars_judge_dictionary),
        };
        [rounds, judge].into_iter().chain(time_a_turn(options.seconds, language)).collect()
    }

    fn move_commands() -> Vec<CreateCommandOption> {
        vec![
            subcommand("play", msg!(wordwars_play_description))
                .add_sub_option(text("word", msg!(wordwars_word_description)).required(true)),
            subcommand("pass", msg!(wordwars_pass_description)),
        ]
    }

    fn commanded_move(
        name: &str,
        arguments: &Arguments,
        language: Language,
    ) -> Result<Move, UserError> {
        Self::tapped_move(name, arguments.text("word").unwrap_or_default(), language)
    }

    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Move, UserError> {
        match name {
            "pass" => Ok(Move::Pass),
            "play" => Move::parse(value, language).map_err(not_a_word),
            _ => Err(UNKNOWN),
        }
    }

    fn explain(refusal: &Refusal) -> Text {
        match refusal {
            Refusal::UsedLetters(used) => {
                msg!(wordwars_used_letters, letters = List::of(used.iter()), count = used.len())
            }
            Refusal::AlreadyPlayed(word) => {
                msg!(wordwars_already_played, word = markdown::word(word))
            }
            Refusal::NotListed(word) => msg!(wordwars_not_listed, word = markdown::word(word)),
            Refusal::NoConsonant => msg!(wordwars_no_consonant),
        }
    }

    fn receipt(action: &Move) -> Text {
        match action {
            Move::Spell(word) => {
                msg!(wordwars_word_received, word = markdown::word(word), count = word.len())
            }
            Move::Pass => msg!(wordwars_pass_received),
        }
    }

    fn title(options: &Options) -> Text {
        match options.mode {
            Mode::Turns => Self::ABOUT.title,
            Mode::Together => msg!(wordwars_together_name),
        }
    }

    fn goal(view: &View, language: Language) -> String {
        crate::games::wordwars::text::goal(view.options.mode, language)
    }

    fn form(view: &View, context: RenderContext) -> Option<CreateModal> {
        Some(word_form(context, "play", &tr!(context, wordwars_play_form), &spaced(view.letters)))
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundBegan(_) | Event::RoundBeganWithout { round: 2.., .. })
    }

    fn narrate(event: &Event, _: &View, context: RenderContext) -> String {
        let language = context.language();
        match event {
            Event::Scored { seat, word } => {
                let (name, count) = (context.name(*seat), word.len());
                tr!(context, wordwars_scored, name, word = context.typed(word), count)
            }
            Event::Rejected { word, tries_left, .. } => {
                text::rejected(&context.typed(word), *tries_left, language)
            }
            Event::Passed { seat, why } => {
                let name = context.name(*seat);
                match why {
                    PassCause::Chose => tr!(context, wordwars_passed, name),
                    PassCause::OutOfTime => tr!(context, wordwars_out_of_time, name),
                    PassCause::OutOfTries => tr!(context, wordwars_out_of_tries, name),
                }
            }
            Event::RoundBegan(round) => tr!(context, wordwars_round_began, round),
            Event::RoundBeganWithout { round, gone } => {
                crate::games::wordwars::text::round_began(*round, *gone, language)
            }
            Event::Longest { word, drawn } => crate::games::wordwars::text::longest(
                &format!("**{}**", context.typed(word)),
                word,
                *drawn,
                language,
            ),
            Event::NoWordPlayed => tr!(context, wordwars_no_word_played),
            Event::NoWordLeft => tr!(context, wordwars_no_word_left),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let (mut lines, letters) = (Vec::new(), spaced(view.letters));
        if view.options.rounds > 1 {
            lines.push(tr!(
                context,
                wordwars_round,
                round = view.round,
                rounds = view.options.rounds
            ));
        }
        lines.push(format!("{}\n### {letters}", tr!(context, wordwars_letters_left)));
        let used = LetterSet::alphabet(view.options.language).without(view.letters);
        if !used.is_empty() {
            // Together, a round begins with some gone that nobody used.
            lines.push(match view.options.mode {
                Mode::Together => tr!(context, wordwars_letters_gone, letters = spaced(used)),
                Mode::Turns => tr!(context, wordwars_letters_used, letters = spaced(used)),
            });
        }
        if view.exhausted {
            lines.push(format!("**{}**", tr!(context, wordwars_exhausted)));
        }
        lines.push(String::new());
        let mut buttons = vec![
            context
                .shared_control(Verb::Form)
                .button(&tr!(context, wordwars_play_label), ButtonStyle::Primary),
            context
                .control("pass")
                .button(&tr!(context, wordwars_pass_label), ButtonStyle::Secondary),
        ];
        match view.options.mode {
            Mode::Turns => lines.extend(scores::in_turns(view, context)),
            Mode::Together => {
                lines.extend(scores::together(view, context));
                // A game night's players have seen no lobby.
                buttons.push(
                    context
                        .shared_control(Verb::Rules)
                        .button(&tr!(context, rules_label), ButtonStyle::Secondary),
                );
            }
        }
        Panel {
            body: lines.join("\n"),
            controls: vec![CreateActionRow::Buttons(buttons)],
            position: tr!(context, wordwars_position, letters),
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
            "{}{}\n{}",
            last_turn.map(|words| words + "\n\n").unwrap_or_default(),
            tr!(context, wordwars_longest_word, word = context.typed(&longest)),
            context.meaning(&longest).unwrap_or_default()
        )
        .trim_end()
        .to_owned()
    }

    fn standing(view: &View, seat: Seat, language: Language) -> String {
        tr!(language, points, count = view.scores[seat.0])
    }
}

fn spaced(letters: LetterSet) -> String {
    letters.iter().map(|letter| letter.to_string()).collect::<Vec<_>>().join(" ")
}

fn options(arguments: &Arguments, default_mode: Mode) -> Result<Options, UserError> {
    let mode = MODE.read(arguments)?.unwrap_or(default_mode);
    Ok(Options {
        language: LANGUAGE.read(arguments)?.unwrap_or_default(),
        mode,
        judge: JUDGE.read(arguments)?.unwrap_or(Judge::Both),
        ending: ENDING.read(arguments)?.unwrap_or(RoundEnd::AllPass),
        rounds: ROUNDS.read(arguments)?.unwrap_or(1),
        seconds: Some(SECONDS.read(arguments)?.unwrap_or(mode.default_seconds())),
    })
}
