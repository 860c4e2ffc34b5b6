//! Hints and lessons, in games played through the real rules.

use super::{Bench, ghost_options, skipping};
use crate::{
    engine::{Rules, Seat},
    games::ghost::{
        Ghost, Move, Options, Proof, Side, Variant, View,
        solver::{Continuation, Hint, Lesson, Suggestion, WinnersLesson},
    },
    lexicon::Letter,
    testing::word,
};

/// BEAXIES is rare, and the others are everyday words.
const WORDS: &str = "bean beast beaver beaxies shit";

/// In `script`, `?` challenges and `.` runs out of time.
fn play(bench: &Bench, variant: Variant, seats: usize, script: &str) -> View {
    let options = Options { proof: Proof::Player, ..skipping(ghost_options(variant, 4)) };
    let (mut game, _) = Ghost::start(&options, seats, 0, &bench.lexicon).unwrap();
    for symbol in script.chars() {
        let (seat, lexicon) = (game.view().on_turn.unwrap(), &bench.lexicon);
        match (symbol, Letter::try_from(symbol.to_string())) {
            (_, Ok(letter)) => game.play(seat, Move::Add(letter, Side::End), lexicon).unwrap(),
            ('?', _) => game.play(seat, Move::Challenge, lexicon).unwrap(),
            _ => game.time_out(lexicon),
        };
    }
    game.view()
}

fn hint(variant: Variant, seats: usize, script: &str) -> Hint {
    let bench = Bench::of(WORDS);
    bench.solver.hint_ghost(&play(&bench, variant, seats, script)).unwrap()
}

fn lesson(words: &str, seats: usize, script: &str) -> Lesson {
    let bench = Bench::of(words);
    let view = play(&bench, Variant::Classic, seats, script);
    bench.solver.ghost_lesson(&view.rounds[0], &view.options).unwrap()
}

fn continuation(fragment: &str, example: &str) -> Continuation {
    Continuation { fragment: word(fragment), example: word(example) }
}

fn way_out(fragment: &str, example: &str) -> Suggestion {
    let (letter, leads_to) =
        (word(fragment).letters().last().unwrap(), continuation(fragment, example));
    Suggestion { letter, side: Side::End, leads_to, is_way_out: true }
}

#[test]
fn a_hint_leads_to_an_everyday_word_that_someone_else_completes() {
    let Hint::Add(classic) = hint(Variant::Classic, 2, "bea") else { panic!("no letter") };
    assert_eq!((classic.leads_to, classic.is_way_out), (continuation("beas", "beast"), true));
    let Hint::Add(inside) = hint(Variant::Superghost, 3, "aver") else { panic!("no letter") };
    assert_eq!((inside.side, inside.leads_to), (Side::Start, continuation("eaver", "beaver")));
    let Hint::Add(lost) = hint(Variant::Classic, 2, "be") else { panic!("no letter") };
    assert!(!lost.is_way_out);
}

#[test]
fn a_hint_need_not_be_a_letter() {
    let hint = |script| hint(Variant::Classic, 2, script);
    assert_eq!(hint("bx"), Hint::Challenge);
    assert_eq!(hint("beas?"), Hint::Prove(word("beast")));
    assert_eq!([hint("bx?"), hint("sh?")], [Hint::GiveUp, Hint::GiveUp]);
    for script in ["beas", "sh"] {
        assert!(matches!(hint(script), Hint::Cornered(Some(_))), "{script}");
    }
}

#[test]
fn the_lesson_is_the_last_way_out_in_familiar_words() {
    let missed = Lesson::MissedWayOut { faced: word("bea"), way_out: way_out("beas", "beast") };
    for script in ["beaver", "bean", "bea.", "beave.", "beaz?."] {
        assert_eq!(lesson(WORDS, 2, script), missed, "{script}");
    }
    assert_eq!(lesson("bean beast", 3, "bean"), missed);
    assert_eq!(lesson("bean beast", 20, "bean"), missed);
}

#[test]
fn there_may_have_been_no_way_out_to_miss() {
    assert_eq!(lesson(WORDS, 2, "beast"), Lesson::NoWayOut);
    assert_eq!(lesson("bean beaxies", 2, "bean"), Lesson::NoWayOut);
    assert_eq!(lesson("bean beaxies", 2, "beaxies"), Lesson::TookWayOut(way_out("bea", "bean")));
    assert_eq!(lesson(WORDS, 2, "bxx?."), Lesson::Challenge(word("bx")));
    assert_eq!(lesson(WORDS, 2, "beas?."), Lesson::Prove(word("beast")));
}

#[test]
fn a_winner_learns_of_a_risk_or_else_of_the_key_move() {
    let lesson = |words, seat, script| {
        let bench = Bench::of(words);
        let view = play(&bench, Variant::Classic, 2, script);
        bench.solver.ghost_winners_lesson(&view.rounds[0], &view.options, Seat(seat)).unwrap()
    };
    assert_eq!(lesson(WORDS, 1, "beast"), WinnersLesson::KeyMove(way_out("be", "beast")));
    let risk = WinnersLesson::Risk { made: word("beav"), surer: way_out("beas", "beast") };
    assert_eq!(lesson(WORDS, 1, "beav."), risk);
    assert_eq!(lesson("bean", 1, "be."), WinnersLesson::NoSureWin);
}
