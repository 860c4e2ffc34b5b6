//! Games outlive the process.

use std::time::{Duration, Instant};

use crate::{fake_discord::*, *};

#[test]
fn every_kind_of_table_resumes_with_its_buttons() {
    let mut scene = Harness::new();
    let in_channel = |scene: &Harness, channel, script: &[(User, &str)]| {
        script
            .iter()
            .map(|&(user, action)| scene.does(user.at(channel), action))
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    };
    in_channel(&scene, 1, &[(ANN, "/ghost start lives:1")]);
    in_channel(
        &scene,
        2,
        &[
            (ANN, "/wordwars start mode:turns rounds:1"),
            (BOB, "taps Join"),
            (CAT, "taps Join"),
            (ANN, "taps Begin"),
        ],
    );
    in_channel(&scene, 2, &[(ANN, "/wordwars play word:blorp"), (BOB, "taps Accept")]);
    in_channel(&scene, 3, &[(ANN, "/spelling start mode:party"), (BOB, "taps Misspelled")]);
    in_channel(
        &scene,
        4,
        &[
            (ANN, "/spelling start mode:turns words:1"),
            (ANN, "taps Begin"),
            (ANN, "taps Misspelled"),
        ],
    );
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    scene.await_board_stored();

    scene.restart();
    assert_public(&in_channel(&scene, 1, &[(BOB, "taps Join")]), "2. Bob");
    assert_public(&in_channel(&scene, 2, &[(CAT, "taps Accept")]), "Ann played **BLORP**");
    assert_private(&in_channel(&scene, 3, &[(BOB, "taps Misspelled")]), "already answered");
    assert_public(&in_channel(&scene, 4, &[(BOB, "taps Rematch")]), "1 word each");
    assert_public(&scene.play("Ann picks g; Bob picks n"), "SIGN is a word.");
}

#[test]
fn a_restart_stops_the_clock_only_while_the_bot_is_down() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    let before = scene.play("Ann picks s");
    scene.skip(30);
    scene.bot.signal("TERM");
    scene.bot.wait_for_exit();
    scene.skip(3600);
    scene.restart();

    let after = scene.next_board(&before);
    assert_eq!(after.id, before.id);
    assert!((20..=30).contains(&scene.seconds_left(&after)));
    scene.assert_quiet();
    assert_public(&scene.let_time_run_out(30), "Time ran out.");
}

#[test]
fn a_move_or_result_that_was_saved_but_never_shown_gets_its_board() {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    for (user, action, shown, pinged) in
        [(ANN, "picks g", "# SIG\n", vec![BOB.id]), (BOB, "picks n", "rating 1", vec![])]
    {
        scene.await_board_stored();
        let before = scene.board();
        scene.fail(Route::Callback, 1, Fault::Hang);
        scene.send(&scene.prepare(user, action));
        scene.discord.wait_until("the answer to hang", |world| {
            world.faults.iter().all(|fault| fault.1 == 0)
        });
        scene.restart();
        assert_public(&scene.next_board(&before), shown);
        scene.await_board_stored();
        assert_eq!(scene.board().pinged, pinged);
    }
    let mut database = scene.database();
    eventually("the game to close", || {
        (database.count("games WHERE status = 'closed'") == 1).then_some(())
    });
    scene.restart();
    assert_eq!(database.count("results"), 1);
    assert_eq!(
        scene
            .discord
            .change(|world| world.public_in(CHANNEL).filter(|board| board.has("Rematch")).count()),
        1
    );
}

#[test]
fn a_board_that_a_kill_hid_from_the_bot_loses_its_controls_when_tapped() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.await_board_stored();
    let before = scene.board();
    scene.fail(Route::Callback, 1, Fault::LoseAnswer);
    scene.fail(Route::Original, 1, Fault::Hang);
    scene.send(&scene.prepare(ANN, "/ghost play letter:s"));
    scene.discord.wait_until("the hang", |world| world.faults.iter().all(|fault| fault.1 == 0));
    let (hidden, tap) = (scene.board(), scene.prepare(BOB, "picks i"));
    scene.restart();
    scene.discord.wait_until("the repeat", |world| {
        world.public_in(CHANNEL).any(|board| board.id > hidden.id)
            && world.messages.get(&before.id).is_none_or(|old| !old.is_live_board())
    });
    scene.await_board_stored();
    scene.send(&tap);
    assert_public(&scene.answer_to(&tap), "# SI\n");
    assert!(scene.discord.change(|world| world.messages[&hidden.id].controls().is_empty()));
}

#[test]
fn a_result_that_is_posted_late_does_not_bury_the_next_game() {
    let scene = Harness::new();
    scene.play(&format!("{GHOST_FOR_TWO}; Ann picks s"));
    scene.fail(Route::Post, 1, Fault::Refuse(403, 50013));
    scene.skip(62);
    scene.discord.wait_until("the refusal", |world| !world.calls_to(Route::Post).is_empty());
    scene.send(&scene.prepare(CAT, "/wordwars start mode:turns rounds:1"));
    scene.skip(600 - 62);
    scene.await_quiet();
    assert_has(&scene.transcript(), "Time ran out.");
    assert_public(&scene.board(), "Cat (host)");
}

