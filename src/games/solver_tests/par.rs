//! Par, and a year of daily Word Wars puzzles.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Bench, built_in};
use crate::{
    basics::{Day, Language},
    engine::{Solver, Vocabulary},
    games::wordwars::{
        consonants,
        daily::{Attempt, MOST_WORDS},
    },
    lexicon::{LetterSet, Word},
    testing::{english, word},
};

const YEAR: std::ops::Range<i64> = 20_819..21_184;
/// A player thinks of this many words that fit the letters.
const WORDS_IN_MIND: usize = 30;

fn by_trying_everything(words: &[Word], used: LetterSet, count: usize) -> usize {
    let fits = |word: &&Word| {
        !consonants(word).is_empty() && consonants(word).shared_with(used).is_empty()
    };
    let total = |word: &Word| {
        word.len()
            + by_trying_everything(
                words,
                consonants(word).iter().chain(used.iter()).collect(),
                count - 1,
            )
    };
    words.iter().filter(|_| count > 0).filter(fits).map(total).max().unwrap_or(0)
}

#[test]
fn par_is_the_most_that_five_words_can_make() {
    for seed in 0..60 {
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut text = || {
            String::from_iter(
                (0..chance.random_range(2..7))
                    .map(|_| *b"aaaaeeeebdglmnz".choose(chance).unwrap() as char),
            )
        };
        let list = Vec::from_iter((0..12).map(|_| text()));
        let solver = Bench::of(&list.join(" ")).solver;
        let words =
            Vec::from_iter(list.iter().map(|it| word(it)).filter(|it| solver.volunteers(it)));
        let par: usize = solver.par_words(english()).iter().map(Word::len).sum();
        assert_eq!(par, by_trying_everything(&words, LetterSet::default(), MOST_WORDS), "{list:?}");
    }
}

/// Of the words in mind, they play the one with most letters beyond two for each consonant that it uses up.
fn score_of(
    vocabulary: Vocabulary,
    mut attempt: Attempt,
    solver: &Solver,
    chance: &mut ChaCha8Rng,
) -> u32 {
    while !attempt.is_over {
        let mut known = Vec::new();
        vocabulary.for_each_word(&solver.dictionary, attempt.letters(), |word, _| {
            known.extend((!consonants(word).is_empty()).then(|| word.clone()))
        });
        let in_mind = known.choose_multiple(chance, WORDS_IN_MIND);
        let word = in_mind.max_by_key(|word| word.len() as i32 - 2 * consonants(word).len() as i32);
        attempt.play(word.cloned(), &solver.dictionary).unwrap();
    }
    attempt.score()
}

#[test]
#[ignore = "slow; run with --release"]
fn a_year_of_puzzles_reward_planning_and_spread_players_out() {
    for language in Language::all() {
        let (solver, chance) = (&built_in(language).solver, &mut ChaCha8Rng::seed_from_u64(0));
        let year = Vec::from_iter(YEAR.map(|day| solver.daily_wordwars(Day(day)).unwrap()));
        let (mut uses, mut shares, mut ties) = (BTreeMap::<&Word, usize>::new(), [0.0; 3], 0);
        for puzzle in &year {
            let mut replay = puzzle.clone();
            for word in &puzzle.par_words {
                assert!(solver.volunteers(word) && !word.is_blocked(), "{word}");
                replay.play(Some(word.clone()), &solver.dictionary).unwrap();
                *uses.entry(word).or_default() += 1;
            }
            assert!(
                (3..=MOST_WORDS).contains(&replay.words.len()) && replay.score() == puzzle.par()
            );

            let (mut longest, mut rest) = (Word::default(), puzzle.letters());
            Vocabulary::FAMILIAR.for_each_word(&solver.dictionary, rest, |word, _| {
                longest = std::cmp::max_by_key(longest.clone(), word.clone(), Word::len)
            });
            rest = rest.without(consonants(&longest));
            let greedy = solver.par_words(rest);
            let greedy =
                longest.len() + greedy.iter().take(MOST_WORDS - 1).map(Word::len).sum::<usize>();
            assert!((greedy as u32) < puzzle.par(), "{puzzle:?}");

            let scores = [Vocabulary::BASIC, Vocabulary::EVERYDAY, Vocabulary::TIERED]
                .map(|it| score_of(it, puzzle.clone(), solver, chance));
            ties += usize::from(
                scores.iter().filter(|&it| Some(it) == scores.iter().max()).count() > 1,
            );
            for (share, score) in shares.iter_mut().zip(scores) {
                *share += 100.0 * f64::from(score) / f64::from(puzzle.par()) / year.len() as f64;
            }
        }
        let different = BTreeSet::from_iter(year.iter().map(|it| &it.consonants)).len();
        let par = year.iter().map(Attempt::par).sum::<u32>() / year.len() as u32;
        let commonest = uses.iter().max_by_key(|(_, uses)| **uses).unwrap();
        println!(
            "{language}: {different} different, par {par}, {} words, {} on {} days, shares of par {shares:.0?}, {ties} tied",
            uses.len(),
            commonest.0,
            commonest.1,
        );
        assert!(shares.is_sorted() && shares[0] + 5.0 < shares[2] && ties * 5 < year.len());
    }
}
