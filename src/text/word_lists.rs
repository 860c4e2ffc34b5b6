//! What is wrong with a word or a list of them. Each cause is a clause, to follow a colon.

use super::{Text, msg, tr};
use crate::{
    basics::Language,
    lexicon::{
        BadEntry, Dictionary, Fault, MAX_LETTERS, MISSPELLINGS_A_WORD, NotAWord, PracticeError,
        PracticeList, SpellingError, Warning,
    },
};

pub fn not_a_word(cause: NotAWord) -> Text {
    match cause {
        NotAWord::Empty => msg!(cause_no_letters),
        NotAWord::NonLetter => msg!(cause_non_letter),
        NotAWord::TooLong => msg!(cause_too_many_letters, most = MAX_LETTERS),
    }
}

/// The variant that it selects in a message, and why its entry is not a word, if it is not.
pub fn fault(fault: Fault) -> (&'static str, Text) {
    match fault {
        Fault::NotAWord(cause) => ("not-a-word", not_a_word(cause)),
        Fault::NotMisspelled => ("not-misspelled", Text::Fixed(String::new())),
        Fault::Reversed => ("reversed", Text::Fixed(String::new())),
    }
}

pub fn bad_entry(BadEntry { position, text, cause }: BadEntry) -> Text {
    let (fault, cause) = fault(cause);
    msg!(cause_bad_entry, position, text, fault, cause)
}

pub fn spelling_error(error: SpellingError) -> Text {
    match error {
        SpellingError::InBoth(word) => msg!(cause_in_both, word = word.masked()),
        SpellingError::BadEntry { list, entry: BadEntry { position, text, cause } } => {
            let (fault, cause) = fault(cause);
            msg!(cause_bad_entry_of_list, list, position, text, fault, cause)
        }
        SpellingError::Reversed => msg!(cause_reversed),
        SpellingError::Empty(list) => msg!(cause_empty_list, list),
    }
}

pub fn practice_error(error: PracticeError) -> Text {
    match error {
        PracticeError::Empty => msg!(cause_no_words),
        PracticeError::TooLong(most) => msg!(cause_too_many_words, most),
        PracticeError::TooManyMisspellings(word) => {
            msg!(cause_too_many_misspellings, word = word.masked(), most = MISSPELLINGS_A_WORD)
        }
        PracticeError::InBoth(word) => msg!(cause_in_both, word = word.masked()),
        PracticeError::Blocked(word) => msg!(cause_blocked, word = word.starred()),
    }
}

/// What a list's owner should check, a sentence for each kind.
pub fn warnings(list: &PracticeList, dictionary: &Dictionary, language: Language) -> Vec<String> {
    let sentence = |(warning, words): (Warning, Vec<&str>)| {
        let words = words.join(", ");
        match warning {
            Warning::AlwaysRight => tr!(language, wordlist_always_right, words),
            Warning::Unlisted => tr!(language, wordlist_unlisted, words),
            Warning::UnlistedName => tr!(language, wordlist_unlisted_names, words),
            Warning::RealMisspelling => tr!(language, wordlist_real_misspellings, words),
        }
    };
    list.warnings(dictionary).into_iter().map(sentence).collect()
}
