//! Small pieces of English that both front ends use.

pub mod daily;
pub mod review;
pub mod wordwars;

use std::fmt::Display;

use crate::{
    games::ghost::{Loss, LossCause, Options, RareWords, Variant},
    lexicon::Word,
    table::Player,
};

/// "1 point", "2 points".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "A", "A and B", "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "A wins!", "A and B win!". `None` if there is no winner.
pub fn winners(names: &[impl Display]) -> Option<String> {
    let verb = if names.len() == 1 { "wins" } else { "win" };
    (!names.is_empty()).then(|| format!("{} {verb}!", listed(names)))
}

/// How a player came to lose their seat, if they have.
pub fn departure(player: &Player) -> Option<&'static str> {
    player.has_left().then_some(if player.has_timed_out() { "timed out" } else { "left" })
}

/// What follows a lost vote.
pub fn tries_left(tries: u32) -> &'static str {
    match tries {
        0 => "",
        1 => " One more try.",
        _ => " Try another word.",
    }
}

pub fn ghost_goal(Options { variant, min_length, rare_words, .. }: &Options) -> String {
    let place = if *variant == Variant::Superghost { " at either end" } else { "" };
    let rare = match rare_words {
        RareWords::Skip => " A rare word doesn't count on the way to a familiar one.",
        RareWords::Lose => "",
    };
    format!(
        "Add a letter{place}, heading for a word, but don't complete one of {min_length}+ letters.{rare} Challenge if you think no word {} the letters.",
        variant.verb()
    )
}

/// How a round of GHOST was lost, in the classic words. `shown` writes a word for the front end.
pub fn ghost_loss_cause(loss: &Loss, shown: impl Fn(&Word) -> String) -> String {
    let verb = loss.variant.verb();
    match &loss.cause {
        LossCause::CompletedWord => format!("{} is a word.", shown(&loss.letters)),
        LossCause::WrongChallenge { proof } => format!("{} {verb} those letters.", shown(proof)),
        LossCause::CaughtBluffing => format!("No word {verb} those letters."),
        LossCause::Unproved { would_do } => {
            format!("No word was named, though {} would have done.", shown(would_do))
        }
        LossCause::OutOfTime => "Time ran out.".to_owned(),
    }
}

/// What a lost round does to its loser. The classic sentence is for the loss that ends the game.
pub fn ghost_fate(loss: &Loss, options: &Options, loser: &str, ends_game: bool) -> String {
    match options.lives.saturating_sub(loss.lives_lost) {
        0 if ends_game => format!("{loser} loses!"),
        0 => format!("{loser} is out."),
        left => format!("{loser} loses a life, and has {left} left."),
    }
}
