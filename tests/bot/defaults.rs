//! What people get with no options.

use serde_json::json;

use crate::{fake_discord::*, *};

/// The thread that a reply points to.
fn thread_in(reply: &Message) -> u64 {
    reply.text().split("<#").nth(1).unwrap().split('>').next().unwrap().parse().unwrap()
}

#[test]
fn ghost_has_lives_to_suit_the_table_and_anyone_seated_begins() {
    let scene = Harness::new();
    assert_public(&scene.play("Ann /ghost start; Bob taps Join"), "5 lives each");
    assert_public(&scene.play("Cat taps Join; Dee taps Join"), "2 lives each");
    assert_public(&scene.play("Dee taps Leave; Bob taps Begin"), "Cat · ❤️❤️❤️");
}

#[test]
fn a_silent_opener_loses_a_life_and_then_the_seat_while_the_others_play_on() {
    let scene = Harness::new();
    scene.play("Ann /ghost start; Bob taps Join; Cat taps Join; Ann taps Begin");
    assert_public(&scene.let_time_run_out(60), "Ann loses a life, and has 2 left");
    assert_public(&scene.play("Bob picks s; Cat picks i"), "misses two turns in a row is out");
    let board = scene.let_time_run_out(60);
    assert_public(&board, "Time ran out.\nAnn ran out of time twice in a row and is out.");
    assert_public(&board, "Ann · timed out");
    assert_eq!(board.pinged, [BOB.id]);
}

#[test]
fn a_short_word_is_said_not_to_count() {
    let scene = Harness::with(&[("WORDS_FILE", "")]);
    let board = scene.play("Ann /ghost start; Bob taps Join; Ann taps Begin; Ann picks x; Bob picks i; Ann picks s; Bob taps Challenge");
    assert_public(&board, "Ann loses a life, and has 4 left.\nXIS itself is too short to count.");
}

#[test]
fn a_game_that_everyone_sleeps_through_closes_after_one_clock_each() {
    let scene = Harness::new();
    scene.play("Ann /ghost start; Bob taps Join; Ann taps Begin");
    scene.let_time_run_out(60);
    assert_public(&scene.let_time_run_out(60), "no result");
}

#[test]
fn a_partys_word_closes_soon_after_those_who_answered_the_last_have_answered() {
    let scene = Harness::new();
    let first = scene.play("Ann /spelling start seconds:600");
    assert!(!first.text().contains("export"));
    scene.play("Ann taps Misspelled; Bob taps Misspelled");
    scene.skip(5);
    scene.assert_quiet();
    scene.let_time_run_out(600);
    scene.play("Ann taps Misspelled; Cat taps Misspelled");
    scene.skip(5);
    assert_private(&scene.play("Bob taps Misspelled"), "Your answer is in");
    scene.skip(5);
    assert_public(&scene.await_board(CHANNEL, "Word 3 of"), "of 3 got it");
}

#[test]
fn start_beside_a_lobby_offers_a_seat_and_then_a_thread() {
    let scene = Harness::new();
    scene.play("Ann /ghost start");
    assert_private(&scene.play("Bob /wordwars start"), "A game of GHOST is gathering players");
    scene.play("Bob taps Join");
    scene.await_board(CHANNEL, "2. Bob");

    let own = scene.play("Cat /wordwars start seconds:20; Cat taps Start my own");
    assert!(own.controls().is_empty());
    assert_public(&scene.await_board(thread_in(&own), "Cat (host)"), "20 seconds a turn");
}

#[test]
fn start_beside_a_game_opens_a_thread_where_it_may() {
    let scene = Harness::new();
    scene.play("Ann /ghost start computer:easy");
    let thread = thread_in(&scene.play("Bob /ghost start"));
    scene.await_board(thread, "Bob (host)");
    let in_thread = User { parent: Some(CHANNEL), ..CAT.at(thread) };
    assert!(!scene.does(in_thread, "/ghost start").has("Start my own"));

    // A refusal takes nothing from what one person may open.
    let unable = User { bot_permissions: LEAST_PERMISSIONS & !(1 << 35), ..DEE };
    for _ in 0..20 {
        assert_private(&scene.does(unable, "/ghost start opponent:Cat"), "already has a game");
    }
}

#[test]
fn a_server_with_no_language_gets_its_locales_or_the_starters() {
    let scene = Harness::new();
    scene.set_locale(ANN, "fr");
    for (channel, (locale, leave)) in
        (CHANNEL..).zip([("de", "Verlassen"), ("en-US", "Quitter"), ("en-GB", "Leave")])
    {
        let mut start = scene.prepare(ANN.at(channel), "/ghost start");
        start.payload["guild_locale"] = json!(locale);
        scene.send(&start);
        scene.discord.wait_until(leave, |world| world.public_in(channel).any(|it| it.has(leave)));
    }
}

#[test]
fn a_vote_to_stop_lapses_with_a_move_and_carries_once_the_holdout_is_out() {
    let scene = Harness::new();
    scene.play("Ann /ghost start; Bob taps Join; Ann taps Begin; Ann /ghost stop; Ann picks s; Bob picks i");
    scene.play("Bob /ghost stop");
    assert!(scene.board().is_live_board());

    scene.play("Mod /ghost stop; Ann /ghost start lives:1 until:last-standing; Bob taps Join; Cat taps Join");
    scene.play("Ann taps Begin; Ann picks s; Bob picks i; Ann /ghost stop; Bob /ghost stop");
    assert_public(&scene.play("Cat taps Challenge"), "stopped, with no result");
}
