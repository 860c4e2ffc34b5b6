//! What is seen of a server's list, against a graph of the whole of it.

use proptest::{collection::vec, prelude::*};

use super::{
    round_graph::{RoundGraph, RoundOptions},
    *,
};
use crate::{
    games::ghost::RareWords,
    lexicon::{Change, Lexicon, Word},
    testing::{seeded, word},
};

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_next_move_is_always_seen_exactly(
        shared in vec("[ahist]{1,5}", 200),
        short in vec("[ahistx]{1,5}", 20),
        long in vec("[ahist]{0,30}sat[ahist]{31}", 90),
        removed in 0..40usize,
    ) {
        let list = Lexicon::of(&shared.join(" ")).dictionary;
        let removed = shared[..removed].iter().map(|it| (word(it), Change::Removed));
        let added = short.iter().chain(&long).map(|it| (word(it), Change::Added));
        let dictionary = list.with_changes(&removed.chain(added).collect());
        let solver = Solver::new(list).for_server(dictionary.clone());
        let options = |variant, shortest_proof| RoundOptions { variant, min_length: 4, rare_words: RareWords::Skip, shortest_proof };
        prop_assert!(!solver.look_ahead(options(Variant::Superghost, 1), &word("sat")).is_exact());

        for (variant, shortest) in [(Variant::Classic, 4), (Variant::Superghost, 1), (Variant::Superghost, 4)] {
            let options = options(variant, shortest);
            let whole = Graph::build(&dictionary, variant).unwrap();
            for text in ["", "a", "x", "ss", "hi", "sat", "shit", "hiss", "z"] {
                let letters = Word::try_from(text.to_owned()).unwrap();
                let moves = |graph: &Graph| RoundGraph { graph, options }.find(&letters).map(|from| {
                    let rules = RoundGraph { graph, options };
                    let is_long = |node| graph.length(node) >= shortest;
                    let facts = |node| (rules.proof_grade(node), is_long(node).then(|| (graph.word(node), graph.is_skippable(node))));
                    let steps = rules.steps(&from).into_iter();
                    let steps: Vec<_> = steps.map(|it| (it.letter, it.side, facts(it.to))).collect();
                    (facts(from.node), steps)
                });
                for ahead in [solver.look_ahead(options, &letters), solver.look_ahead_quickly(options, &letters)] {
                    prop_assert!(moves(&ahead.near) == moves(&whole), "{:?} {}", variant, text);
                }
            }
        }
    }
}
