//! The GHOST solver and the top level, against brute force on the words themselves.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::select};

use super::{Bench, VARIANTS, ghost_options};
use crate::{
    games::{
        AnyMove, AnyView, Rules, Seat,
        ghost::{Ghost, Move, Variant, View},
    },
    lexicon::Word,
    solver::{Skill, ghost::Status},
    testing::{seeded, word},
};

#[derive(Debug)]
struct BruteForce {
    words: Vec<Word>,
    variant: Variant,
    min_length: u32,
}

impl BruteForce {
    fn text(&self) -> String {
        self.words.iter().map(Word::as_str).collect::<Vec<_>>().join(" ")
    }

    fn bench(&self) -> Bench {
        Bench::of(&self.text())
    }

    fn proofs(&self, letters: &Word) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(move |word| self.variant.proves(word, letters))
    }

    fn ends_round(&self, letters: &Word) -> bool {
        letters.len() >= self.min_length as usize && self.words.contains(letters)
    }

    fn safe_moves(&self, letters: &Word) -> BTreeSet<Word> {
        let added = self.proofs(letters).flat_map(Word::letters);
        let moves = added
            .flat_map(|letter| self.variant.sides().iter().map(move |it| it.add(letter, letters)));
        moves.filter(|next| self.proofs(next).next().is_some() && !self.ends_round(next)).collect()
    }

    fn status(&self, letters: &Word) -> Status {
        if self.proofs(letters).next().is_none() {
            Status::Dead
        } else if self.ends_round(letters) {
            Status::Word
        } else if self.safe_moves(letters).iter().any(|next| self.status(next) == Status::Loss) {
            Status::Win
        } else {
            Status::Loss
        }
    }

    /// Whether leaving `letters` wins, whatever the replies, with no blocked word shown or needed.
    fn wins_cleanly(&self, letters: &Word) -> bool {
        !letters.is_blocked()
            && !self.ends_round(letters)
            && self.proofs(letters).any(|word| !word.is_blocked())
            && self.safe_moves(letters).iter().all(|reply| self.can_win_cleanly(reply))
    }

    fn can_win_cleanly(&self, letters: &Word) -> bool {
        self.safe_moves(letters).iter().any(|next| self.wins_cleanly(next))
    }

    /// The opening, every run of letters in a word, and some bluffs.
    fn positions(&self) -> BTreeSet<Word> {
        let mut positions = BTreeSet::from([Word::default()]);
        for text in self.words.iter().map(|word| format!("{word}s")) {
            for start in 0..text.len() {
                positions.extend((start + 1..=text.len()).map(|end| word(&text[start..end])));
            }
        }
        positions
    }
}

/// Small lists whose words overlap, and often hold a blocked word.
fn games() -> impl Strategy<Value = BruteForce> {
    let words = vec("[ahist]{1,6}|[ahst]?shit[ahst]{0,2}", 1..12);
    (words, select(&VARIANTS), 3..=6u32).prop_map(|(words, variant, min_length)| BruteForce {
        words: words.iter().map(|it| word(it)).collect(),
        variant,
        min_length,
    })
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_solver_agrees_with_brute_force(brute in games()) {
        let solver = brute.bench().solver;
        for letters in brute.positions() {
            let solution = solver.solve_ghost(&letters, brute.variant, brute.min_length).unwrap();
            prop_assert_eq!(solution.status, brute.status(&letters), "{}", letters);
            prop_assert_eq!(solution.example.is_none(), solution.status == Status::Dead);
            let mut winning = brute.safe_moves(&letters);
            winning.retain(|it| solution.status == Status::Win && brute.status(it) == Status::Loss);
            prop_assert!(solution.winning_moves.iter().map(|it| &it.fragment).eq(&winning));
            for found in &solution.winning_moves {
                prop_assert!(brute.proofs(&found.fragment).any(|word| *word == found.example));
                let opponent_spells_it = (found.example.len() - found.fragment.len()) % 2 == 1;
                prop_assert_eq!(opponent_spells_it, brute.ends_round(&found.example));
            }
        }
    }

    #[test]
    fn perfect_keeps_every_win_that_needs_no_blocked_word(
        brute in games(),
        shared in proptest::option::of(games()),
        seed: u64,
    ) {
        // On a changed list, Superghost's first letters are judged by the shared one.
        let exact_from = if shared.is_some() && brute.variant == Variant::Superghost { 3 } else { 0 };
        let bench = match shared {
            Some(shared) => shared.bench().changed(&brute.text(), &shared.text()),
            None => brute.bench(),
        };
        let options = ghost_options(brute.variant, brute.min_length);
        let (game, _) = Ghost::start(&options, 2, 0, &bench.lexicon).unwrap();
        for letters in brute.positions().into_iter().filter(|it| !brute.ends_round(it)) {
            if letters.len() < exact_from {
                continue;
            }
            let view = AnyView::Ghost(View { letters: letters.clone(), ..game.view() });
            match bench.solver.choose_move(&view, Seat(0), Skill::Perfect, seed) {
                AnyMove::Ghost(Move::Add(letter, side)) => {
                    let next = side.add(letter, &letters);
                    prop_assert_ne!(brute.status(&letters), Status::Dead);
                    prop_assert_eq!(brute.wins_cleanly(&next), brute.can_win_cleanly(&letters));
                }
                _ => prop_assert_eq!(brute.status(&letters), Status::Dead),
            }
        }
    }
}

#[test]
fn letters_alive_only_as_a_short_word_lose() {
    let solution = Bench::of("cat").solver.solve_ghost(&word("cat"), Variant::Classic, 4).unwrap();
    assert_eq!((solution.status, solution.example), (Status::Loss, Some(word("cat"))));
}

#[test]
fn an_example_is_blocked_only_if_nothing_else_will_do() {
    let example =
        |words| Bench::of(words).solver.solve_ghost(&word("shi"), Variant::Classic, 4).unwrap();
    assert_eq!(example("shit shiv").example, Some(word("shiv")));
    assert_eq!(example("shit").example, Some(word("shit")));
}