#[test]
fn an_interaction_delivered_twice_counts_once_even_across_a_restart() {
    let mut scene = Harness::new();
    scene.play("Ann /spelling start mode:turns; Ann taps Begin");
    let answer = scene.prepare(ANN, "/spelling answer misspelled:true");
    scene.send(&answer);
    scene.send(&answer);
    scene.answer_to(&answer);
    scene.await_board_stored();
    scene.restart();
    scene.send(&answer);
    assert_public(&scene.play("Ann /spelling board"), "Word 2 of 5");
}

#[test]
fn a_changed_word_list_does_not_break_a_resumed_game() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    scene.await_board_stored();
    std::fs::write(scene.folder.path().join("words.txt"), "other\nwords\n").unwrap();
    scene.restart();
    assert_public(&scene.play("Ann taps Challenge"), "No word begins with those letters.");
}

#[test]
fn a_broken_game_frees_its_channel_and_touches_no_other() {
    let mut scene = Harness::new();
    scene.may_panic = true;
    let mut games = Vec::new();
    for channel in [1, 2, 3, 4, CHANNEL] {
        scene.does(ANN.at(channel), "/ghost start lives:1");
        scene.does(BOB.at(channel), "taps Join");
        games.push(scene.does(ANN.at(channel), "taps Begin").stamp().unwrap().0);
    }
    scene.await_board_stored();
    scene.bot.kill();
    let damage = [
        "'{ not json'",
        "x'fffe00'",
        // These two can be read, and panic when drawn and when played.
        r#"replace(snapshot, '"on_turn":0', '"on_turn":9')"#,
        r#"replace(snapshot, '"seated":[true,true]', '"seated":[true,true,true]')"#,
    ];
    for (game, damaged) in games.iter().zip(damage) {
        scene
            .database()
            .execute(&format!("UPDATE games SET snapshot = {damaged} WHERE id = {game}"));
    }
    scene.restart();
    assert_has(&scene.bot.log(), "set aside an unreadable snapshot");
    scene.does(ANN.at(4), "picks s");
    // The public notice may land before the private answer.
    scene.send(&scene.prepare(BOB.at(4), "picks i"));
    scene.discord.wait_until("the apology", |world| {
        let mut private = world.seen_by(BOB.id, 4).filter(|said| said.private_to.is_some());
        private.any(|said| said.text().contains("something went wrong"))
    });
    for channel in [3, 4] {
        scene.discord.wait_until("the notice", |world| {
            world.public_in(channel).any(|said| said.text().contains("this game broke"))
        });
    }
    for channel in 1..=4 {
        let start = scene.prepare(CAT.at(channel), "/wordwars start mode:turns rounds:1");
        scene.send(&start);
        scene.discord.wait_until("a new lobby", |world| {
            world.public_in(channel).any(|said| said.text().contains("Cat (host)"))
        });
    }
    assert_eq!(scene.database().count("games WHERE status = 'unreadable'"), 4);
    assert_public(&scene.play(SIGN), "SIGN is a word.");
}

#[test]
fn a_signal_finishes_what_is_in_flight_and_exits_cleanly() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    for (signal, user, action) in [("TERM", ANN, "picks s"), ("INT", BOB, "picks i")] {
        scene.fail(Route::Callback, 1, Fault::Limit { seconds: 0.7, global: false });
        let tap = scene.prepare(user, action);
        scene.send(&tap);
        scene
            .discord
            .wait_until("the first try", |world| world.faults.iter().all(|fault| fault.1 == 0));
        scene.bot.signal(signal);
        assert!(scene.bot.wait_for_exit().success());
        assert!(scene.answer_to(&tap).is_live_board());
        scene.restart();
    }

    // Nor does a Discord that never answers hold the exit up: the bot gives up before the request would.
    scene.may_miss_answers = true;
    scene.fail(Route::Callback, 1, Fault::Hang);
    scene.send(&scene.prepare(ANN, "picks g"));
    scene
        .discord
        .wait_until("the answer to hang", |world| world.faults.iter().all(|fault| fault.1 == 0));
    scene.bot.signal("TERM");
    assert!(scene.bot.wait_for_exit().success());
    assert!(!scene.bot.log().contains("missed its interaction"));
}

#[test]
fn ten_thousand_restored_games_keep_to_the_rate_limit_and_let_others_go_first() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.await_board_stored();
    scene.bot.kill();
    scene.copy_live_game(10_000);
    scene.restart();
    assert_has(&scene.bot.log(), "resumed 10001 games");

    // A timeout is posted while nearly all of the edits are still waiting.
    for (user, action) in [(ANN, "/ghost start lives:1 seconds:5"), (BOB, "taps Join")] {
        scene.does(user.at(7), action);
    }
    let board = scene.does(ANN.at(7), "taps Begin");
    assert_public(&scene.next_board(&board), "Nobody played");
    let paced: Vec<Instant> = scene.discord.change(|world| {
        world
            .calls
            .iter()
            .filter(|call| [Route::Edit, Route::Post].contains(&call.route))
            .map(|call| call.at)
            .collect()
    });
    assert!((51..1000).contains(&paced.len()), "{} calls", paced.len());
    assert!(paced.windows(51).all(|calls| calls[50] - calls[0] >= Duration::from_secs(1)));
}
