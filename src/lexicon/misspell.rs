//! Misspells any word as a speller might, by its language's rules in `data/languages`.
//!
//! A rule is what comes before, the right letters, the wrong ones and what comes after, with `-`
//! for nothing and `␣` for a space. In a context `|` separates choices, `V` is a vowel, `C` a
//! consonant, `.` any letter and `#` the word's edge. Blank lines part the groups.

use super::{
    Dictionary, Term, Word, lookalike::resembles_blocked_word, spelling::known_misspellings,
};
use crate::basics::Language;

const VOWELS: &str = "aeiouáàâãäéèêëíîïóôõöúùûüœ";

/// The known misspellings of `term`, or else the likeliest that can be made, or none. None is a
/// real word, another spelling of it, like a blocked word or `is_taken`.
pub fn misspellings(
    term: &Term,
    dictionary: &Dictionary,
    is_taken: impl Fn(&Term) -> bool,
) -> Vec<Term> {
    let (word, language) = (&*term.lower(), term.language());
    // These two are English errors that no rule can state, and join the first two groups.
    let english = |made: Vec<String>| if language.is_english() { made } else { Vec::new() };
    let known = known_misspellings(term).iter().map(|wrong| wrong.lower()).collect();
    let mut own = [with_silent_e(word).collect(), doubled(word).collect()].map(english).into_iter();
    let by_rule = ranks(language)
        .map(|rules| rewritten(word, rules).chain(own.next().unwrap_or_default()).collect());
    let sources = [known].into_iter().chain(by_rule).chain([exchanged(word)]);
    let mut fair = sources.map(|made| fair(made, term, dictionary, &is_taken));
    fair.find(|found| !found.is_empty()).unwrap_or_default()
}

/// Whether `term` has one of its language's likeliest traps.
pub fn has_trap(term: &Term, dictionary: &Dictionary) -> bool {
    let (word, traps) = (term.lower(), ranks(term.language()).next().unwrap_or_default());
    !fair(rewritten(&word, traps).collect(), term, dictionary, &|_| false).is_empty()
}

/// Its rules, in groups from the likeliest.
fn ranks(language: Language) -> impl Iterator<Item = &'static str> {
    language.folder().misspellings.split("\n\n")
}

fn fair(
    made: Vec<String>,
    term: &Term,
    dictionary: &Dictionary,
    is_taken: &impl Fn(&Term) -> bool,
) -> Vec<Term> {
    let language = term.language();
    let is_plain_english = language.is_english() && term.folded(language).is_ascii();
    // CULLO reads as a blocked word with a letter doubled.
    let undoubled = |wrong: &Term| {
        let mut letters = Vec::from_iter(wrong.lower().chars());
        letters.dedup();
        wrong.rewritten(String::from_iter(letters))
    };
    let is_rude = |wrong: &Term| match is_plain_english {
        true => resembles_blocked_word(wrong, term),
        false => wrong.adds_blocked_word_to(term) || undoubled(wrong).is_blocked(),
    };
    let is_word = |part: &str| {
        is_real(part, language, dictionary)
            && term.rewritten(part.to_owned()).with_listed_accents().is_none()
    };
    let is_fair = |wrong: &Term| {
        let mut changed = wrong.words().filter(|&it| !term.words().any(|own| own == it));
        !changed.any(is_word) && !term.is_spelled_by(wrong) && !is_rude(wrong) && !is_taken(wrong)
    };
    let terms = made.into_iter().filter_map(|wrong| Term::parse(&wrong).ok());
    terms.map(|wrong| wrong.in_language(language).cased_like(term)).filter(is_fair).collect()
}

/// The built-in words count even where an operator or a server has left them out.
pub(super) fn is_real(word: &str, language: Language, dictionary: &Dictionary) -> bool {
    Word::parse(word.trim_end_matches("'s"), language)
        .is_ok_and(|word| word.is_built_in() || dictionary.contains(&word))
}

fn rewritten<'a>(word: &'a str, rules: &'a str) -> impl Iterator<Item = String> {
    let rules = rules.lines().filter(|line| !line.starts_with("//")).filter_map(|line| {
        let fields = line.split(' ').map(|it| {
            if it == "-" {
                ""
            } else if it == "␣" {
                " "
            } else {
                it
            }
        });
        <[&str; 4]>::try_from(Vec::from_iter(fields)).ok()
    });
    rules.flat_map(move |[before, right, wrong, after]| {
        word.match_indices(right).filter_map(move |(at, _)| {
            let (head, tail) = (&word[..at], &word[at + right.len()..]);
            is_between(head, tail, before, after).then(|| [head, wrong, tail].concat())
        })
    })
}

/// As in "siad". It is the last resort, and leaves the first letter alone.
pub(super) fn exchanged(word: &str) -> Vec<String> {
    let letters = Vec::from_iter(word.chars());
    let places =
        (2..letters.len()).filter(|&at| letters[at - 1..=at].iter().all(|c| c.is_alphabetic()));
    let exchange = |at: usize| {
        let mut letters = letters.clone();
        letters.swap(at - 1, at);
        String::from_iter(letters)
    };
    places.map(exchange).collect()
}

