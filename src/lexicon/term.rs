//! A quiz's entry or answer as it was written: a word or a phrase, with its accents and capitals.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize, Serializer};

use super::{
    MAX_LETTERS, NotAWord, Tier, Word, accents,
    align::align,
    alphabet::{Alphabet, capital, composed, small, tagged, untagged},
    variants::variants,
};
use crate::basics::Language;

/// What may stand between its letters.
pub(super) const MARKS: [char; 3] = ['\'', '-', ' '];

/// As long as a word at most. It displays in capitals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Term {
    text: Arc<str>,
    language: Language,
}

impl Term {
    /// Ignores what keyboards add: curly marks, quotes, a full stop, and a space beside a mark or
    /// between single letters. It is taken for English, though it may have any alphabet's letters.
    pub fn parse(text: &str) -> Result<Self, NotAWord> {
        let plain = text.replace(['‘', '’', 'ʼ', '´', '`', '′'], "'").replace(['‐', '‑', '–'], "-");
        let plain = plain.split_whitespace().map(composed).collect::<Vec<_>>().join(" ");
        // By now a question mark stands for every symbol beyond ASCII.
        let padding = [' ', '"', '.', '!', '?'];
        let mut inner = plain.trim_matches(padding);
        while let Some(quoted) = inner.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
            inner = quoted.trim_matches(padding);
        }
        let words = Vec::from_iter(inner.split_whitespace());
        let is_spelled_out = words.len() > 2 && words.iter().all(|word| word.chars().count() == 1);
        let mut text = String::new();
        for word in words {
            // "The dogs' bowls" keeps its space.
            let is_open = text.ends_with(MARKS) && !text.ends_with("s'") || word.starts_with('-');
            text.extend([
                if text.is_empty() || is_open || is_spelled_out { "" } else { " " },
                word,
            ]);
        }
        let is_letter =
            |c: char| c.is_ascii_alphabetic() || Word::english(c.encode_utf8(&mut [0; 4])).is_ok();
        if !text.contains(|c| !MARKS.contains(&c)) {
            Err(NotAWord::Empty)
        } else if text.starts_with('-')
            || text.ends_with('-')
            || text.contains("--")
            || text.contains(|c| !MARKS.contains(&c) && !is_letter(c))
        {
            Err(NotAWord::NonLetter)
        } else if text.chars().count() > MAX_LETTERS {
            Err(NotAWord::TooLong)
        } else {
            Ok(Self { text: text.into(), language: Language::ENGLISH })
        }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn as_written(&self) -> &str {
        &self.text
    }

    pub fn lower(&self) -> String {
        self.text.chars().map(small).collect()
    }

    pub fn lowered(&self) -> Self {
        if self.has_capitals() { self.rewritten(self.lower()) } else { self.clone() }
    }

    pub fn has_capitals(&self) -> bool {
        self.text.contains(char::is_uppercase)
    }

    pub(super) fn is_all_capitals(&self) -> bool {
        !self.text.contains(char::is_lowercase) && self.text.len() > 1
    }

    /// As a question shows it: with a capital first, unless it has its own or they are being tested.
    pub fn shown(&self, tests_capitals: bool) -> Self {
        let mut letters = self.text.chars();
        let first = letters
            .next()
            .map(|c| if tests_capitals || self.has_capitals() { c } else { capital(c) });
        self.rewritten(first.into_iter().chain(letters).collect())
    }

    /// With a capital wherever `model` has one, and nowhere else.
    pub fn cased_like(&self, model: &Self) -> Self {
        if !model.has_capitals() {
            return self.lowered();
        }
        let (mut models, mut is_first) = (model.text.chars(), true);
        let letters =
            align(&self.lower(), &model.lower()).into_iter().filter_map(|[own, other]| {
                let beside = other.and_then(|_| models.next());
                let own = own?;
                let is_capital = match std::mem::take(&mut is_first) {
                    true => model.text.starts_with(char::is_uppercase),
                    false => {
                        beside.is_some_and(char::is_uppercase)
                            && models.as_str().len() + 1 < model.text.len()
                    }
                };
                Some(if is_capital || model.is_all_capitals() { capital(own) } else { own })
            });
        self.rewritten(letters.collect())
    }

    /// An answer without the capitals that do not count. A phone puts one first by itself.
    pub fn as_marked(&self, intended: &Self, tests_capitals: bool) -> Self {
        let cased = self.cased_like(intended);
        let kept = usize::from(!intended.text.starts_with(char::is_uppercase));
        match tests_capitals {
            true => self.rewritten(
                cased.text.chars().take(kept).chain(self.text.chars().skip(kept)).collect(),
            ),
            false => cased,
        }
    }

    /// `text` must be one that [`Term::parse`] would leave as it is.
    pub(super) fn rewritten(&self, text: String) -> Self {
        Self { text: text.into(), language: self.language }
    }

