//! Typed answers, saved lists and computers, and the quiz's part in the trial of random games.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    lexicon::{PracticeList, SpellingLists},
    testing::{RandomPlay, any_of, lexicon, own_lists, pick, quiz_list},
};

fn list(words: &str) -> Option<PracticeList> {
    PracticeList::new(quiz_list(words).spellings(), 500).ok()
}

fn typed(text: &str) -> Answer {
    Answer::Typed(Term::parse(text).unwrap())
}

fn typed_quiz(mode: Mode, words: &str, seed: u64) -> Quiz {
    let options = Options {
        language: Default::default(),
        mode,
        words: 20,
        level: Level::Mixed,
        seconds: Some(30),
        pasted: SpellingLists::default(),
        answering: Answering::Type,
        list: list(words),
    };
    Quiz::start(&options, 1, seed, lexicon()).unwrap().0
}

impl RandomPlay for Quiz {
    fn random_options(chance: &mut ChaCha8Rng) -> Options {
        Options {
            language: Default::default(),
            mode: crate::testing::pick(&[Mode::Turns, Mode::Party], chance),
            words: chance.random_range(1..=4),
            level: any_of(chance),
            pasted: own_lists("a b c d e", "aa=a ff=f gg hh").unwrap(),
            seconds: Some(30),
            answering: any_of(chance),
            list: list("a b don't well-known lemon colour").filter(|_| chance.random()),
        }
    }

    fn random_move(chance: &mut ChaCha8Rng) -> Answer {
        pick(&[Answer::Misspelled, Answer::SpelledRight, typed("a"), typed("don't")], chance)
    }
}

#[test]
fn either_spelling_is_right_however_the_word_is_shown() {
    let mut shown = BTreeSet::new();
    for seed in 0..20 {
        for (answer, score) in [(" NEIGHBOR ", 1), ("neighbour", 1), ("nieghbour", 0)] {
            let mut quiz = typed_quiz(Mode::Turns, "neighbour", seed);
            shown.insert((quiz.view().clue, quiz.deck[0].is_wrong()));
            quiz.play(Seat(0), typed(answer), lexicon()).unwrap();
            assert_eq!(quiz.score(Seat(0)), score, "{answer}");
        }
    }
    assert!(
        matches!(Vec::from_iter(shown)[..], [(Some(ref one), false), (Some(ref other), true)] if one == other)
    );
}

#[test]
fn a_computer_is_wrong_exactly_when_it_slips_on_any_list() {
    for (seed, slips) in (0..20).zip([true, false].into_iter().cycle()) {
        let mut quiz = typed_quiz(Mode::Turns, "zorbieve don't it's mariposa", seed);
        while quiz.awaited().is_some() {
            quiz.play(Seat(0), Answer::Simulated { slips }, lexicon()).unwrap();
        }
        let tally = &quiz.tallies[&Seat(0)];
        assert_eq!(
            (tally.score, tally.typed.is_empty()),
            if slips { (0, false) } else { (4, true) }
        );
    }
}

#[test]
fn a_sealed_answer_is_in_no_view_and_goes_when_its_author_is_forgotten() {
    let mut quiz = typed_quiz(Mode::Party, "lemon melon", 1);
    quiz.play(Seat(1), typed("first"), lexicon()).unwrap();
    let record = quiz.view().record;
    assert!(record.questions().is_empty() && record.seats().next().is_none());
    quiz.time_out(lexicon());
    quiz.play(Seat(1), typed("second"), lexicon()).unwrap();
    let stored = |quiz: &Quiz| {
        ["first", "second"].map(|it| serde_json::to_string(quiz).unwrap().contains(it))
    };
    assert_eq!(stored(&quiz), [true, true]);
    quiz.forget(Seat(1));
    assert_eq!(stored(&quiz), [false, false]);
}

#[test]
fn a_party_that_falls_silent_counts_no_word_that_it_never_asked() {
    let mut quiz = typed_quiz(Mode::Party, "a b c d e", 1);
    quiz.time_out(lexicon());
    quiz.time_out(lexicon());
    assert_eq!((quiz.awaited(), quiz.view().record.questions().len()), (None, 2));
}