/// Only where English does double: between vowels, or an l at the end.
fn doubled(word: &str) -> impl Iterator<Item = String> {
    word.match_indices(|c| "cdflmnprst".contains(c)).filter_map(move |(at, letter)| {
        let (head, tail) = (&word[..at], &word[at + 1..]);
        let doubles = is_between(head, tail, "#V|#CV|#CCV", "V.|y")
            || is_between(head, tail, "VCV|VCCV", if letter == "l" { "#|V." } else { "ed#|ing#" });
        (doubles && !is_between(head, tail, "", "es#|io|ia|e-|el|em|ef"))
            .then(|| [head, letter, letter, tail].concat())
    })
}

/// As in "writeing".
fn with_silent_e(word: &str) -> impl Iterator<Item = String> {
    ["ing", "ous", "ly", "ment"].into_iter().filter_map(move |suffix| {
        let stem = word.strip_suffix(suffix).filter(|stem| stem.len() > 2)?;
        let [bare, with_e] =
            [stem, &format!("{stem}e")].map(|it| Word::english(it).ok().map(|it| it.tier()));
        (with_e? < bare?).then(|| format!("{stem}e{suffix}"))
    })
}

fn is_between(head: &str, tail: &str, before: &str, after: &str) -> bool {
    before.split('|').any(|context| fits(context.chars().rev(), head.chars().rev()))
        && after.split('|').any(|context| fits(context.chars(), tail.chars()))
}

fn fits(mut context: impl Iterator<Item = char>, mut letters: impl Iterator<Item = char>) -> bool {
    context.all(|wanted| match (wanted, letters.next().filter(|it| it.is_alphabetic())) {
        (_, None) => wanted == '#',
        ('V', Some(letter)) => VOWELS.contains(letter),
        ('C', Some(letter)) => !VOWELS.contains(letter),
        (_, Some(letter)) => wanted == '.' || wanted == letter,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        lexicon::{Lexicon, Tier},
        testing::{english_tiers, term},
    };

    fn made(word: &str, server_words: &str) -> Vec<String> {
        let dictionary = Lexicon::of(server_words).dictionary;
        let made = misspellings(&Term::parse(word).unwrap(), &dictionary, |_| false);
        made.iter().map(|wrong| wrong.lower()).collect()
    }

    #[test]
    fn words_in_no_list_get_the_errors_of_their_kind() {
        assert_eq!(made("don't", ""), ["do'nt", "dont"]);
        assert_eq!(made("well-known", ""), ["wel-known"]);
        assert_eq!(made("zorbieve", ""), ["zorbeive"]);
        assert_eq!(made("glimmable", ""), ["glimmible", "glimable"]);
    }

    #[test]
    fn each_language_has_errors_of_its_own_that_are_no_words() {
        let made = |stored: &str| {
            let made = misspellings(&term(stored), &Lexicon::of("").dictionary, |_| false);
            made.iter().map(Term::as_written).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(made("es:corazón"), "corasón corazon");
        assert_eq!(made("fr:bateau"), "batau");
        assert_eq!(made("pt:chave"), "xave");
        assert_eq!(made("de:Fahrrad"), "Farrad Fahrrat");
        for (word, real) in [
            ("es:hola", "ola"),
            ("es:papá", "papa"),
            ("es:cuyo", "cullo"),
            ("de:Straße", "Strasse"),
        ] {
            assert!(!made(word).split(' ').any(|wrong| wrong == real), "{word}");
        }
    }

    #[test]
    fn every_rule_has_its_four_fields() {
        for line in Language::all().flat_map(ranks).flat_map(str::lines) {
            assert!(line.starts_with("//") || line.split(' ').count() == 4, "{line}");
        }
    }

    #[test]
    fn nearly_every_word_of_a_primary_school_gets_one() {
        let basic = english_tiers()
            .filter(|&(word, tier)| tier < Tier::BASIC && (3..=6).contains(&word.len()));
        let basic = Vec::from_iter(basic.step_by(5));
        let without = Vec::from_iter(basic.iter().filter(|(word, _)| made(word, "").is_empty()));
        assert!(
            without.len() * 50 < basic.len(),
            "{} of {}: {without:?}",
            without.len(),
            basic.len()
        );
    }

    #[test]
    fn nothing_that_sounds_obscene_is_offered() {
        for (word, rude) in [("beach", "beatch"), ("cook", "cuk"), ("sheet", "sheat")] {
            assert!(!made(word, "").contains(&rude.to_owned()), "{word}");
        }
    }

    #[test]
    fn a_real_word_is_never_offered() {
        assert!(made("it's", "").is_empty());
        assert_eq!(made("glimmable", "glimable"), ["glimmible"]);
        let dictionary = Dictionary::built_in(Language::ENGLISH);
        for (word, _) in english_tiers().step_by(40) {
            for wrong in made(word, "").iter().map(|wrong| Word::english(wrong).unwrap()) {
                assert!(!dictionary.contains(&wrong) && !wrong.is_blocked(), "{word}: {wrong}");
            }
        }
    }
}
