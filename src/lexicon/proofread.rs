//! Finds the likely misspellings among words that are given as correct.

use super::{
    Cursor, Dictionary, Letter, Term, Tier, Word,
    lookalike::sound,
    misspell::{exchanged, is_real, misspellings},
    sounds::pronunciation,
    spelling::known_correction,
    term::replace_word,
};

/// The dictionary has no names, but these are on every class's list.
const DAYS_AND_MONTHS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    january february march april may june july august september october november december";
/// Contractions and phrases, which are not playable either. Here `_` is a space.
const CONTRACTIONS: &str = "aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't \
    mustn't o'clock shouldn't they're they've wasn't weren't wouldn't you're you've \
    a_lot all_right as_well each_other in_fact no_one of_course thank_you";
/// A shorter word is two slips away from too many others.
const LONG_ENOUGH_FOR_TWO_SLIPS: usize = 7;

/// Each of `words` that looks misspelled, as `recieve → receive`.
pub fn likely_misspellings(
    words: impl Iterator<Item = Term>,
    dictionary: &Dictionary,
) -> impl Iterator<Item = String> {
    words.filter_map(|word| {
        Some(format!("{} → {}", word.as_written(), word.likely_meant(dictionary)?.as_written()))
    })
}

impl Term {
    /// Whether the dictionary has each of its words.
    pub fn is_listed(&self, dictionary: &Dictionary) -> bool {
        self.lowered().words().all(|word| self.has_word(word, dictionary))
    }

    fn has_word(&self, word: &str, dictionary: &Dictionary) -> bool {
        let language = self.language();
        // A contraction or an elision leaves a letter or two beside its apostrophe.
        let is_part = |part: &str| part.len() < 3 || is_real(part, language, dictionary);
        word.chars().count() < 2
            || is_real(word, language, dictionary)
            || word.contains('\'') && word.split('\'').all(is_part)
            || language.is_english() && pronunciation(word).is_some()
            || unplayable().any(|it| it == word || word.strip_suffix('s') == Some(it))
    }

    /// Whether it is a real word that mends `wrong` as nearly as `intended` does.
    pub fn mends_as_well(&self, wrong: &Self, intended: &Self, dictionary: &Dictionary) -> bool {
        let slips = |word: &Self| strsim::osa_distance(&word.lower(), &wrong.lower());
        (1..=slips(intended)).contains(&slips(self))
            && self.lower() != intended.lower()
            && self.word().tier() <= Tier::FAMILIAR
            && self.likely_meant(dictionary).is_none()
    }

    /// What was probably meant, if this looks misspelled.
    pub fn likely_meant(&self, dictionary: &Dictionary) -> Option<Self> {
        let mut meant = self.lower();
        for written in self.words() {
            let word = self.rewritten(written.to_owned());
            let lower = word.lower();
            let is_misplaced =
                |it: &&str| *it != lower && it.replace(['\'', '_'], "") == lower.replace('\'', "");
            let correction = match self.has_word(&lower, dictionary) {
                true if !lower.contains('\'') => None,
                is_listed => CONTRACTIONS
                    .split(' ')
                    .find(is_misplaced)
                    .map(|it| it.replace('_', " "))
                    .or_else(|| word.nearest().filter(|_| !is_listed)),
            };
            meant = correction.map_or(meant.clone(), |right| replace_word(&meant, &lower, &right));
        }
        let meant = self.rewritten(meant);
        let meant = meant.with_listed_accents().unwrap_or(meant).cased_like(self);
        (meant.lower() != self.lower()).then_some(meant)
    }

