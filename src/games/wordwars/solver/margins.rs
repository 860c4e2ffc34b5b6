//! What every set of consonants is worth to the player who moves next.
//!
//! A set is a number with a bit for each consonant. The lowest five bits pick a lane within a row
//! of 32 sets, and one word is tried on a whole row at once, in a loop that compiles to SIMD.

use std::{array, iter};

use crate::{
    engine::{Table, Vocabulary},
    lexicon::{Dictionary, Letter, LetterSet, MAX_LETTERS, Word},
};

const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
/// How many rows share one sifting of the plays.
const BLOCK_ROWS: usize = 64;
const NO_WORD: i16 = i16::MIN;

/// Wide enough for 32 words of 64 letters.
type Row = [i16; LANES];

/// How the rest of a round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassRule {
    /// Two players take turns while any word remains.
    NoPassing,
    /// Two players take turns, and either may end the round instead.
    PassEndsRound,
    /// One player takes every turn.
    Alone,
}

impl PassRule {
    /// Whether the next mover's points count for this mover or against them.
    pub fn sign(self) -> i16 {
        if self == Self::Alone { 1 } else { -1 }
    }
}

pub struct Margins {
    numbering: Numbering,
    /// By set, how far its margin is above `least`, in a byte since a table has millions. Two
    /// players' margins are within a word's length of zero. One player's are capped at 255.
    values: Vec<u8>,
    least: i16,
}

impl Margins {
    /// Covers every subset of `letters`. Words without a consonant are left out.
    pub fn build(
        dictionary: &Dictionary,
        letters: LetterSet,
        vocabulary: Vocabulary,
        pass_rule: PassRule,
    ) -> Self {
        let mut words = Vec::new();
        vocabulary.for_each_word(dictionary, letters, |word, _| {
            words.push((word.letter_set().consonants(), word.len() as i16));
        });
        let numbering = Numbering::rarest_first(letters, &words);
        let rows = (numbering.number(letters.iter()) as usize >> LANE_BITS) + 1;
        let margins = fill(rows, &longest_plays(&numbering, &words), pass_rule);
        let least = if pass_rule == PassRule::Alone { 0 } else { -(MAX_LETTERS as i16) };
        let narrow = |margin: &i16| (margin - least).min(u8::MAX.into()) as u8;
        Self { values: margins[LANES..].iter().map(narrow).collect(), least, numbering }
    }

    pub fn of(&self, letters: LetterSet) -> i32 {
        self.of_set(self.numbering.number(letters.iter()))
    }

    fn of_set(&self, set: u32) -> i32 {
        i32::from(self.values[set as usize]) + i32::from(self.least)
    }

    /// The margin of what each word leaves of `letters`. A move asks this of every word in the list.
    pub fn left_of(&self, letters: LetterSet) -> impl Fn(&Word) -> i32 {
        let all = self.numbering.number(letters.iter());
        move |word| self.of_set(all & !self.numbering.number(word.letters()))
    }
}

impl Table for Margins {
    fn bytes(&self) -> usize {
        self.values.len()
    }
}

/// By letter, its bit if it is a consonant that some word uses.
struct Numbering([u32; LetterSet::CAPACITY]);

impl Numbering {
    /// With the rare consonants as lanes, most words fit every lane of a row that they fit at all.
    fn rarest_first(letters: LetterSet, words: &[(LetterSet, i16)]) -> Self {
        let uses = |letter| words.iter().filter(move |(used, _)| used.contains(letter));
        let mut consonants: Vec<Letter> =
            letters.consonants().iter().filter(|&letter| uses(letter).next().is_some()).collect();
        consonants.sort_by_cached_key(|&letter| uses(letter).count());
        let mut bits = [0; LetterSet::CAPACITY];
        consonants.iter().enumerate().for_each(|(place, letter)| bits[letter.index()] = 1 << place);
        Self(bits)
    }

    fn number(&self, letters: impl Iterator<Item = Letter>) -> u32 {
        letters.fold(0, |number, letter| number | self.0[letter.index()])
    }
}

/// The longest word with exactly some set of consonants.
#[derive(Clone, Copy)]
struct WordPlay {
    set: u32,
    points: i16,
}

/// In the order of their sets.
fn longest_plays(numbering: &Numbering, words: &[(LetterSet, i16)]) -> Vec<WordPlay> {
    let play = |&(used, points): &(LetterSet, i16)| WordPlay {
        set: numbering.number(used.iter()),
        points,
    };
    let mut plays: Vec<WordPlay> = words.iter().map(play).filter(|play| play.set != 0).collect();
    plays.sort_unstable_by_key(|play| (play.set, -play.points));
    plays.dedup_by_key(|play| play.set);
    plays
}

/// By set, after a row of padding.
fn fill(rows: usize, plays: &[WordPlay], pass_rule: PassRule) -> Vec<i16> {
    let (lane_plays, plays) = plays.split_at(plays.partition_point(|it| it.set < LANES as u32));
    // By a play's lane: a cap that strikes out the lanes which lack one of its consonants.
    let caps: [Row; LANES] = array::from_fn(|used| {
        array::from_fn(|lane| if lane & used == used { i16::MAX } else { NO_WORD })
    });
    let mut values = vec![0; LANES * (1 + rows)];
    for first_row in (0..rows).step_by(BLOCK_ROWS) {
        let fitting = plays_for_block(plays, first_row);
        for row in first_row..rows.min(first_row + BLOCK_ROWS) {
            let mut best = [if pass_rule == PassRule::PassEndsRound { 0 } else { NO_WORD }; LANES];
            for used in subsets(row % BLOCK_ROWS) {
                for &play in &fitting[used] {
                    // Taking bits out of a set that has them is subtraction, so the sets left over
                    // lie side by side too. The padding lets row 0 be read in the same way.
                    let left = &values[LANES * (1 + row) - play.set as usize..][..LANES];
                    let cap = &caps[play.set as usize % LANES];
                    try_on_row(&mut best, play.points, left, cap, pass_rule.sign());
                }
            }
            finish_row(&mut best, lane_plays, pass_rule.sign());
            values[LANES * (1 + row)..][..LANES].copy_from_slice(&best);
        }
    }
    values
}

/// The plays whose highest bits fit a block of rows, by the bits that tell its rows apart.
fn plays_for_block(plays: &[WordPlay], first_row: usize) -> [Vec<WordPlay>; BLOCK_ROWS] {
    let mut fitting = [const { Vec::new() }; BLOCK_ROWS];
    for &play in plays {
        let used = play.set as usize / LANES;
        if (used & !first_row) < BLOCK_ROWS {
            fitting[used % BLOCK_ROWS].push(play);
        }
    }
    fitting
}

fn subsets(set: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

fn try_on_row(best: &mut Row, points: i16, left: &[i16], cap: &Row, sign: i16) {
    for lane in 0..LANES {
        best[lane] = best[lane].max(cap[lane].min(points + sign * left[lane]));
    }
}

/// Tries the plays that use only lane consonants, which lead to earlier lanes of the same row.
fn finish_row(row: &mut Row, plays: &[WordPlay], sign: i16) {
    for lane in 0..LANES {
        for play in plays {
            let used = play.set as usize;
            if lane & used == used {
                row[lane] = row[lane].max(play.points + sign * row[lane - used]);
            }
        }
        if row[lane] == NO_WORD {
            row[lane] = 0;
        }
    }
}
