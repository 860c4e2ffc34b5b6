//! Shows which letters of a wrong answer differ from the right one.

use super::Term;

/// `rec[ie]ve → rec[ei]ve`, against the nearest right spelling. Brackets show in any plain text,
/// and can mark an apostrophe or a gap. An answer that holds a blocked word is starred out.
pub fn difference(typed: &Term, intended: &Term) -> String {
    if typed.adds_blocked_word_to(intended) || intended.is_blocked() {
        return format!("{} → {}", typed.starred(), intended.masked()).to_lowercase();
    }
    let spellings = intended.spellings();
    let alignments = (spellings.iter().filter(|right| right.as_str() != typed.as_str()))
        .map(|right| align(typed.as_str(), right.as_str()));
    let differing = |columns: &Vec<Column>| columns.iter().filter(|[a, b]| a != b).count();
    let columns = alignments.min_by_key(differing).unwrap_or_default();
    let side = |side: usize| -> String {
        let runs = columns.chunk_by(|one, next| (one[0] == one[1]) == (next[0] == next[1]));
        runs.map(|run| {
            let letters: String = run.iter().filter_map(|column| column[side]).collect();
            if run[0][0] == run[0][1] { letters } else { format!("[{letters:1}]") }
        })
        .collect()
    };
    format!("{} → {}", side(0), side(1))
}

/// A letter of each word, or a gap in one.
type Column = [Option<char>; 2];

/// Lines two words up with the fewest edits.
fn align(one: &str, other: &str) -> Vec<Column> {
    let [one, other] = [one, other].map(|word| word.chars().collect::<Vec<_>>());
    // `edits[i][j]` is the fewest edits that turn `one[i..]` into `other[j..]`.
    let mut edits = vec![vec![0; other.len() + 1]; one.len() + 1];
    let best_step = |edits: &[Vec<usize>], i: usize, j: usize| {
        let (a, b) = (one.get(i).copied(), other.get(j).copied());
        let steps = [
            a.and(b).map(|_| (edits[i + 1][j + 1] + usize::from(a != b), [a, b])),
            a.map(|_| (edits[i + 1][j] + 1, [a, None])),
            b.map(|_| (edits[i][j + 1] + 1, [None, b])),
        ];
        steps.into_iter().flatten().min_by_key(|&(cost, _)| cost)
    };
    for i in (0..=one.len()).rev() {
        for j in (0..=other.len()).rev() {
            edits[i][j] = best_step(&edits, i, j).map_or(0, |(cost, _)| cost);
        }
    }
    let (mut i, mut j, mut columns) = (0, 0, Vec::new());
    while let Some((_, column)) = best_step(&edits, i, j) {
        i += usize::from(column[0].is_some());
        j += usize::from(column[1].is_some());
        columns.push(column);
    }
    columns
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
            ("zzz", "cat", "[zzz] → [cat]"),
            ("shit", "shirt", "s*** → shirt"),
        ] {
            let [typed, intended] = [typed, intended].map(|text| Term::parse(text).unwrap());
            assert_eq!(difference(&typed, &intended), marked);
        }
    }
}
