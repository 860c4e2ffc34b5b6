//! The Word Wars tables against brute force on the words themselves.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    lexicon::Lexicon,
    testing::{english, seeded, word},
};

/// Each word that can be played, with what it is worth.
fn worths(words: &[Word], consonants: LetterSet, pass_rule: PassRule) -> Vec<(&Word, i32)> {
    let worth = |word: &Word| {
        let used = word.letter_set().consonants();
        (!used.is_empty() && used.without(consonants).is_empty()).then(|| {
            let rest = margin(words, consonants.without(used), pass_rule);
            word.len() as i32 + if pass_rule == PassRule::Alone { rest } else { -rest }
        })
    };
    words.iter().filter_map(|word| Some((word, worth(word)?))).collect()
}

fn margin(words: &[Word], consonants: LetterSet, pass_rule: PassRule) -> i32 {
    let passing = (pass_rule == PassRule::PassEndsRound).then_some(0);
    let playing = worths(words, consonants, pass_rule).into_iter().map(|(_, worth)| worth);
    playing.chain(passing).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn margins_agree_with_brute_force(
        texts in vec("[a-z]{1,4}[ae]{0,9}", 1..11),
        consonants in "[b-df-hj-np-tv-z]{1,60}",
    ) {
        let dictionary = Lexicon::of(&texts.join(" ")).dictionary;
        let words: Vec<Word> = texts.iter().map(|text| word(text)).collect();
        let (consonants, letters) = (word(&consonants).letter_set(), english());
        for pass_rule in [PassRule::NoPassing, PassRule::PassEndsRound, PassRule::Alone] {
            let margins = Margins::build(&dictionary, letters, Vocabulary::WHOLE_LIST, pass_rule);
            prop_assert_eq!(margins.of(consonants), margin(&words, consonants, pass_rule));
        }

        let solution = Solver::new(dictionary).solve_wordwars(consonants);
        prop_assert_eq!(solution.margin, margin(&words, consonants, PassRule::NoPassing));
        let worths = worths(&words, consonants, PassRule::NoPassing);
        match &solution.word {
            Some(best) => prop_assert!(worths.contains(&(best, solution.margin))),
            None => prop_assert!(worths.is_empty()),
        }
    }
}

#[test]
fn the_longest_words_fit_a_margin() {
    let texts = ["b", "c", "d", "f", "g"].map(|first| first.to_owned() + &"a".repeat(63));
    let dictionary = Lexicon::of(&texts.join(" ")).dictionary;
    let of = |consonants, pass_rule| {
        Margins::build(&dictionary, english(), Vocabulary::WHOLE_LIST, pass_rule)
            .of(word(consonants).letter_set())
    };
    assert_eq!(["bc", "bcd"].map(|it| of(it, PassRule::NoPassing)), [0, 64]);
    assert_eq!(["bcd", "bcdfg"].map(|it| of(it, PassRule::Alone)), [192, 255]);
}

#[test]
fn the_commoner_unblocked_word_is_named_among_equals() {
    let solver = Solver::new(Lexicon::of("hist shit this").dictionary);
    assert_eq!(solver.solve_wordwars(word("hst").letter_set()).word, Some(word("this")));
}

#[test]
fn no_consonants_leave_no_word() {
    let solution = Solver::new(Lexicon::of("eau").dictionary).solve_wordwars(LetterSet::default());
    assert_eq!(solution, WordWarsSolution { margin: 0, word: None });
}
