//! Shows which letters of a wrong answer differ from the right one.

use super::{
    Term,
    align::{Column, align},
};

/// `rec[ie]ve → rec[ei]ve`, against the nearest right spelling. Brackets show in any plain text,
/// and can mark an apostrophe or a gap. An answer that holds a blocked word is starred out.
pub fn difference(typed: &Term, intended: &Term) -> String {
    if typed.is_rude_try_at(intended) || intended.is_blocked() {
        return format!("{} → {}", typed.starred(), intended.masked()).to_lowercase();
    }
    let differing = |columns: &Vec<Column>| columns.iter().filter(|[a, b]| a != b).count();
    let spellings =
        intended.spellings().into_iter().filter(|right| right.as_written() != typed.as_written());
    // Another spelling is shown only to someone who was plainly trying for it.
    let alignments = spellings.map(|right| (align(typed.as_written(), right.as_written()), right));
    let near = alignments
        .filter(|(columns, right)| right == intended || 4 * differing(columns) <= columns.len());
    let columns = near.map(|(columns, _)| columns).min_by_key(differing).unwrap_or_default();
    let side = |side: usize| -> String {
        let runs = columns.chunk_by(|one, next| (one[0] == one[1]) == (next[0] == next[1]));
        runs.map(|run| {
            let letters: String = run.iter().filter_map(|column| column[side]).collect();
            if run[0][0] == run[0][1] {
                letters
            } else {
                format!("[{:1}]", letters.replace(' ', "␣"))
            }
        })
        .collect()
    };
    format!("{} → {}", side(0), side(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_letters_that_differ_are_marked() {
        for (typed, intended, marked) in [
            ("recieve", "receive", "rec[ie]ve → rec[ei]ve"),
            ("goverment", "government", "gover[ ]ment → gover[n]ment"),
            ("tommorow", "tomorrow", "tom[mo]row → tom[or]row"),
            ("untill", "until", "until[l] → until[ ]"),
            ("dont", "don't", "don[ ]t → don[']t"),
            ("orgenize", "organise", "org[e]nize → org[a]nize"),
            ("alot", "a lot", "a[ ]lot → a[␣]lot"),
            ("zzz", "programme", "[zzz] → [programme]"),
            ("zzz", "cat", "[zzz] → [cat]"),
            ("shit", "shirt", "s*** → shirt"),
        ] {
            let [typed, intended] = [typed, intended].map(|text| Term::parse(text).unwrap());
            assert_eq!(difference(&typed, &intended), marked);
        }
    }
}
