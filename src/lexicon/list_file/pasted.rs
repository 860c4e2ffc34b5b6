//! Reads a list that was typed or pasted on one line, so that its line ends are lost.

use super::{
    cells::{ARROWS, has_letters, split_number, trim},
    error::{Fault, quote},
    kind::{ListKind, are_alike, corrects, is_known, is_reversed},
    layout::{Layout, Pair, checked},
    rows::DELIMITERS,
    vocabulary::{Role, role},
};
use crate::{basics::Language, lexicon::Word};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {position}, “{text}”, {cause}")]
pub struct BadEntry {
    /// Counted from 1.
    pub position: usize,
    /// Shortened and masked, and without control characters. Markdown is not escaped.
    pub text: String,
    pub cause: Fault,
}

/// The words in the order given, or every entry at fault.
pub fn pasted_words(text: &str, language: Language) -> Result<Vec<Word>, Vec<BadEntry>> {
    // Here a pair is a slip, and to take half of it would change the wrong words.
    all_or_faults(
        items(text)
            .iter()
            .map(|item| (item.as_str(), Word::parse(item, language).map_err(Fault::from))),
    )
}

/// The entries and their corrections in the order given, or every entry at fault.
pub fn pasted_entries(
    text: &str,
    kind: ListKind,
    language: Language,
) -> Result<Vec<Pair>, Vec<BadEntry>> {
    if let Some((rows, layout)) = as_table(text, kind, language) {
        let read = rows.iter().skip(layout.preamble).flat_map(|row| {
            layout.read(row, None).into_iter().map(move |entry| (row.as_str(), entry))
        });
        return all_or_faults(read);
    }
    let read = |item: &str| -> Result<Pair, Fault> {
        let Some((written, correction)) = item.split_once('=') else {
            return Ok((kind.entry(item)?, None));
        };
        let (written, correction) = (kind.entry(written)?, kind.entry(correction)?);
        checked((written, Some(correction).filter(|_| kind != ListKind::Words)), kind, language)
    };
    let entries = all_or_faults(items(text).iter().map(|item| (item.as_str(), read(item))))?;
    Ok(match kind {
        ListKind::Misspellings => join_corrections(entries, text.contains("->"), language),
        _ => entries,
    })
}

/// Whether most entries would "correct" a known word into an unknown one.
pub fn looks_reversed(entries: &[Pair], language: Language) -> bool {
    let reversed = entries.iter().filter(|(written, correction)| {
        correction.as_ref().is_some_and(|correction| is_reversed(written, correction, language))
    });
    reversed.count() * 2 > entries.len()
}

fn all_or_faults<'a, T>(
    read: impl Iterator<Item = (&'a str, Result<T, Fault>)>,
) -> Result<Vec<T>, Vec<BadEntry>> {
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for (position, (text, entry)) in (1..).zip(read) {
        match entry {
            Ok(entry) => entries.push(entry),
            Err(cause) => faults.push(BadEntry { position, text: quote(text), cause }),
        }
    }
    if faults.is_empty() { Ok(entries) } else { Err(faults) }
}

/// The pieces between spaces and delimiters, with `=` for every arrow and no numbers or bullets.
fn items(text: &str) -> Vec<String> {
    let text = ARROWS.iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "="));
    let text = text.split('=').map(trim).collect::<Vec<_>>().join("=");
    let pieces = text.split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c));
    let mut items: Vec<&str> = pieces.map(|piece| split_number(trim(piece)).1).collect();
    items.retain(|item| !["", "-", "*", "•"].contains(item));
    // A number beside every word is a rank or a count, while a stray one is a slip.
    let words = items.iter().filter(|item| has_letters(item)).count();
    let is_number = |item: &&str| item.parse::<f64>().is_ok() && !has_letters(item);
    if words > 1 && items.iter().copied().filter(is_number).count() >= words {
        items.retain(|item| !is_number(item));
    }
    items.into_iter().map(str::to_owned).collect()
}

/// The rows of a pasted file, where they can be told apart and must be read by their columns.
fn as_table(text: &str, kind: ListKind, language: Language) -> Option<(Vec<String>, Layout)> {
    let tokens: Vec<&str> =
        text.split(' ').flat_map(str::lines).filter(|it| !it.is_empty()).collect();
    let is_row = |token: &&str| token.trim_end_matches(DELIMITERS).contains(DELIMITERS);
    let has_colons = kind != ListKind::Words && tokens.first()?.ends_with(':');
    let rows: Vec<String> = if has_colons {
        tokens.chunk_by(|_, next| !next.ends_with(':')).map(|row| row.join(" ")).collect()
    } else if tokens.len() > 1 && tokens.iter().all(is_row) {
        tokens.iter().map(|&row| row.to_owned()).collect()
    } else if kind == ListKind::Misspellings && !text.contains('=') {
        let items = items(text);
        let has_headings = items.get(..2)?.iter().all(|item| role(item, language).is_some());
        has_headings.then(|| items.chunks(2).map(|row| row.join(",")).collect())?
    } else {
        return None;
    };
    let layout =
        Layout::decide(&rows.iter().map(String::as_str).collect::<Vec<_>>(), kind, language)
            .ok()?;
    let is_table = match kind {
        // "right,wrong up,down" is four words.
        ListKind::Words => {
            layout.has_headings
                && rows[0].split(DELIMITERS).any(|it| role(it, language) == Some(Role::Word))
        }
        _ => {
            layout.has_headings
                || layout.entries.len() > 1
                || has_colons && kind == ListKind::Misspellings
        }
    };
    (is_table && layout.preamble == usize::from(layout.has_headings)).then_some((rows, layout))
}

/// A pasted `wrong,right` looks like two entries. A known word is no misspelling, so one that
/// resembles the entry before it is that entry's correction, or after an arrow a second one.
fn join_corrections(entries: Vec<Pair>, has_arrows: bool, language: Language) -> Vec<Pair> {
    let mut joined: Vec<Pair> = Vec::new();
    for (word, correction) in entries {
        match joined.last_mut().filter(|_| correction.is_none()) {
            Some((wrong, missing @ None)) if corrects(&word, wrong, language) => {
                *missing = Some(word)
            }
            Some((wrong, Some(_)))
                if has_arrows && is_known(&word, language) && are_alike(&word, wrong) => {}
            _ => joined.push((word, correction)),
        }
    }
    joined
}