    /// What stands between its spaces and hyphens.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split([' ', '-'])
    }

    /// Itself, and then every other accepted way to spell it.
    pub fn spellings(&self) -> Vec<Self> {
        let lower = self.lower();
        let mut all = vec![lower.clone()];
        // A phrase or a hyphenated word may have variants of its own, beside those of its parts.
        let joined = lower.split([' ', '\'']).filter(|word| word.contains('-'));
        let whole = Some(&*lower).filter(|it| it.contains(' '));
        for word in whole.into_iter().chain(joined).chain(lower.split(MARKS)) {
            for variant in variants(word, self.language) {
                let respelled = all.iter().map(|text| replace_word(text, word, variant));
                // Bounds a phrase of many such words.
                all.extend(Vec::from_iter(respelled.take(MAX_LETTERS.saturating_sub(all.len()))));
            }
        }
        let others = all.into_iter().filter(|text| *text != lower);
        [self.clone()]
            .into_iter()
            .chain(others.map(|text| self.rewritten(text).cased_like(self)))
            .collect()
    }

    /// Capitals count, and so do accents in every language but English.
    pub fn is_spelled_by(&self, typed: &Self) -> bool {
        let plain = |term: &Self| match self.language.is_english() {
            true => term.folded(self.language),
            // Few keyboards have these.
            false => term.lower().replace('œ', "oe").replace('æ', "ae"),
        };
        typed.text == typed.cased_like(self).text
            && self.spellings().iter().any(|spelling| plain(spelling) == plain(typed))
    }

    /// The same words as the dictionary writes them, if it has any of them only with other accents.
    pub(super) fn with_listed_accents(&self) -> Option<Self> {
        let language = Some(self.language()).filter(|it| !it.is_english())?;
        let lower = self.lower();
        let mended = lower.split([' ', '\'']).fold(lower.clone(), |text, written| {
            let word = Word::parse(written, language).ok().filter(|it| it.tier() < Tier::RARE);
            let ways =
                word.map(|word| accents::spellings(&word.lower(), language)).unwrap_or_default();
            let plain = written.replace('ß', "ss").replace('œ', "oe").replace('æ', "ae");
            match ways.first() {
                Some(right)
                    if !ways.contains(&plain) && !written.contains('-') && !right.contains('-') =>
                {
                    replace_word(&text, written, right)
                }
                _ => text,
            }
        });
        (mended != lower).then(|| self.rewritten(mended))
    }

    /// Its letters alone, by which it sorts as its language does.
    pub fn word(&self) -> Word {
        Word::parse(&self.text.replace(MARKS, ""), self.language).unwrap_or_default()
    }

    pub(super) fn folded(&self, language: Language) -> String {
        Alphabet::of(language).fold(&self.lower())
    }
}

/// Replaces `word` wherever it stands whole.
pub(super) fn replace_word(text: &str, word: &str, other: &str) -> String {
    let is_whole = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(char::is_alphabetic)
            && !text[at + word.len()..].starts_with(char::is_alphabetic)
    };
    let mut replaced = text.to_owned();
    for (at, _) in text.rmatch_indices(word).filter(is_whole) {
        replaced.replace_range(at..at + word.len(), other);
    }
    replaced
}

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
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, term};

    #[test]
    fn what_a_keyboard_adds_does_not_matter() {
        for (typed, read) in [
            (" Don’ t. ", "Don't"),
            ("don´t", "don't"),
            ("‘ice\u{a0} cream’", "ice cream"),
            ("the dogs’ bowls", "the dogs' bowls"),
            ("well – known!", "well-known"),
            ("c a t", "cat"),
            ("AN\u{303}O", "AÑO"),
        ] {
            assert_eq!(term(typed).as_written(), read);
        }
        for refused in ["", "''", "=1+1", "-x", "<@1>", "wаlrus", &"a".repeat(65)] {
            assert!(Term::parse(refused).is_err(), "{refused}");
        }
    }

    #[test]
    fn every_accepted_spelling_is_right_and_no_other() {
        let is_right = |pair: &str| {
            let (entry, typed) = pair.split_once('/').unwrap();
            term(entry).is_spelled_by(&term(typed))
        };
        let right = "café/cafe,cafe/café,doughnut/donut,adviser/advisor,judgment/judgement,color/colour,\
            grey colour-blind/gray color-blind,Labour Day/Labor Day,fr:cœur/coeur,fr:connaître/connaitre,\
            fr:le maitre/le maître,fr:oignon/ognon,fr:week-end/weekend,fr:événement/évènement,\
            fr:vingt et un/vingt-et-un,email/e-mail,de:Delfin/Delphin,pt:económico/econômico";
        for pair in right.split(',') {
            assert!(is_right(pair), "{pair}");
        }
        let wrong = "a lot/alot,sometimes/some times,check/cheque,Wednesday/wednesday,McCoy/Mccoy,\
            es:canción/cancion,fr:mûr/mur,fr:dû/du,fr:sûr/sur,fr:fenêtre/fenetre,fr:aimé/aime";
        for pair in wrong.split(',') {
            assert!(!is_right(pair), "{pair}");
        }
    }

    #[test]
    fn capitals_follow_a_model() {
        for (text, model, cased) in [
            ("mccoi", "McCoy", "McCoi"),
            ("WENSDAY", "Wednesday", "Wensday"),
            ("nee", "Knee", "Nee"),
            ("walruss", "WALRUS", "WALRUSS"),
            ("new yrok", "New York", "New Yrok"),
            ("Cat", "cat", "cat"),
        ] {
            assert_eq!(term(text).cased_like(&term(model)).as_written(), cased);
        }
        assert_eq!(term("de:Straße").to_string(), "STRAẞE");
    }

    proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn a_term_is_stored_as_it_stands(text in "[asÉİß '’.\u{200b}\u{301}-]{0,8}") {
            if let Ok(term) = Term::parse(&text) {
                prop_assert_eq!(Term::parse(term.as_written()), Ok(term));
            }
        }
    }
}
