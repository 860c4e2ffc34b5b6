//! The spelling quiz's commands and boards.

use std::cmp::Reverse;

use super::{
    Answer, Answering, Event, Level, Mark, Mode, Options, Quiz, Refusal, View,
    options::{OPTIONS, SECONDS},
};
use crate::{
    basics::Language,
    engine::{
        About, Arguments, Form, MoveCommand, OptionSpec, Panel, Presenter, Prompt, RenderContext,
        Row, STANDINGS_SHOWN, Seat, Style, UNKNOWN, Values, Verb, pointer,
    },
    lexicon::{MAX_LETTERS, Spelling, Term, difference},
    text::{
        Text, keys,
        markdown::{self, escape_styles},
        msg, sentences, tr,
    },
};

const VERDICT: OptionSpec =
    OptionSpec::new("misspelled", keys::spelling_verdict_description, Values::YesOrNo).required();
const WORD: OptionSpec = OptionSpec::text("word", keys::spelling_word_description).required();

impl Presenter for Quiz {
    const ABOUT: About = About {
        title: msg!(spelling_name),
        summary: msg!(spelling_description),
        rules: msg!(spelling_rules_page),
        unranked: msg!(spelling_unranked),
        options: OPTIONS,
        clock: SECONDS,
        moves: &[
            MoveCommand("answer", keys::spelling_answer_description, &[VERDICT]),
            MoveCommand("type", keys::spelling_type_description, &[WORD]),
        ],
        relaxed_alone: false,
        has_hints: false,
    };

    fn read_options(arguments: &Arguments) -> Result<Options, Text> {
        Options::read(arguments)
    }

    fn describe(options: &Options, language: Language) -> Vec<String> {
        let source = match (&options.list, options.level) {
            (Some(list), _) => tr!(language, spelling_saved_list, count = list.words().len()),
            _ if options.pasted.has_own() => tr!(language, spelling_pasted_lists),
            (_, Level::Easy) => tr!(language, spelling_level_easy),
            (_, Level::Medium) => tr!(language, spelling_level_medium),
            (_, Level::Hard) => tr!(language, spelling_level_hard),
            (_, Level::Mixed) => tr!(language, spelling_level_mixed),
        };
        let is_built_in = options.list.is_none() && options.pasted.built_in().contains(&true);
        let time = options.seconds.map(|seconds| markdown::span(seconds, language));
        let items = [
            Some(match options.mode {
                Mode::Party => tr!(language, spelling_party_words, count = options.words),
                _ => tr!(language, spelling_words_each, count = options.words),
            }),
            Some(source),
            (is_built_in && !options.language.is_english())
                .then(|| tr!(language, spelling_english_words)),
            (options.answering == Answering::Type).then(|| tr!(language, spelling_typed)),
            (options.answering == Answering::Listen).then(|| tr!(language, spelling_listened)),
            time.map(|time| tr!(language, spelling_time_a_word, time)),
        ];
        items.into_iter().flatten().collect()
    }

    fn commanded_move(
        name: &str,
        arguments: &Arguments,
        language: Language,
    ) -> Result<Answer, Text> {
        match (name, arguments.find(&VERDICT)?) {
            ("answer", Some(true)) => Ok(Answer::Misspelled),
            ("answer", Some(false)) => Ok(Answer::SpelledRight),
            ("type", _) => typed(arguments.text(&WORD).unwrap_or_default(), language),
            _ => Err(UNKNOWN),
        }
    }

    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Answer, Text> {
        match name {
            "right" => Ok(Answer::SpelledRight),
            "misspelled" => Ok(Answer::Misspelled),
            "type" => typed(value, language),
            _ => Err(UNKNOWN),
        }
    }

    fn explain(refusal: &Refusal) -> Text {
        match *refusal {
            Refusal::AlreadyAnswered => msg!(spelling_already_answered),
            Refusal::AnswerBy(Answering::Tap) => msg!(spelling_answer_by_tap),
            Refusal::OtherWord => msg!(spelling_other_word),
            Refusal::AnswerBy(_) => msg!(spelling_answer_by_typing),
            Refusal::NoCorrections => msg!(spelling_no_corrections),
            Refusal::TooFewWords { words, players } => msg!(spelling_too_few_words, words, players),
        }
    }

    fn receipt(answer: &Answer) -> Text {
        match answer {
            Answer::SpelledRight => msg!(spelling_right_received),
            Answer::Misspelled => msg!(spelling_misspelled_received),
            Answer::Typed(word) => {
                msg!(spelling_word_received, word = escape_styles(&word.masked()))
            }
            Answer::Simulated { .. } => msg!(move_received),
        }
    }

    fn form(view: &View, context: RenderContext) -> Option<Form> {
        let word = view.cased(view.word.as_ref()?);
        let (title, otherwise) = match view.answering {
            Answering::Listen => (tr!(context, spelling_listen_form), String::new()),
            _ => (
                tr!(context, spelling_type_form, word = context.term(&word)),
                tr!(context, spelling_type_placeholder),
            ),
        };
        let hint = view.clue.clone().unwrap_or(otherwise);
        Some(Form { id: context.control("type"), title, hint })
    }

    fn spoken(view: &View) -> Option<Term> {
        view.word.clone().filter(|_| view.answering == Answering::Listen)
    }

