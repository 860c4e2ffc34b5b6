//! Reviews of games played through the real rules.

use super::{Bench, ghost_options, wordwars_options};
use crate::{
    engine::{Awaited, Rules},
    games::{
        ghost::{
            Ghost, Move, Options, Proof, Side, Variant,
            solver::{Assessment, BetterMove, Continuation, GhostReview, ReviewedAction},
        },
        wordwars::{self, RoundEnd, WordWars},
    },
    lexicon::Letter,
    testing::word,
};

/// In `script`, `?` challenges and `.` runs out of time.
fn review(seats: usize, script: &str) -> GhostReview {
    let Bench { lexicon, solver } = Bench::of("bean beast beaver");
    let options = Options { proof: Proof::Player, ..ghost_options(Variant::Classic, 4) };
    let (mut game, _) = Ghost::start(&options, seats, 0, &lexicon).unwrap();
    for symbol in script.chars() {
        let Some(Awaited::Seat(seat)) = game.awaited() else { unreachable!() };
        match (symbol, Letter::try_from(symbol.to_string())) {
            (_, Ok(letter)) => game.play(seat, Move::Add(letter, Side::End), &lexicon).unwrap(),
            ('?', _) => game.play(seat, Move::Challenge, &lexicon).unwrap(),
            _ => game.time_out(&lexicon),
        };
    }
    solver.review_ghost(&game.view().rounds[0], &options).unwrap()
}

/// The decisive move of a round between two.
fn blunder(script: &str) -> Option<(ReviewedAction, Assessment)> {
    let GhostReview::Duel { moves, decisive } = review(2, script) else { unreachable!() };
    decisive.map(|index| (moves[index].action.clone(), moves[index].mark.clone()))
}

fn continuation(fragment: &str, example: &str) -> Continuation {
    Continuation { fragment: word(fragment), example: word(example) }
}

#[test]
fn each_move_is_marked() {
    let GhostReview::Duel { moves, decisive } = review(2, "beaver") else { unreachable!() };
    let (lost, kept) = (Assessment::AlreadyLost, Assessment::KeptWin);
    let threw = Assessment::ThrewWin(BetterMove::Moves(vec![continuation("beas", "beast")]));
    let marks: Vec<_> = moves.iter().map(|it| &it.mark).collect();
    assert_eq!((marks, decisive), (vec![&lost, &kept, &lost, &threw, &kept, &lost], Some(3)));
}

#[test]
fn the_decisive_move_may_be_no_letter() {
    let missed = Assessment::ThrewWin(BetterMove::Moves(vec![continuation("beas", "beast")]));
    assert_eq!(blunder("bea."), Some((ReviewedAction::RanOutOfTime, missed)));
    assert_eq!(
        blunder("bx."),
        Some((ReviewedAction::RanOutOfTime, Assessment::ThrewWin(BetterMove::Challenge)))
    );
    let unproved = Assessment::ThrewWin(BetterMove::Proof(word("beast")));
    assert_eq!(blunder("beas?."), Some((ReviewedAction::FailedToProve, unproved)));
}

#[test]
fn a_loser_who_never_had_the_win_made_no_decisive_move() {
    for script in [".", "beast", "bex?."] {
        assert_eq!(blunder(script), None, "{script}");
    }
}

#[test]
fn among_three_the_loser_sees_their_safe_moves() {
    let safe_moves = vec![continuation("beas", "beast"), continuation("beav", "beaver")];
    let expected = GhostReview::Crowd { letters: word("bea"), was_bluff: false, safe_moves };
    for script in ["bean", "bea.", "beax?."] {
        assert_eq!(review(3, script), expected, "{script}");
    }
}

#[test]
fn word_wars_names_the_longest_familiar_word() {
    let Bench { lexicon, solver } = Bench::of("eau euouae book bullshit be by go");
    let options = wordwars_options(RoundEnd::AllPass, 1);
    let (mut game, _) = WordWars::start(&options, 2, 0, &lexicon).unwrap();
    for text in ["euouae", "eau", "bullshit"] {
        let Some(Awaited::Seat(seat)) = game.awaited() else { unreachable!() };
        game.play(seat, wordwars::Move::Spell(word(text)), &lexicon).unwrap();
    }
    let expected = [(); 3].map(|()| Some(word("book")));
    assert_eq!(solver.review_wordwars(&game.view()), expected);
}
