//! Par for one player, and the choice of each day's consonants.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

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
const DRAWS: usize = 40;
const FEWEST_WORDS: usize = 3;
/// Whoever begins with the longest word falls at least this far short of par.
const COST_OF_GREED: usize = 2;

/// The longest word with exactly some consonants, and the commonest among equals.
struct Play {
    consonants: LetterSet,
    word: Word,
}

/// Longest first.
fn plays(dictionary: &Dictionary, vocabulary: Vocabulary) -> Vec<Play> {
    let (mut words, mut seen) = (Vec::new(), HashSet::new());
    vocabulary.for_each_word(dictionary, dictionary.alphabet(), |word, usage| {
        words.push((usage, word.clone()))
    });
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

fn fitting(plays: &[Play], consonants: LetterSet) -> Vec<&Play> {
    plays.iter().filter(|play| play.consonants.without(consonants).is_empty()).collect()
}

fn words_of(plays: &[&Play]) -> Vec<Word> {
    plays.iter().map(|play| play.word.clone()).collect()
}

/// Whether par takes several words, and is out of reach for whoever begins with the longest.
fn needs_planning(plays: &[&Play], way: &[&Play]) -> bool {
    let par: usize = way.iter().map(|play| play.word.len()).sum();
    let mut longest = plays.iter().take_while(|play| play.word.len() == plays[0].word.len());
    let greedy = |first: &Play| first.word.len() + best(&after(first, plays), MOST_WORDS - 1, 0).0;
    way.len() >= FEWEST_WORDS && longest.all(|first| greedy(first) + COST_OF_GREED <= par)
}

impl Table for Vec<Play> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl Table for Option<Attempt> {
    fn bytes(&self) -> usize {
        size_of::<Word>() * (MOST_WORDS + 3)
    }
}

impl Solver {
    fn familiar_plays(&self) -> Arc<Vec<Play>> {
        self.table("familiar", || plays(self.shared_list(), self.vocabulary(Skill::Hard)))
    }

    /// The familiar words that make the most points for one player. Vowels in `consonants` are ignored.
    pub fn par_words(&self, consonants: LetterSet) -> Vec<Word> {
        words_of(&best(&fitting(&self.familiar_plays(), consonants), MOST_WORDS, 0).1)
    }

    /// The day's puzzle, yet to be begun. `None` if the list has no word for it.
    pub fn daily_wordwars(&self, day: Day) -> Option<Attempt> {
        Option::clone(&self.table(day, || self.draw_puzzle(day)))
    }

    /// A few words, such as MAXIMUM, are in par whenever they fit. So of the draws that need
    /// planning, it takes the one whose words the other draws have least.
    fn draw_puzzle(&self, day: Day) -> Option<Attempt> {
        let (all, rarest) =
            (self.familiar_plays(), &self.dictionary.language().description().rarest);
        let usual = self
            .dictionary
            .alphabet()
            .consonants()
            .iter()
            .filter(|it| !rarest.contains(it.lower()));
        let chance = &mut ChaCha8Rng::seed_from_u64(day.0.cast_unsigned());
        let draws = Vec::from_iter((0..DRAWS).filter_map(|_| {
            let drawn = LetterSet::from_iter(usual.clone().choose_multiple(chance, CONSONANTS));
            let plays = fitting(&all, drawn);
            let (par, way) = best(&plays, MOST_WORDS, 0);
            (par > 0).then(|| (drawn, needs_planning(&plays, &way), words_of(&way)))
        }));
        let uses = |word: &Word| draws.iter().filter(|(.., words)| words.contains(word)).count();
        let (drawn, _, par_words) = draws.iter().min_by_key(|(_, needs_planning, words)| {
            (
                !needs_planning,
                Reverse(words.len()),
                words.iter().map(|word| uses(word).pow(2)).sum::<usize>(),
            )
        })?;
        Some(Attempt {
            consonants: drawn.iter().collect(),
            par_words: par_words.clone(),
            words: Vec::new(),
            is_over: false,
        })
    }
}
