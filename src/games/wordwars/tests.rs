//! The rules of playing together, and Word Wars' part in the trial of random games.

use std::{collections::BTreeSet, sync::LazyLock};

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::testing::{RandomPlay, any_of, english, random_word, word};

impl RandomPlay for WordWars {
    fn random_options(chance: &mut ChaCha8Rng) -> Options {
        Options {
            language: Default::default(),
            mode: any_of(chance),
            judge: any_of(chance),
            ending: any_of(chance),
            rounds: chance.random_range(1..=3),
            seconds: Some(30),
            unchosen: Default::default(),
        }
    }

    fn random_move(chance: &mut ChaCha8Rng) -> Move {
        if chance.random_bool(0.1) { Move::Pass } else { Move::Spell(random_word(chance)) }
    }
}

/// EAU, and each consonant with one or two As.
static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let words = english().consonants().iter().map(|it| format!("{0}a {0}aa ", it.lower()));
    Lexicon::of(&(words.collect::<String>() + "eau"))
});

fn together(seats: usize, rounds: u32, seed: u64) -> WordWars {
    let (mode, judge, ending) = (Mode::Together, Judge::Both, RoundEnd::AllPass);
    let options = Options {
        language: Default::default(),
        mode,
        judge,
        ending,
        rounds,
        seconds: None,
        unchosen: Default::default(),
    };
    WordWars::start(&options, seats, seed, &LEXICON).unwrap().0
}

/// The consonant at `index` among those left, followed by `rest`.
fn open_word(game: &WordWars, index: usize, rest: &str) -> Word {
    let left = game.view().letters.consonants();
    word(&format!("{}{rest}", left.iter().nth(index).unwrap()))
}

fn send(game: &mut WordWars, seat: usize, word: &Word) -> Result<Vec<Event>, Refusal> {
    game.play(Seat(seat), Move::Spell(word.clone()), &LEXICON).map(|step| step.events)
}

#[test]
fn three_consonants_are_gone_and_always_spoil_the_longest_word() {
    let longest = word("pneumonoultramicroscopicsilicovolcanoconiosis").letter_set();
    let draws = (0..200).map(|seed| {
        let gone = english().without(together(2, 1, seed).view().letters);
        assert_eq!((gone.len(), gone.consonants()), (3, gone));
        assert!(!gone.shared_with(longest).is_empty());
        String::from_iter(gone.iter().map(|it| it.lower()))
    });
    assert!(draws.collect::<BTreeSet<_>>().len() > 150);
}

#[test]
fn a_word_shows_no_more_than_a_pass_until_all_have_answered() {
    let (mut spelled, mut passed) = (together(3, 1, 1), together(3, 1, 1));
    let secret = open_word(&spelled, 0, "aa");
    assert_eq!(send(&mut spelled, 1, &secret), Ok(Vec::new()));
    passed.play(Seat(1), Move::Pass, &LEXICON).unwrap();
    assert_eq!(spelled.view(), passed.view());
    assert_eq!(spelled.performance(Seat(1)), passed.performance(Seat(1)));
    assert_eq!(send(&mut spelled, 0, &secret), Ok(Vec::new()));
}

#[test]
fn every_word_scores_and_only_the_longest_spends() {
    let mut game = together(3, 1, 1);
    let (before, short, long) =
        (game.view().letters, open_word(&game, 0, "a"), open_word(&game, 1, "aa"));
    send(&mut game, 0, &short).unwrap();
    send(&mut game, 1, &long).unwrap();
    let longest = Event::Longest { word: long.clone(), drawn: false };
    assert_eq!(send(&mut game, 2, &long), Ok(vec![longest]));
    assert_eq!(game.view().scores, [2, 3, 3]);
    assert_eq!(game.view().letters, before.without(consonants(&long)));

    let unlisted = open_word(&game, 0, "e");
    assert_eq!(send(&mut game, 0, &long), Err(Refusal::UsedLetters(consonants(&long))));
    assert_eq!(send(&mut game, 0, &short), Err(Refusal::AlreadyPlayed(short)));
    assert_eq!(send(&mut game, 0, &unlisted), Err(Refusal::NotListed(unlisted)));
    assert_eq!(send(&mut game, 0, &word("eau")), Err(Refusal::NoConsonant));
}

#[test]
fn the_seed_chooses_among_equals_whatever_the_seats_or_the_order() {
    let first_is_chosen = |&seed: &u64| {
        let words = [0, 1].map(|index| open_word(&together(2, 1, seed), index, "a"));
        let orders = [[(0, 0), (1, 1)], [(1, 1), (0, 0)], [(0, 1), (1, 0)], [(1, 0), (0, 1)]];
        let left = orders.map(|order| {
            let mut game = together(2, 1, seed);
            for (seat, index) in order {
                send(&mut game, seat, &words[index]).unwrap();
            }
            game.view().letters
        });
        assert_eq!(left, [left[0]; 4]);
        left[0].shared_with(consonants(&words[0])).is_empty()
    };
    assert!((70..130).contains(&(0..200).filter(first_is_chosen).count()));
}

#[test]
fn a_round_ends_when_nobody_plays_or_no_consonant_can_be() {
    let mut game = together(2, 2, 1);
    let events = game.time_out(&LEXICON).events;
    assert!(matches!(events[..], [Event::NoWordPlayed, Event::RoundBeganWithout { round: 2, .. }]));
    for turn in 1..=18 {
        let word = open_word(&game, 0, "a");
        send(&mut game, 0, &word).unwrap();
        assert_eq!(game.time_out(&LEXICON).events.contains(&Event::NoWordLeft), turn == 18);
    }
    assert_eq!((game.awaited(), game.view().scores), (None, vec![36, 0]));
}
