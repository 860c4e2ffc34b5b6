//! Tells titles, headings and totals from entries.

use super::{
    entry::{Reader, are_alike},
    rows::{Row, pieces, without_lead},
    vocabulary::{
        Role, TITLES, TOTALS, has_letters, is_among, is_definition, is_label, is_same,
        is_word_heading, role, words,
    },
};
use crate::basics::Language;

/// How far down titles and headings are looked for.
const MAX_ROWS: usize = 10;

/// How many rows at the top hold no entries, and the last of them if it names the columns.
pub fn find<'s, 'a>(sample: &'s [Row<'a>], reader: Reader) -> (usize, Option<&'s Row<'a>>) {
    let most = MAX_ROWS.min(sample.len() / 2);
    let titles =
        (0..most).take_while(|&at| is_title(&sample[at], &sample[at + 1..], reader)).count();
    let names_a_column = |cell: &str| {
        is_word_heading(cell, reader.language)
            || reader.column.is_some_and(|name| has_letters(name) && is_same(name, cell))
    };
    // "Use it in a sentence" is a heading, and "A unit of speech" is not.
    let is_name = |cell: &str| {
        let is_meaning = is_definition(cell)
            && (cell.starts_with(char::is_lowercase)
                || words(cell).take(1).all(|it| is_label(&it)));
        !cell.starts_with(char::is_numeric) && !is_meaning || role(cell, reader.language).is_some()
    };
    let may_be_names = |row: &Row| row.filled() > 1 && !row.has_arrow && row.cells().all(is_name);
    let mut top = sample.iter().take(MAX_ROWS);
    let found =
        top.position(|row| may_be_names(row) && row.cells().any(names_a_column)).or_else(|| {
            let (first, below) = sample[titles..].split_first()?;
            (may_be_names(first) && stands_apart(first, below, reader.language)).then_some(titles)
        });
    found.map_or((titles, None), |at| (at + 1, Some(&sample[at])))
}

fn is_title(row: &Row, below: &[Row], reader: Reader) -> bool {
    let own = reader.language.description().headings.word.as_str();
    let names_the_list =
        words(row.text).any(|word| is_among(&word, TITLES) || is_among(&word, own));
    let is_entry = |cell: &str| reader.entry(cell).is_ok();
    let is_capital = row.text.starts_with(char::is_uppercase);
    let is_phrase = |cell: &str| cell.contains(' ');
    let is_dressed =
        |row: &Row| row.filled() > 1 && !row.has_arrow || without_lead(row.text) != row.text;
    let is_plainer = !below.is_empty() && !is_dressed(row) && below.iter().all(is_dressed);
    // A blank line sets a title off, unless there is one after every row.
    let gap = |pair: [&Row; 2]| {
        pair[1].text.as_ptr().addr() - pair[0].text.as_ptr().addr() - pair[0].text.len()
    };
    let is_set_off = matches!(below, [next, then, ..] if gap([row, next]) >= 2 * gap([next, then]));
    if row.cells().any(|cell| is_entry(cell) && !is_phrase(cell)) {
        // "Top 100 words" is split at its number.
        let is_whole = row.filled() == 1
            || is_capital && is_definition(row.text) && pieces(row.text, None).len() == 1;
        // VOCABULARY is on many a list, and is cased there as its neighbours are.
        let is_cased_apart =
            is_capital && (is_phrase(row.text) || !below[0].text.starts_with(char::is_uppercase));
        let is_plural =
            row.text.ends_with(['s', 'S']) || is_word_heading(row.text, reader.language);
        is_whole && (names_the_list && (is_cased_apart || is_plural) || is_capital && is_plainer)
    } else if row.cells().any(is_entry) {
        role(row.text, reader.language).is_some() && row.filled() == 1
            || is_capital
                && (names_the_list && row.cells().filter(|it| has_letters(it)).count() == 1
                    || is_plainer
                    || is_set_off)
    } else {
        // Hunspell's first line is the number of words.
        is_phrase(row.text) && !row.has_arrow || !has_letters(row.text)
    }
}

/// Whether a table's first row is made of headings, or is too unlike the rest to hold an entry.
fn stands_apart(row: &Row, below: &[Row], language: Language) -> bool {
    let roles = Vec::from_iter(row.cells().filter_map(|cell| role(cell, language)));
    let is_capital = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_above = |column: usize, is_other: fn(&str) -> bool| {
        !below.is_empty() && below.iter().all(|row| is_other(row.cell(column)))
    };
    roles.iter().any(|&role| role != roles[0])
        || roles.contains(&Role::Word) && row.cells().all(is_capital)
        || roles.len() > 1 && roles[0] == Role::Other
        || row.cells().enumerate().any(|(column, cell)| {
            has_letters(cell)
                && is_above(column, |it| it.starts_with(char::is_numeric) && !has_letters(it))
                || role(cell, language) == Some(Role::Other) && is_above(column, is_definition)
                || row.cells().all(is_capital)
                    && !are_alike(row.cell(0), row.cell(1))
                    && is_above(column, |it| it.starts_with(char::is_lowercase))
        })
}

/// A label such as `Week 4` or `Bonus words`, anywhere in a list, or the total on a table's last line.
pub fn is_aside(row: &Row, whole: &str, language: Language) -> bool {
    let names_a_part = row.text.starts_with(char::is_uppercase)
        && row.text.contains(' ')
        && row.text.to_lowercase().ends_with(" words");
    let is_label = names_a_part
        || row.text.ends_with(':')
        || row.text.contains(' ')
            && row.text.ends_with(char::is_numeric)
            && role(row.text, language).is_some();
    match row.filled() {
        0 | 1 => is_label,
        _ => {
            whole.ends_with(row.text)
                && row.cells().any(|cell| cell.starts_with(char::is_numeric))
                && row
                    .cells()
                    .any(|cell| words(cell).last().is_some_and(|word| is_among(&word, TOTALS)))
        }
    }
}
