//! Nobody loses on time because of the bot, and nobody gains time by making it fail.

use std::time::Duration;

use crate::{fake_discord::*, *};

/// A callback is tried four times within its three seconds.
const EVERY_TRY: usize = 4;

fn bob_on_turn() -> (Harness, Message) {
    let scene = Harness::new();
    let board = scene.play(&format!("{GHOST_FOR_TWO}; Ann picks s"));
    scene.await_board_stored();
    (scene, board)
}

/// Bob is on turn at Word Wars, with 10 seconds left.
fn bob_short_of_time() -> Harness {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann /wordwars play word:java");
    scene.skip(80);
    scene.await_board(CHANNEL, "⏰");
    scene
}

fn fail_answer(scene: &Harness, user: User, times: usize, fault: Fault) {
    let failures = || scene.bot.log().matches("an answer was not delivered").count();
    let before = failures();
    scene.fail(Route::Callback, times, fault);
    scene.send(&scene.prepare(user, "taps Play a word"));
    eventually("the answer to fail", || (failures() > before).then_some(()));
    scene.discord.change(|world| world.faults.clear());
}

#[test]
fn a_move_made_in_time_counts_however_late_the_gateway_brings_it() {
    let (mut scene, before) = bob_on_turn();
    scene.may_miss_answers = true;
    scene.stall(61, || scene.send(&scene.prepare(BOB, "picks i")));
    assert_public(&scene.next_board(&before), "# SI\n");
}

#[test]
fn the_answer_to_an_earlier_turns_heartbeat_ends_no_later_turn() {
    let (mut scene, first) = bob_on_turn();
    scene.may_miss_answers = true;
    let then = |step: fn(&mut Gateway)| {
        std::thread::sleep(Duration::from_millis(600));
        scene.discord.change(|world| step(&mut world.gateway));
    };
    then(Gateway::stall);
    scene.send(&scene.prepare(BOB, "picks i"));
    scene.skip(61);
    then(Gateway::trickle);
    let second = scene.next_board(&first);
    scene.send(&scene.prepare(ANN, "picks l"));
    scene.skip(61);
    then(Gateway::trickle);
    then(Gateway::end_stall);
    assert_public(&scene.next_board(&second), "# SIL\n");
}

#[test]
fn a_freeze_stops_the_clock_whether_or_not_the_socket_survives() {
    for dropped in [false, true] {
        let (scene, before) = bob_on_turn();
        scene.freeze(100, || {
            scene.discord.change(|world| {
                if dropped {
                    world.gateway.close(4000)
                }
            })
        });
        let after = scene.next_board(&before);
        assert_eq!(after.id, before.id, "{}", after.text());
        assert!(after.deadline() >= before.deadline() + 100);
    }
}

#[test]
fn a_failed_answer_gives_the_player_on_turn_time_to_try_again() {
    let scene = bob_short_of_time();
    for (times, fault) in [
        (EVERY_TRY, Fault::Refuse(502, 0)),
        (1, Fault::Refuse(404, 10062)),
        (EVERY_TRY, Fault::Html(503)),
    ] {
        scene.skip(5);
        let before = scene.board();
        fail_answer(&scene, BOB, times, fault);
        assert!((8..=10).contains(&scene.seconds_left(&scene.next_board(&before))));
    }
    assert_public(&scene.let_time_run_out(10), "ran out of time");
}

#[test]
fn a_clock_waits_for_an_answer_that_is_still_on_its_way() {
    let scene = bob_short_of_time();
    let before = scene.board();
    scene.fail(Route::Callback, EVERY_TRY, Fault::Refuse(502, 0));
    let faults = || {
        scene.discord.change(|world| {
            format!("{:?}", world.faults.iter().map(|fault| fault.1).collect::<Vec<_>>())
        })
    };
    let untried = faults();
    scene.send(&scene.prepare(BOB, "taps Play a word"));
    eventually("the first try", || (faults() != untried).then_some(()));
    scene.skip(11);
    let after = scene.next_board(&before);
    assert_eq!(after.id, before.id, "{}", after.text());
}

#[test]
fn faults_that_a_player_can_cause_buy_no_time() {
    let scene = bob_short_of_time();
    fail_answer(&scene, ANN, 1, Fault::Refuse(404, 10062));
    fail_answer(&scene, BOB, 1, Fault::Refuse(400, 200_000));
    let before = scene.board();
    scene.fail(Route::Callback, 1, Fault::Refuse(400, 200_000));
    scene.fail(Route::Post, 1, Fault::Limit { seconds: 0.1, global: false });
    scene.play("Bob /wordwars board");
    assert!(scene.next_board(&before).keeps_deadline_of(&before));
    scene.fail(Route::Callback, 1, Fault::Refuse(400, 200_000));
    scene.fail(Route::Post, 2, Fault::Refuse(400, 200_000));
    scene.play("Bob /wordwars board");
    eventually("both posts to be refused", || {
        scene.discord.change(|world| world.faults.iter().all(|fault| fault.1 == 0)).then_some(())
    });
    assert_public(&scene.let_time_run_out(10), "ran out of time");
}

#[test]
fn a_step_of_the_systems_clock_has_no_effect_on_play() {
    for step in [120, -20] {
        let (scene, before) = bob_on_turn();
        scene.step_system_clock(step);
        scene.assert_quiet();
        let after = scene.play("Bob /ghost play letter:i");
        assert_public(&after, "# SI\n");
        assert!(
            (0..15).contains(&(after.deadline() - before.deadline() - step)),
            "countdowns follow the system's clock"
        );
        assert_public(&scene.let_time_run_out(60), "Time ran out.");
    }
}
