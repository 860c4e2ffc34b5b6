//! Play and reviews on a server's own list, with the shared list's tables.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Bench, SKILLS, VARIANTS, ghost_options, wordwars_options};
use crate::{
    engine::{Cost, Rules, Seat, Skill},
    games::{
        AnyGame, AnyMove, AnyOptions, AnyView,
        ghost::{
            Ghost, LossCause, Move, Options, Proof, Variant, View,
            solver::{Assessment, BetterMove, GhostReview},
        },
        wordwars::{self, RoundEnd},
    },
    lexicon::Word,
    testing::word,
};

fn ghost_move(bench: &Bench, variant: Variant, letters: &str, skill: Skill, seed: u64) -> Move {
    let (game, _) = Ghost::start(&ghost_options(variant, 4), 2, 0, &bench.lexicon).unwrap();
    let view = AnyView::Ghost(View { letters: word(letters), ..game.view() });
    let AnyMove::Ghost(chosen) = view.choose_move(&bench.solver, Seat(0), skill, seed) else {
        unreachable!()
    };
    chosen
}

#[test]
fn every_level_knows_added_words_and_forgets_removed_ones() {
    let bench = Bench::of("book boat house water").changed("blorped booed", "book boat");
    for (variant, skill) in VARIANTS.into_iter().flat_map(|it| SKILLS.map(|skill| (it, skill))) {
        for (letters, seed) in ["blor", "boo"].into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
            let Move::Add(letter, side) = ghost_move(&bench, variant, letters, skill, seed) else {
                panic!("{skill:?} challenged {letters}");
            };
            assert!(["blorp", "booe"].contains(&side.add(letter, &word(letters)).lower().as_str()));
        }
        assert_eq!(ghost_move(&bench, variant, "boa", Skill::Perfect, 1), Move::Challenge);
    }
}

#[test]
fn word_wars_is_played_with_the_servers_words() {
    let bench = Bench::of("book house").changed("blorp", "book house");
    let options = AnyOptions::WordWars(wordwars_options(RoundEnd::AllPass, 1));
    let (game, _) = AnyGame::start(&options, 2, 0, &bench.lexicon).unwrap();
    for skill in SKILLS {
        let chosen = game.view().choose_move(&bench.solver, Seat(0), skill, 1);
        assert_eq!(chosen, AnyMove::WordWars(wordwars::Move::Spell(word("blorp"))));
    }
}

/// The long words are too many to solve afresh, so the first moves lean on the shared tables.
#[test]
fn a_crowded_superghost_list_is_played_and_reviewed_in_its_own_words() {
    let chance = &mut ChaCha8Rng::seed_from_u64(1);
    let mut words = |count, length: usize| {
        let word = |_| (0..length).map(|_| *b"bdgo".choose(chance).unwrap() as char).collect();
        (0..count).map(word).collect::<Vec<String>>().join(" ")
    };
    let removed = words(60, 4) + " " + &words(60, 5);
    let bench = Bench::of(&format!("{removed} {}", words(60, 6)))
        .changed(&format!("{} {}", words(60, 64), words(20, 4)), &removed);
    let is_listed = |word: &Word| bench.lexicon.dictionary.contains(word);
    let options = Options { proof: Proof::Player, ..ghost_options(Variant::Superghost, 4) };
    let mut named = 0;
    for skill in SKILLS {
        let skills = [skill, Skill::Perfect];
        let game = bench.play_out(&AnyOptions::Ghost(options), &skills, chance.random());
        let AnyView::Ghost(View { rounds, .. }) = game.view() else { unreachable!() };
        assert!(!matches!(rounds[0].cause, LossCause::WrongChallenge { .. }));
        let Ok(GhostReview::Duel { moves, .. }) = bench.solver.review_ghost(&rounds[0], &options)
        else {
            unreachable!()
        };
        for reviewed in moves {
            if let Assessment::ThrewWin(BetterMove::Moves(better)) = reviewed.mark {
                assert!(better.iter().all(|it| is_listed(&it.example)), "{better:?}");
                named += better.len();
            }
        }
    }
    assert!(named > 0);
}

#[test]
fn a_quick_job_builds_no_table_and_a_changed_list_needs_none_of_its_own() {
    let shared = Bench::of("book house water");
    let games = [
        AnyOptions::Ghost(ghost_options(Variant::Classic, 4)),
        AnyOptions::Ghost(ghost_options(Variant::Superghost, 4)),
        AnyOptions::WordWars(wordwars_options(RoundEnd::AllPass, 1)),
    ];
    let changed = shared.changed("blorp", "book");
    for options in games {
        let view = AnyGame::start(&options, 2, 0, &shared.lexicon).unwrap().0.view();
        let cost = |bench: &Bench| {
            view.cost(
                &shared.solver.for_server(bench.lexicon.dictionary.clone()),
                Seat(0),
                Skill::Perfect,
            )
        };
        assert_eq!([&shared, &changed].map(cost), [Cost::Slow; 2]);
        view.choose_move(&shared.solver, Seat(0), Skill::Perfect, 1);
        assert_eq!([&shared, &changed].map(cost), [Cost::Quick; 2]);
    }
}
