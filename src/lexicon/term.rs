//! A word as the quiz writes it, which may hold an apostrophe or a hyphen.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use super::{ListKind, MAX_LETTERS, NotAWord, tier};

pub(super) const MARKS: [char; 2] = ['\'', '-'];

/// Up to [`MAX_LETTERS`] letters and marks. It displays in capitals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Term(Arc<str>);

impl Term {
    /// Ignores case, accents, spaces, and the full stop that a phone puts for two spaces.
    pub fn parse(text: &str) -> Result<Self, NotAWord> {
        let joined: String = text.split_whitespace().collect();
        ListKind::Practice.entry(joined.trim_end_matches('.'))?.try_into()
    }

    /// In lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With only the first letter a capital.
    pub fn capitalised(&self) -> String {
        self.0[..1].to_ascii_uppercase() + &self.0[1..]
    }

    /// Itself, and then its other US or UK spellings.
    pub fn spellings(&self) -> Vec<Self> {
        let others = self.0.split(MARKS).flat_map(|part| {
            let variants = VARIANTS.get(part).into_iter().flatten();
            variants.filter_map(move |variant| self.0.replace(part, variant).try_into().ok())
        });
        [self.clone()].into_iter().chain(others).collect()
    }

    pub fn is_blocked(&self) -> bool {
        let mut parts = self.0.split('-').map(|part| part.trim_end_matches("'s"));
        is_blocked(&self.letters()) || parts.any(is_blocked)
    }

    /// Whether this try at `intended` holds a blocked word anywhere that `intended` does not.
    pub fn adds_blocked_word_to(&self, intended: &Self) -> bool {
        let (letters, innocent) = (self.letters(), intended.letters());
        let blocked = tier::blocked_words();
        let begins_one = |start: usize| {
            let Some(opening) = letters.get(start..start + 3) else { return false };
            let later = &blocked[blocked.partition_point(|word| *word < opening)..];
            (later.iter().take_while(|word| word.starts_with(opening)))
                .any(|word| letters[start..].starts_with(word) && !innocent.contains(word))
        };
        self.is_blocked() || (0..letters.len()).any(begins_one)
    }

    /// In capitals, and starred out if it is blocked.
    pub fn masked(&self) -> String {
        if self.is_blocked() { self.starred() } else { self.to_string() }
    }

    /// The first letter, and a star for each of the others.
    pub fn starred(&self) -> String {
        format!("{:*<width$}", self.0[..1].to_ascii_uppercase(), width = self.0.len())
    }

    fn letters(&self) -> String {
        self.0.replace(MARKS, "")
    }
}

fn is_blocked(letters: &str) -> bool {
    tier::blocked_words().binary_search(&letters).is_ok()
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

    fn try_from(text: String) -> Result<Self, NotAWord> {
        match text.len() {
            _ if !text.chars().all(|c| c.is_ascii_lowercase() || MARKS.contains(&c)) => {
                Err(NotAWord::NonLetter)
            }
            0 => Err(NotAWord::Empty),
            1..=MAX_LETTERS => Ok(Self(text.into())),
            _ => Err(NotAWord::TooLong),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_ascii_uppercase().fmt(f)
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
