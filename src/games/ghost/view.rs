//! GHOST's commands and boards.

use super::{
    Event, Ghost, LossCause, Move, Options, Play, Proof, RareWords, Refusal, Side, Until, Variant,
    View,
    solver::{Hint, Suggestion},
    text::{fate, goal, loss_cause},
};
use crate::{
    basics::Language,
    engine::{
        About, Arguments, Button, CustomId, Form, MoveCommand, OptionSpec, Panel, Presenter,
        Prompt, RenderContext, Row, Seat, Solver, Style, UNKNOWN, Verb, letters, not_a_word,
        pointer, time_a_turn,
    },
    games::ghost,
    lexicon::{Letter, MAX_LETTERS, Word},
    text::{self, Text, keys, markdown, msg, sentences, tr},
};

const LETTER: OptionSpec = OptionSpec::text("letter", keys::ghost_letter_description).required();
const SIDE: OptionSpec =
    OptionSpec::choice("side", keys::ghost_side_description, Side::CHOICES).default("end");
const WORD: OptionSpec = OptionSpec::text("word", keys::ghost_word_description).required();
const PLAYS_SHOWN: usize = 3;

impl Presenter for Ghost {
    const ABOUT: About = About {
        title: msg!(ghost_name),
        summary: msg!(ghost_description),
        rules: msg!(ghost_rules_page),
        unranked: msg!(unranked_options),
        options: ghost::OPTIONS,
        clock: ghost::SECONDS,
        moves: &[
            MoveCommand("play", keys::ghost_play_description, &[LETTER, SIDE]),
            MoveCommand("challenge", keys::ghost_challenge_description, &[]),
            MoveCommand("prove", keys::ghost_prove_description, &[WORD]),
        ],
        relaxed_alone: true,
        has_hints: true,
    };

    fn read_options(arguments: &Arguments) -> Result<Options, Text> {
        Options::read(arguments)
    }

    fn hint(solver: &Solver, view: &View, language: Language) -> Option<String> {
        Some(hint(solver, view, language))
    }

    fn describe(options: &Options, language: Language) -> Vec<String> {
        let (count, length) = (options.lives, options.min_length);
        let items = [
            (options.variant == Variant::Superghost).then(|| tr!(language, ghost_either_end)),
            Some(match options.until {
                Until::FirstOut if count == 1 => tr!(language, ghost_one_round),
                Until::FirstOut => tr!(language, ghost_lives_first_out, count),
                Until::LastStanding => tr!(language, ghost_lives_last_standing, count),
            }),
            Some(match options.rare_words {
                RareWords::Skip => tr!(language, ghost_words_lose, length),
                RareWords::Lose => tr!(language, ghost_all_words_lose, length),
            }),
            (options.proof == Proof::Player).then(|| tr!(language, ghost_player_proves)),
            time_a_turn(options.seconds, language),
        ];
        items.into_iter().flatten().collect()
    }

    fn commanded_move(name: &str, arguments: &Arguments, language: Language) -> Result<Move, Text> {
        match name {
            "play" => {
                add(arguments.text(&LETTER).unwrap_or_default(), arguments.get(&SIDE)?, language)
            }
            _ => Self::tapped_move(name, arguments.text(&WORD).unwrap_or_default(), language),
        }
    }

    fn tapped_move(name: &str, value: &str, language: Language) -> Result<Move, Text> {
        match name {
            "a-m" | "n-z" => add(value, Side::End, language),
            "start-a-m" | "start-n-z" => add(value, Side::Start, language),
            "challenge" => Ok(Move::Challenge),
            "prove" => Word::parse(value, language).map(Move::Prove).map_err(not_a_word),
            "concede" => Ok(Move::Concede),
            key => add(key, Side::End, language).map_err(|_| UNKNOWN),
        }
    }

    fn explain(refusal: &Refusal) -> Text {
        match refusal {
            Refusal::NothingToChallenge => msg!(ghost_nothing_to_challenge),
            Refusal::TooManyLetters => msg!(ghost_too_many_letters, most = MAX_LETTERS),
            Refusal::OnlyAtTheEnd => msg!(ghost_only_at_end),
            Refusal::MustProve => msg!(ghost_must_prove),
            Refusal::TooShort(length) => msg!(ghost_proof_too_short, length = *length),
            Refusal::NotChallenged => msg!(ghost_not_challenged),
            Refusal::DoesNotFit { variant, letters } => {
                msg!(
                    ghost_does_not_fit,
                    variant = *variant,
                    letters = markdown::escape(&letters.masked_fragment())
                )
            }
        }
    }

