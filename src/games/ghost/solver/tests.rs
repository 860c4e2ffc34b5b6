//! What is seen of a server's list, against a graph of the whole of it.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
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
        prop_assert!(!solver.look_ahead(Variant::Superghost, &word("sat")).is_exact());

        for variant in [Variant::Classic, Variant::Superghost] {
            let whole = Graph::build(&dictionary, variant).unwrap();
            for text in ["", "a", "x", "ss", "hi", "sat", "shit", "hiss", "z"] {
                let letters = Word::try_from(text.to_owned()).unwrap();
                let moves = |graph: &Graph| graph.find(&letters).map(|from| {
                    let facts = |node| (graph.word(node), graph.proof_grade(node), graph.is_skippable(node));
                    let steps = graph.steps(&from).into_iter();
                    let steps: Vec<_> = steps.map(|it| (it.letter, it.side, facts(it.to))).collect();
                    (facts(from.node), steps)
                });
                for ahead in [solver.look_ahead(variant, &letters), solver.look_ahead_quickly(variant, &letters)] {
                    prop_assert!(moves(&ahead.near) == moves(&whole), "{:?} {}", variant, text);
                }
            }
        }
    }
}
