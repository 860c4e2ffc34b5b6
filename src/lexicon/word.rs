//! A run of letters, and the one way that typed or listed text becomes one.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Letter, LetterSet, accents,
    alphabet::{Alphabet, capital, normalised, tagged, untagged},
    blocked,
};
use crate::basics::Language;

pub const MAX_LETTERS: usize = 64;

/// A run of one language's letters, whether or not a list holds it. Words compare in the order of
/// their alphabet. One displays in capitals, without accents.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(Vec<Letter>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAWord {
    #[error("it has no letters")]
    Empty,
    #[error("it holds something other than the letters A to Z")]
    NonLetter,
    #[error("it has more than {MAX_LETTERS} letters")]
    TooLong,
}

impl Word {
    /// Reads a word as a person types it. Outside English, whose list has no such words, hyphens
    /// and apostrophes may join its parts.
    pub fn parse(text: &str, language: Language) -> Result<Self, NotAWord> {
        let parts = text.trim().split(['-', '‐', '‑', '\'', '’']);
        match language.is_english() || parts.clone().any(str::is_empty) {
            true => Self::parse_letters(text, language),
            false => Self::parse_letters(&parts.collect::<String>(), language),
        }
    }

    /// Reads 1 to [`MAX_LETTERS`] letters, ignoring case, the space around them, and marks that
    /// make no letter of their own.
    pub(super) fn parse_letters(text: &str, language: Language) -> Result<Self, NotAWord> {
        match Self::exact(&Alphabet::of(language).fold(&normalised(text)), language)? {
            word if word.is_empty() => Err(NotAWord::Empty),
            word => Ok(word),
        }
    }

    pub(super) fn english(text: &str) -> Result<Self, NotAWord> {
        Self::parse(text, Language::ENGLISH)
    }

    /// `text` must be exactly as the alphabet has it.
    pub(super) fn exact(text: &str, language: Language) -> Result<Self, NotAWord> {
        let mut letters = Vec::with_capacity(text.len());
        for character in text.chars() {
            letters.push(Letter::exact(character, language).ok_or(NotAWord::NonLetter)?);
        }
        if letters.len() > MAX_LETTERS { Err(NotAWord::TooLong) } else { Ok(Self(letters)) }
    }

    /// English if it has no letters.
    pub fn language(&self) -> Language {
        self.0.first().map(|letter| letter.language).unwrap_or_default()
    }

    pub fn lower(&self) -> String {
        self.letters().map(Letter::lower).collect()
    }

    /// In lower case, and with its language. `Word::try_from` reads it.
    pub fn tagged(&self) -> String {
        tagged(self.language(), &self.lower())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_slice(&self) -> &[Letter] {
        &self.0
    }

    pub fn letters(&self) -> impl DoubleEndedIterator<Item = Letter> + '_ {
        self.0.iter().copied()
    }

    pub fn letter_set(&self) -> LetterSet {
        self.letters().collect()
    }

    pub fn starts_with(&self, letters: &Self) -> bool {
        self.0.starts_with(&letters.0)
    }

    pub fn contains(&self, letters: &Self) -> bool {
        letters.is_empty() || self.0.windows(letters.len()).any(|run| run == letters.0)
    }

    pub fn push(&mut self, letter: Letter) {
        self.0.push(letter);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Whether the bot never volunteers this word. That goes for every blocked one, and many more.
    pub fn is_avoided(&self) -> bool {
        blocked::is_avoided(&self.lower(), self.language())
    }

    /// Whether this word is masked even when a player types it.
    pub fn is_blocked(&self) -> bool {
        blocked::is_blocked(&self.lower(), self.language())
    }

    /// The same for letters on the way to a word. Outside English the shortest blocked words, such as
    /// CON, begin too many others to be kept out of play.
    pub fn is_blocked_fragment(&self) -> bool {
        (self.language().is_english() || self.len() > 3) && self.is_blocked()
    }

    pub fn masked_fragment(&self) -> String {
        if self.is_blocked_fragment() { self.starred() } else { self.to_string() }
    }

    /// A finished word in capitals, with its accents and hyphens.
    pub fn spelled(&self) -> String {
        accents::spellings(&self.lower(), self.language())[0].chars().map(capital).collect()
    }

    /// A player's word: spelled, or starred out if it is blocked.
    pub fn masked(&self) -> String {
        if self.is_blocked() { self.starred() } else { self.spelled() }
    }

    /// A word that the bot itself has to name: spelled, or starred out if it is avoided.
    pub fn volunteered(&self) -> String {
        if self.is_avoided() { self.starred() } else { self.spelled() }
    }

    /// The first letter, and a star for each of the others.
    pub fn starred(&self) -> String {
        let first: String = self.letters().take(1).map(|letter| letter.to_string()).collect();
        format!("{first:*<width$}", width = self.len())
    }
}

impl TryFrom<String> for Word {
    type Error = NotAWord;

