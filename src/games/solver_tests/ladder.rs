//! Each level against the one below it, and against a simulated person.

use std::{collections::BTreeMap, thread};

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    BUILT_IN, Bench, SKILLS, VARIANTS, built_in, ghost_options, skipping, wordwars_options,
};
use crate::{
    basics::Language,
    engine::{Computer, Rules, Seat, Skill},
    games::{
        AnyMove, AnyOptions, AnyView,
        ghost::{Ghost, Move, Options, Side, Variant},
        wordwars::{self, RoundEnd},
    },
    lexicon::{Dictionary, Tier, Word},
};

const GAMES: usize = 1_000;

fn discord_defaults() -> Options {
    skipping(ghost_options(Variant::Classic, 4))
}

/// A draw is no win.
fn wins(bench: &Bench, options: &AnyOptions, higher: Skill, lower: Skill, games: usize) -> usize {
    let is_won = |&number: &usize| {
        let (own, other) = (number % 2, 1 - number % 2);
        let mut skills = [lower; 2];
        skills[own] = higher;
        let game = bench.play_out(options, &skills, number as u64);
        game.performance(Seat(own)).rank_key > game.performance(Seat(other)).rank_key
    };
    (0..games).filter(is_won).count()
}

#[test]
#[ignore = "slow; run with --release"]
fn each_level_beats_the_one_below() {
    let games = &[
        AnyOptions::Ghost(discord_defaults()),
        AnyOptions::WordWars(wordwars_options(RoundEnd::AllPass, 1)),
    ];
    let rungs = thread::scope(|scope| {
        let matches = [1, 2, 3].map(|level| {
            let (higher, lower) = (SKILLS[level], SKILLS[level - 1]);
            scope.spawn(move || {
                (
                    higher,
                    lower,
                    games.each_ref().map(|it| wins(&BUILT_IN, it, higher, lower, GAMES)),
                )
            })
        });
        matches.map(|handle| handle.join().unwrap())
    });
    println!("\n| Wins in {GAMES} games | GHOST | Word Wars |\n|---|--:|--:|");
    for (higher, lower, [ghost, wordwars]) in rungs {
        println!("| {higher:?} against {lower:?} | {ghost} | {wordwars} |");
    }
    assert!(rungs.iter().flat_map(|(.., wins)| wins).all(|wins| wins * 100 >= GAMES * 60));
}

/// The words of tier 35 or lower.
fn everyday_words(dictionary: &Dictionary) -> Dictionary {
    let mut words = BTreeMap::new();
    let _ =
        dictionary.root().walk(&mut Word::default(), dictionary.alphabet(), &mut |word, cursor| {
            words.extend((cursor.tier() <= Some(Tier::COMMON)).then(|| (word.clone(), cursor)));
            std::ops::ControlFlow::<()>::Continue(())
        });
    dictionary.part(&words)
}

/// Adds any letter that leads toward a `known` word and completes none, or else challenges.
fn persons_move(known: &Dictionary, letters: &Word, chance: &mut ChaCha8Rng) -> Move {
    let is_long_enough = letters.len() + 1 >= 4;
    let next = known.find(letters).into_iter().flat_map(|cursor| cursor.children());
    let safe = next.filter(|(_, cursor)| !(is_long_enough && cursor.is_word()));
    safe.choose(chance).map_or(Move::Challenge, |(letter, _)| Move::Add(letter, Side::End))
}

fn person_wins(bench: &Bench, known: &Dictionary, skill: Skill, seed: u64) -> bool {
    let (lexicon, chance) = (&bench.lexicon, &mut ChaCha8Rng::seed_from_u64(seed));
    let (mut game, _) = Ghost::start(&discord_defaults(), 2, seed, lexicon).unwrap();
    while let Some(seat) = game.view().on_turn {
        let chosen = if seat == Seat(0) {
            persons_move(known, &game.view().letters, chance)
        } else {
            let view = AnyView::Ghost(game.view());
            match view.choose_move(&bench.solver, seat, skill, chance.random()) {
                AnyMove::Ghost(chosen) => chosen,
                _ => unreachable!(),
            }
        };
        game.play(seat, chosen, lexicon).unwrap();
    }
    game.view().lives_lost[0] == 0
}

#[test]
#[ignore = "slow; run with --release"]
fn a_person_who_knows_everyday_words_meets_no_cliff() {
    let known = everyday_words(&BUILT_IN.lexicon.dictionary);
    let wins = SKILLS.map(|skill| {
        (0..GAMES).filter(|&game| person_wins(&BUILT_IN, &known, skill, game as u64)).count()
    });
    println!("The simulated person's wins in {GAMES} games, from easy to perfect: {wins:?}");
    for (wins, percent) in wins.into_iter().zip([70, 40, 15, 0]) {
        assert!((wins * 100).abs_diff(percent * GAMES) <= 10 * GAMES);
    }
}

#[test]
#[ignore = "slow; run with --release"]
fn the_levels_keep_their_order_in_every_language() {
    const GAMES: usize = 100;
    for language in Language::all().skip(1) {
        let bench = &built_in(language);
        let known = everyday_words(&bench.lexicon.dictionary);
        let person = SKILLS.map(|skill| {
            (0..GAMES * 10).filter(|&game| person_wins(bench, &known, skill, game as u64)).count()
        });
        let games = [
            AnyOptions::Ghost(Options { language, ..discord_defaults() }),
            AnyOptions::Ghost(Options {
                language,
                variant: Variant::Superghost,
                ..discord_defaults()
            }),
            AnyOptions::WordWars(wordwars::Options {
                language,
                ..wordwars_options(RoundEnd::AllPass, 1)
            }),
        ];
        for variant in VARIANTS {
            let options = Options { language, variant, ..discord_defaults() };
            assert_eq!(Ghost::check(&bench.solver, &options), Ok(()), "{language} {variant:?}");
        }
        let rungs = games.each_ref().map(|options| {
            [1, 2, 3].map(|level| wins(bench, options, SKILLS[level], SKILLS[level - 1], GAMES))
        });
        println!(
            "{language}: the person wins {person:?} of {}; each level wins {rungs:?} of {GAMES}",
            GAMES * 10
        );
        assert!(person.is_sorted_by(|easier, harder| easier > harder), "{language}");
        // Between the two best at Word Wars, opening may count for more than the level.
        assert!(rungs.as_flattened().iter().all(|wins| wins * 2 >= GAMES), "{language}");
    }
}
