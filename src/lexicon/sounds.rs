//! How English words are said, and which of them sound alike.

use std::{collections::HashSet, sync::LazyLock};

use super::{Dictionary, Term, Word, blocks::Blocks, definitions, term::MARKS};

static BLOCKS: LazyLock<Blocks> =
    LazyLock::new(|| Blocks::new(include_bytes!("../../data/pronunciations.bin")));

/// How another spelling of the same sound stands to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Homophone {
    /// No definition tells them apart, as with CHECK and CHEQUE.
    Synonym,
    OtherWord,
}

/// In Flite's phones. `word` must be in lower case.
pub fn pronunciation(word: &str) -> Option<String> {
    BLOCKS.fields(word).into_iter().next()
}

impl Term {
    /// In lower case and without accents, which the voice would read out as symbols.
    pub fn spoken_words(&self) -> Vec<String> {
        self.folded(self.language()).split([' ', '-']).map(str::to_owned).collect()
    }

    /// Whether `typed` is other real words, which a listener could not tell from these.
    pub fn is_sounded_by(&self, typed: &Self, dictionary: &Dictionary) -> Option<Homophone> {
        let (own, others) = (self.spoken_words(), typed.spoken_words());
        let compare = |(own, other): (&String, &String)| {
            let listed = BLOCKS.fields(own).into_iter().nth(1).unwrap_or_default();
            let found = listed.split(' ').find(|it| it.trim_start_matches('=') == other);
            // As DOG'S is for DOGS.
            let is_possessive = own.replace(MARKS, "") == other.replace(MARKS, "")
                && typed.is_listed(dictionary)
                && (other.ends_with("'s")
                    || other.ends_with("s'")
                    || own.ends_with("'s")
                    || own.ends_with("s'"));
            // LED is defined as LEAD is.
            let is_base = || {
                let senses = Word::english(own).map(|word| definitions(&word)).unwrap_or_default();
                senses.iter().any(|sense| sense.contains(&format!(" of {}:", other.to_uppercase())))
            };
            match found {
                _ if own == other => Some(Homophone::Synonym),
                Some(found) if found.starts_with('=') || is_base() => Some(Homophone::Synonym),
                _ => (found.is_some() || is_possessive).then_some(Homophone::OtherWord),
            }
        };
        let each = own.iter().zip(&others).map(compare).collect::<Option<Vec<_>>>()?;
        each.into_iter().max().filter(|_| own.len() == others.len() && own != others)
    }

    /// Whether this is a built-in word of the quiz that the voice says badly.
    pub fn is_said_badly(&self) -> bool {
        static WORDS: LazyLock<HashSet<&str>> =
            LazyLock::new(|| include_str!("../../data/said_badly.txt").lines().collect());
        WORDS.contains(self.as_written())
    }
}

#[cfg(test)]
mod tests {
    use super::{Homophone::*, *};
    use crate::{basics::Language, testing::term};

    #[test]
    fn only_real_words_of_the_same_sound_are_homophones() {
        for (word, typed, found) in [
            ("cereal", "serial", Some(OtherWord)),
            ("their", "They're", Some(OtherWord)),
            ("by the sea", "buy the see", Some(OtherWord)),
            ("dogs", "dog's", Some(OtherWord)),
            ("cheque", "check", Some(Synonym)),
            ("led", "lead", Some(Synonym)),
            ("cereal", "cerial", None),
            ("don't", "dont", None),
            ("well-known", "well known", None),
            ("sea", "sea side", None),
        ] {
            let dictionary = Dictionary::built_in(Language::ENGLISH);
            assert_eq!(term(word).is_sounded_by(&term(typed), &dictionary), found, "{typed}");
        }
    }
}