    fn goal(view: &View, language: Language) -> String {
        let goal = match view.answering {
            Answering::Tap => tr!(language, spelling_goal_tap),
            Answering::Type => tr!(language, spelling_goal_type),
            Answering::Listen => tr!(language, spelling_goal_listen),
        };
        // A party has no lobby to say so.
        match view.word.as_ref().is_some_and(|word| word.language() != language) {
            true => format!("{goal} ({})", tr!(language, spelling_english_words)),
            false => goal,
        }
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::TurnEnded { .. })
    }

    fn narrate(event: &Event, view: &View, context: RenderContext) -> String {
        match event {
            Event::Shortened { words } => tr!(context, spelling_shortened, count = words),
            Event::Marked { seat, spelling, mark } => {
                let letters = (view.record.typed(*seat, spelling))
                    .filter(|_| *mark == Mark::Incorrect)
                    .and_then(|typed| {
                        context.unless_redacted(&difference(typed, spelling.intended()))
                    })
                    .map(|letters| format!("\n✏️ {letters}"));
                let (sign, mark) = match mark {
                    Mark::Correct => ("✅", tr!(context, spelling_correct)),
                    Mark::Incorrect => ("❌", tr!(context, spelling_incorrect)),
                    Mark::Unanswered => ("⌛", tr!(context, spelling_unanswered)),
                };
                let letters = letters.unwrap_or_default();
                format!("{sign} {mark} {}{letters}", solution(spelling, view, context))
            }
            Event::Revealed { spelling, right, answers } => {
                let tally = match answers {
                    0 => tr!(context, spelling_nobody_answered),
                    _ if view.is_private => tr!(context, spelling_answered, count = answers),
                    _ => tr!(context, spelling_got_it, count = right, answers),
                };
                format!("{} {tally}", solution(spelling, view, context))
            }
            Event::TurnEnded { seat, score, .. } => {
                tr!(context, spelling_turn_ended, name = context.name(*seat), count = score)
            }
            Event::FellSilent => tr!(context, spelling_fell_silent),
        }
    }

    fn prompt(view: &View, context: RenderContext) -> Prompt {
        let clue = view.clue.as_ref().and_then(|clue| context.unless_redacted(clue));
        let lead = match (view.answering, clue) {
            (Answering::Tap, _) => tr!(context, spelling_ask_tap),
            (Answering::Listen, Some(clue)) => tr!(context, spelling_ask_listen_with_clue, clue),
            (Answering::Listen, None) => tr!(context, spelling_ask_listen),
            (_, Some(clue)) => tr!(context, spelling_ask_type_with_clue, clue),
            (_, None) => tr!(context, spelling_ask_type),
        };
        let word = view.word.as_ref().filter(|_| view.answering != Answering::Listen);
        Prompt {
            invitation: sentences([view.on_turn.is_none().then(|| tr!(context, spelling_anyone))]),
            lead,
            position: word.map(|word| shown(word, view, context)).unwrap_or_default(),
        }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let progress =
            tr!(context, spelling_progress, number = view.number, words = view.turn_length);
        let capitals = view.tests_capitals.then(|| tr!(context, spelling_capitals_count));
        let mut lines =
            vec![capitals.into_iter().fold(progress, |all, next| all + " · " + &next) + "\n"];
        let mut seats: Vec<Seat> = match view.on_turn {
            Some(_) => context.players().map(|(seat, _)| seat).collect(),
            None => view.record.seats().filter(|_| !view.is_private).collect(),
        };
        if view.on_turn.is_none() {
            seats.sort_by_key(|&seat| Reverse(view.record.score(seat)));
        }
        for &seat in seats.iter().take(STANDINGS_SHOWN) {
            let mut parts = vec![context.name(seat), Self::standing(view, seat, context.language)];
            parts.extend(context.player(seat).departure(context.language));
            lines.push(format!("{} {}", pointer(seat, view.on_turn), parts.join(" · ")));
        }
        if seats.len() > STANDINGS_SHOWN {
            lines.push(tr!(context, and_more, count = seats.len() - STANDINGS_SHOWN));
        }
        lines.extend(view.moderators_see_answers.then(|| tr!(context, spelling_moderators_see)));
        let button = |name, label| context.control(name).button(label, Style::Primary);
        let spell_it =
            || context.button(Verb::Form, tr!(context, spelling_spell_it_label), Style::Primary);
        let buttons = match view.answering {
            Answering::Tap => vec![
                button("right", tr!(context, spelling_right_label)),
                button("misspelled", tr!(context, spelling_misspelled_label)),
            ],
            _ => vec![spell_it()],
        };
        Panel { body: lines.join("\n"), controls: vec![Row::Buttons(buttons)] }
    }

    fn standing(view: &View, seat: Seat, language: Language) -> String {
        tr!(language, points, count = view.record.score(seat))
    }
}

fn typed(text: &str, language: Language) -> Result<Answer, Text> {
    Term::parse(text)
        .map(|term| Answer::Typed(term.in_language(language)))
        .map_err(|_| msg!(spelling_not_a_word, most = MAX_LETTERS))
}

fn shown(word: &Term, view: &View, context: RenderContext) -> String {
    escape_styles(&context.term(&view.cased(word)))
}

fn solution(spelling: &Spelling, view: &View, context: RenderContext) -> String {
    let word = shown(spelling.written(), view, context);
    match spelling {
        Spelling::Right(_) if view.answering == Answering::Listen => {
            tr!(context, spelling_was, word)
        }
        Spelling::Right(_) => tr!(context, spelling_is_right, word),
        Spelling::Wrong { correction: None, .. } => tr!(context, spelling_is_wrong, word),
        Spelling::Wrong { correction: Some(right), .. } => {
            tr!(context, spelling_should_be, word, correction = shown(right, view, context))
        }
    }
}
