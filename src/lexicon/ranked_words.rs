//! A list's words as text, best example first, so that letters are quickly found inside them.

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{Cursor, LetterSet, Tier, Word};

/// How good an example a word makes. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub is_blocked: bool,
    pub tier: Tier,
    length: usize,
}

impl Rank {
    /// `word` must end at `cursor`.
    pub fn of(word: &Word, cursor: Cursor) -> Self {
        let tier = cursor.tier().unwrap_or(Tier::RARE);
        let tier = if cursor.is_familiar() { tier.min(Tier::FAMILIAR) } else { tier };
        Self { is_blocked: cursor.is_blocked(), tier, length: word.len() }
    }
}

/// Text is searched far faster than words are, so a page is split only if it has the letters.
const WORDS_PER_PAGE: usize = 128;

/// The words of each rank in alphabetical order, a line each.
pub(super) struct RankedWords(BTreeMap<Rank, String>);

impl RankedWords {
    pub fn build(root: Cursor) -> Self {
        let mut ranks = BTreeMap::<Rank, String>::new();
        let _ = root.walk(&mut Word::default(), LetterSet::ALPHABET, &mut |word, cursor| {
            ranks.entry(Rank::of(word, cursor)).or_default().extend([word.as_str(), "\n"]);
            ControlFlow::<()>::Continue(())
        });
        ranks.values_mut().for_each(String::shrink_to_fit);
        Self(ranks)
    }

    /// The words of the `wanted` ranks that contain `letters`, best first.
    pub fn containing(
        &self,
        letters: &Word,
        wanted: impl Fn(Rank) -> bool,
    ) -> impl Iterator<Item = (Rank, Word)> {
        let has_letters = move |text: &&str| text.contains(letters.as_str());
        self.0.iter().filter(move |&(&rank, _)| wanted(rank)).flat_map(move |(&rank, text)| {
            let page = WORDS_PER_PAGE * (rank.length + 1);
            let pages =
                (0..text.len()).step_by(page).map(move |at| &text[at..text.len().min(at + page)]);
            let words = pages.filter(has_letters).flat_map(str::lines).filter(has_letters);
            words.filter_map(move |word| Some((rank, Word::parse(word).ok()?)))
        })
    }
}
