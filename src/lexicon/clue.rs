//! A definition that says which word is meant, and nothing of how it is spelled.

use super::{Term, Word, definitions};

const BLANK: &str = "…";
/// These stand inside many words without being their stems.
const SMALL_WORDS: [&str; 9] = ["and", "for", "from", "its", "not", "that", "the", "who", "with"];
/// The scaffolding of a definition, which tells nobody what is meant.
const FILLER: &str = "a able about act action an and another any anything are as at be become being \
    by can capable cause caused causing characteristic characterized condition degree especially \
    etc exhibiting for from full get give giving has have having in into involving is it \
    its kind made make making manner marked more not of on one or person pertaining process \
    property quality related relating result resulting s showing so some somebody someone \
    something state such that the their thing to used usually various very way when where which \
    who with without worthy you your";

/// The first sense that still says something once every relative of the word is blanked, and
/// every word that is `to_come`.
pub fn clue(intended: &Term, to_come: &[&Term]) -> Option<String> {
    // Only an English word's relatives can be told.
    let language = Some(intended.language()).filter(|it| it.is_english())?;
    let senses = definitions(&Word::parse(intended.as_written(), language).ok()?);
    senses.iter().find_map(|sense| without_secrets(sense, intended, to_come))
}

fn without_secrets(sense: &str, intended: &Term, to_come: &[&Term]) -> Option<String> {
    let (label, gloss) = sense.split_once(": ")?;
    let (label, base) = label.split_once(" of ").unwrap_or((label, intended.as_written()));
    let spellings = intended.spellings();
    let secrets = Vec::from_iter(spellings.iter().map(Term::lower).chain([base.to_lowercase()]));
    let to_come = Vec::from_iter(to_come.iter().map(|later| later.lower()));
    let is_secret = |word: &str| {
        let word = word.to_ascii_lowercase();
        secrets.iter().any(|secret| are_related(&word, secret))
            || to_come.iter().any(|later| word.starts_with(later.as_str()))
    };

    let (mut clue, mut kept, mut blanked) = (String::new(), 0, 0);
    if label != "form" && !is_secret(label) {
        clue = format!("{label}: ");
    }
    let is_break = |c: char| !c.is_alphabetic();
    for piece in gloss.split_inclusive(is_break) {
        let (word, end) = piece.split_at(piece.trim_end_matches(is_break).len());
        if is_secret(word) {
            clue.extend([BLANK, end]);
            blanked += 1;
        } else {
            clue += piece;
            let is_filler = FILLER.split(' ').any(|filler| filler.eq_ignore_ascii_case(word));
            kept += usize::from(!word.is_empty() && !is_filler);
        }
    }
    (kept > blanked).then_some(clue)
}

/// Errs towards yes, since a needless blank does less harm than a stem left showing.
fn are_related(word: &str, secret: &str) -> bool {
    let holds_stem_of = |whole: &str, part: &str| {
        let stem = part.trim_end_matches(['e', 's', 'y']);
        let stem = if stem.len() < 3 { part } else { stem.get(..4).unwrap_or(stem) };
        stem.len() >= 3 && whole.contains(stem)
    };
    let is_small = SMALL_WORDS.contains(&word);
    word == secret || holds_stem_of(word, secret) || !is_small && holds_stem_of(secret, word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english_tiers;

    fn cleaned(word: &str, sense: &str) -> Option<String> {
        without_secrets(sense, &Term::parse(word).unwrap(), &[&Term::parse("muscle").unwrap()])
    }

    #[test]
    fn the_word_its_base_and_its_relatives_are_hidden() {
        assert_eq!(
            cleaned("geese", "plural of GOOSE: a water bird").unwrap(),
            "plural: a water bird"
        );
        assert_eq!(
            cleaned("took", "form of TAKE: to take hold of some small thing").unwrap(),
            "to … hold of some small thing"
        );
        assert_eq!(
            cleaned("unhappiness", "noun: the feeling of someone who is never happy").unwrap(),
            "noun: the feeling of someone who is never …"
        );
        assert_eq!(cleaned("truly", "adverb: in a true way"), None);
    }

    #[test]
    fn a_sense_that_says_nothing_is_no_clue() {
        for (word, sense) in [
            ("harmful", "adjective: causing or capable of causing harm"),
            ("colour", "adjective: having or capable of producing colors"),
            ("absence", "noun: the state of being absent"),
        ] {
            assert_eq!(cleaned(word, sense), None, "{word}");
        }
        assert_eq!(cleaned("tiny", "adjective: very small").unwrap(), "adjective: very small");
    }

    #[test]
    fn a_clue_gives_the_ordinary_sense() {
        for (word, sense) in
            [("colour", "hue"), ("harmful", "damage"), ("arrival", "place"), ("poignant", "sad")]
        {
            assert!(clue(&Term::parse(word).unwrap(), &[]).unwrap().contains(sense), "{word}");
        }
    }

    #[test]
    fn a_word_that_is_yet_to_be_asked_is_hidden() {
        let clue = cleaned("tendon", "noun: a cord that joins muscles to bones");
        assert_eq!(clue.unwrap(), "noun: a cord that joins … to bones");
    }

    #[test]
    fn no_clue_holds_its_word() {
        let words = english_tiers().filter(|(word, _)| word.len() > 2).step_by(300);
        let clues =
            words.filter_map(|(word, _)| Some((word, clue(&Term::parse(word).ok()?, &[])?)));
        let clues: Vec<_> = clues.collect();
        assert!(clues.len() > 100);
        for (word, clue) in clues {
            assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
        }
    }
}
