//! What can be seen from some letters on a server's own list, which has no lasting tables.

use std::{collections::BTreeMap, ops::ControlFlow, sync::Arc};

use super::{
    graph::{Grade, Graph},
    round_graph::{RoundGraph, RoundOptions},
};
use crate::{
    engine::{Solver, Usage},
    games::ghost::Variant,
    lexicon::{Cursor, Dictionary, LetterSet, Word},
};

/// Words with this many substrings between them are solved in a few milliseconds.
const FEW_SUBSTRINGS: usize = 100_000;
/// Fewer letters are in too many words for a search of the list to be worth its time.
const LETTERS_WORTH_A_SEARCH: usize = 3;

pub(super) struct Lookahead {
    /// Right about the letters and about each move from them: whether it is alive, whether it is
    /// a word, whether it can be skipped, and its best proof.
    pub near: Arc<Graph>,
    /// The graph to plan on: `near` if that is right to the end of the round, else the shared one.
    pub far: Arc<Graph>,
    /// `None` if the shared list is too large.
    pub shared: Option<Arc<Graph>>,
}

impl Lookahead {
    pub fn is_exact(&self) -> bool {
        Arc::ptr_eq(&self.near, &self.far)
    }

    pub fn plans_on_shared(&self) -> bool {
        self.shared.as_ref().is_some_and(|shared| Arc::ptr_eq(shared, &self.far))
    }
}

impl Solver {
    /// Works on a list of any size, so that a game under way can always go on. In the classic game it is exact.
    pub(super) fn look_ahead(&self, options: RoundOptions, letters: &Word) -> Lookahead {
        self.look(options, letters, options.variant == Variant::Classic)
    }

    /// The same, except that an opening is judged on the shared list, since it leads to every word.
    pub(super) fn look_ahead_quickly(&self, options: RoundOptions, letters: &Word) -> Lookahead {
        self.look(options, letters, options.variant == Variant::Classic && !letters.is_empty())
    }

    fn look(&self, options: RoundOptions, letters: &Word, builds_round: bool) -> Lookahead {
        let variant = options.variant;
        let shared = self.shared_graph(variant).ok();
        let changed = self.dictionary.changed_words(|word| variant.proves(word, letters));
        let whole = match &shared {
            Some(shared) if changed.is_empty() => Some(Arc::clone(shared)),
            // Words beyond the round's end are proofs too, so no length cuts this graph short.
            Some(_) if builds_round => {
                Graph::classic_round(&self.dictionary, letters, |_, _| false).ok().map(Arc::new)
            }
            _ => None,
        };
        let (near, is_exact) = whole.map(|graph| (graph, true)).unwrap_or_else(|| {
            let avoided = Dictionary::avoided_words(self.dictionary.language());
            let candidates = shared
                .as_ref()
                .filter(|_| letters.len() < LETTERS_WORTH_A_SEARCH)
                .and_then(|graph| self.shared_proofs(RoundGraph { graph, options }, letters))
                .map(|proofs| proofs.into_iter().chain(changed).chain(avoided).collect());
            let (words, is_all) = live_words(&self.dictionary, candidates, options, letters);
            let graph = Graph::build(&words, variant);
            (Arc::new(graph.expect("a few words are within the limit")), is_all)
        });
        let far = Arc::clone(shared.as_ref().filter(|_| !is_exact).unwrap_or(&near));
        Lookahead { near, far, shared }
    }

    /// For each move on the shared list, its letters and its best proof. `None` if the server has
    /// removed such a proof, since only a search can find the next best.
    fn shared_proofs(&self, shared: RoundGraph, letters: &Word) -> Option<Vec<Word>> {
        let (from, mut words) = (shared.find(letters)?, vec![letters.clone()]);
        for step in shared.steps(&from) {
            let proof =
                Some(shared.proof(from.after(step))).filter(|it| self.dictionary.contains(it));
            words.extend([from.after(step).letters, proof?]);
        }
        Some(words)
    }
}

/// The words that prove `letters`, and whether that is all of them. If there are many, it keeps
/// those that the next move could complete, the best proof of each move, and the familiar words
/// that are avoided, and so nobody's best proof. Given `candidates`, it looks among
/// those alone.
fn live_words<'a>(
    dictionary: &'a Dictionary,
    candidates: Option<Vec<Word>>,
    RoundOptions { variant, shortest_proof, .. }: RoundOptions,
    letters: &Word,
) -> (Dictionary, bool) {
    let (mut all, mut kept, mut substrings) = (Vec::new(), BTreeMap::new(), 0);
    // By the side, then by the letter added.
    let mut proofs = [(); 2].map(|_| vec![None::<(Grade, Word, Cursor)>; LetterSet::CAPACITY]);
    let mut visit = |word: &Word, cursor: Cursor<'a>| {
        let is_proof = word.len() >= shortest_proof as usize && variant.proves(word, letters);
        let Some(usage) = Usage::at(cursor).filter(|_| is_proof) else {
            return ControlFlow::<()>::Continue(());
        };
        substrings += word.len() * (word.len() + 1) / 2;
        if word.len() <= letters.len() + 1 || cursor.is_avoided() && cursor.is_familiar() {
            kept.insert(word.clone(), cursor);
        } else if substrings <= FEW_SUBSTRINGS {
            all.push((word.clone(), cursor));
        }
        let (grade, spelled) = (Grade::new(usage, word.len()), word.as_slice());
        let last_start = if variant == Variant::Classic { 0 } else { word.len() - letters.len() };
        for start in 0..=last_start {
            if spelled[start..].starts_with(letters.as_slice()) {
                let neighbours = [spelled[..start].last(), spelled.get(start + letters.len())];
                for (side, neighbour) in proofs.iter_mut().zip(neighbours) {
                    if let Some(best) = neighbour.map(|letter| &mut side[letter.index()])
                        && best.as_ref().is_none_or(|(best, ..)| grade < *best)
                    {
                        *best = Some((grade, word.clone(), cursor));
                    }
                }
            }
        }
        ControlFlow::Continue(())
    };
    let is_search = candidates.is_none();
    let look_up = |word: Word| {
        let _ = dictionary.find(&word).map(|cursor| visit(&word, cursor));
    };
    if let Some(candidates) = candidates {
        candidates.into_iter().for_each(look_up);
    } else if variant == Variant::Superghost {
        dictionary.words_containing(letters).for_each(look_up);
    } else if let Some(cursor) = dictionary.find(letters) {
        let _ = cursor.walk(&mut letters.clone(), dictionary.alphabet(), &mut visit);
    }
    let is_all = is_search && substrings <= FEW_SUBSTRINGS;
    kept.extend(all.into_iter().filter(|_| is_all));
    kept.extend(proofs.into_iter().flatten().flatten().map(|(_, word, cursor)| (word, cursor)));
    (dictionary.part(&kept), is_all)
}
