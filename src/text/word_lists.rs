//! What is wrong with a word or a list of them. Each cause is a clause, to follow a colon.

use super::{Text, msg, tr};
use crate::{
    basics::{Language, printable},
    lexicon::{
        Dictionary, Fault, Line, ListError, ListKind, MAX_LETTERS, MISSPELLINGS_A_WORD, NotAWord,
        PracticeError, PracticeList, Warning,
    },
};

pub fn not_a_word(cause: NotAWord) -> Text {
    match cause {
        NotAWord::Empty => msg!(cause_no_letters),
        NotAWord::NonLetter => msg!(cause_non_letter),
        NotAWord::TooLong => msg!(cause_too_many_letters, most = MAX_LETTERS),
    }
}

pub fn fault((line, fault): &(Line, Fault)) -> Text {
    let cause = match *fault {
        Fault::NotAWord(cause) => not_a_word(cause),
        Fault::Character(stray) => {
            let code = format!("U+{:04X}", u32::from(stray));
            msg!(cause_character, character = printable(&stray.to_string()), code)
        }
        Fault::Blocked => msg!(cause_blocked),
        Fault::Several => msg!(cause_several),
        Fault::NotMisspelled => msg!(cause_not_misspelled),
        Fault::Reversed => msg!(cause_reversed),
        Fault::Unalike => msg!(cause_unalike),
    };
    at(line, cause)
}

fn at(line: &Line, cause: Text) -> Text {
    let Line { number, is_entry, text } = line.clone();
    match is_entry {
        true => msg!(cause_in_entry, number, text, cause),
        false => msg!(cause_on_line, number, text, cause),
    }
}

/// `option` is how its owner names a column, if they can.
pub fn list_error(error: &ListError, kind: ListKind, option: Option<&'static str>) -> Text {
    let joined = |parts: Vec<Text>| {
        parts
            .into_iter()
            .reduce(|first, next| msg!(cause_and, first, next))
            .unwrap_or(msg!(cause_empty))
    };
    match error {
        ListError::NotText => msg!(cause_not_text),
        ListError::Empty => msg!(cause_empty),
        ListError::UnclosedQuote(line) => at(line, msg!(cause_unclosed_quote)),
        ListError::NoSuchColumn(name) => msg!(cause_no_such_column, name = name.clone()),
        ListError::Faults(faults) => {
            let more = faults.count - faults.first.len();
            let more = (more > 0).then(|| msg!(and_more, count = more));
            joined(faults.first.iter().map(fault).chain(more).collect())
        }
        ListError::Columns { candidates, are_unalike } => {
            let shown = candidates.iter().map(|(number, cells)| format!("{number} “{cells}”"));
            let columns = shown.collect::<Vec<_>>().join(", ");
            let cause = match are_unalike {
                true => msg!(cause_columns_unalike, columns),
                false => msg!(cause_columns, columns),
            };
            let advice = match kind {
                ListKind::Misspellings => msg!(cause_head_two_columns),
                _ => msg!(cause_head_a_column),
            };
            let flag = option.map(|option| msg!(cause_choose_a_column, option));
            joined([cause, advice].into_iter().chain(flag).collect())
        }
    }
}

pub fn practice_error(error: PracticeError) -> Text {
    match error {
        PracticeError::TooLong(most) => msg!(cause_too_many_words, most),
        PracticeError::TooManyMisspellings(word) => {
            msg!(cause_too_many_misspellings, word = word.masked(), most = MISSPELLINGS_A_WORD)
        }
        PracticeError::InBoth(word) => msg!(cause_in_both, word = word.masked()),
    }
}

/// What a list's owner should check, a sentence for each kind. It blocks on a long list.
pub fn warnings(list: &PracticeList, dictionary: &Dictionary, language: Language) -> Vec<String> {
    let sentence = |(warning, words): (Warning, Vec<String>)| {
        let words = words.join(", ");
        match warning {
            Warning::Misspelled => tr!(language, wordlist_misspelled, words),
            Warning::AlwaysRight => tr!(language, wordlist_always_right, words),
            Warning::Unlisted => tr!(language, wordlist_unlisted, words),
            Warning::UnlistedName => tr!(language, wordlist_unlisted_names, words),
            Warning::RealMisspelling => tr!(language, wordlist_real_misspellings, words),
        }
    };
    list.warnings(dictionary).into_iter().map(sentence).collect()
}
