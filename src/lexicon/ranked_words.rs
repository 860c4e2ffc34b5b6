//! A list's words as text, best example first, so that letters are quickly found inside them.

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{Cursor, Letter, LetterSet, Tier, Word};
use crate::basics::Language;

/// How good an example a word makes. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub is_avoided: bool,
    pub tier: Tier,
    length: usize,
}

impl Rank {
    /// `word` must end at `cursor`.
    pub fn of(word: &Word, cursor: Cursor) -> Self {
        let tier = cursor.tier().filter(|_| !cursor.is_doubtful()).unwrap_or(Tier::DOUBTFUL);
        let tier = if cursor.is_familiar() { tier.min(Tier::FAMILIAR) } else { tier };
        Self { is_avoided: cursor.is_avoided(), tier, length: word.len() }
    }
}

/// Text is searched far faster than words are, so a page is split only if it has the letters.
const WORDS_PER_PAGE: usize = 128;

/// In the text, a letter is one byte: this, and its place in the alphabet.
const FIRST_LETTER: u8 = b'A';

/// The words of each rank in alphabetical order, a line each.
pub(super) struct RankedWords {
    ranks: BTreeMap<Rank, String>,
    language: Language,
}

impl RankedWords {
    pub fn build(root: Cursor, alphabet: LetterSet) -> Self {
        let mut ranks = BTreeMap::<Rank, String>::new();
        let _ = root.walk(&mut Word::default(), alphabet, &mut |word, cursor| {
            ranks.entry(Rank::of(word, cursor)).or_default().extend(encode(word).chain(['\n']));
            ControlFlow::<()>::Continue(())
        });
        ranks.values_mut().for_each(String::shrink_to_fit);
        Self { ranks, language: alphabet.language }
    }

    /// The words of the `wanted` ranks that contain `letters`, best first.
    pub fn containing(
        &self,
        letters: &Word,
        wanted: impl Fn(Rank) -> bool,
    ) -> impl Iterator<Item = (Rank, Word)> {
        let letters: String = encode(letters).collect();
        let pages =
            self.ranks.iter().filter(move |&(&rank, _)| wanted(rank)).flat_map(|(&rank, text)| {
                let page = WORDS_PER_PAGE * (rank.length + 1);
                (0..text.len())
                    .step_by(page)
                    .map(move |at| (rank, &text[at..text.len().min(at + page)]))
            });
        pages.flat_map(move |(rank, page)| {
            let has_letters = |text: &&str| text.contains(&letters);
            let lines = Some(page).filter(has_letters).into_iter().flat_map(str::lines);
            Vec::from_iter(lines.filter(has_letters).map(|line| (rank, self.decode(line))))
        })
    }

    fn decode(&self, line: &str) -> Word {
        line.bytes()
            .map(|byte| Letter { language: self.language, rank: byte - FIRST_LETTER })
            .collect()
    }
}

fn encode(word: &Word) -> impl Iterator<Item = char> {
    word.letters().map(|letter| char::from(FIRST_LETTER + letter.rank))
}
