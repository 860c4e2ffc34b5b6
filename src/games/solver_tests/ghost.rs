//! The GHOST solver and the top level, against brute force on the words themselves.

use std::{collections::BTreeSet, ops::ControlFlow};

use proptest::{collection::vec, prelude::*, sample::select};

use super::{BUILT_IN, Bench, SKILLS, VARIANTS, ghost_options, skipping};
use crate::{
    engine::{Rules, Seat, Skill},
    games::{
        AnyMove, AnyView,
        ghost::{
            Ghost, Move, Options, RareWords, Side, Variant, View,
            solver::{Assessment, BetterMove, GhostReview, Hint, Lesson, Status},
        },
    },
    lexicon::{Cursor, Tier, Word},
    testing::{english, letter, seeded, word},
};

#[derive(Debug)]
struct BruteForce {
    words: Vec<Word>,
    variant: Variant,
    min_length: u32,
    rare_words: RareWords,
    /// Those of `words` that a server has added.
    added: Vec<Word>,
}

impl BruteForce {
    fn options(&self) -> Options {
        Options { rare_words: self.rare_words, ..ghost_options(self.variant, self.min_length) }
    }

    /// With `removed`, it is a server's list.
    fn bench(&self, removed: &[Word]) -> Bench {
        let text = |words: &[Word], without: &[Word]| {
            let kept = words.iter().filter(|word| !without.contains(word));
            kept.map(|word| format!("{} ", word.lower())).collect::<String>()
        };
        let shared = Bench::of(&text(&[&self.words, removed].concat(), &self.added));
        shared.changed(&text(&self.added, &[]), &text(removed, &self.words))
    }

    fn is_familiar(&self, word: &Word) -> bool {
        word.tier() <= Tier::FAMILIAR || self.added.contains(word)
    }

    fn proofs(&self, letters: &Word) -> impl Iterator<Item = &Word> {
        let counts = |word: &&Word| {
            self.rare_words == RareWords::Lose || word.len() >= self.min_length as usize
        };
        self.words.iter().filter(counts).filter(move |word| self.variant.proves(word, letters))
    }

