//! Known results on the ENABLE list, which is read from under `$WORDHAUNT_SHARED`.

use std::{env, fs, path::Path};

use super::{Bench, ghost_options};
use crate::{
    games::ghost::{Variant, solver::Status},
    lexicon::Word,
    testing::{english, word},
};

/// ENABLE without its words of fewer than `min_length` letters.
fn enable(min_length: u32) -> Bench {
    let shared = env::var_os("WORDHAUNT_SHARED").expect("WORDHAUNT_SHARED is not set");
    let text = fs::read_to_string(Path::new(&shared).join("words/enable1.txt")).unwrap();
    let words: Vec<_> = text.lines().filter(|word| word.len() >= min_length as usize).collect();
    Bench::of(&words.join(" "))
}

fn check_openings(variant: Variant, min_length: u32, status: Status, expected: &str) {
    let bench = enable(min_length);
    let solution =
        bench.solver.solve_ghost(&Word::default(), &ghost_options(variant, min_length)).unwrap();
    let openings: String = solution.winning_moves.iter().map(|it| it.fragment.lower()).collect();
    assert_eq!((solution.status, openings.as_str()), (status, expected));
}

#[test]
#[ignore = "needs WORDHAUNT_SHARED"]
fn ghost_openings() {
    check_openings(Variant::Classic, 3, Status::Loss, "");
    check_openings(Variant::Classic, 4, Status::Win, "hn");
}

#[test]
#[ignore = "slow; run with --release"]
fn superghost_openings() {
    check_openings(Variant::Superghost, 3, Status::Win, "isuy");
    check_openings(Variant::Superghost, 4, Status::Win, "aisuy");
}

#[test]
#[ignore = "slow; run with --release"]
fn the_first_player_wins_word_wars_by_24() {
    let bench = enable(1);
    let solution = bench.solver.solve_wordwars(english().consonants());
    assert_eq!((solution.margin, solution.word), (24, Some(word("ethylenediaminetetraacetates"))));
}