    /// The commonest word a slip or two away. One with a capital may be a name, so it must sound alike.
    fn nearest(&self) -> Option<String> {
        if let Some(known) = known_correction(self) {
            return Some(known.lower());
        }
        let (language, letters) = (self.language(), self.word());
        let most = if letters.len() < LONG_ENOUGH_FOR_TWO_SLIPS { 1 } else { 2 };
        let typed = letters.lower();
        let mut near = Vec::new();
        // Hardly anyone gets the first letter wrong, and trusting it makes the search far shorter.
        let (&first, rest) = letters.as_slice().split_first().filter(|_| letters.len() > 3)?;
        let root = Dictionary::built_in(language);
        walk(root.root().child(first)?, &mut Word::from_iter([first]), rest, most, &mut near);
        let names =
            unplayable().filter(|_| language.is_english()).map(|it| (Tier::BASIC, it.to_owned()));
        // Well-known names are listed only by their sounds.
        let is_name = |word: &String| {
            language.is_english() && self.has_capitals() && pronunciation(word).is_some()
        };
        if let Some(name) = exchanged(&typed).into_iter().find(is_name).filter(|_| most > 1) {
            return Some(name);
        }
        let is_usual_slip = |word: &str| {
            let wrong = misspellings(&self.rewritten(word.to_owned()), &root, |_| false);
            wrong.contains(&self.lowered())
        };
        let ranked = near.into_iter().chain(names).filter_map(|(tier, word)| {
            let (slips, sounds_alike) =
                (strsim::osa_distance(&typed, &word), sound(&typed) == sound(&word));
            let is_likely = slips <= most
                && (sounds_alike
                    || !self.has_capitals()
                    || is_usual_slip(&word)
                    || DAYS_AND_MONTHS.contains(&word) && word.len() > 5);
            is_likely.then_some((slips, !sounds_alike, tier, word))
        });
        ranked.min().map(|(.., word)| word)
    }
}

fn unplayable() -> impl Iterator<Item = &'static str> {
    DAYS_AND_MONTHS.split(' ').chain(CONTRACTIONS.split(' ').filter(|it| !it.contains('_')))
}

/// Collects the familiar words that `read` and `rest` make with no more than `slips`.
fn walk(
    at: Cursor,
    read: &mut Word,
    rest: &[Letter],
    slips: usize,
    near: &mut Vec<(Tier, String)>,
) {
    if rest.len() <= slips && at.is_familiar() && !at.is_avoided() {
        near.extend(at.tier().map(|tier| (tier, read.lower())));
    }
    if let ([_, after @ ..], 1..) = (rest, slips) {
        walk(at, read, after, slips - 1, near);
    }
    for (letter, child) in at.children() {
        read.push(letter);
        match (rest, slips) {
            ([next, after @ ..], _) if *next == letter => walk(child, read, after, slips, near),
            (_, 0) => {}
            _ => {
                walk(child, read, rest, slips - 1, near);
                if let [skipped, after @ ..] = rest {
                    // Two letters that have changed places are one slip.
                    let swapped = after.split_first().filter(|(next, _)| **next == letter);
                    let swapped = swapped.map(|(_, later)| [&[*skipped], later].concat());
                    for rest in [after].into_iter().chain(swapped.as_deref()) {
                        walk(child, read, rest, slips - 1, near);
                    }
                }
            }
        }
        read.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::term;

    fn meant(written: &str) -> Option<String> {
        let written = term(written);
        let meant = written.likely_meant(&Dictionary::built_in(written.language()));
        meant.map(|it| it.as_written().to_owned())
    }

    #[test]
    fn a_likely_misspelling_has_its_correction() {
        let slips = "recieve/receive,Recieve/Receive,walruss/walrus,Walruss/Walrus,compsas/compass,\
            ice craem/ice cream,Wensday/Wednesday,Febuary/February,dont/don't,does'nt/doesn't,\
            es:la cancion/la canción,es:exámen/examen,fr:fenetre/fenêtre,de:Fahrad/Fahrrad,\
            de:Farrad/Fahrrad,Britian/Britain,alot/a lot";
        for (written, right) in slips.split(',').map(|pair| pair.split_once('/').unwrap()) {
            assert_eq!(meant(written).as_deref(), Some(right), "{written}");
        }
    }

    #[test]
    fn names_variants_and_words_that_differ_by_an_accent_pass() {
        let right = "Paris,London,Germany,Charles,McCoy,Mondays,donut,don't,it's,a lot,zorbieve,\
            es:esta,es:papa,es:habló,fr:mur,fr:connaitre,fr:l'école,fr:cœur,de:Straße,pt:avó,pt:ônibus,pt:vôlei";
        for written in right.split(',') {
            assert_eq!(meant(written), None, "{written}");
        }
    }
}
