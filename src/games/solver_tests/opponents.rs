//! Every level's moves, put to the real rules.

use super::{BUILT_IN, Bench, SKILLS, VARIANTS, ghost_options, skipping, wordwars_options};
use crate::{
    engine::{Rules, Seat, Skill},
    games::{
        AnyMove, AnyOptions, AnyView,
        ghost::{self, Ghost, Proof, Until, Variant},
        wordwars::{self, Move, RoundEnd, WordWars},
    },
    testing::word,
};

const SMALL_LIST: &str = "an cat cats chant this thin aa eau ship shit shirt train hint rant ash";

/// Plays and reviews games of two to five seats, with the levels taking turns to open.
fn play_every_table(bench: &Bench, options: &AnyOptions) {
    for seats in 2..=5 {
        for first in [seats, seats + 2] {
            let skills: Vec<_> = SKILLS.into_iter().cycle().skip(first).take(seats).collect();
            match bench.play_out(options, &skills, (seats * 10 + first) as u64).view() {
                AnyView::Ghost(view) => {
                    for round in &view.rounds {
                        bench.solver.review_ghost(round, &view.options).unwrap();
                        bench.solver.ghost_lesson(round, &view.options).unwrap();
                    }
                }
                AnyView::WordWars(view) => {
                    assert_eq!(bench.solver.review_wordwars(&view).len(), view.turns.len());
                }
                AnyView::Spelling(_) => unreachable!(),
            }
        }
    }
}

fn play_ghost(bench: &Bench) {
    for variant in VARIANTS {
        for min_length in ghost::LENGTH_LIMITS {
            let usual = ghost_options(variant, min_length);
            for (proof, usual) in [(Proof::Dictionary, skipping(usual)), (Proof::Player, usual)] {
                let options =
                    ghost::Options { lives: 2, until: Until::LastStanding, proof, ..usual };
                play_every_table(bench, &AnyOptions::Ghost(options));
            }
        }
    }
}

fn play_wordwars(bench: &Bench) {
    for ending in [RoundEnd::AllPass, RoundEnd::FirstPass] {
        for rounds in [1, 3] {
            play_every_table(bench, &AnyOptions::WordWars(wordwars_options(ending, rounds)));
        }
    }
}

#[test]
fn moves_are_accepted_on_a_small_list() {
    let bench = Bench::of(SMALL_LIST);
    let proved = ghost::Options { proof: Proof::Player, ..ghost_options(Variant::Superghost, 3) };
    play_every_table(&bench, &AnyOptions::Ghost(proved));
    play_every_table(&bench, &AnyOptions::Ghost(ghost_options(Variant::Classic, 4)));
    play_wordwars(&bench);
}

#[test]
#[ignore = "slow; run with --release"]
fn moves_are_accepted_on_awkward_lists() {
    let longest = "z".repeat(64);
    for list in [SMALL_LIST, "", "a", "aa eau euouae", "shit fuck", "qoph crwth zyzzyva", &longest]
    {
        let bench = Bench::of(list);
        play_ghost(&bench);
        play_wordwars(&bench);
    }
}

#[test]
#[ignore = "slow; run with --release"]
fn moves_are_accepted_on_the_built_in_list() {
    play_ghost(&BUILT_IN);
    play_wordwars(&BUILT_IN);
}

fn ghost_move(bench: &Bench, letters: &str, challenger: Option<Seat>, skill: Skill) -> ghost::Move {
    let (game, _) =
        Ghost::start(&ghost_options(Variant::Classic, 4), 2, 0, &bench.lexicon).unwrap();
    let view = AnyView::Ghost(ghost::View { letters: word(letters), challenger, ..game.view() });
    let AnyMove::Ghost(chosen) = view.choose_move(&bench.solver, Seat(0), skill, 1) else {
        unreachable!()
    };
    chosen
}

#[test]
fn a_level_proves_only_with_words_that_it_knows() {
    let bench = Bench::of("book house water zyzzyva shit");
    let answer = |letters, skill| ghost_move(&bench, letters, Some(Seat(1)), skill);
    assert_eq!(answer("ho", Skill::Easy), ghost::Move::Prove(word("house")));
    assert_eq!(answer("zy", Skill::Easy), ghost::Move::Concede);
    assert_eq!(answer("zy", Skill::Perfect), ghost::Move::Prove(word("zyzzyva")));
    assert_eq!(answer("sh", Skill::Perfect), ghost::Move::Concede);
}

#[test]
fn easy_knows_a_list_whose_words_have_no_tiers() {
    let answer = ghost_move(&Bench::of("qoph zyzzyva"), "zy", Some(Seat(1)), Skill::Easy);
    assert_eq!(answer, ghost::Move::Prove(word("zyzzyva")));
}

fn wordwars_move(bench: &Bench, view: wordwars::View, skill: Skill) -> Move {
    let seat = view.awaited[0];
    match AnyView::WordWars(view).choose_move(&bench.solver, seat, skill, 1) {
        AnyMove::WordWars(chosen) => chosen,
        _ => unreachable!(),
    }
}

#[test]
fn perfect_passes_when_that_wins() {
    let bench = Bench::of("book house");
    let options = wordwars_options(RoundEnd::FirstPass, 1);
    let (game, _) = WordWars::start(&options, 3, 0, &bench.lexicon).unwrap();
    let chosen = |unseated| {
        let view = wordwars::View { scores: vec![5, 4, 9], unseated, ..game.view() };
        wordwars_move(&bench, view, Skill::Perfect)
    };
    assert_eq!(chosen(vec![Seat(2)]), Move::Pass);
    assert_ne!(chosen(Vec::new()), Move::Pass);
}
