//! Misspells any word as a speller might, by the kinds of error in `docs/words.md`.

use super::{
    Dictionary, Term, Word, lookalike::resembles_blocked_word, spelling::known_misspellings,
};
use crate::basics::Language;

/// What comes before, the right letters, the wrong ones, and what comes after. In a context `|`
/// separates choices, `V` is a vowel, `C` a consonant, `.` any letter and `#` the word's edge.
type Rule = (&'static str, &'static str, &'static str, &'static str);

const END: &str = "#|s#";
const ANT: &str = "nt#|nts#|ntly|nce|ncy";

/// The traps of English spelling. Undoubling and keeping a silent e count among them.
const LIKELY: &[Rule] = &[
    ("C", "ie", "ei", "c|f|g|k|l|nd|v|w"),
    ("", "ei", "ie", "g|l|p|r|s|t|v|z"),
    ("V.C|VC|V.i", "a", "e", ANT),
    ("V.d|V.t|V.l|V.r|Vd|Vt|Vl|Vr|Vn|V.i", "e", "a", ANT),
    ("V.C|VC", "a", "i", "ble|bly|bilit"),
    ("V.C|VC", "i", "a", "ble|bly|bilit"),
    ("V.C|VC", "a", "e", "ry#|ries#|r#|rs#"),
    ("V.C|VC", "o", "e", "ry#|ries#|r#|rs#"),
    ("V.C|VC", "e", "a", "ry#|ries#"),
    ("ic", "ally", "ly", "#"),
    ("...", "ous", "us", "#|ly#"),
    ("", "cede", "ceed", END),
    ("", "ceed", "cede", END),
    ("...", "ful", "full", "#"),
    ("VC|rg|rs|nc|ns", "e", "", "ly#|ment#|ful|less#|ness#|ty#"),
    ("c|g", "e", "", "abl|ous"),
    ("..C", "i", "y", "ness#|ly#|ful|est#|ed#"),
    ("..C", "ie", "y", "s#"),
    ("", "sc", "s", "e|i"),
    ("x", "c", "", "e|i"),
    ("a", "c", "", "q"),
    ("", "ph", "f", ""),
    ("V|c|n|p|r", "t", "s", "ion"),
    ("l|n|r", "s", "t", "ion"),
    ("", "ss", "t", "ion"),
    ("V|n|r", "t", "c", "ial|ious|ient"),
    ("", "c", "t", "ial|ious|ian#|ient"),
    ("#C|#CC", "y", "i", "C"),
    ("V", "dge", "ge", ""),
    ("V", "tch", "ch", ""),
    ("#", "kn", "n", ""),
    ("#", "wr", "r", ""),
    ("#", "rh", "r", ""),
    ("m", "b", "", END),
    ("m", "n", "", END),
    ("i", "gn", "n", END),
    ("#|s", "gu", "g", "a|e|i"),
    ("s", "t", "", "le#|en#"),
    ("s", "w", "", "er#|ers#|ered|erin|ord"),
    ("ou|de", "b", "", "t"),
    ("", "n't", "'nt", "#"),
    ("", "'", "", ""),
    ("", " ", "", ""),
];

/// Other ways to write the same sound. Doubling counts among them.
const POSSIBLE: &[Rule] = &[
    ("", "c", "s", "e|iC|y"),
    ("n|r", "s", "c", "e#|ive|ib|ist"),
    ("V", "g", "j", "e#|ic|in#|ine|ent"),
    ("", "ea", "ee", "ch|k#|l#|m|n#|ning|p|r#|ring|se|son|t#|ting|v"),
    ("C", "ea", "e", "d#|dy|kf|lth|sur|sant|ther|nt#"),
    ("", "ee", "ea", "ch|k|l|m|n|p|t|z|d#|se"),
    ("C", "ear", "er", "ch|l|n|th"),
    ("C", "ur", "er", "C"),
    ("C", "ir", "er", "C"),
    ("#", "wh", "w", "a|e|i"),
    ("V", "ck", "k", ""),
    ("Vb|Vp|Vt|bb|pp|tt|dd|nd|mp|mb|ng|rt|rp", "le", "el", END),
    ("V.C|VC", "el", "le", END),
    ("Vc|Vd|Vt|Vn|Vm", "al", "le", END),
    ("V.t|Vt|V.s|Vs", "er", "or", END),
    ("", "ou", "ow", "nd|nt|d#|t#|se"),
    ("", "au", "or", "ght|se|d#"),
    ("", "ai", "ay", "l|n#|nt|t|d"),
    ("", "oi", "oy", "c|l|nt|s"),
    ("", "oa", "ow", "t|d#|ch|st|l|p"),
    ("i", "ght", "te", END),
    ("", "ought", "aught", ""),
    ("th", "ough", "ow", "#"),
    ("a", "l", "", "f#|k|m#|ves"),
    ("w", "or", "er", "d|k|l|m|s|th"),
    ("C", "ow", "ou", "d|er|n#|s"),
    ("V.C|VC", "y", "ey", "#"),
    ("V.C|VC", "ey", "y", "#"),
    ("C", "are", "air", END),
    ("C", "air", "are", END),
    ("V.|V", "ture", "cher", END),
];

