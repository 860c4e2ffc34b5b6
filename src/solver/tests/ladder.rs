//! Each level against the one below it.

use std::thread;

use super::{BUILT_IN, SKILLS, ghost_options, wordwars_options};
use crate::{
    games::{
        AnyOptions, Rules, Seat,
        ghost::{DEFAULT_MIN_LENGTH, Variant},
        wordwars::RoundEnd,
    },
    solver::Skill,
};

const GAMES: usize = 1_000;

/// A draw is no win.
fn wins(options: &AnyOptions, higher: Skill, lower: Skill) -> usize {
    let is_won = |&number: &usize| {
        let (own, other) = (number % 2, 1 - number % 2);
        let mut skills = [lower; 2];
        skills[own] = higher;
        let game = BUILT_IN.play_out(options, &skills, number as u64);
        game.performance(Seat(own)).rank_key > game.performance(Seat(other)).rank_key
    };
    (0..GAMES).filter(is_won).count()
}

#[test]
#[ignore = "slow; run with --release"]
fn each_level_beats_the_one_below() {
    let games = &[
        AnyOptions::Ghost(ghost_options(Variant::Classic, DEFAULT_MIN_LENGTH)),
        AnyOptions::WordWars(wordwars_options(RoundEnd::AllPass, 1)),
    ];
    let rungs = thread::scope(|scope| {
        let matches = [1, 2, 3].map(|level| {
            let (higher, lower) = (SKILLS[level], SKILLS[level - 1]);
            scope.spawn(move || (higher, lower, games.each_ref().map(|it| wins(it, higher, lower))))
        });
        matches.map(|handle| handle.join().unwrap())
    });
    println!("\n| Wins in {GAMES} games | GHOST | Word Wars |\n|---|--:|--:|");
    for (higher, lower, [ghost, wordwars]) in rungs {
        println!("| {higher:?} against {lower:?} | {ghost} | {wordwars} |");
    }
    assert!(rungs.iter().flat_map(|(.., wins)| wins).all(|wins| wins * 100 >= GAMES * 60));
}
