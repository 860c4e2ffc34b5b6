//! Gives back its line ends to a list that was typed or pasted on one line.

use super::{
    entry::{ListKind, distance},
    rows::{ARROWS, DELIMITERS, QUOTES, without_label, without_lead},
    vocabulary::has_letters,
};
use crate::lexicon::MAX_LETTERS;

const LABEL_WORDS: usize = 5;
const DASHES: [&str; 3] = ["-", "–", "—"];

/// A table's rows, if each has a delimiter inside it and no space, or begins as `planet:` does.
pub fn as_table(text: &str, kind: ListKind) -> Option<String> {
    let tokens = Vec::from_iter(text.split(' ').filter(|token| !token.is_empty()));
    let is_row = |token: &&str| token.trim_end_matches(DELIMITERS).contains(DELIMITERS);
    if kind == ListKind::Misspellings && text.matches(':').count() > 1 {
        let rows = tokens.chunk_by(|_, next| !next.ends_with(':')).map(|row| row.join(" "));
        return Some(rows.collect::<Vec<_>>().join("\n"));
    }
    (tokens.len() > 1 && tokens.iter().all(is_row)).then(|| tokens.join("\n"))
}

/// Whether a file was typed as prose: on one line or on one for each week, with a space after a comma.
pub fn is_prose(text: &str) -> bool {
    let lines = || text.lines().filter(|line| has_letters(line));
    let is_one_run = lines().count() == 1 || lines().all(|line| without_label(line) != line);
    is_one_run && text.contains(", ") && !text.contains('"')
}

/// One entry a line. Commas, bullets and numbers part them, or else dashes, or else spaces.
pub fn as_lines(text: &str, kind: ListKind) -> String {
    let text = ARROWS.iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "="));
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let (label, text) = split_label(&text);
    let spaced = text
        .replace(", and ", ",")
        .replace(DELIMITERS, " , ")
        .replace('•', " • ")
        .replace('—', " — ");
    let tokens = Vec::from_iter(spaced.split_whitespace());
    let is_number = |token: &str| !has_letters(token) && token.parse::<f64>().is_ok();
    // A number beside every word is a rank or a count, while a stray one is a slip.
    let has_counts = tokens.iter().filter(|it| is_number(it)).count()
        >= tokens.iter().filter(|it| has_letters(it)).count();
    let is_label = |token: &str| token.strip_suffix(':').is_some_and(is_number);
    let is_dash = |token: &str| DASHES.contains(&token) || token.starts_with('-');
    let has_commas = tokens.iter().any(|&it| it == "," || without_lead(it) != it && !is_dash(it));
    let has_phrases = kind != ListKind::Words
        && (has_commas || tokens.iter().any(|it| is_dash(it) || it.starts_with(QUOTES)));

    let mut lines = vec![label, String::new()];
    for (at, &token) in tokens.iter().enumerate() {
        let is_filler = token == ","
            || is_label(token)
            || tokens.get(at + 1).is_some_and(|next| is_label(next))
            || has_counts && is_number(token);
        // Among commas, a dash sets off a meaning.
        let word = match token {
            _ if is_filler => "",
            _ if is_dash(token) && has_commas && has_phrases => token,
            _ => without_lead(token).trim_start_matches('-'),
        };
        let line = lines.last_mut().expect("it begins with one");
        let goes_on = word == token && !token.starts_with(QUOTES) && !line.ends_with(QUOTES);
        if goes_on && (has_phrases || kind != ListKind::Words && corrects_better(line, word)) {
            line.extend([" ", word]);
        } else {
            lines.push(word.to_owned());
        }
    }
    let entries =
        lines.iter().map(|line| line.trim().trim_end_matches('.')).filter(|line| !line.is_empty());
    entries.collect::<Vec<_>>().join("\n")
}

/// A few words are a label if the only colon or the numbering follows them. It is given a colon.
fn split_label(text: &str) -> (String, &str) {
    let colon = text.split_once(':').filter(|(_, rest)| !rest.contains(':'));
    let numbered = text.find(" 1. ").map(|at| text.split_at(at));
    let is_label = |(label, _): &(&str, &str)| {
        !label.contains(DELIMITERS)
            && without_lead(label) == *label
            && label.split(' ').count() <= LABEL_WORDS
    };
    let found = colon.into_iter().chain(numbered).find(is_label);
    found.map_or((String::new(), without_label(text)), |(label, rest)| (format!("{label}:"), rest))
}

/// As LOT does after `alot=a`.
fn corrects_better(pair: &str, word: &str) -> bool {
    pair.split_once('=').is_some_and(|(wrong, right)| {
        pair.len() + word.len() < 2 * MAX_LETTERS
            && distance(wrong, &format!("{right}{word}")) < distance(wrong, right)
    })
}