    fn try_from(stored: String) -> Result<Self, NotAWord> {
        let (language, text) = untagged(&stored);
        Self::exact(text, language)
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.tagged())
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().collect())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letters().try_for_each(|letter| f.write_char(capital(letter.lower())))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tagged().fmt(f)
    }
}

impl Letter {
    /// Reads exactly one letter as a person types it; see [`Word::parse`].
    pub fn parse(text: &str, language: Language) -> Option<Self> {
        let word = Word::parse(text, language).ok()?;
        word.letters().next().filter(|_| word.len() == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::word;

    #[test]
    fn case_accents_and_space_do_not_matter() {
        assert_eq!(Word::english(" Café\t").unwrap().to_string(), "CAFE");
    }

    #[test]
    fn other_text_is_refused_with_its_cause() {
        assert_eq!(Word::english("  "), Err(NotAWord::Empty));
        assert_eq!(Word::english("it's"), Err(NotAWord::NonLetter));
        assert_eq!(Word::english("ice cream"), Err(NotAWord::NonLetter));
        assert_eq!(Word::english(&"a".repeat(65)), Err(NotAWord::TooLong));
        assert_eq!(Word::english(&"é".repeat(64)).unwrap().len(), 64);
        assert_eq!(word(&format!("es:{}", "ñ".repeat(64))).len(), 64);
    }

    #[test]
    fn only_the_languages_own_blocked_words_are_masked() {
        let masked = ["shit", "assess", "es:coño", "es:cono", "de:dick", "fr:retard"]
            .map(|it| word(it).masked());
        assert_eq!(masked, ["S***", "ASSESS", "C***", "CONO", "DICK", "RETARD"]);
    }

    #[test]
    fn a_word_that_is_only_avoided_is_masked_only_when_the_bot_names_it() {
        for listed in ["moron", "es:imbecil", "fr:cretin", "pt:otario", "de:fettsack"].map(word) {
            assert_eq!(
                (listed.masked(), listed.volunteered()),
                (listed.spelled(), listed.starred())
            );
        }
    }

    #[test]
    fn hyphens_and_apostrophes_may_join_a_word_outside_english() {
        let read = |text| Word::parse(text, Language::from_code("fr").unwrap());
        assert_eq!(read(" Arc-en-ciel "), Ok(word("fr:arcenciel")));
        assert_eq!(read("aujourd’hui"), Ok(word("fr:aujourdhui")));
        assert_eq!(["-", "-ci", "a--b"].map(read), [const { Err(NotAWord::NonLetter) }; 3]);
    }

    #[test]
    fn words_sort_as_their_language_sorts_them() {
        assert!(["es:anzuelo", "es:año", "es:aorta"].map(word).is_sorted());
        assert!(["de:azur", "de:äsen", "de:bad"].map(word).is_sorted());
    }

    #[test]
    fn a_stored_word_keeps_its_language_and_english_needs_no_tag() {
        let json = r#"["ano","es:año","pt:aço",""]"#;
        let words: Vec<Word> = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&words).unwrap(), json);
        for damaged in [r#""año""#, r#""xx:ano""#, r#""de:año""#] {
            assert!(serde_json::from_str::<Word>(damaged).is_err(), "{damaged}");
        }
    }
}