    fn form(view: &View, context: RenderContext) -> Option<Form> {
        let (variant, letters) = (view.options.variant, view.letters.masked_fragment());
        let hint = tr!(context, ghost_proof_placeholder, variant, letters);
        Some(Form { id: context.control("prove"), title: tr!(context, ghost_name_word_form), hint })
    }

    fn ends_round(event: &Event) -> bool {
        matches!(event, Event::RoundLost(_))
    }

    fn narrate(event: &Event, view: &View, context: RenderContext) -> String {
        let loss = match event {
            Event::RoundLost(loss) => loss,
            Event::RoundVoided => return tr!(context, ghost_fresh_round),
            Event::WordSkipped(word) => {
                return tr!(context, ghost_word_skipped, word = context.typed(word));
            }
            Event::WordTooShort(word) => {
                return tr!(context, ghost_word_too_short, word = context.typed(word));
            }
            Event::ProofRejected { word, tries_left } => {
                return text::rejected(&context.typed(word), *tries_left, context.language);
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
        let (cause, is_last) =
            (loss_cause(loss, shown, context.language), context.is_over && view.is_latest(loss));
        // The table tells of someone who has lost their seat.
        if context.player(loss.loser).timed_out {
            return cause;
        }
        let lost = fate(loss, &view.options, &context.name(loss.loser), is_last, context.language);
        // A result has the letters large above its standings. A new round's board has only this line.
        let challenged = match loss.cause {
            LossCause::CompletedWord | LossCause::OutOfTime => String::new(),
            _ if context.is_over => String::new(),
            _ => {
                tr!(context, ghost_letters_challenged, letters = context.fragment(&loss.letters))
                    + " "
            }
        };
        let meaning = loss.deciding_word().and_then(|word| context.meaning(word));
        let meaning =
            meaning.iter().flat_map(|meaning| meaning.lines()).map(|line| format!("\n-# {line}"));
        format!("{challenged}{cause} {lost}{}", meaning.collect::<String>())
    }

    fn title(options: &Options) -> Text {
        match options.variant {
            Variant::Classic => Self::ABOUT.title,
            Variant::Superghost => msg!(superghost_name),
        }
    }

    fn goal(view: &View, language: Language) -> String {
        goal(&view.options, language)
    }

    fn more(view: &View, context: RenderContext) -> Vec<Button> {
        if has_keyboard(view) && view.challenger.is_none() {
            letters::rare_keys(context.language, key(context))
        } else {
            Vec::new()
        }
    }

    fn prompt(view: &View, context: RenderContext) -> Prompt {
        let lead = match view.challenger {
            Some(_) => tr!(context, ghost_you_are_challenged, variant = view.options.variant),
            None if view.plays.is_empty() => tr!(context, ghost_no_letters),
            None => tr!(context, ghost_letters),
        };
        Prompt { lead, position: context.fragment(&view.letters), ..Prompt::default() }
    }

    fn panel(view: &View, context: RenderContext) -> Panel {
        let language = context.language;
        let mut body = match (view.plays.last(), view.challenger) {
            (None, _) => String::new(),
            (Some(_), None) => latest_plays(view, context) + "\n",
            (Some(play), Some(challenger)) => {
                let (challenger, name) = (context.name(challenger), context.name(play.seat));
                tr!(context, ghost_challenged_by, challenger, name) + "\n"
            }
        };
        for (seat, player) in context.players() {
            let standing =
                player.departure(language).unwrap_or_else(|| Self::standing(view, seat, language));
            body +=
                &format!("\n{} {} · {standing}", pointer(seat, view.on_turn), context.name(seat));
            if view.next == Some(seat) {
                body.extend([" · ", &tr!(context, ghost_next)]);
            }
        }
        let is_new = view.on_turn.is_some_and(|seat| !context.player(seat).moved);
        if is_new && context.is_solo {
            body.extend(["\n\n", &tr!(context, ghost_stuck)]);
        }
        Panel { body: body.trim_start().to_owned(), controls: controls(view, context) }
    }

    fn epilogue(_: &View, events: &[&Event], context: RenderContext) -> String {
        let last_loss = events.iter().rev().find_map(|event| match event {
            Event::RoundLost(loss) => Some(loss),
            _ => None,
        });
        let shown =
            last_loss.filter(|loss| !loss.letters.is_empty()).map(|loss| match loss.cause {
                LossCause::CompletedWord => context.typed(&loss.letters),
                _ => context.fragment(&loss.letters),
            });
        shown.map(|letters| format!("# {letters}")).unwrap_or_default()
    }

    fn standing(view: &View, seat: Seat, language: Language) -> String {
        match view.options.lives.saturating_sub(view.lives_lost[seat.0]) {
            0 => format!("👻 {}", tr!(language, ghost_out)),
            left => "❤️".repeat(left as usize),
        }
    }
}

fn hint(solver: &Solver, view: &View, language: Language) -> String {
    let variant = view.options.variant;
    match solver.hint_ghost(view) {
        Err(cause) => tr!(language, hint_unsolved, cause = cause.cause()),
        Ok(Hint::Add(Suggestion { letter, side, leads_to, is_way_out })) => {
            let word = leads_to.example.spelled();
            let advice = match side {
                _ if has_keyboard(view) => tr!(language, hint_add, letter, word),
                Side::Start => tr!(language, hint_add_at_start, letter, word),
                Side::End => tr!(language, hint_add_at_end, letter, word),
            };
            sentences([Some(advice), (!is_way_out).then(|| tr!(language, hint_no_promise))])
        }
        Ok(Hint::Challenge) => tr!(language, hint_challenge, variant),
        Ok(Hint::Cornered(bluff)) => sentences([
            Some(tr!(language, hint_cornered)),
            bluff.map(|letter| tr!(language, hint_bluff, letter)),
        ]),
        Ok(Hint::Prove(word)) => tr!(language, hint_prove, word = word.spelled()),
        Ok(Hint::GiveUp) => tr!(language, hint_give_up, variant),
    }
}

fn add(typed: &str, side: Side, language: Language) -> Result<Move, Text> {
    let letter = Letter::parse(typed, language).ok_or(msg!(ghost_not_one_letter))?;
    Ok(Move::Add(letter, side))
}

fn controls(view: &View, context: RenderContext) -> Vec<Row> {
    if view.challenger.is_some() {
        return vec![Row::Buttons(vec![
            context.button(Verb::Form, tr!(context, ghost_name_word_label), Style::Primary),
            context.control("concede").button(tr!(context, ghost_give_up_label), Style::Secondary),
            context.button(Verb::More, tr!(context, more_label), Style::Secondary),
        ])];
    }
    let more = context.button(Verb::More, tr!(context, more_label), Style::Primary);
    let challenge =
        context.control("challenge").button(tr!(context, ghost_challenge_label), Style::Danger);
    let others = [more, challenge.disabled(view.letters.is_empty())];
    if has_keyboard(view) {
        return letters::keyboard(context.language, key(context), others);
    }
    let menus =
        [(Side::Start, "start-"), (Side::End, "")].into_iter().flat_map(|(side, prefix)| {
            let placeholder = |first: Letter, last: Letter| match side {
                Side::Start => tr!(context, ghost_add_at_start_placeholder, first, last),
                Side::End => tr!(context, ghost_add_at_end_placeholder, first, last),
            };
            letters::menus(
                context.language,
                placeholder,
                ["a-m", "n-z"].map(|half| context.control(&format!("{prefix}{half}"))),
            )
        });
    menus.chain([Row::Buttons(others.into())]).collect()
}

/// A key cannot say which end its letter goes to, so Superghost has menus once that matters.
fn has_keyboard(view: &View) -> bool {
    view.options.variant == Variant::Classic || view.letters.is_empty()
}

fn key(context: RenderContext) -> impl Fn(Letter) -> Button {
    let CustomId(stem) = context.control("");
    move |letter| {
        letters::key(letter, CustomId([&stem, &*letter.lower().encode_utf8(&mut [0; 4])].concat()))
    }
}

/// Earlier boards are gone, so this is the only record of who added what.
fn latest_plays(view: &View, context: RenderContext) -> String {
    let shown = &view.plays[view.plays.len().saturating_sub(PLAYS_SHOWN)..];
    let play = |play: &Play| {
        let (name, letter) = (context.name(play.seat), play.letter);
        match play.side {
            Side::Start => tr!(context, ghost_added_at_start, name, letter),
            Side::End => tr!(context, ghost_added, name, letter),
        }
    };
    shown.iter().map(play).collect::<Vec<_>>().join(" · ")
}
