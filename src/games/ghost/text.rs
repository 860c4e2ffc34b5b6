//! What both front ends say about GHOST.

use fluent_bundle::FluentValue;

use super::{Loss, LossCause, Options, RareWords, Variant};
use crate::{
    basics::Language,
    lexicon::Word,
    text::{Argument, sentences, tr},
};

pub fn goal(
    &Options { variant, min_length, rare_words, .. }: &Options,
    language: Language,
) -> String {
    sentences([
        Some(tr!(language, ghost_goal, variant, length = min_length)),
        (rare_words == RareWords::Skip).then(|| tr!(language, ghost_goal_rare_words)),
        Some(tr!(language, ghost_goal_challenge, variant)),
    ])
}

/// How a round was lost, in the classic words. `shown` writes a word for the front end.
pub fn loss_cause(loss: &Loss, shown: impl Fn(&Word) -> String, language: Language) -> String {
    let variant = loss.variant;
    match &loss.cause {
        LossCause::CompletedWord => {
            tr!(language, ghost_completed_word, word = shown(&loss.letters))
        }
        LossCause::WrongChallenge { proof } => {
            tr!(language, ghost_wrong_challenge, variant, word = shown(proof))
        }
        LossCause::CaughtBluffing => tr!(language, ghost_caught_bluffing, variant),
        LossCause::Unproved { would_do } => tr!(language, ghost_unproved, word = shown(would_do)),
        LossCause::OutOfTime => tr!(language, ghost_out_of_time),
    }
}

/// What a lost round does to its loser. The classic sentence is for the loss that ends the game.
pub fn fate(
    loss: &Loss,
    options: &Options,
    name: &str,
    ends_game: bool,
    language: Language,
) -> String {
    match options.lives.saturating_sub(loss.lives_lost) {
        0 if ends_game => tr!(language, ghost_loses, name),
        0 => tr!(language, ghost_is_out, name),
        count => tr!(language, ghost_loses_life, name, count),
    }
}

/// It only selects a message's variant.
impl Argument for Variant {
    fn value(&self, _: Language) -> FluentValue<'_> {
        self.to_string().into()
    }
}
