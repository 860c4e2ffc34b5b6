//! A word as the quiz writes it, with its accents, and any apostrophe or hyphen.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize, Serializer};

use super::{
    ListKind, NotAWord, Word,
    alphabet::{Alphabet, capital, tagged, untagged},
    blocked,
};
use crate::basics::Language;

pub(super) const MARKS: [char; 2] = ['\'', '-'];

/// As long as a word at most. It displays in capitals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Term {
    text: Arc<str>,
    language: Language,
}

impl Term {
    /// Ignores case, spaces, and the full stop that a phone puts for two spaces. It is taken for
    /// English, though it may have any alphabet's letters.
    pub fn parse(text: &str) -> Result<Self, NotAWord> {
        let joined: String = text.split_whitespace().collect();
        let text = ListKind::Practice.entry(joined.trim_end_matches('.'))?.into();
        Ok(Self { text, language: Language::ENGLISH })
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// In lower case.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// With only the first letter a capital.
    pub fn capitalised(&self) -> String {
        self.text.chars().take(1).map(capital).chain(self.text.chars().skip(1)).collect()
    }

    /// Itself, and then its other US or UK spellings.
    pub fn spellings(&self) -> Vec<Self> {
        let parts = self.text.split(MARKS).filter(|_| self.language.is_english());
        let others = parts.flat_map(|part| {
            let variants = VARIANTS.get(part).into_iter().flatten();
            variants.filter_map(move |variant| Self::parse(&self.text.replace(part, variant)).ok())
        });
        [self.clone()].into_iter().chain(others).collect()
    }

    /// Accents count in every language but English.
    pub fn is_spelled_by(&self, typed: &Self) -> bool {
        let plain = |term: &Self| match self.language.is_english() {
            true => term.folded(self.language),
            // Few keyboards have these.
            false => term.text.replace('œ', "oe").replace('æ', "ae"),
        };
        self.spellings().iter().any(|spelling| plain(spelling) == plain(typed))
    }

    pub fn is_blocked(&self) -> bool {
        self.is_blocked_in(self.language)
    }

    fn is_blocked_in(&self, language: Language) -> bool {
        let folded = self.folded(language);
        let parts = folded.split('-').map(|part| part.trim_end_matches("'s"));
        parts.chain([&*folded.replace(MARKS, "")]).any(|it| blocked::is_blocked(it, language))
    }

    /// Whether this try at `intended` holds a blocked word anywhere that `intended` does not.
    pub fn adds_blocked_word_to(&self, intended: &Self) -> bool {
        let language = intended.language;
        let [letters, innocent] = [self, intended].map(|it| it.folded(language).replace(MARKS, ""));
        let blocked = blocked::words(language);
        let begins_one = |(start, _): (usize, char)| {
            let rest = &letters[start..];
            let Some(opening) = rest.get(..rest.ceil_char_boundary(3)).filter(|it| it.len() >= 3)
            else {
                return false;
            };
            let later = &blocked[blocked.partition_point(|word| *word < opening)..];
            (later.iter().take_while(|word| word.starts_with(opening)))
                .any(|word| rest.starts_with(word) && !innocent.contains(word))
        };
        self.is_blocked_in(language)
            || self.is_blocked() && self.text != intended.text
            || letters.char_indices().any(begins_one)
    }

    /// In capitals, and starred out if it is blocked.
    pub fn masked(&self) -> String {
        if self.is_blocked() { self.starred() } else { self.to_string() }
    }

    /// The first letter, and a star for each of the others.
    pub fn starred(&self) -> String {
        let first: String = self.text.chars().take(1).map(capital).collect();
        format!("{first:*<width$}", width = self.text.chars().count())
    }

    /// Its letters alone, by which it sorts as its language does.
    pub fn word(&self) -> Word {
        Word::parse(&self.text.replace(MARKS, ""), self.language).unwrap_or_default()
    }

    pub(super) fn folded(&self, language: Language) -> String {
        Alphabet::of(language).fold(&self.text)
    }
}

/// Each US spelling's UK ones, and the reverse.
static VARIANTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut variants: HashMap<_, Vec<_>> = HashMap::new();
    let lines = include_str!("../../data/variants.txt").lines();
    for (us, uk) in lines.filter_map(|line| line.split_once('\t')) {
        variants.entry(us).or_default().push(uk);
        variants.entry(uk).or_default().push(us);
    }
    variants
});

impl TryFrom<String> for Term {
    type Error = NotAWord;

    fn try_from(stored: String) -> Result<Self, NotAWord> {
        let (language, text) = untagged(&stored);
        Ok(Self::parse(text)?.in_language(language))
    }
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&tagged(self.language, &self.text))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.chars().map(capital).collect::<String>().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(text: &str) -> Term {
        Term::parse(text).unwrap()
    }

    #[test]
    fn what_a_phone_adds_does_not_matter() {
        assert_eq!(term(" Don’ t. ").as_str(), "don't");
        for refused in ["", "=1+1", "-x", "<@1>", &"a".repeat(65)] {
            assert!(Term::parse(refused).is_err(), "{refused}");
        }
    }

    #[test]
    fn accents_are_kept_and_count_outside_english() {
        let [spanish, german] = ["es", "de"].map(|code| Language::from_code(code).unwrap());
        assert_eq!(term("AN\u{303}O").capitalised(), "Año");
        assert_eq!(term("Straße").in_language(german).to_string(), "STRAẞE");
        assert!(
            term("café").is_spelled_by(&term("cafe")) && term("cafe").is_spelled_by(&term("café"))
        );
        assert!(term("cœur").in_language(spanish).is_spelled_by(&term("coeur")));
        let song = term("canción").in_language(spanish);
        assert!(song.is_spelled_by(&term("CANCIÓN")) && !song.is_spelled_by(&term("cancion")));
        assert!(!term("negro").in_language(spanish).is_blocked());
        assert!(term("coño").adds_blocked_word_to(&term("cono").in_language(spanish)));
    }

    #[test]
    fn us_and_uk_spellings_lead_to_each_other() {
        assert!(term("color").spellings().contains(&term("colour")));
        assert!(term("colour-blind").spellings().contains(&term("color-blind")));
    }

    #[test]
    fn a_blocked_word_cannot_hide_in_an_answer() {
        for rude in ["shit", "s-h-i-t", "you are shit"] {
            assert!(term(rude).adds_blocked_word_to(&term("sheet")), "{rude}");
        }
        assert!(!term("embarass").adds_blocked_word_to(&term("embarrass")));
    }
}
