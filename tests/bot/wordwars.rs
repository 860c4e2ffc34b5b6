//! Word Wars, and the vote on a word, in a channel.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

const FOUR: &str = "Ann /wordwars start mode:turns rounds:1; Bob taps Join; Cat taps Join; Dee taps Join; Ann taps Begin";

#[test]
fn a_whole_game_with_a_form_and_a_vote() {
    let scene = Harness::new();
    scene.play(
        "Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin
         Bob taps Play a word; Ann taps Play a word; Ann types Java
         Bob /wordwars play word:javelin; Bob /wordwars play word:it's; Bob /wordwars play word:aa
         Ann /wordwars play word:aa; Ann /wordwars play word:blorp; Ann taps Accept; Bob taps Accept
         Bob /wordwars play word:???",
    );
    assert_snapshot!(scene.transcript());
}

#[test]
fn nobody_wins_by_quitting_while_ahead() {
    let scene = Harness::new();
    scene.play(
        "Ann /wordwars start mode:turns rounds:2 judge:dictionary; Bob taps Join; Ann taps Begin",
    );
    assert_private(&scene.play("Ann /wordwars play word:blorp"), "BLORP is not in the word list");
    let round_two = scene.play("Ann /wordwars play word:ghost; Bob taps Pass; Ann taps Pass");
    assert_public(&round_two, "Round 2 of 2");
    assert_eq!(round_two.pinged, [BOB.id]);
    scene.play("Bob /wordwars play word:aa; Ann taps Pass");
    assert_public(&scene.play("Bob /wordwars play word:eau"), "Bob · 5 points");
    assert_public(&scene.play("Bob /wordwars play word:zest"), &format!("<@{}> wins!", BOB.id));
}

#[test]
fn a_missed_clock_costs_the_turn_and_the_first_pass_can_end_it_in_a_tie() {
    let scene = Harness::new();
    scene.play(
        "Ann /wordwars start mode:turns rounds:1 ending:first-pass; Bob taps Join; Ann taps Begin",
    );
    scene.play("Ann /wordwars play word:java; Bob /wordwars play word:fill");
    assert_public(&scene.let_time_run_out(90), "Ann ran out of time, and misses the turn.");
    let result = scene.play("Bob taps Pass");
    assert_public(&result, "The game is tied.");
    assert!(result.has("Rematch"));
}

#[test]
fn the_board_says_when_the_list_has_no_word_left() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin");
    scene.play(
        "Ann /wordwars play word:ghost; Bob /wordwars play word:java; Ann /wordwars play word:fill",
    );
    assert!(
        !scene
            .play("Bob /wordwars play word:dumb; Ann /wordwars play word:aa")
            .text()
            .contains("no playable")
    );
    assert_public(&scene.play("Bob /wordwars play word:eau"), "no playable word left");
}

#[test]
fn a_vote_pings_once_and_pauses_the_clock() {
    let scene = Harness::new();
    let turn = scene.play(FOUR);
    scene.await_board_stored();
    scene.skip(60);
    let vote = scene.play("Ann /wordwars play word:blorp");
    assert_eq!(vote.pinged, [BOB.id, CAT.id, DEE.id]);
    assert_private(&scene.play("Ann /wordwars pass"), "being voted on");
    assert_private(&scene.play("Mod taps Accept"), "don't have a seat");
    assert_eq!(scene.play("Bob taps Reject").id, vote.id);
    assert_private(&scene.play("Bob taps Accept"), "already voted");
    scene.skip(70);
    let again = scene.play("Cat taps Reject");
    assert_public(&again, "BLORP was rejected.");
    assert!((70..80).contains(&(again.deadline() - turn.deadline())));

    scene.play("Ann /wordwars play word:blorps; Bob taps Reject; Cat taps Reject");
    let passed = scene
        .play("Ann /wordwars play word:blorped; Bob taps Reject; Cat taps Accept; Dee taps Reject");
    assert_public(&passed, "Ann had a third word rejected, which is a pass.");
}

#[test]
fn a_lost_vote_leaves_time_to_try_again() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin");
    scene.skip(85);
    let board = scene.play("Ann /wordwars play word:blorp; Bob taps Reject");
    assert!((12..30).contains(&scene.seconds_left(&board)));
}

#[test]
fn the_list_settles_a_split_or_silent_vote() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1 judge:players; Bob taps Join; Cat taps Join; Ann taps Begin");
    assert_public(&scene.play("Ann /wordwars play word:java"), "It is in the word list.");
    assert_public(
        &scene.play("Bob taps Reject; Cat taps Accept"),
        "the word list decided.\nAnn played **JAVA**",
    );
    scene.play("Bob /wordwars play word:blorp; Ann taps Accept");
    assert_public(&scene.let_time_run_out(90), "the word list decided.\nBLORP was rejected.");
}

#[test]
fn a_leaver_takes_their_ballot_or_their_word_with_them() {
    let scene = Harness::new();
    scene.play(FOUR);
    assert_public(
        &scene.play("Ann /wordwars play word:blorp; Dee taps Accept; Dee /wordwars leave"),
        "Accept: 0",
    );
    let board = scene.play("Bob taps Accept; Ann /wordwars leave");
    assert_public(&board, "The vote is off.");
    assert_eq!(board.pinged, [BOB.id]);
}

#[test]
fn no_vote_is_held_on_a_computers_listed_word_or_with_nobody_to_vote() {
    let scene = Harness::new();
    let board =
        scene.play("Ann /wordwars start mode:turns rounds:1 judge:players computer:easy; Ann /wordwars play word:why");
    assert_public(&board, "Computer \\(easy\\) played");
    assert!(!board.has("Reject") && !board.text().contains("No vote"));
}

#[test]
fn a_form_from_an_earlier_turn_is_stale() {
    let mut scene = Harness::new();
    scene.may_orphan = true;
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann taps Play a word");
    scene.play("Ann /wordwars play word:aa; Bob /wordwars play word:eau");
    assert_private(&scene.play("Ann types java"), "earlier turn");
}