/// A beginner's errors, and weak vowels. Stress is not known, but it mostly comes early.
const LAST_RESORT: &[Rule] = &[
    ("VC|VCC", "a", "e", "Ca|Ci|Co|Cy|l#|n#|nd#|rd#"),
    ("VC|VCC", "e", "i", "Ca|Ci|Co|Cy|t#|n#|ts#|st#"),
    ("VC|VCC", "i", "e", "Ca|Co|Cy|ti|l#|n#|t#|sh|st#"),
    ("VC|VCC", "o", "e", "Ca|Ci|Co|Cy|l#|m#|n#|t#|ns#"),
    ("VC|VCC", "u", "e", "m#|s#"),
    ("#d|#r|#b", "e", "i", "CV.|sCV"),
    ("#d", "i", "e", "sCV|vi"),
    ("#", "e", "i", "mp|nC"),
    ("V.C|VC", "er", "ar", END),
    ("C", "er", "ur", "CV|CC|m#|n#|b#"),
    ("C", "or", "our", "t|m|ce"),
    ("C", "our", "or", "t|n|ce"),
    ("#C|#CC", "ame", "aim", END),
    ("#C|#CC", "ate", "ait", END),
    ("#C|#CC", "ade", "aid", END),
    ("#C|#CC", "ale", "ail", END),
    ("#C|#CC", "ake", "aik", END),
    ("#C|#CC", "oke", "oak", END),
    ("#C|#CC", "ope", "oap", END),
    ("#C|#CC", "i", "y", "de#|ke#|me#|ne#|pe#|nd#"),
    ("C", "ew", "ue", "#"),
    ("C", "oo", "u", "k|d#"),
    ("C", "oo", "ue", "l#|m#|n#|p#"),
    ("C", "ow", "oe", END),
    ("C", "ay", "ey", ""),
    ("C", "oy", "oi", ""),
    ("V", "ch", "tch", "#|es#|ed#|ing#"),
    ("V", "c", "ck", "#|t#|ts#|ted#|ting#"),
    ("n", "k", "ck", ""),
    ("#|#s", "c", "k", "aC#|aCC#|aCe#|oC#|oCC#|uC#|uCe#"),
    ("#c", "o", "u", "nC"),
    ("i", "ve", "v", "#"),
    ("au|ai|oi|ea|o|u", "s", "z", "e#|ed#|ing#"),
    ("V", "x", "cks", "#|es#|ed#|ing#"),
    ("e", "x", "xs", "p|t"),
    ("k|p|sh|ch", "ed", "t", "#"),
    ("Vn|Vl|Vr|Vm|Vw|Vy", "ed", "d", "#"),
];

/// Letters that sound alike, or are silent, in many languages. English has its own rules above.
const IN_OTHER_LANGUAGES: &[Rule] = &[
    ("", "b", "v", "V"),
    ("", "v", "b", "V"),
    ("", "c", "s", "e|i"),
    ("V|n|r", "s", "c", "e|i"),
    ("V", "s", "z", "V"),
    ("", "z", "s", ""),
    ("", "ç", "ss", ""),
    ("", "ß", "s", ""),
    ("", "g", "j", "e|i"),
    ("", "j", "g", "e|i"),
    ("#", "h", "", "V"),
    ("V", "h", "", "l|m|n|r"),
    ("", "m", "n", "b|p"),
    ("", "ph", "f", ""),
    ("V", "ck", "k", ""),
    ("C", "ie", "i", "C"),
    ("", "ä", "e", ""),
    ("", "ñ", "ni", "V"),
];

