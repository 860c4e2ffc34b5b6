//! A language's letters, and how typed or listed text becomes them.

use std::{array, cmp::Ordering, sync::LazyLock};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::basics::Language;

/// Up to 32 letters, each known by its rank in their order.
pub(super) struct Alphabet {
    language: Language,
    letters: Vec<char>,
    /// Nearly every letter that is read is one of these.
    ascii_ranks: [Option<u8>; 128],
    /// A bit for each rank.
    pub vowels: u32,
}

impl Alphabet {
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<Vec<Alphabet>> =
            LazyLock::new(|| Language::all().map(Alphabet::new).collect());
        &ALL[language.index()]
    }

    fn new(language: Language) -> Self {
        let description = language.description();
        let letters: Vec<char> = description.letters.chars().collect();
        let rank = |character| rank_among(&letters, character);
        Self {
            language,
            ascii_ranks: array::from_fn(|byte| rank(char::from(byte as u8))),
            vowels: description.vowels.chars().filter_map(rank).map(|rank| 1 << rank).sum(),
            letters,
        }
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// In lower case.
    pub fn letter(&self, rank: u8) -> char {
        self.letters[usize::from(rank)]
    }

    pub fn rank(&self, character: char) -> Option<u8> {
        match self.ascii_ranks.get(character as usize) {
            Some(&rank) => rank,
            None => rank_among(&self.letters, character),
        }
    }

    /// It passes over anything that is not one of its letters.
    pub fn ranks(&self, text: &str) -> impl Iterator<Item = u8> {
        text.chars().filter_map(|character| self.rank(character))
    }

    /// The order of two words that are written in this alphabet.
    pub fn compare(&self, one: &str, other: &str) -> Ordering {
        let shared = shared_bytes(one, other);
        let next = |word: &str| self.ranks(&word[shared..]).next();
        next(one).cmp(&next(other))
    }

    /// `text` must be [`normalised`]. What is no letter of this alphabet loses its marks, and may
    /// still be none.
    pub fn fold(&self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        for character in text.chars() {
            if character.is_ascii() || self.rank(character).is_some() {
                folded.push(character);
            } else if let Some(letters) = self.language.description().folds.get(&character) {
                folded += letters;
            } else {
                folded.extend(character.nfd().filter(|&it| !is_combining_mark(it)));
            }
        }
        folded
    }
}

fn rank_among(letters: &[char], character: char) -> Option<u8> {
    letters.iter().position(|&letter| letter == character).map(|rank| rank as u8)
}

/// The length of the letters with which both words begin.
pub(super) fn shared_bytes(one: &str, other: &str) -> usize {
    one.floor_char_boundary(one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count())
}

/// In lower case, and [`composed`].
pub(super) fn normalised(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        composed(text).chars().map(small).collect()
    }
}

/// With each letter and its marks as one character, and without what pasting adds.
pub(super) fn composed(text: &str) -> String {
    text.chars()
        .filter(|&c| !is_invisible(c))
        // Symbols such as ™ would decompose into letters that nobody typed.
        .map(|c| if c.is_ascii() || c.is_alphabetic() || is_combining_mark(c) { c } else { '?' })
        .nfkc()
        .filter(|&c| !is_combining_mark(c))
        .collect()
}

pub(super) fn small(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Always one character, so that a word keeps its length.
pub(super) fn capital(character: char) -> char {
    match character {
        'ß' => 'ẞ',
        _ => character.to_uppercase().next().unwrap_or(character),
    }
}

/// Soft hyphens, zero-width characters and direction marks, which come along with pasted text.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Text as it is stored: `cat` in English, and `es:gato` in any other language.
pub(super) fn tagged(language: Language, text: &str) -> String {
    if language.is_english() { text.to_owned() } else { format!("{language}:{text}") }
}

/// An unknown tag is left on, where it makes the text no word.
pub(super) fn untagged(stored: &str) -> (Language, &str) {
    let tagged =
        stored.split_once(':').and_then(|(code, text)| Some((Language::from_code(code)?, text)));
    tagged.unwrap_or((Language::ENGLISH, stored))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::{LetterSet, Word};

    #[test]
    fn every_alphabet_fits_a_set_a_keyboard_and_the_solver() {
        for language in Language::all() {
            let (alphabet, description) = (LetterSet::alphabet(language), language.description());
            assert_eq!(alphabet.len(), description.letters.chars().count(), "{language}");
            assert!(alphabet.len() - description.rarest.chars().count() <= 23, "{language}");
            // Word Wars' table doubles with each.
            assert!(alphabet.consonants().len() <= 24, "{language}");
        }
    }

    #[test]
    fn each_language_keeps_its_own_letters_and_folds_the_rest() {
        let typed = "A\u{303}ÑçÄßŒé";
        let read =
            |code| Word::parse(typed, Language::from_code(code).unwrap()).unwrap().to_string();
        assert_eq!(
            ["en", "es", "fr", "pt", "de"].map(read),
            ["ANCASSOEE", "AÑCASSOEE", "ANCASSOEE", "ANÇASSOEE", "ANCÄSSOEE"]
        );
    }
}
