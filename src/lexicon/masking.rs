//! Which of a quiz's entries and answers are starred out.

use super::{Term, alphabet::capital, blocked, term::MARKS};
use crate::basics::Language;

/// No shorter blocked word is looked for inside others.
const SHORTEST_INSIDE: usize = 3;

impl Term {
    pub fn is_blocked(&self) -> bool {
        self.is_blocked_in(self.language())
    }

    fn is_blocked_in(&self, language: Language) -> bool {
        let folded = self.folded(language);
        let words = folded.split(' ').map(|word| word.replace(MARKS, ""));
        let parts = folded.split([' ', '-']).map(|part| part.trim_end_matches("'s").to_owned());
        words.chain(parts).any(|it| blocked::is_blocked(&it, language))
    }

    /// Whether this holds a blocked word anywhere that `intended` does not. The bot writes none such.
    pub(super) fn adds_blocked_word_to(&self, intended: &Self) -> bool {
        self.adds_to(intended, |_, _, _| true)
    }

    /// The same for someone's answer, in which the ASS of "occassion" is a slip: it is a letter away
    /// from what `intended` has, and no more than half of the answer.
    pub fn is_rude_try_at(&self, intended: &Self) -> bool {
        // As in "fuuuck".
        let mut letters = Vec::from_iter(self.lower().chars());
        letters.dedup_by(|a, b| a == b && "aiu".contains(*a));
        self.rewritten(String::from_iter(letters)).is_blocked() && !intended.is_blocked()
            || self.adds_to(intended, |word, letters, innocent| {
                let (word, innocent) =
                    (Vec::from_iter(word.chars()), Vec::from_iter(innocent.chars()));
                let mut stretches =
                    (word.len() - 1..=word.len()).flat_map(|size| innocent.windows(size));
                let is_near =
                    |stretch: &[char]| strsim::generic_damerau_levenshtein(stretch, &word) <= 1;
                2 * word.len() > letters.chars().count() + 1 || !stretches.any(is_near)
            })
    }

    fn adds_to(&self, intended: &Self, counts: impl Fn(&str, &str, &str) -> bool) -> bool {
        let language = intended.language();
        let [letters, innocent] = [self, intended].map(|it| it.folded(language).replace(MARKS, ""));
        let blocked = blocked::words(language);
        let begins_one = |(start, _): (usize, char)| {
            let rest = &letters[start..];
            let opening = &rest[..rest.ceil_char_boundary(SHORTEST_INSIDE)];
            let later = &blocked[blocked.partition_point(|word| *word < opening)..];
            opening.len() >= SHORTEST_INSIDE
                && later.iter().take_while(|word| word.starts_with(opening)).any(|word| {
                    rest.starts_with(word)
                        && !innocent.contains(word)
                        && counts(word, &letters, &innocent)
                })
        };
        self.is_blocked_in(language)
            || self.is_blocked() && self.lower() != intended.lower()
            || letters.char_indices().any(begins_one)
    }

    /// In capitals, and starred out if it is blocked.
    pub fn masked(&self) -> String {
        if self.is_blocked() { self.starred() } else { self.to_string() }
    }

    /// The first letter, and a star for each of the others.
    pub fn starred(&self) -> String {
        let first: String = self.as_written().chars().take(1).map(capital).collect();
        format!("{first:*<width$}", width = self.as_written().chars().count())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::term;

    fn is_rude(pair: &str) -> bool {
        let (typed, intended) = pair.split_once('/').unwrap();
        term(typed).is_rude_try_at(&term(intended))
    }

    #[test]
    fn a_blocked_word_cannot_hide_in_an_answer() {
        let rude = "shit/sheet,s-h-i-t/sheet,you are shit/sheet,sh it/sheet,shitt/shirt,fuckk/duck,fuuuck/duck,\
            necessaryfuck/necessary,coño/es:cono";
        for pair in rude.split(',') {
            assert!(is_rude(pair), "{pair}");
        }
    }

    #[test]
    fn an_ordinary_wrong_answer_is_shown() {
        let slips = "occassion/occasion nessassary/necessary cumfortable/comfortable embarass/embarrass \
            titel/title cumpany/company assleep/asleep diffacult/difficult";
        for pair in slips.split(' ') {
            assert!(!is_rude(pair), "{pair}");
        }
        assert!(!term("es:negro").is_blocked() && !term("the pen is blue").is_blocked());
    }
}