/// The known misspellings of `term`, or else the likeliest that can be made, or none. None is a
/// real word, another spelling of it, like a blocked word or `is_taken`.
pub fn misspellings(
    term: &Term,
    dictionary: &Dictionary,
    is_taken: impl Fn(&Term) -> bool,
) -> Vec<Term> {
    let (word, language) = (&*term.lower(), term.language());
    let has_english_rules = language.is_english() && term.folded(language).is_ascii();
    let is_fair = |wrong: &Term| {
        let mut changed = wrong.words().filter(|&it| !term.words().any(|own| own == it));
        let is_rude =
            if has_english_rules { resembles_blocked_word } else { Term::adds_blocked_word_to };
        !changed.any(|part| is_real(part, language, dictionary))
            && !term.is_spelled_by(wrong)
            && !is_rude(wrong, term)
            && !is_taken(wrong)
    };
    let fair = |made: Vec<String>| -> Vec<Term> {
        let terms = made.into_iter().filter_map(|wrong| Term::parse(&wrong).ok());
        terms.map(|wrong| wrong.in_language(language).cased_like(term)).filter(is_fair).collect()
    };
    if !has_english_rules {
        return fair(
            rewritten(word, IN_OTHER_LANGUAGES)
                .chain(undoubled(word))
                .chain(doubled(word))
                .collect(),
        );
    }
    let sources: [&dyn Fn() -> Vec<String>; 4] = [
        &|| known_misspellings(term).iter().map(|wrong| wrong.lower()).collect(),
        &|| rewritten(word, LIKELY).chain(undoubled(word)).chain(with_silent_e(word)).collect(),
        &|| rewritten(word, POSSIBLE).chain(doubled(word)).collect(),
        &|| rewritten(word, LAST_RESORT).collect(),
    ];
    sources
        .into_iter()
        .map(|source| fair(source()))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// The built-in words count even where an operator or a server has left them out.
pub(super) fn is_real(word: &str, language: Language, dictionary: &Dictionary) -> bool {
    Word::parse(word.trim_end_matches("'s"), language)
        .is_ok_and(|word| word.is_built_in() || dictionary.contains(&word))
}

fn rewritten<'a>(word: &'a str, rules: &'a [Rule]) -> impl Iterator<Item = String> {
    rules.iter().flat_map(move |&(before, right, wrong, after)| {
        word.match_indices(right).filter_map(move |(at, _)| {
            let (head, tail) = (&word[..at], &word[at + right.len()..]);
            is_between(head, tail, before, after).then(|| [head, wrong, tail].concat())
        })
    })
}

fn undoubled(word: &str) -> impl Iterator<Item = String> {
    (2..word.len()).filter_map(move |at| {
        let (head, tail) = word.split_at_checked(at)?;
        let letter = tail.get(..1)?;
        (head.ends_with(letter) && is_between(head, tail, "VC", "C"))
            .then(|| [head, &tail[1..]].concat())
    })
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
    context.all(|wanted| match (wanted, letters.next().filter(char::is_ascii_lowercase)) {
        (_, None) => wanted == '#',
        ('V', Some(letter)) => "aeiou".contains(letter),
        ('C', Some(letter)) => !"aeiou".contains(letter),
        (_, Some(letter)) => wanted == '.' || wanted == letter,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lexicon::Lexicon, testing::english_tiers};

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
    fn other_languages_get_errors_that_are_no_words_of_theirs() {
        let made = |stored: &str| {
            let term = Term::try_from(stored.to_owned()).unwrap();
            let made = misspellings(&term, &Lexicon::of("").dictionary, |_| false);
            made.iter().map(Term::as_written).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(made("es:corazón"), "corasón corrazón");
        assert_eq!(made("de:mädchen"), "medchen");
        assert!(!made("es:hola").split(' ').any(|wrong| wrong == "ola"));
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
