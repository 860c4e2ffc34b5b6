//! What a game leaves to chance, all of which follows from its seed.

use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::lexicon::LetterSet;

const CONSONANTS_GONE: usize = 3;
/// One of those gone is among these, so that every round needs other words.
const COMMON_CONSONANTS: &str = "lnrst";

/// Each draw has a stream of its own, since letters only dwindle within a round.
pub fn chance(seed: u64, round: u32, letters: LetterSet) -> ChaCha8Rng {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    chance.set_stream(u64::from(round) << 8 | letters.len() as u64);
    chance
}

/// The consonants that a round begins without.
pub fn consonants_gone(seed: u64, round: u32, alphabet: LetterSet) -> LetterSet {
    let (all, chance) = (alphabet.consonants().iter(), &mut chance(seed, round, alphabet));
    let common = all.clone().filter(|it| COMMON_CONSONANTS.contains(it.lower())).choose(chance);
    let wanted = CONSONANTS_GONE - usize::from(common.is_some());
    let others = all.filter(|&it| Some(it) != common).choose_multiple(chance, wanted);
    others.into_iter().chain(common).collect()
}
