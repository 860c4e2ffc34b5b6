//! What each turn of Word Wars could have scored.

use std::cmp::Reverse;

use super::is_open;
use crate::{
    engine::{Skill, Solver},
    games::wordwars::{Turn, View},
    lexicon::Word,
};

impl Solver {
    /// For each of [`View::simultaneous_turns`], the familiar word that would have scored most, and the
    /// commonest among equals. A rarer one would be no fair measure, and an opener to memorise.
    pub fn review_wordwars(&self, view: &View) -> Vec<Option<Word>> {
        let (familiar, mut taken) = (self.vocabulary(Skill::Hard), 0);
        let longest = |turns: &[Turn]| {
            let (earlier, mut best) = (&view.turns[..taken], None);
            taken += turns.len();
            familiar.for_each_word(&self.dictionary, turns[0].letters, |word, usage| {
                let rank = (view.options.points(word), Reverse(usage));
                if best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank)
                    && is_open(word, view.options.mode, earlier)
                {
                    best = Some((rank, word.clone()));
                }
            });
            best.map(|(_, word)| word)
        };
        view.simultaneous_turns().map(longest).collect()
    }
}
