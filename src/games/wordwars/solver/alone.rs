//! Par for one player, and the choice of each day's consonants.

use std::{cmp::Reverse, collections::HashSet};

use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    basics::Day,
    engine::{Skill, Solver, Table, Vocabulary},
    games::wordwars::{
        consonants,
        daily::{Attempt, MOST_WORDS},
    },
    lexicon::{Dictionary, LetterSet, Word},
};

const CONSONANTS: usize = 11;
const DRAWS: usize = 50;
const FEWEST_WORDS: usize = 3;
/// Whoever begins with the longest word falls at least this far short of par.
const COST_OF_GREED: usize = 2;

/// The longest word with exactly some consonants, and the commonest among equals.
struct Play {
    consonants: LetterSet,
    word: Word,
}

/// Longest first.
fn plays(dictionary: &Dictionary, letters: LetterSet, vocabulary: Vocabulary) -> Vec<Play> {
    let (mut words, mut seen) = (Vec::new(), HashSet::new());
    vocabulary.for_each_word(dictionary, letters, |word, usage| words.push((usage, word.clone())));
    words.sort_by_key(|(usage, word)| (Reverse(word.len()), *usage));
    let plays = words.into_iter().map(|(_, word)| Play { consonants: consonants(&word), word });
    plays.filter(|play| !play.consonants.is_empty() && seen.insert(play.consonants)).collect()
}

fn after<'a>(play: &Play, others: &[&'a Play]) -> Vec<&'a Play> {
    others
        .iter()
        .copied()
        .filter(|other| other.consonants.shared_with(play.consonants).is_empty())
        .collect()
}

/// The most points that `count` of `plays` make, and how. It may fall short where that is no more than `to_beat`.
fn best<'a>(plays: &[&'a Play], count: usize, to_beat: usize) -> (usize, Vec<&'a Play>) {
    let mut found = (0, Vec::new());
    for (index, &play) in plays.iter().enumerate() {
        // No later word is longer than this one.
        let (points, to_beat) = (play.word.len(), to_beat.max(found.0));
        if points * count <= to_beat {
            break;
        }
        let (rest, others) =
            best(&after(play, &plays[index + 1..]), count - 1, to_beat.saturating_sub(points));
        if points + rest > found.0 {
            found = (points + rest, [vec![play], others].concat());
        }
    }
    found
}

fn words_of(plays: &[&Play]) -> Vec<Word> {
    plays.iter().map(|play| play.word.clone()).collect()
}

impl Table for Option<Attempt> {
    fn bytes(&self) -> usize {
        size_of::<Word>() * (MOST_WORDS + 3)
    }
}

impl Solver {
    pub(super) fn with_vowels(&self, consonants: LetterSet) -> LetterSet {
        let alphabet = self.dictionary.alphabet();
        alphabet.without(alphabet.consonants().without(consonants))
    }

    fn familiar_plays(&self, consonants: LetterSet) -> Vec<Play> {
        plays(self.shared_list(), self.with_vowels(consonants), self.vocabulary(Skill::Hard))
    }

    /// The familiar words that make the most points for one player. Vowels in `consonants` are ignored.
    pub fn par_words(&self, consonants: LetterSet) -> Vec<Word> {
        words_of(&best(&Vec::from_iter(&self.familiar_plays(consonants)), MOST_WORDS, 0).1)
    }

    /// The day's puzzle, yet to be begun. `None` if the list has no word for it.
    pub fn daily_wordwars(&self, day: Day) -> Option<Attempt> {
        Option::clone(&self.table(day, || self.draw_puzzle(day)))
    }

    /// The first draw that makes a good puzzle or, on a list that has none, the one with the highest par.
    fn draw_puzzle(&self, day: Day) -> Option<Attempt> {
        let (language, mut fallback) = (self.dictionary.language(), None::<Attempt>);
        let chance = &mut ChaCha8Rng::seed_from_u64(day.0.cast_unsigned());
        let usual = self
            .dictionary
            .alphabet()
            .consonants()
            .iter()
            .filter(|it| !language.description().rarest.contains(it.lower()));
        for _ in 0..DRAWS {
            let drawn: LetterSet =
                usual.clone().choose_multiple(chance, CONSONANTS).into_iter().collect();
            let plays = self.familiar_plays(drawn);
            let plays = Vec::from_iter(&plays);
            let (par, way) = best(&plays, MOST_WORDS, 0);
            let mut longest =
                plays.iter().take_while(|play| play.word.len() == plays[0].word.len());
            let greedy =
                |first: &Play| first.word.len() + best(&after(first, &plays), MOST_WORDS - 1, 0).0;
            // Words of one consonant, such as ASSESSES, are few, and would come round every week.
            let is_good = way.len() >= FEWEST_WORDS
                && way.iter().filter(|play| play.consonants.len() == 1).count() <= 1
                && longest.all(|first| greedy(first) + COST_OF_GREED <= par);
            let puzzle = Attempt {
                consonants: drawn.iter().collect(),
                par_words: words_of(&way),
                words: Vec::new(),
                is_over: false,
            };
            if is_good {
                return Some(puzzle);
            } else if puzzle.par() > fallback.as_ref().map_or(0, Attempt::par) {
                fallback = Some(puzzle);
            }
        }
        fallback
    }
}
