//! Deals a quiz's questions. All are dealt at the start, so a saved quiz needs no list or generator.

use std::collections::HashSet;

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    answer::Refusal,
    options::{Answering, Options},
};
use crate::lexicon::{Dictionary, Lexicon, PracticeList, Spelling, Term};

/// Up to `wanted` questions, from whichever lists the options name.
pub(super) fn deal_for(
    options: &Options,
    wanted: usize,
    seed: u64,
    lexicon: &Lexicon,
) -> Result<Vec<Spelling>, Refusal> {
    let deck = match &options.list {
        Some(list) => deal_from_list(list, &lexicon.dictionary, wanted, seed),
        None => {
            let lists = options.pasted.or(&lexicon.spelling);
            let mut pools = lists.pools(options.level.difficulty());
            if options.answering != Answering::Tap {
                pools[1].retain(|spelling| !spelling.lacks_correction());
            }
            if options.answering == Answering::Listen && lists.has_own() {
                // Only one's own words are wanted, since none has to be shown misspelled.
                let built_in = lists.built_in();
                pools
                    .iter_mut()
                    .zip(built_in)
                    .filter(|(_, is_built_in)| *is_built_in)
                    .for_each(|(pool, _)| pool.clear());
            } else if options.answering == Answering::Listen {
                pools.iter_mut().for_each(|pool| pool.retain(|it| !it.intended().is_said_badly()));
            } else if pools[1].is_empty() && options.answering == Answering::Type {
                return Err(Refusal::NoCorrections);
            }
            deal(pools, wanted, seed)
        }
    };
    let spoken = |asked: Spelling| Spelling::Right(asked.intended().clone());
    Ok(if options.answering == Answering::Listen {
        deck.into_iter().map(spoken).collect()
    } else {
        deck
    })
}

/// Up to `wanted` questions. Each comes from a list picked by the toss of a coin, or from the
/// other once that has run out, and no word comes twice in any spelling.
fn deal(mut pools: [Vec<&Spelling>; 2], wanted: usize, seed: u64) -> Vec<Spelling> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let next_question = || {
        let tossed = chance.random_range(0..2);
        [tossed, 1 - tossed].into_iter().find_map(|list| {
            let pool = &mut pools[list];
            while !pool.is_empty() {
                let drawn = pool.swap_remove(chance.random_range(0..pool.len()));
                let spellings = [drawn.written(), drawn.intended()].map(Term::lowered);
                if !spellings.iter().any(|word| seen.contains(word)) {
                    seen.extend(spellings);
                    return Some(drawn.clone());
                }
            }
            None
        })
    };
    std::iter::from_fn(next_question).take(wanted).collect()
}

/// Up to `wanted` of the list's words, each misspelled on the toss of a coin if it can be.
fn deal_from_list(
    list: &PracticeList,
    dictionary: &Dictionary,
    wanted: usize,
    seed: u64,
) -> Vec<Spelling> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut words: Vec<&Term> = list.words().collect();
    words.shuffle(&mut chance);
    let question = |word: &Term| {
        let wrong = if chance.random() { list.misspellings(word, dictionary) } else { Vec::new() };
        match wrong.choose(&mut chance).cloned() {
            Some(written) => Spelling::Wrong { written, correction: Some(word.clone()) },
            None => Spelling::Right(word.clone()),
        }
    };
    words.into_iter().take(wanted).map(question).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lexicon::{Difficulty, SpellingLists},
        testing::own_lists,
    };

    #[test]
    fn no_word_comes_twice_in_any_spelling() {
        let lists = own_lists("cat dog Cat fox", "kat=cat catt=cat dogg=dog zzz").unwrap();
        for seed in 0..50 {
            let deck = deal(lists.pools(None), usize::MAX, seed);
            let mut words: Vec<_> = deck.iter().map(|asked| asked.intended().lower()).collect();
            words.sort_unstable();
            assert_eq!(words, ["cat", "dog", "fox", "zzz"]);
        }
    }

    #[test]
    fn neither_odds_nor_length_give_the_answer_away() {
        let lists = SpellingLists::default();
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let deck = deal(lists.pools(Some(difficulty)), 600, 1);
            let (wrong, right): (Vec<_>, Vec<_>) = deck.iter().partition(|asked| asked.is_wrong());
            assert!((260..=340).contains(&wrong.len()), "{} wrong", wrong.len());
            let mean_length = |list: &[&Spelling]| {
                list.iter().map(|asked| asked.written().as_written().len()).sum::<usize>() as f64
                    / list.len() as f64
            };
            assert!((mean_length(&wrong) - mean_length(&right)).abs() < 0.6);
        }
    }
}
