//! Word Wars' commands and boards.

use super::{
    Event, Judge, MOST_POINTS, Mode, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars,
    options::{OPTIONS, SECONDS},
    scores,
    text::{goal, longest, round_began, spaced},
};
use crate::{
    basics::Language,
    engine::{
        About, Arguments, Form, MoveCommand, OptionSpec, Panel, Presenter, Prompt, RenderContext,
        Row, Seat, Style, UNKNOWN, Verb, not_a_word, time_a_turn,
    },
    lexicon::LetterSet,
    text::{self, List, Text, keys, markdown, msg, tr},
};

const WORD: OptionSpec = OptionSpec::text("word", keys::wordwars_word_description).required();

impl Presenter for WordWars {
    const ABOUT: About = About {
        title: msg!(wordwars_name),
        summary: msg!(wordwars_description),
        rules: msg!(wordwars_rules_page),
        unranked: msg!(wordwars_unranked),
        options: OPTIONS,
        clock: SECONDS,
        moves: &[
            MoveCommand("play", keys::wordwars_play_description, &[WORD]),
            MoveCommand("pass", keys::wordwars_pass_description, &[]),
        ],
        relaxed_alone: true,
        has_hints: false,
    };

    fn read_options(arguments: &Arguments) -> Result<Options, Text> {
        Options::read(arguments)
    }

    fn describe(options: &Options, language: Language) -> Vec<String> {
        let count = options.rounds;
        let rounds = match (options.mode, options.ending) {
            (Mode::Together, _) => tr!(language, wordwars_rounds_together, count),
            (_, RoundEnd::FirstPass) => tr!(language, wordwars_rounds_first_pass, count),
            (_, RoundEnd::AllPass) => tr!(language, wordwars_rounds_all_pass, count),
        };
        let judge = match options.judge {
            _ if options.mode == Mode::Together => tr!(language, wordwars_judge_dictionary),
            Judge::Players => tr!(language, wordwars_judge_players),
            Judge::Both => tr!(language, wordwars_judge_both),
            Judge::Dictionary => tr!(language, wordwars_judge_dictionary),
        };
        let limit =
            (!options.is_plain()).then(|| tr!(language, wordwars_most_points, most = MOST_POINTS));
        [rounds, judge]
            .into_iter()
            .chain(limit)
            .chain(time_a_turn(options.seconds, language))
            .collect()
    }

    fn commanded_move(name: &str, arguments: &Arguments, language: Language) -> Result<Move, Text> {
        Self::tapped_move(name, arguments.text(&WORD).unwrap_or_default(), language)
    }

    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Move, Text> {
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
                msg!(wordwars_already_played, word = markdown::masked(word))
            }
            Refusal::NotListed(word) => msg!(wordwars_not_listed, word = markdown::masked(word)),
            Refusal::NoConsonant => msg!(wordwars_no_consonant),
        }
    }

    fn receipt(action: &Move) -> Text {
        match action {
            Move::Spell(word) => msg!(wordwars_word_received, word = markdown::masked(word)),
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
        goal(&view.options, language)
    }

    fn form(view: &View, context: RenderContext) -> Option<Form> {
        Some(Form {
            id: context.control("play"),
            title: tr!(context, wordwars_play_form),
            hint: spaced(view.letters),
        })
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundBegan(_) | Event::RoundBeganWithout { round: 2.., .. })
    }

    fn narrate(event: &Event, view: &View, context: RenderContext) -> String {
        let language = context.language;
        match event {
            Event::Scored { seat, word } => {
                let (name, count) = (context.name(*seat), view.options.points(word));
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
            Event::RoundBeganWithout { round, gone } => round_began(*round, *gone, language),
            Event::Longest { word, drawn } => {
                longest(&format!("**{}**", context.typed(word)), word, *drawn, language)
            }
            Event::NoWordPlayed => tr!(context, wordwars_no_word_played),
            Event::NoWordLeft => tr!(context, wordwars_no_word_left),
        }
    }

    fn prompt(view: &View, context: RenderContext) -> Prompt {
        let lead = tr!(context, wordwars_letters_left);
        Prompt { lead, position: spaced(view.letters), ..Prompt::default() }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let mut lines = Vec::new();
        let (round, rounds) = (view.round, view.options.rounds);
        lines.extend((rounds > 1).then(|| tr!(context, wordwars_round, round, rounds)));
        let used = LetterSet::alphabet(view.options.language).without(view.letters);
        lines.extend(
            (!used.is_empty()).then(|| tr!(context, wordwars_letters_gone, letters = spaced(used))),
        );
        if view.exhausted {
            lines.push(format!("**{}**", tr!(context, wordwars_exhausted)));
        }
        lines.push(String::new());
        let mut buttons = vec![
            context.button(Verb::Form, tr!(context, wordwars_play_label), Style::Primary),
            context.control("pass").button(tr!(context, wordwars_pass_label), Style::Secondary),
        ];
        match view.options.mode {
            Mode::Turns => lines.extend(scores::in_turns(view, context)),
            Mode::Together => lines.extend(scores::together(view, context)),
        }
        buttons.push(context.button(Verb::Rules, tr!(context, rules_label), Style::Secondary));
        Panel {
            body: lines.join("\n").trim_start().to_owned(),
            controls: vec![Row::Buttons(buttons)],
        }
    }

    fn epilogue(view: &View, _: &[&Event], context: RenderContext) -> String {
        let listed = view.turns.iter().filter(|turn| turn.listed);
        let longest = listed.max_by_key(|turn| (turn.length(), turn.seat));
        let Some(longest) = longest.and_then(|turn| turn.word.clone()) else {
            return String::new();
        };
        let last_turn =
            scores::last_turn(view, context).filter(|_| view.options.mode == Mode::Together);
        let mut text = last_turn.map(|words| words + "\n\n").unwrap_or_default();
        text += &tr!(context, wordwars_longest_word, word = context.typed(&longest));
        text.extend(context.meaning(&longest).map(|meaning| format!("\n{meaning}")));
        let leaders = view.scores.iter().filter(|&score| Some(score) == view.scores.iter().max());
        if leaders.count() > 1 && !view.options.is_plain() {
            text.extend(["\n\n", &tr!(context, wordwars_tie_break)]);
        }
        text
    }

    fn standing(view: &View, seat: Seat, language: Language) -> String {
        tr!(language, points, count = view.scores[seat.0])
    }
}
