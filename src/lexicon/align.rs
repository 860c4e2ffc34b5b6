//! Lines two words up, letter by letter.

/// A letter of each word, or a gap in one.
pub(super) type Column = [Option<char>; 2];

/// With the fewest edits.
pub(super) fn align(one: &str, other: &str) -> Vec<Column> {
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