    fn ends_round(&self, letters: &Word) -> bool {
        let is_skipped = || {
            self.rare_words == RareWords::Skip
                && !self.is_familiar(letters)
                && self.proofs(letters).any(|word| self.is_familiar(word))
        };
        letters.len() >= self.min_length as usize && self.words.contains(letters) && !is_skipped()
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
            && self.proofs(letters).any(|word| !word.is_avoided())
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

/// Small lists whose words overlap. They often hold a blocked word, or a rare one that is part of
/// a familiar one.
fn games() -> impl Strategy<Value = BruteForce> {
    let any =
        "[ahist]{1,6}|[ahst]?shit[ahst]{0,2}|stas( stash)?|(assis|ssis)( assist)?|stash|assist";
    let words = |entries: &[String]| Vec::from_iter(entries.join(" ").split_whitespace().map(word));
    let added = prop_oneof![Just(Vec::new()), vec(any, 1..4)];
    let rare_words = select(&[RareWords::Skip, RareWords::Skip, RareWords::Lose]);
    (vec(any, 1..14), added, select(&VARIANTS), 3..=5u32, rare_words).prop_map(
        move |(shared, added, variant, min_length, rare_words)| BruteForce {
            words: [words(&shared), words(&added)].concat(),
            added: words(&added),
            variant,
            min_length,
            rare_words,
        },
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_rules_agree_with_brute_force(brute in games(), removed in games()) {
        let dictionary = brute.bench(&removed.words).lexicon.dictionary;
        for letters in brute.positions().union(&removed.positions()) {
            let ends_round = brute.options().ends_round(letters, &dictionary);
            prop_assert_eq!(ends_round, brute.ends_round(letters), "{}", letters);
            if (1..=3).contains(&letters.len()) {
                let rank = |word: &Word| (word.is_avoided(), !brute.is_familiar(word));
                let proof = brute.options().proof_of(letters, &dictionary);
                prop_assert!(proof.iter().all(|it| brute.proofs(letters).any(|word| word == it)));
                prop_assert_eq!(proof.as_ref().map(rank), brute.proofs(letters).map(rank).min());
            }
        }
    }

    #[test]
    fn a_hint_is_safe_and_names_nothing_blocked(brute in games(), playing in 2..5usize) {
        let bench = brute.bench(&[]);
        let (game, _) = Ghost::start(&brute.options(), playing, 0, &bench.lexicon).unwrap();
        for letters in brute.positions().into_iter().filter(|it| !brute.ends_round(it)).step_by(5) {
            let safe_moves = brute.safe_moves(&letters);
            match bench.solver.hint_ghost(&View { letters: letters.clone(), ..game.view() }).unwrap() {
                Hint::Add(hint) => {
                    let (made, example) = (hint.side.add(hint.letter, &letters), hint.leads_to.example);
                    prop_assert!(safe_moves.contains(&made) && !made.is_blocked());
                    prop_assert!(brute.proofs(&made).any(|it| *it == example) && !example.is_avoided());
                }
                Hint::Cornered(_) => {
                    prop_assert!(letters.is_empty() || brute.status(&letters) != Status::Dead);
                    let is_unfit = |it: &Word| it.is_blocked() || brute.proofs(it).all(Word::is_avoided);
                    prop_assert!(safe_moves.iter().all(is_unfit));
                }
                hint => prop_assert_eq!((hint, brute.status(&letters)), (Hint::Challenge, Status::Dead)),
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_brute_force(brute in games()) {
        let solver = brute.bench(&[]).solver;
        for letters in brute.positions() {
            let solution = solver.solve_ghost(&letters, &brute.options()).unwrap();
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
        removed in proptest::option::of(games()),
        seed: u64,
    ) {
        let bench = brute.bench(&removed.map(|it| it.words).unwrap_or_default());
        // On a changed list, Superghost's first letters are judged by the shared one.
        let is_changed = bench.lexicon.dictionary.has_changes();
        let exact_from = if is_changed && brute.variant == Variant::Superghost { 3 } else { 0 };
        let options = brute.options();
        let (game, _) = Ghost::start(&options, 2, 0, &bench.lexicon).unwrap();
        for letters in brute.positions().into_iter().filter(|it| !brute.ends_round(it)) {
            if letters.len() < exact_from {
                continue;
            }
            let view = AnyView::Ghost(View { letters: letters.clone(), ..game.view() });
            match view.choose_move(&bench.solver, Seat(0), Skill::Perfect, seed) {
                AnyMove::Ghost(Move::Add(letter, side)) => {
                    let next = side.add(letter, &letters);
                    prop_assert!(letters.is_empty() || brute.status(&letters) != Status::Dead);
                    prop_assert_eq!(brute.wins_cleanly(&next), brute.can_win_cleanly(&letters));
                }
                _ => prop_assert_eq!(brute.status(&letters), Status::Dead),
            }
        }
    }
}

#[test]
#[ignore = "slow; run with --release"]
fn under_skip_no_familiar_word_is_cut_off_by_an_unfamiliar_one() {
    let dictionary = &BUILT_IN.lexicon.dictionary;
    let mut familiar = Vec::new();
    let _ = dictionary.root().walk(&mut Word::default(), english(), &mut |word, at| {
        familiar.extend(at.is_familiar().then(|| word.clone()));
        ControlFlow::<()>::Continue(())
    });
    let is_rare = |part: &Word| {
        dictionary.find(part).is_some_and(|at: Cursor| at.is_word() && !at.is_familiar())
    };
    for variant in VARIANTS {
        let rare_parts = |whole: &Word| {
            let (text, starts) =
                (&*whole.lower(), if variant == Variant::Classic { 1 } else { whole.len() });
            let parts = (0..starts)
                .flat_map(|start| (start + 4..=text.len()).map(move |end| word(&text[start..end])));
            Vec::from_iter(parts.filter(is_rare))
        };
        let parts: Vec<_> = familiar.iter().map(rare_parts).collect();
        let rare: BTreeSet<&Word> = parts.iter().flatten().collect();
        let cut_off = |options: Options| {
            let ending =
                BTreeSet::from_iter(rare.iter().filter(|it| options.ends_round(it, dictionary)));
            parts.iter().filter(|parts| parts.iter().any(|part| ending.contains(&part))).count()
        };
        let [lose, skip] =
            [ghost_options(variant, 4), skipping(ghost_options(variant, 4))].map(cut_off);
        println!(
            "{variant:?}: {} rare words cut off {lose} familiar ones, and {skip} under skip",
            rare.len()
        );
        assert!(lose > 1_000 && skip == 0);
    }
}

#[test]
fn letters_alive_only_as_a_short_word_lose() {
    let solution = Bench::of("cat")
        .solver
        .solve_ghost(&word("cat"), &ghost_options(Variant::Classic, 4))
        .unwrap();
    assert_eq!((solution.status, solution.example), (Status::Loss, Some(word("cat"))));
}

#[test]
fn under_skip_letters_that_only_a_short_word_has_are_dead() {
    let bench = Bench::of("xi xis xenon");
    for variant in VARIANTS {
        let options = skipping(ghost_options(variant, 4));
        let solve = |letters| bench.solver.solve_ghost(&word(letters), &options).unwrap();
        assert_eq!(["xi", "xis"].map(|it| solve(it).status), [Status::Dead; 2]);

        let (mut game, _) = Ghost::start(&options, 2, 0, &bench.lexicon).unwrap();
        let chosen = |game: &Ghost, skill| {
            AnyView::Ghost(game.view()).choose_move(&bench.solver, Seat(0), skill, 1)
        };
        let add = |text| Move::Add(letter(text), Side::End);
        game.play(Seat(0), add("x"), &bench.lexicon).unwrap();
        assert_eq!(SKILLS.map(|it| chosen(&game, it)), SKILLS.map(|_| AnyMove::Ghost(add("e"))));
        game.play(Seat(1), add("i"), &bench.lexicon).unwrap();
        assert_eq!(chosen(&game, Skill::Perfect), AnyMove::Ghost(Move::Challenge));
        assert_eq!(bench.solver.hint_ghost(&game.view()), Ok(Hint::Challenge));

        game.time_out(&bench.lexicon);
        let round = &game.view().rounds[0];
        assert_eq!(bench.solver.ghost_lesson(round, &options), Ok(Lesson::Challenge(word("xi"))));
        let Ok(GhostReview::Duel { moves, .. }) = bench.solver.review_ghost(round, &options) else {
            unreachable!()
        };
        assert_eq!(moves[2].mark, Assessment::ThrewWin(BetterMove::Challenge));
    }
}

#[test]
fn an_example_is_blocked_only_if_nothing_else_will_do() {
    let example = |words| {
        Bench::of(words)
            .solver
            .solve_ghost(&word("shi"), &ghost_options(Variant::Classic, 4))
            .unwrap()
    };
    assert_eq!(example("shit shiv").example, Some(word("shiv")));
    assert_eq!(example("shit").example, Some(word("shit")));
}
