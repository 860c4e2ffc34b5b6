//! What every set of consonants is worth to the player who moves next.
//!
//! A set is a number with a bit for each consonant. The lowest five bits pick a lane within a row
//! of 32 sets, and one word is tried on a whole row at once, in a loop that compiles to SIMD.

use std::array;

use crate::{
    lexicon::{Dictionary, Letter, LetterSet},
    solver::vocabulary::Vocabulary,
};

const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
const NO_WORD: i16 = i16::MIN;

/// Wide enough for 21 words of 64 letters.
type Row = [i16; LANES];

/// How the rest of a round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Two players take turns while any word remains.
    NoPassing,
    /// Two players take turns, and either may end the round instead.
    PassEndsRound,
    /// One player takes every turn.
    Alone,
}

impl Contest {
    /// Whether the next mover's points count for this mover or against them.
    pub fn sign(self) -> i16 {
        if self == Self::Alone { 1 } else { -1 }
    }
}

pub struct Margins {
    numbering: Numbering,
    /// By set, after a row of padding.
    values: Vec<i16>,
}

impl Margins {
    /// Covers every subset of `letters`. Words without a consonant are left out.
    pub fn build(
        dictionary: &Dictionary,
        letters: LetterSet,
        vocabulary: Vocabulary,
        contest: Contest,
    ) -> Self {
        let mut words = Vec::new();
        vocabulary.for_each_word(dictionary, letters, |word, _| {
            words.push((word.letter_set().shared_with(LetterSet::CONSONANTS), word.len() as i16));
        });
        let numbering = Numbering::rarest_first(&words);
        let plays = plays_by_row(&numbering, &words);
        Self { numbering, values: fill(&plays, contest) }
    }

    pub fn of(&self, letters: LetterSet) -> i32 {
        self.values[LANES + self.numbering.number(letters)].into()
    }
}

/// The consonants that some word uses, in the order of their bits.
struct Numbering(Vec<Letter>);

impl Numbering {
    /// With the rare consonants as lanes, most words fit every lane of a row that they fit at all.
    fn rarest_first(words: &[(LetterSet, i16)]) -> Self {
        let uses = |letter| words.iter().filter(move |(used, _)| used.contains(letter));
        let mut consonants: Vec<Letter> =
            LetterSet::CONSONANTS.iter().filter(|&letter| uses(letter).next().is_some()).collect();
        consonants.sort_by_cached_key(|&letter| uses(letter).count());
        Self(consonants)
    }

    fn number(&self, letters: LetterSet) -> usize {
        let bit = |&letter| usize::from(letters.contains(letter));
        self.0.iter().rev().fold(0, |number, letter| number << 1 | bit(letter))
    }
}

/// The longest word with exactly some set of consonants.
#[derive(Clone, Copy)]
struct Play {
    lane: u8,
    points: i16,
}

fn plays_by_row(numbering: &Numbering, words: &[(LetterSet, i16)]) -> Vec<Vec<Play>> {
    let mut rows = vec![Vec::<Play>::new(); 1 << numbering.0.len().saturating_sub(LANE_BITS)];
    for &(used, points) in words.iter().filter(|(used, _)| !used.is_empty()) {
        let set = numbering.number(used);
        let (row, lane) = (&mut rows[set / LANES], (set % LANES) as u8);
        match row.iter_mut().find(|play| play.lane == lane) {
            Some(play) => play.points = play.points.max(points),
            None => row.push(Play { lane, points }),
        }
    }
    rows
}

fn fill(plays: &[Vec<Play>], contest: Contest) -> Vec<i16> {
    // By a play's lane: a cap that strikes out the lanes which lack one of its consonants.
    let caps: [Row; LANES] = array::from_fn(|used| {
        array::from_fn(|lane| if lane & used == used { i16::MAX } else { NO_WORD })
    });
    let sign = contest.sign();
    let mut values = vec![0; LANES * (plays.len() + 1)];
    for row in 0..plays.len() {
        let mut best: Row = [if contest == Contest::PassEndsRound { 0 } else { NO_WORD }; LANES];
        let mut used = row;
        while used != 0 {
            for play in &plays[used] {
                // Taking bits out of a set that has them is subtraction, so the sets left over
                // lie side by side too. The padding lets row 0 be read in the same way.
                let lane = usize::from(play.lane) % LANES;
                let left = &values[LANES * (1 + row - used) - lane..][..LANES];
                let cap = &caps[lane];
                best =
                    array::from_fn(|at| best[at].max(cap[at].min(play.points + sign * left[at])));
            }
            used = (used - 1) & row;
        }
        finish_row(&mut best, &plays[0], sign);
        values[LANES * (1 + row)..][..LANES].copy_from_slice(&best);
    }
    values
}

/// Tries the plays that use only lane consonants, which lead to earlier lanes of the same row.
fn finish_row(row: &mut Row, plays: &[Play], sign: i16) {
    for lane in 0..LANES {
        for play in plays {
            let used = usize::from(play.lane);
            if lane & used == used {
                row[lane] = row[lane].max(play.points + sign * row[lane - used]);
            }
        }
        if row[lane] == NO_WORD {
            row[lane] = 0;
        }
    }
}
