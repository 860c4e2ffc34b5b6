//! A party's many answers: all count.

use crate::{fake_discord::*, *};

#[test]
fn a_thousand_answers_at_once_all_count_and_outlive_a_crash() {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    let host = user(1000, "Host");
    scene.does(host, "/spelling start mode:party words:1 seconds:600");
    scene.await_board_stored();
    let mut database = scene.database();
    let answers: Vec<Act> =
        (1000..2000).map(|id| scene.prepare(user(id, "Guest"), "taps Misspelled")).collect();
    answers.iter().for_each(|answer| scene.send(answer));
    eventually("every answer", || (database.count("seats") == 1000).then_some(()));
    assert!(!scene.transcript().contains("busy"));
    let before = scene.board();
    scene.skip(5);
    scene.restart();
    scene.next_board(&before);
    assert_private(&scene.does(host, "taps Misspelled"), "already answered");
    assert_public(&scene.let_time_run_out(600), " of 1000 got it.");
    assert_eq!(database.count("placings"), 1000);
}
